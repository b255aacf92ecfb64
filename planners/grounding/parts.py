"""A schema taken apart into the conjuncts of its precondition and its effect."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from planners.pddl.formulas import conjuncts, free_variables
from planners.pddl.literals import Role, literals_in
from planners.pddl.values import Action, Atom, Domain, Formula, Not


class Part(NamedTuple):
    """A literal of `predicate` over `terms`, or else a `formula` with these free variables."""

    role: Role
    terms: tuple[str, ...]
    predicate: str = ""
    formula: Formula | None = None


class Schemas:
    """Schemas with what is known of them before any problem is. `pruning` drops steps that can never run."""

    def __init__(self, vocabulary: Domain, schemas: Sequence[Action], pruning: bool = True) -> None:
        self.vocabulary, self.schemas = vocabulary, schemas
        self.parts = [parts_of(schema) for schema in schemas]
        predicates = predicates_by_role(part for parts in self.parts for part in parts)
        self.added = predicates[Role.ADDS] if pruning else set(vocabulary.predicates)
        self.changing = self.added | predicates[Role.DELETES]


def parts_of(schema: Action) -> list[Part]:
    sides = ((schema.precondition, Role.NEEDS), (schema.effect, Role.ADDS))
    return [_part(part, role, schema) for formula, role in sides for part in conjuncts(formula)]


def _part(formula: Formula, role: Role, schema: Action) -> Part:
    if isinstance(formula, Atom):
        return Part(role, formula.args, formula.predicate)
    if isinstance(formula, Not) and isinstance(formula.body, Atom):
        return Part(role.opposite, formula.body.args, formula.body.predicate)
    free = free_variables(formula)
    return Part(role, tuple(each.name for each in schema.parameters if each.name in free), formula=formula)


def predicates_by_role(parts: Iterable[Part]) -> dict[Role, set[str]]:
    found: dict[Role, set[str]] = {role: set() for role in Role}
    for part in parts:
        if part.formula is None:
            found[part.role].add(part.predicate)
            continue
        for literal in literals_in(part.formula, part.role):
            found[literal.role].add(literal.atom.predicate)
    return found
