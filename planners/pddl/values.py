"""PDDL as immutable values. Names are in lower case, and variables keep their question mark."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import KW_ONLY, dataclass, field
from typing import TypeVar

OBJECT = "object"
EQUALS = "="

Member = TypeVar("Member")


@dataclass(frozen=True, slots=True, order=True)
class TypedName:
    """A variable and its type. A union is spelt `(either a b)`, with its members sorted."""

    name: str
    type: str = OBJECT


@dataclass(frozen=True, slots=True, order=True)
class Atom:
    predicate: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"({' '.join((self.predicate, *self.args))})"


@dataclass(frozen=True, slots=True)
class Not:
    body: Formula


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple[Formula, ...] = ()


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple[Formula, ...] = ()


@dataclass(frozen=True, slots=True)
class Imply:
    condition: Formula
    body: Formula


@dataclass(frozen=True, slots=True)
class Exists:
    variables: tuple[TypedName, ...]
    body: Formula


@dataclass(frozen=True, slots=True)
class Forall:
    variables: tuple[TypedName, ...]
    body: Formula


@dataclass(frozen=True, slots=True)
class When:
    """A conditional effect."""

    condition: Formula
    body: Formula


Formula = Atom | Not | And | Or | Imply | Exists | Forall | When


@dataclass(frozen=True, slots=True)
class State(Set[Atom]):
    """The true facts, and the values of the ground functions. It reads as the set of its facts."""

    facts: frozenset[Atom] = frozenset()
    values: Mapping[Atom, int] = field(default_factory=dict, hash=False)

    def __contains__(self, fact: object) -> bool:
        return fact in self.facts

    def __iter__(self) -> Iterator[Atom]:
        return iter(self.facts)

    def __len__(self) -> int:
        return len(self.facts)

    @classmethod
    def _from_iterable(cls, facts: Iterable[Member]) -> frozenset[Member]:
        """Set operations give plain sets, as they say nothing of the values."""
        return frozenset(facts)

    def changed(self, adds: Iterable[Atom] = (), deletes: Iterable[Atom] = ()) -> State:
        """An atom that is both added and deleted is true afterwards."""
        return State(self.facts.difference(deletes).union(adds), self.values)


@dataclass(frozen=True, slots=True)
class Action:
    """An action schema. `cost` is what it adds to `total-cost`: a number, or a static function's value."""

    name: str
    parameters: tuple[TypedName, ...] = ()
    precondition: Formula = And()
    effect: Formula = And()
    cost: int | Atom | None = None


@dataclass(frozen=True)
class Domain:
    """`types` maps each type but `object` to its parent, and `constants` each constant to its type.

    Several parents are spelt like a union, `(either a b)`; the type is a kind of each of them.
    """

    name: str
    _: KW_ONLY
    types: Mapping[str, str] = field(default_factory=dict)
    constants: Mapping[str, str] = field(default_factory=dict)
    predicates: Mapping[str, tuple[TypedName, ...]] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    functions: Mapping[str, tuple[TypedName, ...]] = field(default_factory=dict)

    @property
    def basic_predicates(self) -> Set[str]:
        """Those that only the initial state and effects set, as opposed to derived or timed ones."""
        return self.predicates.keys()


@dataclass(frozen=True)
class Problem:
    """`objects` maps each object to its type."""

    name: str
    objects: Mapping[str, str]
    init: State
    goal: Formula
    minimises_cost: bool = False


@dataclass(frozen=True, slots=True, order=True)
class Step:
    action: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"({' '.join((self.action, *self.args))})"


Plan = tuple[Step, ...]
