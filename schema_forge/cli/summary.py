"""A result, for the terminal."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from planners.pddl.mistakes import counted
from planners.pddl.values import Problem
from planners.text import printable
from schema_forge.result.amounts import amount_lines, cost_in_words
from schema_forge.result.folder import REPORT
from schema_forge.result.lines import doubt_lines, numbered_steps
from schema_forge.result.obstacles import remedies_in_words, why_in_words
from schema_forge.result.record import solution_folder
from schema_forge.result.values import RatedPlan, Result
from schema_forge.result.wording import doubt_in_words, percent

MAX_LEARNED = 10
MAX_NOTES = 4


def print_summary(result: Result, out: Path) -> None:
    for line in _lines(result, out):
        click.echo(printable(line))


def _lines(result: Result, out: Path) -> Iterator[str]:
    counts, task = result.counts, result.task
    if result.missing_actions:
        yield f"The domain is incomplete: no usable reply for {', '.join(result.missing_actions)}."
    if gaps := [each for each in result.sentences if each.missing]:
        yield "Not modelled, so the plans may not honour it:"
        yield from dict.fromkeys(f'  "{each.text}" ({each.missing})' for each in gaps)
        yield ""
    yield (
        f"{task.name}: {counted(len(result.domain.actions), 'action')} "
        f"from {counted(counts['replies'], 'reply', 'replies')} "
        f"({counted(counts['candidates'], 'candidate')}, {len(result.study.library.rejections)} rejected)"
    )
    for problem in task.problems:
        yield ""
        if problem.name in result.plans:
            yield from _plan(result, problem, result.plans[problem.name])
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
    yield from _notes(result.notes)
    if tokens := sum(spent.total for spent in result.tokens.values()):
        yield f"The replies took {tokens:,} tokens."
    others = len(result.solutions) - 1
    yield f"Wrote {out / 'domain.pddl'}" + (
        f", the plans and {counted(others, 'alternative')}." if others else "."
    )
    yield f"Read {out / REPORT}, or answer a few questions: schema-forge review {_quoted(out)}"


def _notes(notes: Sequence[str]) -> Iterator[str]:
    """A note of several lines is a draft for the user to check, and is never left out."""
    spared = [note for note in notes if "\n" not in note][MAX_NOTES:]
    yield from (f"Note: {note}" for note in notes if note not in spared)
    if spared:
        yield f"The report has {counted(len(spared), 'more note')}."


def _plan(result: Result, problem: Problem, plan: RatedPlan) -> Iterator[str]:
    facts = [
        counted(len(plan.steps), "step"),
        cost_in_words(problem, plan),
        plan.rating,
        "verified" * plan.verified,
    ]
    yield f"{problem.name}: {', '.join(filter(None, facts))}"
    yield from numbered_steps(result.task, result.domain, plan.steps)
    if not plan.in_users_domain:
        yield f"  The mark rests on: {plan.rests_on}."
    yield from doubt_lines(result.task, result.domain, problem, plan)
    yield from amount_lines(result.task, result.domain, problem, plan)


def _no_plan(result: Result, name: str, out: Path) -> Iterator[str]:
    why = result.unsolved[name]
    yield f"{name}: no plan ({why.verdict})"
    yield from (f"  {line}" for line in why_in_words(result, name))
    if remedies := "; or if ".join(remedies_in_words(result, name)):
        yield f"  Is a fact missing from the problem? There is a plan if at the start {remedies}."
    if why.changes:
        yield "  There would be a plan if:"
    for change in why.changes:
        yield f"    {percent(change.risk):>4}  {doubt_in_words(result.task, change, result.domain)}"
    if why.alternative:
        yield f"  That plan, in {out / solution_folder(why.alternative)}, is:"
        other = result.solutions[why.alternative - 1]
        yield from numbered_steps(result.task, other.domain, other.plans[name].steps)
        yield "  If you know that the problem has a plan, say so in review, or give --assume-solvable."


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
