"""The order in which the searches of this process try a problem."""

from contextlib import suppress

from planners.grounding.narrowing import GroundTask
from planners.grounding.operators import Operator
from schema_forge.combiner.effort import Effort, Exhausted
from schema_forge.combiner.proofs import Fence, refute
from schema_forge.combiner.search import breadth_first, greedy, shortened

SHORTEST_EFFORT = 60_000
QUICK_EFFORT = 500_000
PROOF_EFFORT = 1_500_000
LAST_EFFORT = 1_500_000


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
        if isinstance(found, Fence):
            return None
        if found and task.exact and all(len(action.factors) == 1 for action in task.actions):
            return shortened(task, found)
    if task.exact and patient:
        return greedy(task, Effort(LAST_EFFORT))
    raise Exhausted
