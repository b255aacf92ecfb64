"""A family of schema sets: each set picks one option for each action."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from planners.pddl.values import Action, Domain

Pick = tuple[str, int]
Picks = Mapping[str, int]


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

    @property
    def size(self) -> int:
        return math.prod(map(len, self.options.values()))

    def domain(self, picks: Picks) -> Domain:
        schemas = {action: options[picks[action]].schema for action, options in self.options.items()}
        return replace(self.vocabulary, actions=schemas)

    def cost(self, picks: Picks) -> float:
        joint = [coupling.cost for coupling in self.couplings if coupling.picks <= picks.items()]
        return math.fsum([*(self.options[action][index].cost for action, index in picks.items()), *joint])
