"""`schema-forge run`."""

from __future__ import annotations

import logging
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from schema_forge.cli.common import (
    ALPHA,
    ANSWER_IS_NO,
    EXISTING,
    FILE,
    FOLDER,
    FiniteRange,
    json_option,
    problems_option,
    seed_option,
)
from schema_forge.cli.encoder_options import calibration_option, encoder_option
from schema_forge.cli.model_options import model_options
from schema_forge.cli.planner_options import planner_options
from schema_forge.cli.worker_options import worker_options
from schema_forge.support import defaults
from schema_forge.support.errors import ModelError

if TYPE_CHECKING:
    from schema_forge.elicitation.per_action.values import Approach
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.task.values import Task


@click.command()
@click.argument("task", type=EXISTING)
@problems_option
@click.option("--out", type=FOLDER, help="Where the results go.  [default: out/NAME]")
@click.option("--responses", type=FILE, help="Take these recorded replies, and call no model.")
@model_options
@click.option(
    "--samples",
    type=click.IntRange(1, 1000),
    help="Replies from each model.  [default: as few as agree]",
)
@click.option("--per-action", is_flag=True, help="Ask for one action a prompt, as the published method does.")
@click.option("--trajectories", is_flag=True, help="Vary how the models are asked to reason.")
@click.option("--router", type=FILE, help="Choose how to reason from this file of searched trajectories.")
@click.option(
    "--assume-solvable",
    is_flag=True,
    help="Every problem is known to have a plan, so likely rules may be given up to find one.",
)
@click.option(
    "--top", type=click.IntRange(1, 1000), default=defaults.TOP, help="Plans to rank for each problem."
)
@click.option(
    "--alpha",
    type=ALPHA,
    default=defaults.ALPHA,
    help="The share of right schemas that the filter may lose.",
)
@click.option(
    "--checker",
    metavar="COMMAND",
    help="Your judge of plans. {problem} and {plan} stand for the files; it exits with 0 if the plan works.",
)
@click.option(
    "--checker-calls",
    type=click.IntRange(1),
    default=defaults.CHECKER_CALLS,
    help="The most calls of the checker for each problem.",
)
@encoder_option
@calibration_option
@planner_options
@click.option(
    "--time-limit",
    type=FiniteRange(0, min_open=True),
    default=defaults.TIME_LIMIT,
    help="Seconds for the search, and for each planner call.",
)
@seed_option
@worker_options
@json_option
def command(
    task: Path,
    problems: tuple[Path, ...],
    out: Path | None,
    responses: Path | None,
    choice: ModelChoice,
    samples: int | None,
    per_action: bool,
    trajectories: bool,
    router: Path | None,
    encoder: Path | None,
    calibration: Path | None,
    checker: str | None,
    checker_calls: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Turn a described task into a PDDL domain and ranked plans.

    TASK is a task.yaml, a folder that holds one, a PDDL domain with --problem files, or a prose file.
    """
    from schema_forge.cli.summary import print_summary
    from schema_forge.result.folder import RESULT
    from schema_forge.runner import Job, default_folder, execute
    from schema_forge.settings import Settings

    out = out or default_folder(task)
    settings = Settings(**options).with_encoder(encoder, calibration)
    approach = partial(_approach, router) if trajectories or router else None
    job = Job(task, problems, out, responses, choice, samples, approach, settings, per_action)
    if checker is not None:
        from schema_forge.checking.command import checker_arguments

        checker_arguments(checker)  # A slip in it is found before a model is paid.
        _show_progress()
    result = execute(replace(job, checker=checker, checker_calls=checker_calls))
    if as_json:
        click.echo((out / RESULT).read_bytes(), nl=False)
    else:
        print_summary(result, out)
    # A recording that lacks an action is no failure of a model, unless its replies were all unusable.
    rejected = {rejection.action for rejection in result.study.library.rejections}
    failed = [
        each
        for each in result.missing_actions
        if not responses or each in result.task.undefined or (result.unsolved and rejected & {each, None})
    ]
    if failed:
        raise ModelError(f"no usable reply for {', '.join(failed)}; the report gives the reasons")
    if result.unsolved or not result.domain.actions:
        sys.exit(ANSWER_IS_NO)


def _show_progress() -> None:
    logger = logging.getLogger("schema_forge.checking.loop")
    logger.setLevel(logging.INFO)
    logger.handlers = [logging.StreamHandler()]


def _approach(router: Path | None, task: Task) -> Approach:
    from schema_forge.reasoning.approaches import across_trajectories, from_router

    return from_router(task, router) if router else across_trajectories()
