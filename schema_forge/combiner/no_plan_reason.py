"""Why a planner returned no plan, in words."""

from planners.pddl.requirements import CLASSICAL, features_of
from planners.pddl.values import Domain, Problem
from planners.solving import Outcome, Status
from schema_forge.combiner.explanation import UNKNOWN, explain
from schema_forge.task.values import Task


def no_plan_reason(
    outcome: Outcome,
    planner: str,
    domain: Domain,
    problem: Problem,
    time_limit: float,
    task: Task | None = None,
) -> str:
    """Looking for the cause may take `time_limit` again."""
    if outcome.status is not Status.GAVE_UP:
        cause = explain(domain, problem, task, time_limit).message
        return f"No plan: {planner} proved the problem unsolvable.\n{cause}"
    gave_up = f"No plan: {planner} gave up, because {outcome.reason}. A plan may still exist."
    # With numbers or time, a search seldom proves anything, so the limit that it ran into is worth naming.
    if features_of(domain, problem) <= CLASSICAL:
        return gave_up
    found = explain(domain, problem, task, time_limit)
    return gave_up if found is UNKNOWN else f"{gave_up}\n{found.message}"
