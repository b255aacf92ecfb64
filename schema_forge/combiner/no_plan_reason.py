"""Why a planner returned no plan, in words."""

from planners.pddl.requirements import CLASSICAL, features_of
from planners.pddl.values import Domain, Problem
from planners.solving import Outcome, Status
from schema_forge.combiner.explanation import UNKNOWN, explain
from schema_forge.task.values import Task


def no_plan_reason(
    outcome: Outcome, planner: str, domain: Domain, problem: Problem, task: Task | None = None
) -> str:
    if outcome.status is not Status.GAVE_UP:
        return f"No plan: {planner} proved the problem unsolvable.\n{explain(domain, problem, task).message}"
    gave_up = f"No plan: {planner} gave up, because {outcome.reason}. A plan may still exist."
    # With numbers or time, a search seldom proves anything, so the limit that it ran into is worth naming.
    if features_of(domain, problem) <= CLASSICAL or (found := explain(domain, problem, task)) is UNKNOWN:
        return gave_up
    return f"{gave_up}\n{found.message}"
