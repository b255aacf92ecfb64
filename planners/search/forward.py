"""Forward searches for a plan. Each returns None when it has shown that there is none."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from planners.grounding.masks import first_met
from planners.grounding.narrowing import GroundTask
from planners.grounding.operators import Operator
from planners.search.effort import Effort

STEP_COST = 8
PREFERRED_TURNS = 200

Parents = dict[int, tuple[int, Operator] | None]


class _Successors:
    def __init__(self, task: GroundTask, effort: Effort) -> None:
        self.plain = [op for action in task.actions if len(action.factors) == 1 for op in action.factors[0]]
        self.products = [action for action in task.actions if len(action.factors) > 1]
        self.size = sum(len(factor) for action in task.actions for factor in action.factors)
        self.effort = effort

    def of(self, state: int) -> Iterator[tuple[Operator, int]]:
        lacking = ~state
        ready = [op for op in self.plain if not op[0] & lacking]
        self.effort.spend(self.size + STEP_COST * (len(ready) + 1))
        for op in ready:
            # This is the innermost loop, so a plain operator is applied in line.
            yield op, op.after(state) if op[3] else state ^ state & op[2] | op[1]
        for action in self.products:
            for operator in action.steps_in(state):
                self.effort.spend(4 * STEP_COST)
                yield operator, operator.after(state)


def breadth_first(task: GroundTask, effort: Effort) -> list[Operator] | None:
    """A shortest plan."""
    if first_met(task.goals, task.init) is not None:
        return []
    successors = _Successors(task, effort)
    parents: Parents = {task.init: None}
    queue = deque([task.init])
    while queue:
        state = queue.popleft()
        for operator, after in successors.of(state):
            if after not in parents and after & state != after:
                parents[after] = (state, operator)
                if first_met(task.goals, after) is not None:
                    return _path(parents, after)
                queue.append(after)
    return None


def greedy(task: GroundTask, effort: Effort) -> list[Operator] | None:
    """Lazy greedy best-first search on the FF heuristic, with a second queue for its helpful steps."""
    successors = _Successors(task, effort)
    rules = _rules(task)
    parents: Parents = {}
    ticket = count()
    anything: list[tuple[int, int, int, tuple[int, Operator] | None]] = [(0, next(ticket), task.init, None)]
    preferred = anything.copy()
    best, turns = math.inf, 0
    while anything:
        queue = preferred if preferred and turns >= 0 else anything
        turns += -1 if queue is preferred else 1
        _, _, state, parent = heappop(queue)
        if state in parents:
            continue
        parents[state] = parent
        if first_met(task.goals, state) is not None:
            return shortened(task, _path(parents, state))
        distance, wanted = _relaxed_plan(rules, task.goals, state, effort)
        if 0 < distance < best:
            best, turns = distance, turns + PREFERRED_TURNS
        for operator, after in successors.of(state) if wanted else ():
            if after not in parents and after & state != after:
                entry = (distance, next(ticket), after, (state, operator))
                heappush(anything, entry)
                if after & wanted:
                    heappush(preferred, entry)
    return None


def _rules(task: GroundTask) -> list[tuple[int, int]]:
    """The delete relaxation: each precondition, with all that is added under it."""
    adds: dict[int, int] = {}
    for outline in task.outlines:
        for operator in outline:
            for condition, add, _ in ((0, operator.add, 0), *operator.effects):
                precondition = operator.precondition | condition
                adds[precondition] = adds.get(precondition, 0) | add
    return list(adds.items())


def _relaxed_plan(
    rules: Sequence[tuple[int, int]], goals: Sequence[int], state: int, effort: Effort
) -> tuple[int, int]:
    """How many literals a plan that ignores deletes has to add, and which: none at a dead end.

    Steps would be no measure, as one rule stands for all the operators with the same precondition.
    """
    reached, fired = state, []
    while (goal := first_met(goals, reached)) is None:
        effort.spend(2 * len(rules) + STEP_COST)
        before, waiting = reached, []
        for rule in rules:
            precondition, add = rule
            if precondition & before != precondition:
                waiting.append(rule)
            elif add & reached != add:
                fired.append((precondition, add ^ add & reached))
                reached |= add
        if reached == before:
            return 0, 0
        rules = waiting
    length, wanted = 0, goal
    for precondition, added in reversed(fired):
        if useful := added & wanted:
            length, wanted = length + useful.bit_count(), wanted | precondition
    return length, wanted & ~state


def _path(parents: Parents, state: int) -> list[Operator]:
    path = []
    while parent := parents[state]:
        state, operator = parent
        path.append(operator)
    return path[::-1]


def shortened(task: GroundTask, plan: list[Operator]) -> list[Operator]:
    """Leaves out each step, with the later ones that then cannot run, if the goal is still reached."""
    place, start = 0, task.init
    while place < len(plan):
        state, rest = start, []
        for operator in plan[place + 1 :]:
            if operator.precondition & state == operator.precondition:
                state = operator.after(state)
                rest.append(operator)
        if first_met(task.goals, state) is None:
            place, start = place + 1, plan[place].after(start)
        else:
            plan = plan[:place] + rest
    return plan
