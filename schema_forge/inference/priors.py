"""The literals that an action could have although no reply wrote them, and how likely each is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, islice, product
from math import exp, prod

from planners.pddl.formulas import fresh_name, is_variable, walk
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.types import is_subtype, overlaps
from planners.pddl.values import (
    EQUALS,
    OBJECT,
    Atom,
    Domain,
    Exists,
    NumericEffect,
    Problem,
    Time,
    Timed,
    TypedName,
)
from schema_forge.candidates.amounts import is_duration
from schema_forge.inference.beliefs import EVEN_ODDS, LIKELY, Belief, Beliefs, Clause, Part, variables_in
from schema_forge.inference.weights import shipped_weights, weighted_sum

# The start of the name of each cue for a part that no reply wrote.
UNWRITTEN_CUE = "unwritten "
# The roles in which an action may already have an atom, and that tell most about each other role.
COMPANIONS = {Role.FORBIDS: [Role.ADDS], Role.DELETES: [Role.NEEDS], Role.NEEDS: [Role.ADDS, Role.DELETES]}
# About what the fitted model gives a literal that no reply wrote, and for which nothing speaks.
UNWRITTEN = 0.004
# Invariant repair weighs only atoms of a mutex group that the action already mentions, which are likelier.
IN_MUTEX_GROUP = 5.0
# Of an action without a usable reply, nothing counts against a literal.
UNDESCRIBED = 0.1
BEYOND_STRIPS = 0.5
# Beside the same atom in the other role, the effect changes nothing, and so explains nothing.
IDLE_BESIDE, IDLE = {Role.ADDS: Role.NEEDS, Role.FORBIDS: Role.DELETES}, 0.1
# Further factors, where a checker can tell a wrong guess. The action's replies have the predicate in that
# role; another action has the literal, on objects of the same types; it speaks of a parameter that nothing
# else does; no reply has the predicate in that role; it is a negative condition.
OTHER_TERMS, ELSEWHERE, IDLE_PARAMETER, NOWHERE, NEGATIVE = 4.0, 2.0, 5.0, 0.25, 0.3
# Replies leave out positive conditions most. A fact that no action needs probably has a purpose, and one
# that can never hold would make the action useless.
POSITIVE, PURPOSE, NEVER = 2.0, 4.0, 0.05
# The factor on the odds of an add that most replies wrote. Replies err less there than in conditions.
WRITTEN_ADD = 4.0
# An effect on a constant that none of the action's replies names.
STRANGE_CONSTANT = 0.1
# Models rarely say that two parameters differ.
DISTINCT = 0.1
# However many literals are possible, no more than this many are expected in one role.
MOST_UNWRITTEN = 0.6
# An action seldom needs what it adds, or an object that its signature leaves out.
SUSPECT = 0.6
MAX_ATOMS_OF_A_PREDICATE = 400
MAX_EXISTENTIAL_ARITY = 2


def prior(belief: Belief, part: Part) -> float:
    """The part's probability, or its prior if the belief has none."""
    if part in belief.probability or not isinstance(part, Literal):
        return belief.probability.get(part, UNWRITTEN * BEYOND_STRIPS)
    cues = {UNWRITTEN_CUE + name: value for name, value in shape_cues(belief, part)}
    factor = exp(weighted_sum(cues, shipped_weights().literals))
    if (other := IDLE_BESIDE.get(part.role)) and belief.includes(Literal(other, part.atom)):
        factor *= IDLE
    return min((UNWRITTEN if belief.readings else UNDESCRIBED) * factor, LIKELY / 2)


def shape_cues(belief: Belief, literal: Literal) -> Iterator[tuple[str, float]]:
    """The cues of an unwritten literal that the action alone gives, without the rest of the task."""
    role, atom = literal.role, literal.atom
    yield "repeated term", len(set(atom.args)) < len(atom.args)
    yield "constant", not all(map(is_variable, atom.args))
    yield "against its opposite", belief.includes(Literal(role.opposite, atom))
    for other in COMPANIONS.get(role, ()):
        yield f"{role} what it {other}", belief.includes(Literal(other, atom))


