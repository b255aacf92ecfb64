"""Small changes to a belief."""

from collections.abc import Mapping
from dataclasses import replace

from planners.errors import InputError
from planners.pddl.formulas import fresh_name
from planners.pddl.types import is_subtype
from planners.pddl.values import Domain, TypedName
from schema_forge.inference.beliefs import Belief, Beliefs, Part, argument_types, negation_of
from schema_forge.inference.forms import ousted_by


def likeliest_domain(vocabulary: Domain, beliefs: Beliefs) -> Domain:
    return replace(vocabulary, actions={name: belief.likeliest for name, belief in beliefs.items()})


def with_user_decision(belief: Belief, part: Part, included: bool, source: str) -> Belief:
    """The belief with the user's decision on a part, and without the parts that conflict with it."""
    ruled_out = [other for other in belief.probability if included and _conflict(belief, part, other)]
    ruled_out += ousted_by(belief, part) if included else []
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


def written_source(action: str) -> str:
    return f"{action} as you wrote it"


def with_variable(belief: Belief, name: str, type_name: str) -> tuple[Belief, str]:
    """The belief with one more variable, and the name that it got."""
    variable = TypedName(fresh_name(name, belief.types), type_name)
    return replace(belief, variables=(*belief.variables, variable)), variable.name


def retyped(belief: Belief, name: str, type_name: str) -> Belief:
    variables = (replace(each, type=type_name) if each.name == name else each for each in belief.variables)
    return replace(belief, variables=tuple(variables))


def admits(vocabulary: Domain, part: Part, types: Mapping[str, set[str]]) -> bool:
    """Whether the part's predicates take objects of all these types in the places of its variables."""
    arguments = argument_types(vocabulary, [part])
    return all(
        is_subtype(vocabulary, own, wanted) for term, wanted in arguments for own in types.get(term, ())
    )


def _conflict(belief: Belief, part: Part, other: Part) -> bool:
    return other == negation_of(part) or (belief.fits([other]) and not belief.fits([part, other]))
