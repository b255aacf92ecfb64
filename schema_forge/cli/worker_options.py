"""`--jobs` and `--scheduler`, which reach a command as one `workers` argument."""

import functools
from collections.abc import Callable
from typing import Any

import click

from schema_forge.support.parallel import Workers


def worker_options(command: Callable[..., None]) -> Callable[..., None]:
    @click.option(
        "--jobs", type=click.IntRange(min=1), help="Worker processes.  [default: one for each core]"
    )
    @click.option("--scheduler", metavar="ADDRESS", help="Work on the Dask cluster with this scheduler.")
    @functools.wraps(command)
    def with_workers(jobs: int | None, scheduler: str | None, **arguments: Any) -> None:
        command(workers=Workers(jobs, scheduler), **arguments)

    return with_workers
