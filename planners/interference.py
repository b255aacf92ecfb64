"""When two things may not happen at the same moment: the mutex rule of PDDL 2.1."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from planners.changes import Change, RunningState
from planners.pddl.expressions import terms_in
from planners.pddl.formulas import bind, children, function_terms
from planners.pddl.values import (
    And,
    Atom,
    Comparison,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    NumericEffect,
    Or,
    When,
)
from planners.semantics import Binding, World


@dataclass(frozen=True)
class Footprint:
    """The facts and numbers that a ground condition and effect read, and what the effect changes."""

    reads: frozenset[Atom]
    change: Change

    @classmethod
    def of(
        cls, condition: Formula, effect: Formula, change: Change, state: RunningState, world: World
    ) -> "Footprint":
        reads = [*_tested(condition, {}, state, world), *_used(effect, {}, state, world)]
        return cls(frozenset(reads), change)

    def clash(self, other: "Footprint") -> Atom | None:
        """A fact or a number over which the two interfere. Increases and decreases add up in any order."""
        return min(self._disturbed(other) | other._disturbed(self), default=None)

    def _disturbed(self, other: "Footprint") -> frozenset[Atom]:
        own, theirs = self.change, other.change
        updated = {update.target for update in own.updates}
        overwritten = {
            each.target for each in theirs.updates if each.operator not in ("increase", "decrease")
        }
        return (
            (own.adds | own.deletes | updated) & other.reads
            | own.adds & theirs.deletes
            | updated & overwritten
        )


def instances(formula: Exists | Forall, binding: Binding, world: World) -> Iterator[Binding]:
    names = [variable.name for variable in formula.variables]
    for row in product(*(world.objects_of(variable.type) for variable in formula.variables)):
        yield {**binding, **dict(zip(names, row, strict=True))}


def _tested(condition: Formula, binding: Binding, state: RunningState, world: World) -> Iterator[Atom]:
    """What is read from left to right until the condition is decided, as in Kairos."""
    match condition:
        case Atom():
            yield bind(condition, binding)
        case Comparison():
            yield from (bind(term, binding) for term in function_terms(condition))
        case Imply(premise, body):
            yield from _tested(Or((Not(premise), body)), binding, state, world)
        case _:
            cases: Iterable[tuple[Formula, Binding]] = ((child, binding) for child in children(condition))
            if isinstance(condition, Exists | Forall):
                cases = ((condition.body, inner) for inner in instances(condition, binding, world))
            for part, inner in cases:
                yield from _tested(part, inner, state, world)
                if world.holds(part, state, inner) == isinstance(condition, Or | Exists):
                    return


def _used(effect: Formula, binding: Binding, state: RunningState, world: World) -> Iterator[Atom]:
    match effect:
        case NumericEffect(_, _, amount):
            yield from (bind(term, binding) for term in terms_in(amount))
        case When(condition, body):
            yield from _tested(condition, binding, state, world)
            yield from _used(body, binding, state, world)
        case Forall(_, body):
            for inner in instances(effect, binding, world):
                yield from _used(body, inner, state, world)
        case And(parts):
            for part in parts:
                yield from _used(part, binding, state, world)
