"""Ground actions, kept as products of independent factors so that their size is a sum and not a product."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import product
from typing import NamedTuple

from planners.grounding.masks import NEGATIVE, POSITIVE, opposite, union
from planners.pddl.values import Action, Step

FactorBinding = tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]


class Effect(NamedTuple):
    """A conditional effect."""

    condition: int
    add: int
    delete: int


class Operator(NamedTuple):
    """The masks hold literals, so making a fact false adds its negation and deletes the fact.

    `binding` pairs some terms with their objects, and `owner` is the position of the operator's action.
    """

    precondition: int = 0
    add: int = 0
    delete: int = 0
    effects: tuple[Effect, ...] = ()
    binding: FactorBinding = ()
    owner: int = 0

    @property
    def may_add(self) -> int:
        return self.add | union(effect.add for effect in self.effects) if self.effects else self.add

    @property
    def may_delete(self) -> int:
        return self.delete | union(effect.delete for effect in self.effects) if self.effects else self.delete

    def after(self, state: int) -> int:
        """The next state. Where `state` has a fact both true and false, the most that could follow."""
        add, delete = self.add, self.delete
        if not self.effects:
            return state ^ state & delete | add
        for effect in self.effects:
            if effect.condition & state == effect.condition:
                add |= effect.add
                delete |= 0 if opposite(effect.condition) & state else effect.delete
        add, delete = adding_wins(add, delete)
        return state ^ state & delete | add

    def settled(self, state: int) -> "Operator":
        """Without conditional effects, and doing no more than is sure wherever all of `state` holds."""
        if not self.effects:
            return self
        precondition, add, delete = self.precondition, self.add, self.delete
        for effect in self.effects:
            if against := opposite(effect.condition) & state:
                precondition |= against & -against
                continue
            delete |= effect.delete
            if effect.condition & state == effect.condition:
                precondition |= effect.condition
                add |= effect.add
        return Operator(precondition, *adding_wins(add, delete), (), self.binding, self.owner)

    @property
    def objects(self) -> dict[str, str]:
        return {term: name for terms, row in self.binding for term, name in zip(terms, row, strict=True)}

    def step(self, schema: Action) -> Step:
        objects = self.objects
        return Step(schema.name, tuple(objects[parameter.name] for parameter in schema.parameters))


Factor = Sequence[Operator]


def adding_wins(add: int, delete: int) -> tuple[int, int]:
    """A fact that is both added and deleted ends up true."""
    both = add & delete
    return (add ^ both & NEGATIVE, delete ^ both & POSITIVE) if both else (add, delete)


def joined(first: Operator, second: Operator) -> Operator:
    add, delete = adding_wins(first.add | second.add, first.delete | second.delete)
    effects, binding = first.effects + second.effects, first.binding + second.binding
    return Operator(first.precondition | second.precondition, add, delete, effects, binding, first.owner)


def distinct(operators: Iterable[Operator]) -> list[Operator]:
    """The first of each group that differs only in where it came from."""
    found: dict[tuple[object, ...], Operator] = {}
    for operator in operators:
        found.setdefault(operator[:4], operator)
    return list(found.values())


def enabled(operators: Iterable[Operator], state: int) -> list[Operator]:
    return [op for op in operators if (precondition := op[0]) & state == precondition]


@dataclass(frozen=True)
class GroundAction:
    """Each way to take one operator from every factor is a step.

    One that is not `exact` was too large, and stands in for its schema by doing all that it can and more.
    If it is `blind` too, it leaves out some conditions, and so does not show all that the schema relies on.
    """

    factors: tuple[Factor, ...]
    exact: bool = True
    blind: bool = False

    @cached_property
    def may_add(self) -> int:
        return union(operator.may_add for factor in self.factors for operator in factor)

    @property
    def size(self) -> int:
        return math.prod(map(len, self.factors))

    def added_in(self, state: int) -> int:
        """All that some step adds in the state."""
        add = 0
        for factor in self.factors:
            ready = enabled(factor, state)
            if not ready:
                return 0
            for operator in ready:
                add |= operator.after(state) if operator.effects else operator.add
        return add

    def steps_in(self, state: int) -> Iterator[Operator]:
        if len(self.factors) == 1:
            return iter(enabled(self.factors[0], state))
        choices = product(*(enabled(factor, state) for factor in self.factors))
        return (reduce(joined, parts) for parts in choices)


NO_STEPS = GroundAction(((),))
