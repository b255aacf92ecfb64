"""`schema-forge check`: lint PDDL, and validate a plan."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from schema_forge.cli import BAD_INPUT
from schema_forge.cli.common import ANSWER_IS_NO, EXISTING, FILE, json_option, print_json

if TYPE_CHECKING:
    from schema_forge.measures.checking import Report


@click.command("check")
@click.argument("domain", type=FILE)
@click.argument("problem", type=EXISTING, required=False)
@click.argument("plan", type=FILE, required=False)
@json_option
def command(domain: Path, problem: Path | None, plan: Path | None, as_json: bool) -> None:
    """Find the mistakes in PDDL files, and validate a plan.

    Each file may be a model's reply, DOMAIN may hold the problem too, and PROBLEM may be tables. The exit
    code is 1 if the plan does not work, and 2 if a file has errors.
    """
    from schema_forge.measures.checking import check_files

    report = check_files(domain, problem, plan)
    if as_json:
        print_json(_summary(report))
    else:
        _print_mistakes(report)
        click.echo(_conclusion(report, plan))
    sys.exit(0 if report.valid else BAD_INPUT if report.errors else ANSWER_IS_NO)


def _print_mistakes(report: Report) -> None:
    for path, mistakes in report.mistakes.items():
        for mistake in mistakes:
            place = f"{path}:{mistake.line}" if mistake.line else path
            shown = [f"{place}: {mistake.severity}: {mistake.message}", mistake.text, f"fix: {mistake.fix}"]
            click.echo("\n    ".join(filter(None, shown)), err=True)


def _conclusion(report: Report, plan_file: Path | None) -> str:
    from planners.pddl.mistakes import counted

    if report.plan is None or report.verdict is None:
        warnings = sum(map(len, report.mistakes.values())) - report.errors
        counts = f"{counted(report.errors, 'error')}, {counted(warnings, 'warning')}"
        return f"The PDDL is {'valid' if report.valid else 'not valid'}: {counts}."
    steps, cost = report.plan.steps, report.verdict.cost
    if report.verdict.failure:
        place = f"{plan_file}:{report.failing_line}" if report.failing_line else plan_file
        verdict = f"The plan is invalid.\n{place}: {report.verdict.failure.message}"
    else:
        verdict = f"The plan is valid: {counted(len(steps), 'step')}, cost {cost}."
    if report.plan.is_prose:
        lines = f"lines {steps[0].line} to {steps[-1].line}"
        return f"Read {plan_file} as a reply, and took {counted(len(steps), 'step')} from {lines}.\n{verdict}"
    return verdict


def _summary(report: Report) -> dict[str, object]:
    from planners.pddl.writer import write_formula, write_step

    failure = report.verdict.failure if report.verdict else None
    return {
        "valid": report.valid,
        "mistakes": [
            {"file": str(path), "severity": mistake.severity}
            | {field: getattr(mistake, field) for field in ("line", "kind", "text", "message", "fix")}
            for path, mistakes in report.mistakes.items()
            for mistake in mistakes
        ],
        "plan": report.plan and list(map(write_step, report.plan.plan)),
        "cost": report.verdict.cost if report.verdict and report.valid else None,
        "failure": failure
        and {
            "step": failure.step and failure.index + 1,
            "action": failure.step and str(failure.step),
            "line": report.failing_line,
            "missing": [write_formula(condition) for condition in failure.missing],
            "message": failure.message,
        },
    }
