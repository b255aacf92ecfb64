"""`schema-forge solve`: plan for a PDDL domain and problem."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from schema_forge.cli.common import ANSWER_IS_NO, FILE, json_option, print_json
from schema_forge.cli.planner_options import planner_options

if TYPE_CHECKING:
    from planners.pddl.values import Domain, Problem
    from planners.solving import Outcome, Planner


@click.command("solve")
@click.argument("domain_file", metavar="DOMAIN", type=FILE)
@click.argument("problem_file", metavar="PROBLEM", type=FILE)
@planner_options
@click.option(
    "--time-limit", type=click.FloatRange(min=0, min_open=True), default=300, help="Seconds for the planner."
)
@json_option
def command(
    domain_file: Path, problem_file: Path, planner: Planner, time_limit: float, as_json: bool
) -> None:
    """Find a plan for a PDDL problem, or say why there is none.

    The plan is validated, and printed as a plan file. Without one, the exit code is 1.
    """
    from planners.pddl.reader import read_domain, read_problem
    from planners.pddl.writer import write_plan
    from planners.validation import validate

    domain = read_domain(domain_file)
    problem = read_problem(problem_file, domain)
    outcome = planner.solve(domain, problem, time_limit)
    plan = outcome.plan
    cost = None if plan is None else validate(domain, problem, plan).cost
    reason = _why_no_plan(outcome, planner.name, domain, problem) if plan is None else None
    if as_json:
        steps = None if plan is None else [str(step) for step in plan]
        print_json(
            {"status": outcome.status, "planner": planner.name, "plan": steps, "cost": cost, "reason": reason}
        )
    else:
        click.echo(reason if plan is None else f"{write_plan(plan)}; cost = {cost}")
    if plan is None:
        sys.exit(ANSWER_IS_NO)


def _why_no_plan(outcome: Outcome, planner: str, domain: Domain, problem: Problem) -> str:
    from planners.solving import Status
    from schema_forge.combiner.explanation import explain

    if outcome.status is Status.GAVE_UP:
        return f"No plan: {planner} gave up, because {outcome.reason}. A plan may still exist."
    return f"No plan: {planner} proved the problem unsolvable.\n{explain(domain, problem).message}"
