"""PDDL as immutable values. Names are in lower case, and variables keep their question mark."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

OBJECT = "object"
EQUALS = "="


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
State = frozenset[Atom]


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
    types: Mapping[str, str] = field(default_factory=dict)
    constants: Mapping[str, str] = field(default_factory=dict)
    predicates: Mapping[str, tuple[TypedName, ...]] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    functions: Mapping[str, tuple[TypedName, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Problem:
    """`objects` maps each object to its type, and `costs` holds the values of the static functions."""

    name: str
    objects: Mapping[str, str]
    init: State
    goal: Formula
    costs: Mapping[Atom, int] = field(default_factory=dict)
    minimises_cost: bool = False


@dataclass(frozen=True, slots=True, order=True)
class Step:
    action: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"({' '.join((self.action, *self.args))})"


Plan = tuple[Step, ...]
