"""A result, for the terminal."""

from collections.abc import Iterator
from pathlib import Path

import click

from planners.pddl.mistakes import counted
from planners.text import printable
from schema_forge.result.folder import REPORT
from schema_forge.result.record import solution_folder
from schema_forge.result.values import RatedPlan, Result
from schema_forge.result.wording import doubt_in_words
from schema_forge.task.values import Task

MAX_STEPS = 30
MAX_DOUBTS = 3
MAX_LEARNED = 10


def print_summary(result: Result, out: Path) -> None:
    for line in _lines(result, out):
        click.echo(printable(line))


def _lines(result: Result, out: Path) -> Iterator[str]:
    counts, task = result.counts, result.task
    if result.missing_actions:
        yield f"The domain is incomplete: no usable reply for {', '.join(result.missing_actions)}."
    if gaps := [each for each in result.sentences if each.missing]:
        yield "Not modelled, so the plans may not honour it:"
        yield from (f'  "{each.text}" ({each.missing})' for each in gaps)
        yield ""
    yield (
        f"{task.name}: {counted(len(result.domain.actions), 'action')} from {counts['replies']} replies "
        f"({counted(counts['candidates'], 'candidate')}, {len(result.study.library.rejections)} rejected)"
    )
    for problem in task.problems:
        yield ""
        if problem.name in result.plans:
            yield from _plan(task, problem.name, result.plans[problem.name])
        else:
            yield from _no_plan(result, problem.name, out)
    yield ""
    if result.unexercised and task.problems:
        yield f"No plan uses, so nothing has tested: {', '.join(result.unexercised)}"
    if result.checker_calls:
        yield f"The checker was called {counted(result.checker_calls, 'time')}."
    yield from (f"Learned: {rule}" for rule in result.learned[:MAX_LEARNED])
    if len(result.learned) > MAX_LEARNED:
        yield f"The report has {len(result.learned) - MAX_LEARNED} more rules that were learned."
    yield from (f"Note: {note}" for note in result.notes)
    if tokens := sum(spent.total for spent in result.tokens.values()):
        yield f"The replies took {tokens:,} tokens."
    others = len(result.solutions) - 1
    yield f"Wrote {out / 'domain.pddl'}" + (
        f", the plans and {counted(others, 'alternative')}." if others else "."
    )
    yield f"Read {out / REPORT}, or answer a few questions: schema-forge review {_quoted(out)}"


def _plan(task: Task, name: str, plan: RatedPlan) -> Iterator[str]:
    yield f"{name}: {counted(len(plan.steps), 'step')}, {plan.rating}" + (
        ", verified" if plan.verified else ""
    )
    yield from _steps(plan)
    if plan.doubts:
        yield "  It fails if:"
    yield from (f"    {doubt.risk:4.0%}  {doubt_in_words(task, doubt)}" for doubt in plan.doubts[:MAX_DOUBTS])


def _steps(plan: RatedPlan) -> Iterator[str]:
    yield from (f"  {number:2}. {step}" for number, step in enumerate(plan.steps[:MAX_STEPS], 1))
    if len(plan.steps) > MAX_STEPS:
        yield f"      and {len(plan.steps) - MAX_STEPS} more"


def _no_plan(result: Result, name: str, out: Path) -> Iterator[str]:
    why = result.unsolved[name]
    yield f"{name}: no plan ({why.verdict})"
    yield from (f"  {line}" for line in why.explanation.splitlines())
    if why.changes:
        yield "  There would be a plan if:"
    yield from (f"    {change.risk:4.0%}  {doubt_in_words(result.task, change)}" for change in why.changes)
    if why.alternative:
        yield f"  That plan, in {out / solution_folder(why.alternative)}, is:"
        yield from _steps(result.solutions[why.alternative - 1].plans[name])
        yield "  If you know that the problem has a plan, say so in review, or give --assume-solvable."


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
