"""The answers that a planner can give."""

from dataclasses import dataclass, field
from enum import StrEnum

from planners.pddl.values import Plan


class Status(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    GAVE_UP = "gave-up"


class Ending(StrEnum):
    """Why the search for a better plan ended."""

    OPTIMAL = "optimal"
    STALLED = "stalled"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    INTERRUPTED = "interrupted"

    @property
    def words(self) -> str:
        """A phrase to follow the plan's cost."""
        return {
            Ending.OPTIMAL: "proved best",
            Ending.STALLED: "the best found when the search stalled",
            Ending.TIME_LIMIT: "the best found within the time limit",
            Ending.MEMORY_LIMIT: "the best found within the memory limit",
            Ending.INTERRUPTED: "the best found before Ctrl-C",
        }[self]


@dataclass(frozen=True, slots=True)
class Outcome:
    """`UNSOLVABLE` is a proof that there is no plan. `GAVE_UP` proves nothing, and `reason` says why.

    A plan has an `ending` if the planner looked for a better one.
    """

    status: Status
    plan: Plan | None = None
    reason: str = ""
    ending: Ending | None = field(default=None, compare=False)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, when there was a plan already. It ends a program that does not ask for the plan."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome)
        self.outcome = outcome