def candidate_parts(belief: Belief, beliefs: Beliefs, problems: Sequence[Problem]) -> dict[Part, float]:
    """Each part that a checker may show an action with fixed parameters to have or lack, with its prior."""
    parameters = belief.likeliest.parameters
    types = {each.name: each.type for each in parameters}
    own = {(each.role, each.atom.predicate) for each in _written(belief)}
    anywhere = {(each.role, each.atom.predicate) for other in beliefs.values() for each in _written(other)}
    shapes = {each.bind(other.types) for other in beliefs.values() for each in other.likely_literals}
    idle = types.keys() - variables_in(belief.likely)
    familiar = {*types, *(term for each in _written(belief) for term in each.atom.args)}
    attainable = _attainable(beliefs, problems)

    @cache
    def overlap(first: str, second: str) -> bool:
        return overlaps(belief.vocabulary, first, second)

    def can_hold(atom: Atom) -> bool:
        wanted = [belief.types[term] for term in atom.args]
        is_derived = atom.predicate not in belief.vocabulary.basic_predicates
        return is_derived or any(all(map(overlap, wanted, each)) for each in attainable[atom.predicate])

    found: dict[Part, float] = {}
    for literal in (*possible_literals(belief, list(Role), {}), *inequalities(belief, parameters)):
        use, odds = (literal.role, literal.atom.predicate), prior(belief, literal)
        if literal not in belief.probability:
            odds *= OTHER_TERMS if use in own else 1 if use in anywhere else NOWHERE
            if literal.role is Role.NEEDS:
                odds *= (
                    (POSITIVE if use in anywhere else PURPOSE / NOWHERE) if can_hold(literal.atom) else NEVER
                )
            odds *= (
                STRANGE_CONSTANT if not literal.role.is_condition and {*literal.atom.args} - familiar else 1
            )
            odds *= ELSEWHERE if literal.bind(belief.types) in shapes else 1
            odds *= IDLE_PARAMETER if idle.intersection(literal.atom.args) else 1
            odds *= NEGATIVE if literal.role is Role.FORBIDS else 1
            odds = DISTINCT if literal.atom.predicate == EQUALS else odds
        found[literal] = min(odds, LIKELY / 2)
    for role in Role:
        unwritten = [each for each in found if each.role is role and each not in belief.probability]
        share = MOST_UNWRITTEN / max(MOST_UNWRITTEN, sum(map(found.__getitem__, unwritten)))
        found |= {each: found[each] * share for each in unwritten if belief.readings}
    written = {
        part: _trust(belief, part, probability)
        for part, probability in belief.probability.items()
        if belief.includes(part) or (variables_in([part]) <= types.keys() and belief.fits([part]))
    }
    every = in_time(belief, {**found, **written})
    return {part: each for part, each in every.items() if _is_open(belief, part)}


def in_time(belief: Belief, parts: Mapping[Part, float]) -> dict[Part, float]:
    """For a durative action, only the conditions at its start. One without a time gets that."""
    if belief.likeliest.duration is None:
        return dict(parts)
    conditions = (
        (part.formula, each)
        for part, each in parts.items()
        if part.role.is_condition and not is_duration(part.formula)
    )
    timed = ((own if isinstance(own, Timed) else Timed(Time.START, own), each) for own, each in conditions)
    return {Clause(Role.NEEDS, formula): each for formula, each in timed if formula.time is Time.START}


def _is_open(belief: Belief, part: Part) -> bool:
    """A checker's states hold no numbers, so the effects on those stay as believed."""
    return not belief.is_stated(part) and not any(
        isinstance(each, NumericEffect) for each in walk(part.formula)
    )


