"""`schema-forge compare`: how a domain differs from a reference."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from schema_forge.cli.common import EXISTING, FILE, SECONDS, json_option, print_json

if TYPE_CHECKING:
    from schema_forge.measures.comparison import Comparison, PlanCheck


@click.command()
@click.argument("domain_file", metavar="DOMAIN", type=FILE)
@click.argument("reference_file", metavar="REFERENCE", type=FILE)
@click.argument("problem_files", metavar="[PROBLEM]...", type=EXISTING, nargs=-1)
@click.option("--time-limit", type=SECONDS, default=10.0, help="Seconds for each search.")
@json_option
def command(
    domain_file: Path, reference_file: Path, problem_files: tuple[Path, ...], time_limit: float, as_json: bool
) -> None:
    """Show how a domain differs from a reference, in literals and in plans.

    For each PROBLEM, it looks in both directions for a plan that works in one domain and fails in the other.
    """
    from planners.pddl.reader import read_domain
    from planners.solving import default_planner
    from schema_forge.measures.comparison import compare
    from schema_forge.task.any_problem import read_any_problem

    domain, reference = read_domain(domain_file), read_domain(reference_file)
    problems = {str(path): read_any_problem(path, reference, domain_file) for path in problem_files}
    for path in problem_files:
        read_any_problem(path, domain, domain_file)
    comparison = compare(domain, reference, problems, default_planner(), time_limit)
    if as_json:
        print_json(comparison)
    else:
        click.echo("\n".join(_lines(comparison)))


def _lines(comparison: "Comparison") -> Iterator[str]:
    yield f"F1 {comparison.f1:.3f}; {comparison.exact} of {len(comparison.actions)} actions are exact."
    for name, action in comparison.actions.items():
        if action.f1 < 1 or action.notes:
            yield f"\n{name}: F1 {action.f1:.3f}"
            yield from (f"  missing  {literal}" for literal in action.missing)
            yield from (f"  extra    {literal}" for literal in action.extra)
            yield from (f"  {note}" for note in action.notes)
    yield from (f"\n{note[0].upper()}{note[1:]}" for note in comparison.definitions)
    if comparison.extra_actions:
        yield f"\nNot in the reference: {', '.join(comparison.extra_actions)}"
    for name, problem in comparison.problems.items():
        yield f"\n{name}"
        yield from _plan_lines(problem.domain_plans, "the domain", "the reference")
        yield from _plan_lines(problem.reference_plans, "the reference", "the domain")


def _plan_lines(check: "PlanCheck", own: str, other: str) -> Iterator[str]:
    from schema_forge.measures.comparison import Agreement

    match check.finding:
        case Agreement.DIFFERS:
            yield f"  This plan works in {own} and fails in {other}:"
            yield from (f"    {number}. {step}" for number, step in enumerate(check.plan, 1))
            yield f"    In {other}, {check.reason}"
        case Agreement.AGREES:
            yield f"  Every plan of {own} works in {other}."
        case Agreement.NO_PLAN:
            yield f"  There is no plan in {own}."
        case Agreement.UNDECIDED:
            yield f"  Whether every plan of {own} works in {other} is open: {check.reason}."
