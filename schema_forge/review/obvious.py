"""The yes/no questions that the action or the problems answer already."""

from dataclasses import replace
from itertools import islice, product

from planners.pddl.formulas import atoms
from planners.pddl.literals import Literal, Role
from planners.pddl.types import is_subtype, objects_of, overlaps
from planners.pddl.values import EQUALS, Atom
from schema_forge.inference.beliefs import Part, parts_of
from schema_forge.result.values import Result

MAX_FACTS = 2000
# With the second on the same fact, the first is absurd or changes nothing.
_RULED_OUT_BY = {
    Role.NEEDS: (Role.FORBIDS, Role.ADDS),
    Role.FORBIDS: (Role.NEEDS, Role.DELETES),
    Role.ADDS: (Role.NEEDS, Role.DELETES),
    Role.DELETES: (Role.FORBIDS, Role.ADDS),
}


def is_obvious(result: Result, action: str, part: Part) -> bool:
    """Only a part that the action lacks can be: one that it has may stand in a plan's way."""
    belief, parts = result.beliefs[action], parts_of(result.domain.actions[action])
    if not isinstance(part, Literal) or part in parts:
        return False
    rivals = (replace(part, role=role) for role in _RULED_OUT_BY[part.role])
    if any(each in parts and belief.is_settled(each) for each in rivals):
        return True
    if not belief.types.keys() >= {*part.atom.args}:
        return False
    types = [belief.types[term] for term in part.atom.args]
    if part.atom.predicate == EQUALS:
        return not overlaps(result.domain, *types)
    if part.role.is_condition:
        return _is_always_met(result, part, types)
    return _repeats_an_effect(result, action, part)


def _repeats_an_effect(result: Result, action: str, effect: Literal) -> bool:
    """Who gets an item gets "some knife" too. A yes would be taken to mean a second object."""
    schema, types = result.domain.actions[action], result.beliefs[action].types
    own = {*result.domain.constants, *(each.name for each in schema.parameters)}

    def is_meant(term: str, other: str) -> bool:
        return term == other or (term not in own and is_subtype(result.domain, types[term], types[other]))

    return any(
        (each.role, each.atom.predicate) == (effect.role, effect.atom.predicate)
        and all(map(is_meant, effect.atom.args, each.atom.args))
        for each in parts_of(schema)
        if isinstance(each, Literal)
    )


def _is_always_met(result: Result, condition: Literal, types: list[str]) -> bool:
    """Whether nothing changes the fact, and all objects of these types meet it, as in "the car is a car"."""
    domain, predicate = result.domain, condition.atom.predicate
    effects = (
        part for schema in domain.actions.values() for part in parts_of(schema) if not part.role.is_condition
    )
    changed = {each.predicate for part in effects for each in atoms(part.formula)}
    if predicate in changed or predicate not in domain.basic_predicates or not result.task.problems:
        return False
    return all(
        (Atom(predicate, args) in problem.init) == condition.role.is_positive
        for problem in result.task.problems
        for args in islice(product(*(objects_of(domain, problem, each) for each in types)), MAX_FACTS)
    )
