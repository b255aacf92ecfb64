"""`schema-forge review`."""

from __future__ import annotations

import sys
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
@click.option(
    "--say", "said", metavar="WORDS", help="With --json, turn this correction into rules to confirm."
)
@click.option("--web", is_flag=True, help="Review in the browser. The first line of output is the address.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="For --web.  [default: a free one]")
@click.option("--reword", is_flag=True, help="Have the model that you name rephrase the facts and steps.")
@model_options
@planner_options
@json_option
def command(
    folder: Path,
    answers: tuple[str, ...],
    undo: bool,
    why: tuple[str, int] | None,
    count: int,
    said: str | None,
    web: bool,
    port: int,
    reword: bool,
    choice: ModelChoice,
    planner: Planner,
    as_json: bool,
) -> None:
    """Answer questions about the result in DIR, and correct its plans.

    Answers are saved beside the task, and later runs honour them. A model is asked only if you name one, to
    read your own words or to --reword. With --json, --answer or --undo, nothing is read from the terminal.
    """
    from schema_forge.cli.summary import print_summary
    from schema_forge.result.folder import LOG
    from schema_forge.review.corrections import Proposal
    from schema_forge.review.entries import choice_records, review_record
    from schema_forge.review.session import Review
    from schema_forge.review.terminal import Dialogue

    if (why or said is not None) and not as_json:
        raise click.UsageError(f"{'--why' if why else '--say'} goes with --json")
    if web and (as_json or undo or answers):
        raise click.UsageError("--web goes with none of --json, --answer and --undo")
    if reword and not choice.is_named:
        raise click.UsageError("--reword needs a model: give --model or --relay")
    review, model = Review(folder, planner), choice if choice.is_named else None
    if reword:
        review.reword(choice)
    # All are read first: an answer can change the plan that the next one was meant for.
    given = [review.read(entry) for entry in answers]
    if undo:
        review.undo()
    for answer in given:
        review.answer(answer)
    if as_json:
        record = review_record(review.result, islice(review.questions(), count))
        if said is not None:
            correction = review.correction(said, *(why or (None, None)))
            proposal = correction.ask(model, folder / LOG) if model else Proposal()
            record["correction"] = correction.record(proposal, count)
        print_json(record | {"objections": choice_records(review.objections(*why))} if why else record)
    elif undo or answers:
        print_summary(review.result, folder)
    elif web:
        from schema_forge.review.web.desk import Desk
        from schema_forge.review.web.server import serve

        serve(Desk(review, planner, model), port, _announce)
    else:
        Dialogue(review, model).run()


def _announce(url: str) -> None:
    click.echo(url)
    click.echo("Open that in your browser. Each answer is saved at once; Ctrl-C ends the review.")
    if sys.stdout.isatty():
        click.launch(url)