def _trust(belief: Belief, part: Part, probability: float) -> float:
    is_its_own_add = (
        isinstance(part, Literal)
        and part.role is Role.NEEDS
        and belief.includes(Literal(Role.ADDS, part.atom))
    )
    if is_its_own_add or isinstance(part.formula, Exists):
        return min(probability, SUSPECT)
    if isinstance(part, Literal) and part.role is Role.ADDS and probability > EVEN_ODDS:
        return WRITTEN_ADD * probability / (WRITTEN_ADD * probability + 1 - probability)
    return probability


def _attainable(beliefs: Beliefs, problems: Sequence[Problem]) -> dict[str, set[tuple[str, ...]]]:
    """For each predicate, the types of its arguments in the initial facts and in the replies' adds."""
    found: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for belief in beliefs.values():
        for atom in (each.atom for each in _written(belief) if each.role is Role.ADDS):
            found[atom.predicate].add(tuple(belief.types.get(term, OBJECT) for term in atom.args))
    constants = next(iter(beliefs.values())).vocabulary.constants
    for problem in problems:
        types = {**constants, **problem.objects}
        for atom in problem.init:
            found[atom.predicate].add(tuple(types.get(name, OBJECT) for name in atom.args))
    return found


def _written(belief: Belief) -> Iterator[Literal]:
    for part in (*belief.support, *belief.decisions):
        yield from [part] if isinstance(part, Literal) else literals_in(part.formula, part.role)


def prior_in_mutex_group(belief: Belief, literal: Literal) -> float:
    return belief.probability.get(literal, UNWRITTEN * IN_MUTEX_GROUP)


def fitting_terms(vocabulary: Domain, predicate: str, terms: Mapping[str, set[str]]) -> list[list[str]]:
    """For each argument of the predicate, the terms of which it takes all the types."""
    return [
        [term for term, types in terms.items() if all(is_subtype(vocabulary, t, slot.type) for t in types)]
        for slot in vocabulary.predicates[predicate]
    ]


def atoms_over(predicate: str, choices: Iterable[Sequence[str]], limit: int | None = None) -> Iterator[Atom]:
    """The first `limit` atoms that take one of the `choices` for each argument."""
    return (Atom(predicate, args) for args in islice(product(*choices), limit))


def possible_literals(
    belief: Belief, roles: Sequence[Role], seen: Mapping[str, set[str]], extra: Sequence[TypedName] = ()
) -> Iterator[Literal]:
    """The literals over the parameters and constants that suit the types `seen`, or else those declared."""
    own = {each.name: seen.get(each.name) or {each.type} for each in (*belief.likeliest.parameters, *extra)}
    constants = {name: {type_name} for name, type_name in belief.vocabulary.constants.items()}
    for predicate in belief.vocabulary.predicates:
        for terms in (own | constants, own):
            choices = fitting_terms(belief.vocabulary, predicate, terms)
            if prod(map(len, choices)) <= MAX_ATOMS_OF_A_PREDICATE:
                is_basic = predicate in belief.vocabulary.basic_predicates
                fitting = [role for role in roles if is_basic or role.is_condition]
                yield from (
                    Literal(role, atom) for atom in atoms_over(predicate, choices) for role in fitting
                )
                break


def existentials(belief: Belief, seen: Mapping[str, set[str]]) -> Iterator[Clause]:
    """The conditions that ask for some object which the action's steps do not name."""
    slots = (slot for own in belief.vocabulary.predicates.values() for slot in own)
    for type_name in dict.fromkeys(slot.type for slot in slots):
        some = TypedName(fresh_name("?some", belief.types), type_name)
        for atom in (each.atom for each in possible_literals(belief, [Role.NEEDS], seen, [some])):
            if atom.args.count(some.name) == 1 and len(atom.args) <= MAX_EXISTENTIAL_ARITY:
                yield Clause(Role.NEEDS, Exists((some,), atom))


def inequalities(belief: Belief, parameters: Sequence[TypedName]) -> Iterator[Literal]:
    for first, second in combinations(parameters, 2):
        if overlaps(belief.vocabulary, first.type, second.type):
            yield Literal(Role.FORBIDS, Atom(EQUALS, (first.name, second.name)))
