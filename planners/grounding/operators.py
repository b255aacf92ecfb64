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
    gains: int
    loses: int


class Operator(NamedTuple):
    """`binding` pairs some terms with their objects, and `owner` is the position of the operator's action."""

    needs: int = 0
    gains: int = 0
    loses: int = 0
    effects: tuple[Effect, ...] = ()
    binding: FactorBinding = ()
    owner: int = 0

    @property
    def may_gain(self) -> int:
        return self.gains | union(effect.gains for effect in self.effects) if self.effects else self.gains

    @property
    def may_lose(self) -> int:
        return self.loses | union(effect.loses for effect in self.effects) if self.effects else self.loses

    def after(self, state: int) -> int:
        """The next state. Where `state` has a fact both true and false, the most that could follow."""
        gains, loses = self.gains, self.loses
        if not self.effects:
            return state ^ state & loses | gains
        for effect in self.effects:
            if effect.condition & state == effect.condition:
                gains |= effect.gains
                loses |= 0 if opposite(effect.condition) & state else effect.loses
        gains, loses = adding_wins(gains, loses)
        return state ^ state & loses | gains

    def settled(self, state: int) -> "Operator":
        """Without conditional effects, and doing no more than is sure wherever all of `state` holds."""
        if not self.effects:
            return self
        needs, gains, loses = self.needs, self.gains, self.loses
        for effect in self.effects:
            if against := opposite(effect.condition) & state:
                needs |= against & -against
                continue
            loses |= effect.loses
            if effect.condition & state == effect.condition:
                needs |= effect.condition
                gains |= effect.gains
        return Operator(needs, *adding_wins(gains, loses), (), self.binding, self.owner)

    @property
    def objects(self) -> dict[str, str]:
        return {term: name for terms, row in self.binding for term, name in zip(terms, row, strict=True)}

    def step(self, schema: Action) -> Step:
        objects = self.objects
        return Step(schema.name, tuple(objects[parameter.name] for parameter in schema.parameters))


Factor = Sequence[Operator]


def adding_wins(gains: int, loses: int) -> tuple[int, int]:
    """A fact that is both added and deleted ends up true."""
    both = gains & loses
    return (gains ^ both & NEGATIVE, loses ^ both & POSITIVE) if both else (gains, loses)


def joined(first: Operator, second: Operator) -> Operator:
    gains, loses = adding_wins(first.gains | second.gains, first.loses | second.loses)
    effects, binding = first.effects + second.effects, first.binding + second.binding
    return Operator(first.needs | second.needs, gains, loses, effects, binding, first.owner)


def distinct(operators: Iterable[Operator]) -> list[Operator]:
    """The first of each group that differs only in where it came from."""
    found: dict[tuple[object, ...], Operator] = {}
    for operator in operators:
        found.setdefault(operator[:4], operator)
    return list(found.values())


def enabled(operators: Iterable[Operator], state: int) -> list[Operator]:
    return [operator for operator in operators if (needs := operator[0]) & state == needs]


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
    def may_gain(self) -> int:
        return union(operator.may_gain for factor in self.factors for operator in factor)

    @property
    def size(self) -> int:
        return math.prod(map(len, self.factors))

    def gains_in(self, state: int) -> int:
        """All that some step gains in the state."""
        gains = 0
        for factor in self.factors:
            ready = enabled(factor, state)
            if not ready:
                return 0
            for operator in ready:
                gains |= operator.after(state) if operator.effects else operator.gains
        return gains

    def steps_in(self, state: int) -> Iterator[Operator]:
        if len(self.factors) == 1:
            return iter(enabled(self.factors[0], state))
        choices = product(*(enabled(factor, state) for factor in self.factors))
        return (reduce(joined, parts) for parts in choices)


NO_STEPS = GroundAction(((),))
