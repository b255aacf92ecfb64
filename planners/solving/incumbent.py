"""The best plan so far, and whether looking for a better one is still worth the wait."""

import threading

from planners.pddl.values import Domain, Number, Plan, Problem
from planners.solving.stopwatch import Stopwatch
from planners.validation import validate

MIN_PATIENCE_SECONDS = 1.0
# Without a metric, a search is bounded by its work, and should have ended long before this.
SECONDS_WITHOUT_METRIC = 10.0
# A plan of ten steps is worth a second's wait. The wait grows with the square of its length, up to a cap.
STEPS_WORTH_A_SECOND = 10
MAX_SECONDS_FOR_LENGTH = 30.0
# Improvements come ever more slowly, so a search also gets a multiple of the time that its last one took.
PATIENCE_FACTOR = 3


class Incumbent:
    """Searches that run side by side share one. If it is `tireless`, they never count as stalled.

    Its time is the processor time of the search that has had the most, by the searches' `stopwatches`.
    """

    def __init__(self, domain: Domain, problem: Problem, tireless: bool = False) -> None:
        self.domain, self.problem, self._tireless = domain, problem, tireless
        self.plan: Plan | None = None
        self.cost: Number = 0
        self._is_called_off = False
        self.stopwatches: list[Stopwatch] = []
        self._improved = 0.0
        self._lock = threading.Lock()

    def offer(self, plan: Plan) -> str | None:
        """Keeps the plan if it is better. Returns why it does not work, if it does not."""
        verdict = validate(self.domain, self.problem, plan)
        if verdict.failure:
            return verdict.failure.message
        sign = -1 if self.problem.metric and self.problem.metric.maximise else 1
        with self._lock:
            if self.plan is None or sign * verdict.cost < sign * self.cost:
                self.plan, self.cost, self._improved = plan, verdict.cost, self._seconds()
        return None

    def call_off(self) -> None:
        self._is_called_off = True

    def is_over(self) -> bool:
        """Whether the searches have stalled, or were called off."""
        waited = self._seconds() - self._improved
        if self.plan is not None and not self._tireless and waited > self._patience(len(self.plan)):
            self.call_off()
        return self._is_called_off

    def _seconds(self) -> float:
        return max((each.seconds for each in self.stopwatches), default=0.0)

    def _patience(self, steps: int) -> float:
        if self.problem.metric is None:
            return SECONDS_WITHOUT_METRIC
        for_length = min((steps / STEPS_WORTH_A_SECOND) ** 2, MAX_SECONDS_FOR_LENGTH)
        return max(MIN_PATIENCE_SECONDS, for_length, PATIENCE_FACTOR * self._improved)
