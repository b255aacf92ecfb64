"""`schema-forge review`."""

from __future__ import annotations

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from schema_forge.cli.common import EXISTING_FOLDER, json_option, print_json
from schema_forge.cli.model_options import model_options
from schema_forge.cli.planner_options import planner_options

if TYPE_CHECKING:
    from planners.solving import Planner
    from schema_forge.llm.choice import ModelChoice


@click.command()
@click.argument("folder", metavar="DIR", type=EXISTING_FOLDER)
@click.option("--answer", "answers", multiple=True, metavar="JSON", help="Give this answer. Repeatable.")
@click.option("--undo", is_flag=True, help="Take back the last answer.")
@click.option("--why", type=(str, int), metavar="PROBLEM STEP", help="With --json, list why a step may fail.")
@click.option("--questions", "count", type=click.IntRange(min=0), default=5, help="How many --json lists.")
@model_options
@planner_options
@json_option
def command(
    folder: Path,
    answers: tuple[str, ...],
    undo: bool,
    why: tuple[str, int] | None,
    count: int,
    choice: ModelChoice,
    planner: Planner,
    as_json: bool,
) -> None:
    """Answer questions about the result in DIR, and correct its plans.

    Answers are saved beside the task, and later runs honour them. A model is asked only if you name one and
    then type a reason in your own words. With --json, --answer or --undo, nothing is read from the terminal.
    """
    from schema_forge.cli.summary import print_summary
    from schema_forge.review.entries import choice_records, review_record
    from schema_forge.review.session import Review
    from schema_forge.review.terminal import Dialogue

    if why and not as_json:
        raise click.UsageError("--why goes with --json")
    review = Review(folder, planner)
    # All are read first: an answer can change the plan that the next one was meant for.
    given = [review.read(entry) for entry in answers]
    if undo:
        review.undo()
    for answer in given:
        review.answer(answer)
    if as_json:
        record = review_record(review.result, islice(review.questions(), count))
        print_json(record | {"objections": choice_records(review.objections(*why))} if why else record)
    elif undo or answers:
        print_summary(review.result, folder)
    else:
        Dialogue(review, choice if choice.is_named else None).run()
