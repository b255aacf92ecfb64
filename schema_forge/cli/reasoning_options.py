"""Options that `strategy`, `reason` and `solve` share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from schema_forge.cli.common import EXISTING, FILE, FiniteRange, json_option, seed_option
from schema_forge.cli.model_options import model_options

NEW_FILE = click.Path(dir_okay=False, path_type=Path)
PRICE = FiniteRange(0, 1e9)

questions_argument = click.argument("sources", metavar="QUESTIONS...", type=EXISTING, nargs=-1, required=True)
log_option = click.option(
    "--log",
    type=NEW_FILE,
    default="reasoning-replies.jsonl",
    help="Where replies are kept, and resumed from.",
)
strategy_option = click.option(
    "--strategy", type=FILE, help="A strategy for the model to follow: any text file."
)
rounds_option = click.option(
    "--rounds", type=click.IntRange(0, 100), default=4, help="Retries of an answer that is known to be wrong."
)
correction_option = click.option(
    "--correction",
    type=click.Choice(["feedback", "repeat", "prefix"]),
    default="feedback",
    help="A retry is told what failed, is asked as before, or goes on from the steps that work.",
)
benchmark_option = click.option("--benchmark", is_flag=True, help="Check answers against the answer key.")
prices_option = click.option(
    "--price",
    "prices",
    type=(str, PRICE, PRICE),
    multiple=True,
    metavar="MODEL INPUT OUTPUT",
    help="A model's prices for a million tokens. Repeatable.",
)


def asking_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the command `choice`, `log`, `seed` and `as_json`."""
    return model_options(log_option(seed_option(json_option(command))))
