"""A MaxSAT solver for a formula that grows, and whose cores are large."""

import time
from threading import TIMEOUT_MAX, Timer

from pysat.examples.rc2 import RC2
from pysat.formula import WCNF

# Seconds past the deadline at which the solver is interrupted.
GRACE = 0.05


class MaxSat(RC2):  # type: ignore[misc]
    """`work` counts the clauses that each call of the SAT solver had before it."""

    def __init__(self) -> None:
        super().__init__(WCNF(), solver="minisat22")
        self.work = 0

    def minimize_core(self) -> None:
        """Drops only the cheapest members that the core does not need, as those decide what it proves.

        Any of a thousand new rules may stop a plan, so a minimal core would take a thousand calls.
        """
        core: list[int] = sorted(self.core, key=lambda each: -self.wght[each])
        while core:
            self.work += self.oracle.nof_clauses()
            dearer = [each for each in core if self.wght[each] > self.wght[core[-1]]]
            if not dearer or self.oracle.solve_limited(dearer, expect_interrupt=True) is not False:
                break
            needed = set(self.oracle.get_core() or ())
            core = [each for each in dearer if each in needed]
        self.core: list[int] = core

    def optimum(self, deadline: float) -> list[int] | None:
        """None if there is no model, or none was found by the deadline, a time on the monotonic clock."""
        alarm = Timer(min(TIMEOUT_MAX, max(0.0, deadline - time.monotonic()) + GRACE), self.interrupt)
        alarm.start()
        try:
            model: list[int] | None = self.compute(expect_interrupt=True)
        finally:
            alarm.cancel()
        return model
