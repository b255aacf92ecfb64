"""PDDL as immutable values. Names are in lower case, and variables keep their question mark."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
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
class Arithmetic:
    """`operator` is `+`, `-`, `*` or `/`. With one operand, `-` negates."""

    operator: str
    operands: tuple[Expression, ...]


Number = int | float
Expression = Number | Atom | Arithmetic
"""In an expression, an `Atom` is a function with its arguments."""

# These three need no declaration.
TOTAL_COST = Atom("total-cost")
TOTAL_TIME = Atom("total-time")
DURATION = Atom("?duration")


@dataclass(frozen=True, slots=True)
class Comparison:
    """A numeric condition. `operator` is `<`, `<=`, `=`, `>=` or `>`."""

    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True, slots=True)
class NumericEffect:
    """`operator` is `increase`, `decrease`, `assign`, `scale-up` or `scale-down`."""

    operator: str
    target: Atom
    amount: Expression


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


class Time(StrEnum):
    START = "at start"
    THROUGHOUT = "over all"
    END = "at end"


@dataclass(frozen=True, slots=True)
class Timed:
    """One conjunct of a durative action's condition or effect, with its time.

    It is outermost, but for a conditional effect that spans times: `(when (at start p) (at end q))`.
    """

    time: Time
    body: Formula


Formula = Atom | Comparison | NumericEffect | Not | And | Or | Imply | Exists | Forall | When | Timed


@dataclass(frozen=True, slots=True)
class State(Set[Atom]):
    """The true facts, and the values of the ground functions. It reads as the set of its facts."""

    facts: frozenset[Atom] = frozenset()
    values: Mapping[Atom, Number] = field(default_factory=dict, hash=False)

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
    """An action schema. `cost` is what it adds to `total-cost`: a number, or a function's value.

    Any other change of `total-cost` is a `NumericEffect`. A durative action has a `duration`: a conjunction
    of comparisons with `DURATION` on the left. Its `precondition` is its `:condition`.
    """

    name: str
    parameters: tuple[TypedName, ...] = ()
    precondition: Formula = And()
    effect: Formula = And()
    cost: int | Atom | None = None
    duration: Formula | None = None


@dataclass(frozen=True, slots=True)
class DerivedRule:
    """A derived fact is true exactly if the condition of one of its predicate's rules makes it so."""

    predicate: str
    parameters: tuple[TypedName, ...]
    condition: Formula

    @property
    def head(self) -> Atom:
        return Atom(self.predicate, tuple(parameter.name for parameter in self.parameters))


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
    derived: tuple[DerivedRule, ...] = ()

    @property
    def basic_predicates(self) -> Set[str]:
        """Those that only the initial state and effects set, as opposed to derived ones."""
        return self.predicates.keys() - {rule.predicate for rule in self.derived}


@dataclass(frozen=True, slots=True)
class Metric:
    expression: Expression
    maximise: bool = False


MINIMISE_COST = Metric(TOTAL_COST)


@dataclass(frozen=True, slots=True)
class TimedLiteral:
    """What happens at a time whatever the plan does: an add, a delete, or an `assign` of a number."""

    time: Number
    effect: Formula


@dataclass(frozen=True)
class Problem:
    """`objects` maps each object to its type."""

    name: str
    objects: Mapping[str, str]
    init: State
    goal: Formula
    metric: Metric | None = None
    timed_literals: tuple[TimedLiteral, ...] = ()

    @property
    def minimises_cost(self) -> bool:
        return self.metric == MINIMISE_COST


@dataclass(frozen=True, slots=True, order=True)
class Step:
    """Only the steps of a temporal plan have a `start`, and only those of durative actions a `duration`."""

    action: str
    args: tuple[str, ...] = ()
    start: Number | None = None
    duration: Number | None = None

    def __str__(self) -> str:
        return f"({' '.join((self.action, *self.args))})"


Plan = tuple[Step, ...]
