"""Finds the limit that blocks a task with numbers, derived facts or time, by planning without it."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from planners.errors import ForgeError
from planners.pddl.formulas import conjuncts, walk
from planners.pddl.values import (
    TOTAL_TIME,
    And,
    Comparison,
    Domain,
    Formula,
    Metric,
    Not,
    Problem,
    TimedLiteral,
)
from planners.solving import Kairos, Outcome, Status, default_planner, hasty
from planners.validation import Verdict, validate

SECONDS_PER_QUESTION = 0.7
MAX_LIMITS = 2


@dataclass(frozen=True)
class Relaxation:
    """The task without a `deadline`, a condition of an `action`, or `several`. Numbers are `measured`."""

    domain: Domain
    problem: Problem
    measured: bool
    deadline: TimedLiteral | None = None
    action: str = ""
    several: bool = False


@dataclass(frozen=True)
class Limit:
    """The relaxed task has a plan of so many `steps`. `verdict` is that plan's failure in the real one."""

    relaxation: Relaxation
    steps: int
    verdict: Verdict


class Questions:
    """Asks the default planner about variants of a task, until the time for it is spent."""

    def __init__(self, domain: Domain, problem: Problem, seconds: float) -> None:
        self.domain, self.problem = domain, replace(problem, metric=None)
        self._seconds = seconds
        self._deadline = time.monotonic() + self._seconds

    def ask(self, domain: Domain, problem: Problem) -> Outcome:
        seconds = min(SECONDS_PER_QUESTION, self._deadline - time.monotonic())
        if seconds <= 0:
            return Outcome(Status.GAVE_UP)
        try:
            planner = hasty(default_planner()).for_task(domain, problem)
            if isinstance(planner, Kairos):  # It stops at its first plan only if there is a metric.
                problem = replace(problem, metric=Metric(TOTAL_TIME))
            return planner.solve(domain, problem, seconds)
        except ForgeError:  # The user's own planner may take a task that ours cannot.
            return Outcome(Status.GAVE_UP)

    def clashing_goals(self) -> list[Formula]:
        """A few parts of a goal that has no plan, which are proved to have none either."""
        kept = list(dict.fromkeys(conjuncts(self.problem.goal)))
        half_time = self._deadline - self._seconds / 2
        size = len(kept) // 2
        while size:
            for chunk in [kept[start : start + size] for start in range(0, len(kept), size)]:
                rest = [part for part in kept if part not in chunk]
                if not rest or time.monotonic() > half_time:
                    continue
                if self.ask(self.domain, self._aiming_at(rest)).status is Status.UNSOLVABLE:
                    kept = rest
            size //= 2
        return kept

    def limits(self, goal: Sequence[Formula]) -> list[Limit]:
        """The deepest causes come first: they leave the longest plans, as others skip the blocked work."""
        problem = self._aiming_at(goal)
        found = self._confirmed(_single(self.domain, problem), problem)
        if not any(each.relaxation.measured for each in found):
            found += self._confirmed(_wholesale(self.domain, problem), problem)
        found.sort(key=lambda each: -each.steps)
        measured = [each for each in found if each.relaxation.measured][:MAX_LIMITS]
        told = [each.verdict.failure for each in measured]
        deepest = [
            each for each in found if each.steps == found[0].steps and each.verdict.failure not in told
        ]
        others = [each for each in deepest if not (each.relaxation.measured or each.verdict.failure in told)]
        return [*measured, *others[: 1 if measured else MAX_LIMITS]]

    def _confirmed(self, relaxations: Iterator[Relaxation], problem: Problem) -> list[Limit]:
        found = []
        for relaxation in sorted(relaxations, key=lambda each: not each.measured):
            plan = self.ask(relaxation.domain, relaxation.problem).plan
            if plan is not None and not (verdict := validate(self.domain, problem, plan)).valid:
                found.append(Limit(relaxation, len(plan), verdict))
        return found

    def _aiming_at(self, goal: Sequence[Formula]) -> Problem:
        return replace(self.problem, goal=And(tuple(goal)))


def _single(domain: Domain, problem: Problem) -> Iterator[Relaxation]:
    for literal in problem.timed_literals:
        rest = tuple(each for each in problem.timed_literals if each != literal)
        yield Relaxation(domain, replace(problem, timed_literals=rest), True, literal)
    for name, action in domain.actions.items():
        parts = list(conjuncts(action.precondition))
        for part in dict.fromkeys(parts):
            freer = replace(action, precondition=And(tuple(each for each in parts if each != part)))
            yield Relaxation(
                replace(domain, actions={**domain.actions, name: freer}),
                problem,
                _is_numeric(part),
                action=name,
            )


def _wholesale(domain: Domain, problem: Problem) -> Iterator[Relaxation]:
    """Where two limits each block the way, or one stands in two actions, dropping one changes nothing."""
    actions = {
        name: replace(
            action,
            precondition=And(tuple(each for each in conjuncts(action.precondition) if not _is_numeric(each))),
        )
        for name, action in domain.actions.items()
    }
    closing = [each for each in problem.timed_literals if isinstance(each.effect, Not)]
    if closing or any(_is_numeric(action.precondition) for action in domain.actions.values()):
        rest = tuple(each for each in problem.timed_literals if each not in closing)
        yield Relaxation(
            replace(domain, actions=actions), replace(problem, timed_literals=rest), True, several=True
        )


def _is_numeric(condition: Formula) -> bool:
    return any(isinstance(part, Comparison) for part in walk(condition))
