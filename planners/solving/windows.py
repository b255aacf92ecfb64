"""Large neighbourhood search: a stretch of a plan is planned again, as a small task of its own."""

import random
from collections.abc import Callable, Iterable, Sequence
from itertools import cycle

from planners.pddl.values import Plan, Step
from planners.solving.incumbent import Incumbent
from planners.solving.sas import SasOperator, SasTask, Values

# Each search has a place for the cost that it must stay below.
SEARCHES = (
    "astar(blind(), bound={}, max_time=0.05)",
    "let(h, ff(), eager_wastar([h], preferred=[h], w=2, bound={}, max_time=0.05))",
    "astar(lmcut(), bound={}, max_time=0.05)",
)
FIRST_WIDTH = 12
LEAST_WIDTH = 4
GROWTH = 1.2

Steps = list[SasOperator]
# From a task's text and a search to a plan, if there is one, and whether the search came to its end.
Search = Callable[[str, str], tuple[Plan | None, bool]]


class WindowSearch:
    """Each search's window widens while it can finish, and narrows when it cannot."""

    def __init__(self, task: SasTask, search: Search) -> None:
        self._task, self._search = task, search
        self._chance = random.Random(0)
        self._widths = dict.fromkeys(SEARCHES, float(FIRST_WIDTH))
        self._by_name: dict[str, Steps] = {}
        for operator in task.operators:
            self._by_name.setdefault(f"({operator.name})", []).append(operator)

    def improve(self, best: Incumbent, patience: float) -> None:
        """Goes on until `best` is over, or `patience` windows in a row have brought nothing."""
        failures = 0
        for search in cycle(SEARCHES):
            if not best.plan or best.is_over() or failures >= patience:
                return
            if not (steps := self._operators(best.plan, self._task.init)):
                return
            failures += 1
            if (better := self._replanned(steps, search)) is not None:
                best.offer(
                    tuple(Step(name, tuple(args)) for name, *args in (op.name.split() for op in better))
                )
                failures = 0

    def _replanned(self, steps: Steps, search: str) -> Steps | None:
        before, window, after = _split(steps, int(self._widths[search]), self._chance)
        start, goal = _progressed(self._task.init, before), _regressed(self._task.goal, after)
        # Only the variables that the window changes may change, which leaves few operators.
        free = {variable for step in window for variable in step.effect}
        usable = (
            each
            for each in self._task.operators
            if each.effect.keys() <= free
            and all(key in free or start[key] == value for key, value in each.precondition.items())
        )
        bound = sum(step.cost for step in window)
        plan, is_finished = self._search(self._task.text(start, goal, usable), search.format(bound))
        width = self._widths[search] * (GROWTH if is_finished else 1 / GROWTH)
        self._widths[search] = max(LEAST_WIDTH, min(width, len(steps)))
        return None if plan is None else [*before, *self._operators(plan, start), *after]

    def _operators(self, plan: Plan, start: Values) -> Steps:
        """A step that cannot matter to the goal has no operator, and is left out."""
        state, steps = dict(start), []
        for step in plan:
            if found := next(
                (each for each in self._by_name.get(str(step), ()) if each.applies(state)), None
            ):
                steps.append(found)
                state |= found.effect
        return steps


def _split(steps: Steps, width: int, chance: random.Random) -> tuple[Steps, Steps, Steps]:
    """The plan in another valid order: a window of steps that depend on each other, and those around it."""
    pivot = chance.randrange(len(steps))
    earlier = chance.randint(0, width - 1)
    window, before = _gathered([steps[pivot]], steps[:pivot][::-1], 1 + earlier)
    window, after = _gathered(window[::-1], steps[pivot + 1 :], width)
    return before[::-1], window, after


def _gathered(window: Steps, others: Steps, width: int) -> tuple[Steps, Steps]:
    """The window with the next of the others that depend on it, and the rest, moved out of its way."""
    passed: Steps = []
    for place, step in enumerate(others):
        if len(window) >= width:
            return window, passed + others[place:]
        if not _depends(step, window):
            passed.append(step)
        elif _depends(step, passed):
            window, passed = [*window, *passed, step], []
        else:
            window = [*window, step]
    return window, passed


def _depends(step: SasOperator, others: Iterable[SasOperator]) -> bool:
    touched = step.effect.keys() | step.precondition.keys()
    return any(
        touched & each.effect.keys() or step.effect.keys() & each.precondition.keys() for each in others
    )


def _progressed(state: Values, steps: Sequence[SasOperator]) -> Values:
    return dict(state) | {key: value for step in steps for key, value in step.effect.items()}


def _regressed(goal: Values, steps: Sequence[SasOperator]) -> Values:
    for step in reversed(steps):
        goal = {key: value for key, value in goal.items() if key not in step.effect} | dict(step.precondition)
    return goal
