"""Why a planner returned no plan, in words."""

from planners.pddl.values import Domain, Problem
from planners.solving import Outcome, Status
from schema_forge.combiner.explanation import explain


def no_plan_reason(outcome: Outcome, planner: str, domain: Domain, problem: Problem) -> str:
    if outcome.status is Status.GAVE_UP:
        return f"No plan: {planner} gave up, because {outcome.reason}. A plan may still exist."
    return f"No plan: {planner} proved the problem unsolvable.\n{explain(domain, problem).message}"
