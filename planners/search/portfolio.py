"""The order in which the searches of this process try a problem."""

from contextlib import suppress
from dataclasses import replace
from itertools import compress

from planners.grounding.grounder import Grounder
from planners.grounding.masks import TooLarge, Unsupported
from planners.grounding.narrowing import GroundTask, narrow
from planners.grounding.operators import Operator
from planners.pddl.values import Domain, Plan, Problem
from planners.search.effort import Effort, Exhausted
from planners.search.forward import breadth_first, greedy, shortened
from planners.search.red_black import UnsolvabilityProof, refute
from planners.solving import Outcome, Status

SHORTEST_EFFORT = 60_000
QUICK_EFFORT = 500_000
PROOF_EFFORT = 1_500_000
LAST_EFFORT = 1_500_000
MAX_STEPS = 50_000


def solve(task: GroundTask, patient: bool = False) -> list[Operator] | None:
    """A plan, or None if there is none. Raises `Exhausted` if the problem is one for a real planner."""
    if not task.goals:
        return None
    if task.exact:
        with suppress(Exhausted):
            return breadth_first(task, Effort(SHORTEST_EFFORT))
        with suppress(Exhausted):
            return greedy(task, Effort(QUICK_EFFORT))
    with suppress(Exhausted):
        found = refute(task, [op for outline in task.outlines for op in outline], Effort(PROOF_EFFORT))
        if isinstance(found, UnsolvabilityProof):
            return None
        if found and task.exact and all(len(action.factors) == 1 for action in task.actions):
            return shortened(task, found)
    if task.exact and patient:
        return greedy(task, Effort(LAST_EFFORT))
    raise Exhausted


def quick_plan(domain: Domain, problem: Problem) -> Outcome:
    """Gives up where the problem is one for a real planner."""
    try:
        grounder = Grounder.of(domain, problem)
        steps = solve(narrow(grounder.ground_all(), grounder.facts.init, grounder.goals), patient=True)
    except Unsupported as cause:
        return Outcome(Status.GAVE_UP, reason=str(cause))
    except (TooLarge, Exhausted):
        return Outcome(Status.GAVE_UP, reason="the problem is too large to decide without a planner")
    if steps is None:
        return Outcome(Status.UNSOLVABLE)
    schemas = list(domain.actions.values())
    return Outcome(Status.SOLVED, tuple(step.step(schemas[step.owner]) for step in steps))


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
