"""A plan as lines of text, for the summary and the review in the terminal."""

from collections.abc import Iterator

from planners.pddl.values import Domain, Plan, Problem, Step
from schema_forge.result.assumptions import assumption_of, steps_in_words
from schema_forge.result.values import RatedPlan
from schema_forge.result.wording import percent
from schema_forge.task.values import Task
from schema_forge.task.wording import number_in_words

MAX_DOUBTS = 3
LEAST_RISK = 0.02


def numbered_steps(task: Task, domain: Domain, plan: Plan) -> Iterator[str]:
    for number, (step, words) in enumerate(zip(plan, steps_in_words(task, domain, plan), strict=True), 1):
        yield f"  {number:2}. {words}" + (f" ({times_in_words(step)})" if step.start is not None else "")


def times_in_words(step: Step) -> str:
    """The instants by which a planner keeps steps apart are rounded away."""
    start, end = (number_in_words(round((step.start or 0) + each, 1)) for each in (0, step.duration or 0))
    return f"time {start} to {end}" if step.duration else f"time {start}"


def doubt_lines(task: Task, domain: Domain, problem: Problem, plan: RatedPlan) -> Iterator[str]:
    if doubts := [each for each in plan.doubts[:MAX_DOUBTS] if each.risk >= LEAST_RISK]:
        yield "  Where we may be wrong, and the chance of that:"
    yield from (
        f"    {percent(each.risk):>4}  {assumption_of(task, domain, problem, plan.steps, each)}"
        for each in doubts
    )
