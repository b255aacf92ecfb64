"""Searches that run side by side for the best plan."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress

from planners.errors import ForgeError
from planners.solving.incumbent import Incumbent
from planners.solving.outcome import Ending, Outcome, Status

Runner = Callable[[], Outcome]


def race(best: Incumbent, leader: Runner, rivals: Sequence[Runner]) -> Outcome:
    """Each offers its plans to `best`. A proof ends the race, and otherwise the leader has the last word."""

    def run_rival(rival: Runner) -> Outcome:
        with suppress(ForgeError):  # A task that it cannot take is still the leader's to solve.
            return rival()
        return Outcome(Status.GAVE_UP)

    with ThreadPoolExecutor(1 + len(rivals)) as threads:
        try:
            leading = threads.submit(leader)
            for finished in as_completed([leading, *(threads.submit(run_rival, each) for each in rivals)]):
                outcome = finished.result()
                if outcome.ending is Ending.OPTIMAL:
                    return outcome
                if outcome.status is Status.UNSOLVABLE and best.plan is None:
                    return outcome
            return leading.result()
        finally:
            best.call_off()
