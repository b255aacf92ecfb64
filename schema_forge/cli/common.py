"""Options and output that several commands share."""

import math
from pathlib import Path
from typing import Any

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
ANSWER_IS_NO = 1

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
seed_option = click.option("--seed", type=click.IntRange(min=0), default=0, help="Seed for random choices.")
problems_option = click.option(
    "--problem",
    "problems",
    type=EXISTING,
    multiple=True,
    help="A problem: PDDL, prose, a folder of CSV files, a workbook or JSON. Repeatable.",
)


class FiniteRange(click.FloatRange):
    """A range alone lets `nan` through, as it is neither below nor above anything."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


SECONDS = FiniteRange(min=0, min_open=True)
ALPHA = FiniteRange(0, 1, max_open=True)


def print_json(value: object) -> None:
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(value)))
