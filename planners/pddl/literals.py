"""An action seen as a set of literals, each with its role."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from planners.pddl.formulas import bind, children, conjuncts
from planners.pddl.values import Action, And, Atom, Formula, Imply, Not, TypedName, When


class Role(StrEnum):
    NEEDS = "needs"
    FORBIDS = "forbids"
    ADDS = "adds"
    DELETES = "deletes"

    @property
    def is_condition(self) -> bool:
        return self in (Role.NEEDS, Role.FORBIDS)

    @property
    def is_positive(self) -> bool:
        return self in (Role.NEEDS, Role.ADDS)

    @property
    def opposite(self) -> "Role":
        return _OPPOSITES[self]


_OPPOSITES = {
    Role.NEEDS: Role.FORBIDS,
    Role.FORBIDS: Role.NEEDS,
    Role.ADDS: Role.DELETES,
    Role.DELETES: Role.ADDS,
}


@dataclass(frozen=True, slots=True, order=True)
class Literal:
    role: Role
    atom: Atom

    @property
    def formula(self) -> Formula:
        return self.atom if self.role.is_positive else Not(self.atom)

    def bind(self, binding: Mapping[str, str]) -> "Literal":
        return Literal(self.role, bind(self.atom, binding))

    def __str__(self) -> str:
        return f"{self.role} {self.atom}"


def literals_of(action: Action) -> frozenset[Literal]:
    """Every literal in the action. Beyond STRIPS, the connectives and quantifiers around them are lost."""
    return frozenset([*literals_in(action.precondition, Role.NEEDS), *literals_in(action.effect, Role.ADDS)])


def literals_in(formula: Formula, role: Role) -> Iterator[Literal]:
    """The literals of a condition (`Role.NEEDS`) or an effect (`Role.ADDS`)."""
    match formula:
        case Atom():
            yield Literal(role, formula)
        case Not(body):
            yield from literals_in(body, role.opposite)
        case Imply(condition, body):
            yield from literals_in(condition, role.opposite)
            yield from literals_in(body, role)
        case When(condition, body):
            yield from literals_in(condition, Role.NEEDS)
            yield from literals_in(body, role)
        case _:
            for child in children(formula):
                yield from literals_in(child, role)


def is_literal(formula: Formula) -> bool:
    return isinstance(formula.body if isinstance(formula, Not) else formula, Atom)


def is_strips(action: Action) -> bool:
    """Whether the action is nothing but its literals."""
    parts = conjuncts(And((action.precondition, action.effect)))
    return action.duration is None and all(map(is_literal, parts))


def action_from(name: str, parameters: Iterable[TypedName], literals: Iterable[Literal]) -> Action:
    """The STRIPS action with these literals, the positive ones first."""
    ordered = sorted(literals, key=lambda literal: not literal.role.is_positive)
    precondition = And(tuple(literal.formula for literal in ordered if literal.role.is_condition))
    effect = And(tuple(literal.formula for literal in ordered if not literal.role.is_condition))
    return Action(name, tuple(parameters), precondition, effect)
