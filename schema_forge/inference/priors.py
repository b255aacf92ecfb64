"""The literals that an action could have although no reply wrote them, and how likely each is."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from math import prod

from planners.pddl.formulas import fresh_name
from planners.pddl.literals import Literal, Role
from planners.pddl.types import is_subtype, overlaps
from planners.pddl.values import EQUALS, Atom, Exists, TypedName
from schema_forge.inference.beliefs import LIKELY, Belief, Clause, Part

UNWRITTEN = 0.004
# Of an action without a usable reply, nothing counts against a literal.
UNDESCRIBED = 0.1
# How much likelier a literal is if the action has the same fact in another role: it uses up what it needs,
# and does not bring about what is already so.
KINSHIP = {
    (Role.NEEDS, Role.DELETES): 8.0,
    (Role.DELETES, Role.NEEDS): 8.0,
    (Role.FORBIDS, Role.ADDS): 4.0,
    (Role.NEEDS, Role.ADDS): 0.1,
    (Role.ADDS, Role.NEEDS): 0.1,
    (Role.FORBIDS, Role.DELETES): 0.1,
    **{(role, role.opposite): 0.1 for role in Role},
}
REPEATED_TERM = 0.1
BEYOND_STRIPS = 0.5
NAMED_CONSTANT = 0.5
MAX_ATOMS_OF_A_PREDICATE = 400
MAX_EXISTENTIAL_ARITY = 2


def prior(belief: Belief, part: Part) -> float:
    """The part's probability, whether or not anyone has thought of it."""
    if part in belief.probability or not isinstance(part, Literal):
        return belief.probability.get(part, UNWRITTEN * BEYOND_STRIPS)
    odds, terms = UNWRITTEN if belief.readings else UNDESCRIBED, part.atom.args
    for role in Role:
        if belief.includes(Literal(role, part.atom)):
            odds *= KINSHIP.get((part.role, role), 1.0)
    odds *= REPEATED_TERM ** (len(terms) - len(set(terms)))
    odds *= NAMED_CONSTANT ** sum(term in belief.vocabulary.constants for term in terms)
    return min(odds, LIKELY / 2)


def possible_atoms(
    belief: Belief, parameters: Sequence[TypedName], seen: Mapping[str, set[str]]
) -> Iterator[Atom]:
    """The atoms over the parameters and constants that suit the types `seen`, or else those declared."""
    vocabulary = belief.vocabulary
    own = {each.name: seen.get(each.name) or {each.type} for each in parameters}
    named = {name: {type_name} for name, type_name in vocabulary.constants.items()}

    def fitting(terms: Mapping[str, set[str]], slot: TypedName) -> list[str]:
        return [
            term
            for term, types in terms.items()
            if all(is_subtype(vocabulary, each, slot.type) for each in types)
        ]

    for predicate, slots in vocabulary.predicates.items():
        for terms in (own | named, own):
            choices = [fitting(terms, slot) for slot in slots]
            if prod(map(len, choices)) <= MAX_ATOMS_OF_A_PREDICATE:
                yield from (Atom(predicate, args) for args in product(*choices))
                break


def existentials(
    belief: Belief, parameters: Sequence[TypedName], seen: Mapping[str, set[str]]
) -> Iterator[Clause]:
    """The conditions that ask for some object which the action's steps do not name."""
    slots = (slot for own in belief.vocabulary.predicates.values() for slot in own)
    for type_name in dict.fromkeys(slot.type for slot in slots):
        some = TypedName(fresh_name("?some", belief.types), type_name)
        for atom in possible_atoms(belief, [*parameters, some], seen):
            if atom.args.count(some.name) == 1 and len(atom.args) <= MAX_EXISTENTIAL_ARITY:
                yield Clause(Role.NEEDS, Exists((some,), atom))


def inequalities(belief: Belief, parameters: Sequence[TypedName]) -> Iterator[Literal]:
    for first, second in combinations(parameters, 2):
        if overlaps(belief.vocabulary, first.type, second.type):
            yield Literal(Role.FORBIDS, Atom(EQUALS, (first.name, second.name)))
