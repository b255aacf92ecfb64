"""A schema under construction. Every choice that it offers keeps the schema legal."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from planners.pddl.formulas import fresh_name
from planners.pddl.literals import Literal, Role, action_from
from planners.pddl.types import is_subtype, members
from planners.pddl.values import OBJECT, Action, Atom, Domain, TypedName

MAX_VARIABLES = 10
MAX_REPEATS = 4  # of one predicate in one role


@dataclass(frozen=True, slots=True)
class Slot:
    """The next argument of a literal that has `before` as its arguments so far."""

    predicate: str
    role: Role
    before: tuple[str, ...] = ()


@dataclass
class Sketch:
    """Parameters are not declared first: a literal brings in a variable when it needs one."""

    vocabulary: Domain
    variables: dict[str, str] = field(default_factory=dict)
    literals: list[Literal] = field(default_factory=list)

    def uses(self, predicate: str, role: Role) -> list[tuple[str, ...]]:
        """The arguments with which the predicate stands in this role."""
        return [
            each.atom.args for each in self.literals if (each.atom.predicate, each.role) == (predicate, role)
        ]

    def declared(self, slot: Slot) -> TypedName:
        return self.vocabulary.predicates[slot.predicate][len(slot.before)]

    def has_room(self, predicate: str, role: Role) -> bool:
        if arity := len(self.vocabulary.predicates[predicate]):
            crowded = bool(self.variables) and len(self.variables) + arity > MAX_VARIABLES
            return not crowded and len(self.uses(predicate, role)) < MAX_REPEATS
        return not self._is_taken(Slot(predicate, role), ())

    def terms(self, slot: Slot) -> list[TypedName]:
        """What may fill the slot: a variable in use, a constant, or a new variable of any fitting type."""
        return [
            term
            for term in self._well_typed(self.declared(slot).type)
            if term.name not in slot.before and not self._is_taken(slot, (*slot.before, term.name))
        ]

    def fill(self, slot: Slot, term: TypedName) -> Slot:
        if term.name not in self.vocabulary.constants:
            self.variables[term.name] = term.type
        return Slot(slot.predicate, slot.role, (*slot.before, term.name))

    def close(self, slot: Slot) -> None:
        """Take in the literal, whose slots are all filled."""
        self.literals.append(Literal(slot.role, Atom(slot.predicate, slot.before)))

    def action(self, name: str) -> Action:
        """The variables are named afresh, because their types may have narrowed."""
        names: dict[str, str] = {}
        for variable, own in self.variables.items():
            names[variable] = fresh_name(f"?{members(own)[0]}", names.values())
        parameters = [TypedName(names[variable], own) for variable, own in self.variables.items()]
        return action_from(name, parameters, [literal.bind(names) for literal in self.literals])

    def _well_typed(self, wanted: str) -> Iterator[TypedName]:
        domain = self.vocabulary
        for name, own in {**self.variables, **domain.constants}.items():
            if is_subtype(domain, own, wanted):
                yield TypedName(name, own)
            elif name in self.variables and is_subtype(domain, wanted, own):
                yield TypedName(name, wanted)  # the variable narrows
        for own in (OBJECT, *domain.types):
            if is_subtype(domain, own, wanted):
                yield TypedName(fresh_name(f"?{own}", self.variables), own)

    def _is_taken(self, slot: Slot, args: tuple[str, ...]) -> bool:
        """Whether the literal would repeat or contradict another."""
        return any(args in self.uses(slot.predicate, role) for role in (slot.role, slot.role.opposite))
