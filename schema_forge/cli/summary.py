"""A result, for the terminal."""

from collections.abc import Iterator
from pathlib import Path

import click

from planners.pddl.mistakes import counted
from planners.text import printable
from schema_forge.output import REPORT
from schema_forge.result.values import NoPlan, RatedPlan, Result
from schema_forge.result.wording import doubt_in_words
from schema_forge.task.values import Task

MAX_STEPS = 30
MAX_DOUBTS = 3


def print_summary(result: Result, out: Path) -> None:
    for line in _lines(result, out):
        click.echo(printable(line))


def _lines(result: Result, out: Path) -> Iterator[str]:
    counts, task = result.counts, result.task
    yield (
        f"{task.name}: {counted(len(result.domain.actions), 'action')} from {counts['replies']} replies "
        f"({counted(counts['candidates'], 'candidate')}, {len(result.study.library.rejections)} rejected)"
    )
    for problem in task.problems:
        yield ""
        if problem.name in result.plans:
            yield from _plan(task, problem.name, result.plans[problem.name])
        else:
            yield from _no_plan(task, problem.name, result.unsolved[problem.name])
    yield ""
    if result.unexercised and task.problems:
        yield f"No plan uses, so nothing has tested: {', '.join(result.unexercised)}"
    yield from (f"Note: {note}" for note in result.notes)
    if tokens := sum(spent.total for spent in result.tokens.values()):
        yield f"The replies took {tokens:,} tokens."
    others = len(result.solutions) - 1
    yield f"Wrote {out / 'domain.pddl'}" + (
        f", the plans and {counted(others, 'alternative')}." if others else "."
    )
    yield f"Read {out / REPORT}, or answer a few questions: schema-forge review {_quoted(out)}"


def _plan(task: Task, name: str, plan: RatedPlan) -> Iterator[str]:
    yield f"{name}: {counted(len(plan.steps), 'step')}, {plan.mark} ({plan.confidence:.0%})"
    yield from (f"  {number:2}. {step}" for number, step in enumerate(plan.steps[:MAX_STEPS], 1))
    if len(plan.steps) > MAX_STEPS:
        yield f"      and {len(plan.steps) - MAX_STEPS} more"
    if plan.doubts:
        yield "  It fails if:"
    yield from (f"    {doubt.risk:4.0%}  {doubt_in_words(task, doubt)}" for doubt in plan.doubts[:MAX_DOUBTS])


def _no_plan(task: Task, name: str, why: NoPlan) -> Iterator[str]:
    yield f"{name}: no plan ({'proved unsolvable' if why.proved else 'gave up'})"
    yield from (f"  {line}" for line in why.explanation.splitlines())
    if why.changes:
        yield "  There would be a plan if:"
    yield from (f"    {doubt_in_words(task, change)}" for change in why.changes)


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
