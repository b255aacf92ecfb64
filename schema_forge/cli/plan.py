"""`schema-forge plan`: today's problem in a settled domain."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from planners.errors import InputError
from planners.pddl.mistakes import counted
from planners.text import one_line, printable
from schema_forge.cli.common import ANSWER_IS_NO, EXISTING, SECONDS, json_option, print_json
from schema_forge.cli.planner_options import planner_options

if TYPE_CHECKING:
    from planners.pddl.values import Step
    from planners.solving import Planner
    from schema_forge.daily import DailyPlan

MAX_RISKS = 3


@click.command("plan")
@click.argument("domain", type=EXISTING)
@click.argument("problem", type=EXISTING)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the plan to this .csv or .xlsx file too.",
)
@click.option(
    "--minimize",
    metavar="EXPRESSION",
    default="",
    help="The metric, for a problem that states none.  [default: the task's]",
)
@planner_options
@click.option(
    "--time-limit", type=SECONDS, default=300, help="Seconds to plan, and again to find why there is no plan."
)
@json_option
def command(
    domain: Path,
    problem: Path,
    out: Path | None,
    minimize: str,
    planner: Planner,
    time_limit: float,
    as_json: bool,
) -> None:
    """Plan today's problem in a settled domain, with no model.

    DOMAIN is the folder of a result, or a PDDL domain. PROBLEM is a folder of CSV files, a workbook, JSON or
    PDDL. Without a plan, the exit code is 1. Ctrl-C ends the search for a cheaper plan, and keeps the best.
    """
    from schema_forge.daily import plan

    if out:
        _check_out(out, problem)
    found = plan(domain, problem, minimize=minimize, planner=planner, time_limit=time_limit)
    if as_json:
        print_json(_record(found))
    else:
        click.echo(printable("\n".join(_lines(found))))
    if found.steps is None:
        if out and out.exists():
            click.echo(f"{out} still holds an earlier plan.", err=True)
        sys.exit(ANSWER_IS_NO)
    if out:
        found.write(out)


def _check_out(out: Path, problem: Path) -> None:
    from schema_forge.task.tables.plans import check_plan_path

    if problem.resolve() == out.resolve().parent:
        raise InputError("the plan would be read as one of the problem's tables; choose another folder", out)
    check_plan_path(out)


def _record(found: DailyPlan) -> dict[str, object]:
    from planners.pddl.writer import write_plan

    return {
        "problem": found.problem,
        "status": found.status,
        "planner": found.planner,
        "plan": None if found.steps is None else write_plan(found.steps).splitlines(),
        "spelt": None if found.spelt is None else [[step.action, *step.args] for step in found.spelt],
        "cost": found.cost,
        "ending": found.ending,
        "reason": found.reason,
        "doubtful_actions": found.doubtful_actions,
        "not_modelled": found.not_modelled,
        "missing_values": list(map(str, found.missing_values)),
        "confidence": found.confidence,
        "risks": [asdict(risk) for risk in found.risks],
    }


def _lines(found: DailyPlan) -> Iterator[str]:
    from planners.diagnosis.missing_values import missing_in_words

    yield from (f'Not modelled, so the plan may not honour it: "{each}"' for each in found.not_modelled)
    if found.spelt is None:
        yield str(found.reason)
    else:
        ending = f", {found.ending.words}" if found.ending else ""
        yield f"{found.problem}: {counted(len(found.spelt), 'step')}, cost {found.cost:.15g}{ending}"
        yield from (f"  {number:2}. {_step(step)}" for number, step in enumerate(found.spelt, 1))
        yield from missing_in_words(found.missing_values).splitlines()
    if not found.doubtful_actions:
        return
    yield f"The domain has doubts: models or logs supplied {', '.join(found.doubtful_actions)}."
    if found.confidence is None:
        yield "So the cause may be a wrong rule. `run` the domain with this problem to see which."
        return
    yield f"The chance that the plan works in the real world is put at {found.confidence:.0%}."
    if found.risks:
        yield "It fails if:"
    yield from (f"  {risk.probability:4.0%}  {risk.words}" for risk in found.risks[:MAX_RISKS])


def _step(step: Step) -> str:
    words = one_line(step.action + (f": {', '.join(step.args)}" if step.args else ""))
    if step.start is None:
        return words
    return f"{step.start:.3f}  {words}" + (f"  [{step.duration:.3f}]" if step.duration is not None else "")
