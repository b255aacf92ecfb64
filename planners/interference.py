"""When two things may not happen at the same moment: the mutex rule of PDDL 2.1."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from planners.changes import Change
from planners.pddl.expressions import terms_in
from planners.pddl.formulas import bind, children, function_terms
from planners.pddl.values import Atom, Comparison, Exists, Forall, Formula, NumericEffect, When
from planners.semantics import Binding, World


@dataclass(frozen=True)
class Footprint:
    """The facts and numbers that a ground condition and effect read, and what the effect changes."""

    reads: frozenset[Atom]
    change: Change

    @classmethod
    def of(cls, condition: Formula, effect: Formula, change: Change, world: World) -> "Footprint":
        return cls(frozenset([*_read(condition, {}, world), *_read(effect, {}, world, True)]), change)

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


def _read(formula: Formula, binding: Binding, world: World, is_effect: bool = False) -> Iterator[Atom]:
    match formula:
        case Atom():
            yield from () if is_effect else (bind(formula, binding),)
        case Comparison():
            yield from (bind(term, binding) for term in function_terms(formula))
        case NumericEffect(_, _, amount):
            yield from (bind(term, binding) for term in terms_in(amount))
        case When(condition, body):
            yield from _read(condition, binding, world)
            yield from _read(body, binding, world, is_effect)
        case Exists(_, body) | Forall(_, body):
            for inner in instances(formula, binding, world):
                yield from _read(body, inner, world, is_effect)
        case _:
            for child in children(formula):
                yield from _read(child, binding, world, is_effect)
