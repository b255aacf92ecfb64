"""What a step changes, and the state of a running plan."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import add, mul, sub, truediv
from typing import NamedTuple

from planners.pddl.expressions import number
from planners.pddl.values import Atom, Number, State

_OPERATIONS = {"increase": add, "decrease": sub, "scale-up": mul, "scale-down": truediv}


class Update(NamedTuple):
    """A ground numeric effect. Its amount is worked out in the state before the step."""

    operator: str
    target: Atom
    amount: Number

    def result(self, values: Mapping[Atom, Number]) -> Number:
        if self.operator == "assign":
            return self.amount
        return number(_OPERATIONS[self.operator](values.get(self.target, 0), self.amount))


@dataclass(frozen=True, slots=True)
class Change:
    """What a step does. `undefined` says why it cannot be done, if it needs a number that has no value."""

    adds: frozenset[Atom] = frozenset()
    deletes: frozenset[Atom] = frozenset()
    updates: tuple[Update, ...] = ()
    undefined: str | None = None

    def after(self, state: State) -> State:
        changed = state.changed(self.adds, self.deletes)
        if not self.updates:
            return changed
        values = dict(state.values)
        for update in self.updates:
            values[update.target] = update.result(values)
        return State(changed.facts, values)

    def then(self, later: "Change") -> "Change":
        adds = self.adds - later.deletes | later.adds
        return Change(adds, self.deletes | later.deletes, self.updates + later.updates)


class RunningState(set[Atom]):
    """A state that changes in place, as copying it at each step would make long plans slow.

    `derived` holds the derived facts that have been worked out since the last change.
    """

    def __init__(self, facts: Iterable[Atom], values: Mapping[Atom, Number]) -> None:
        super().__init__(facts)
        self.values = dict(values)
        self.derived: dict[Atom, bool] = {}

    def apply(self, change: Change) -> None:
        self.difference_update(change.deletes)
        self.update(change.adds)
        for update in change.updates:
            self.values[update.target] = update.result(self.values)
        self.derived.clear()
