"""Small changes to a belief."""

from collections.abc import Mapping
from dataclasses import replace

from planners.errors import InputError
from planners.pddl.formulas import atoms, fresh_name
from planners.pddl.literals import Literal
from planners.pddl.types import is_subtype
from planners.pddl.values import Domain, TypedName
from schema_forge.inference.beliefs import Belief, Beliefs, Part


def likeliest_domain(vocabulary: Domain, beliefs: Beliefs) -> Domain:
    return replace(
        vocabulary, actions={name: belief.schema(belief.likely) for name, belief in beliefs.items()}
    )


def decreed(belief: Belief, part: Part, included: bool, source: str) -> Belief:
    """The belief with the user's word on a part, and without what cannot stand beside it."""
    ruled_out = [other for other in belief.probability if included and _clash(belief, part, other)]
    wanted = {**dict.fromkeys(ruled_out, False), part: included}
    for each in wanted:
        if belief.is_stated(each) and belief.includes(each) != wanted[each]:
            raise contradiction([belief.reason(each), source])
    return belief.stated(wanted, source)


def contradiction(sources: list[str]) -> InputError:
    *others, last = dict.fromkeys(sources)
    if not others:
        return InputError(f"no domain can meet {last}; correct or delete it")
    verb = "contradict each other" if len(others) == 1 else "cannot all be true"
    return InputError(f"{', '.join(others)} and {last} {verb}; correct or delete one of them")


def with_variable(belief: Belief, name: str, type_name: str) -> tuple[Belief, str]:
    """The belief with one more variable, and the name that it got."""
    variable = TypedName(fresh_name(name, belief.types), type_name)
    return replace(belief, variables=(*belief.variables, variable)), variable.name


def retyped(belief: Belief, name: str, type_name: str) -> Belief:
    variables = (replace(each, type=type_name) if each.name == name else each for each in belief.variables)
    return replace(belief, variables=tuple(variables))


def admits(vocabulary: Domain, part: Part, types: Mapping[str, set[str]]) -> bool:
    """Whether the part's predicates take objects of all these types in the places of its variables."""
    return all(
        is_subtype(vocabulary, own, slot.type)
        for atom in atoms(part.formula)
        for term, slot in zip(atom.args, vocabulary.predicates.get(atom.predicate, ()), strict=False)
        for own in types.get(term, ())
    )


def _clash(belief: Belief, part: Part, other: Part) -> bool:
    opposite = isinstance(part, Literal) and other == replace(part, role=part.role.opposite)
    return opposite or (belief.fits([other]) and not belief.fits([part, other]))
