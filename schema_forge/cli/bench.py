"""`schema-forge bench`: run and measure a folder of tasks."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from schema_forge.cli.common import (
    ALPHA,
    EXISTING_FOLDER,
    FOLDER,
    FiniteRange,
    json_option,
    print_json,
    seed_option,
)
from schema_forge.cli.encoder_options import calibration_option, encoder_option
from schema_forge.cli.planner_options import planner_options
from schema_forge.cli.worker_options import worker_options
from schema_forge.support.bench_choices import ALL, METHODS, STUDIES

if TYPE_CHECKING:
    from schema_forge.support.parallel import Workers


@click.command()
@click.argument("suite", metavar="[SUITE_DIR]", type=EXISTING_FOLDER, required=False)
@click.option("--task", "tasks", multiple=True, metavar="GLOB", help="Only tasks of this name. Repeatable.")
@click.option(
    "--method",
    "methods",
    type=click.Choice([*METHODS, ALL]),
    multiple=True,
    default=METHODS,
    help="A line of the main table. Repeatable.",
)
@click.option(
    "--study",
    "studies",
    type=click.Choice([*STUDIES, ALL]),
    multiple=True,
    help="A further table. Repeatable.",
)
@click.option(
    "--responses",
    metavar="NAME",
    help="The file of replies in each task's folder.  [default: responses.jsonl]",
)
@click.option(
    "--samples", type=click.IntRange(min=1), help="Draw this many replies for each action.  [default: all]"
)
@click.option(
    "--seeds", type=click.IntRange(1, 1000), default=1, help="Repeat with this many seeds, from --seed on."
)
@seed_option
@click.option("--alpha", type=ALPHA, help="The product's filter, as in `run`.")
@click.option(
    "--time-limit", type=FiniteRange(0, 86_400, min_open=True), help="Seconds for one search, as in `run`."
)
@click.option("--out", type=FOLDER, help="Keep the rows, tables, JSON and plots here, and resume from them.")
@click.option("--details", is_flag=True, help="Also show each task, and how well confidences are calibrated.")
@click.option("--scorer", metavar="MODULE:OBJECT", help="A scorer of your own, in the encoder's place.")
@encoder_option
@calibration_option
@planner_options
@worker_options
@json_option
def command(suite: Path | None, details: bool, workers: Workers, as_json: bool, **choices: Any) -> None:
    """Measure the product and its baselines on a folder of tasks, or else on the suite that ships.

    Each task is a folder with a task.yaml, recorded replies in responses.jsonl, and reference/domain.pddl.
    No model is called.
    """
    from schema_forge.measures.bench.api import bench
    from schema_forge.measures.bench.tables import write_summary

    given = {name: value for name, value in choices.items() if value is not None}
    summary = bench(suite, jobs=workers.jobs, scheduler=workers.scheduler, **given)
    if as_json:
        print_json(summary)
    else:
        click.echo(write_summary(summary, details))
