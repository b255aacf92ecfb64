"""A log as a value."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from planners.pddl.values import Atom, Number, Plan, Problem

MAX_STEPS = 20_000


@dataclass(frozen=True)
class Observation:
    """What a log says of one moment. Of the `complete` predicates, each fact that is not `true` is false."""

    true: frozenset[Atom] = frozenset()
    false: frozenset[Atom] = frozenset()
    complete: frozenset[str] = frozenset()
    values: Mapping[Atom, Number] = field(default_factory=dict, hash=False)

    def __bool__(self) -> bool:
        return bool(self.true or self.false or self.complete)

    @property
    def is_partial(self) -> bool:
        """Whether it lists some true facts, and says nothing of any other."""
        return bool(self.true) and not (self.complete or self.false)

    def truth(self, fact: Atom) -> bool | None:
        if fact in self.true:
            return True
        return False if fact.predicate in self.complete or fact in self.false else None


@dataclass(frozen=True)
class Log:
    """One case. `states` has one observation more than there are `steps`, and any of them may be empty.

    `source` names the case in messages. It starts as its `problem` does, if that is known, and `solves` it
    if the user says so.
    """

    source: str
    steps: Plan
    states: tuple[Observation, ...]
    objects: Mapping[str, str] = field(default_factory=dict, hash=False)
    problem: Problem | None = None
    solves: bool = False
