"""The order in which the searches of this process try a problem."""

from contextlib import suppress
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from planners.grounding.grounder import Grounder
from planners.grounding.masks import TooLarge, Unsupported
from planners.grounding.narrowing import GroundTask, narrow
from planners.grounding.operators import Operator
from planners.pddl.values import Domain, Plan, Problem
from planners.search.effort import Effort, Exhausted
from planners.search.forward import breadth_first, greedy, shortened
from planners.search.red_black import UnsolvabilityProof, refute
from planners.solving.outcome import Outcome, Status

SHORTEST_EFFORT = 60_000
QUICK_EFFORT = 500_000
PROOF_EFFORT = 1_500_000
LAST_EFFORT = 1_500_000
EFFORT_OF_A_PLANNER_CALL = 400_000
MAX_STEPS = 50_000


class Found(NamedTuple):
    """Without `steps`, it is proved that there is no plan."""

    steps: list[Operator] | None
    is_shortest: bool = False


def solve(task: GroundTask, patient: bool = False) -> Found:
    """Raises `Exhausted` if the problem is one for a real planner."""
    if not task.goals:
        return Found(None)
    if task.exact:
        with suppress(Exhausted):
            return Found(breadth_first(task, Effort(SHORTEST_EFFORT)), is_shortest=True)
        with suppress(Exhausted):
            return Found(greedy(task, Effort(QUICK_EFFORT)))
    with suppress(Exhausted):
        found = refute(task, [op for outline in task.outlines for op in outline], Effort(PROOF_EFFORT))
        if isinstance(found, UnsolvabilityProof):
            return Found(None)
        if found and task.exact and all(len(action.factors) == 1 for action in task.actions):
            return Found(shortened(task, found))
    if task.exact and patient:
        return Found(greedy(task, Effort(LAST_EFFORT)))
    raise Exhausted


def quick_plan(domain: Domain, problem: Problem) -> Outcome:
    """Gives up where the problem is one for a real planner."""
    try:
        steps = solve(_ground(domain, problem), patient=True).steps
    except Unsupported as cause:
        return Outcome(Status.GAVE_UP, reason=str(cause))
    except (TooLarge, Exhausted):
        return Outcome(Status.GAVE_UP, reason="the problem is too large to decide without a planner")
    return Outcome(Status.UNSOLVABLE) if steps is None else Outcome(Status.SOLVED, plan_of(steps, domain))


def shortest_plan(domain: Domain, problem: Problem) -> Plan | None:
    """None unless it is found for less than a planner's processes take to start."""
    with suppress(TooLarge, Exhausted):
        if (task := _ground(domain, problem)).exact:
            steps = breadth_first(task, Effort(EFFORT_OF_A_PLANNER_CALL))
            return None if steps is None else plan_of(steps, domain)
    return None


def _ground(domain: Domain, problem: Problem) -> GroundTask:
    grounder = Grounder.of(domain, problem)
    return narrow(grounder.ground_all(), grounder.facts.init, grounder.goals)


def plan_of(steps: list[Operator], domain: Domain) -> Plan:
    schemas = list(domain.actions.values())
    return tuple(step.step(schemas[step.owner]) for step in steps)


def without_huge_actions(domain: Domain, problem: Problem, plan: Plan = ()) -> Domain:
    """The domain less the actions that are too large to ground, but for those that the plan uses."""
    try:
        grounded = Grounder.of(domain, problem).ground_all()
    except TooLarge:
        return domain
    kept = {step.action for step in plan} | set(
        compress(domain.actions, (each.exact and each.size <= MAX_STEPS for each in grounded))
    )
    return replace(domain, actions={name: schema for name, schema in domain.actions.items() if name in kept})
