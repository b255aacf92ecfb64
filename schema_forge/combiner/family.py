"""A family of schema sets: each set picks one option for each action."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from planners.grounding.parts import Schemas
from planners.pddl.values import Action, Domain

Pick = tuple[str, int]
Picks = Mapping[str, int]
# Inside the search an action is its position. A choice is one set. A box has, for each action, a mask of its
# options, and stands for all the sets that they make.
OptionVector = tuple[int, ...]
Box = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Option:
    """A schema that an action may take. Cheaper is better."""

    schema: Action
    cost: float = 0.0


@dataclass(frozen=True, slots=True)
class Coupling:
    """A cost, not below zero, for picking all of these options together. `math.inf` forbids it."""

    picks: frozenset[Pick]
    cost: float


@dataclass(frozen=True)
class Family:
    """`vocabulary` is the domain without its actions. Every action has at least one option."""

    vocabulary: Domain
    options: Mapping[str, tuple[Option, ...]]
    couplings: tuple[Coupling, ...] = ()

    @classmethod
    def of(cls, domain: Domain) -> "Family":
        options = {action: (Option(schema),) for action, schema in domain.actions.items()}
        return cls(replace(domain, actions={}), options)

    @property
    def sizes(self) -> list[int]:
        return [len(options) for options in self.options.values()]

    @property
    def size(self) -> int:
        return math.prod(self.sizes)

    @cached_property
    def schemas(self) -> Schemas:
        """Those of all options, action by action."""
        return Schemas(
            self.vocabulary, [each.schema for options in self.options.values() for each in options]
        )

    @cached_property
    def by_cost(self) -> list[tuple[int, int]]:
        """The position of each option's action and its own, cheapest first."""
        costs = [[option.cost for option in options] for options in self.options.values()]
        places = [(action, option) for action, own in enumerate(costs) for option in range(len(own))]
        return sorted(places, key=lambda place: costs[place[0]][place[1]])

    def picks(self, choice: OptionVector) -> Picks:
        return dict(zip(self.options, choice, strict=True))

    def domain(self, picks: Picks) -> Domain:
        schemas = {action: options[picks[action]].schema for action, options in self.options.items()}
        return replace(self.vocabulary, actions=schemas)

    def cost(self, picks: Picks) -> float:
        joint = [coupling.cost for coupling in self.couplings if coupling.picks <= picks.items()]
        return math.fsum([*(self.options[action][index].cost for action, index in picks.items()), *joint])


def box_of(family: Family, choice: OptionVector, actions: Collection[str]) -> Box:
    """The sets that agree with the choice on these actions."""
    return tuple(
        1 << option if action in actions else (1 << len(options)) - 1
        for (action, options), option in zip(family.options.items(), choice, strict=True)
    )
