"""Moves an action's probabilities toward the cheapest way for it to keep the invariants."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import product

from planners.pddl.literals import Literal, Role
from planners.pddl.types import objects_of
from planners.pddl.values import Atom
from schema_forge.inference.beliefs import LIKELY, Belief, Beliefs, Part, log_odds
from schema_forge.inference.invariants import Invariant, Key
from schema_forge.task.values import Task

# How sure an invariant makes us of a literal that it calls for.
CERTAINTY = 0.95
# The log odds that the replies may set against a repair before the invariant yields to them.
MAX_RESISTANCE = 7.0
# A fact may well be used up for good, so less is spent on keeping one of its group true.
MAX_RESISTANCE_TO_REFILL = 3.5
UNWRITTEN = 0.02

Changes = Mapping[Literal, bool]


def keep_invariants(task: Task, beliefs: Beliefs, invariants: Sequence[Invariant]) -> dict[str, Belief]:
    """Dropping a contradiction can uncover a missing delete, so each invariant gets a second look."""
    balanced = dict(beliefs)
    always_one = cache(partial(_always_one, task))
    for invariant, action in product([*invariants, *invariants], beliefs):
        types = beliefs[action].types
        for key, members in _instances(balanced[action], invariant).items():
            changes = _repair(
                balanced[action], members, always_one(invariant, tuple(types[term] for term in key))
            )
            balanced[action] = _changed(balanced[action], changes, invariant)
    return balanced


def _instances(belief: Belief, invariant: Invariant) -> dict[Key, list[Atom]]:
    """The invariant's facts that the action may touch: those written, and those that a key spells out."""
    instances: dict[Key, dict[Atom, None]] = defaultdict(dict)
    for part in belief.probability:
        if isinstance(part, Literal) and (key := invariant.key(part.atom)) is not None:
            instances[key][part.atom] = None
    for (key, members), pattern in product(instances.items(), invariant.patterns):
        slots = belief.vocabulary.predicates[pattern.predicate]
        if len(slots) == len(key):
            terms = tuple(key[pattern.positions.index(place)] for place in range(len(key)))
            if belief.fits([Literal(Role.NEEDS, Atom(pattern.predicate, terms))]):
                members[Atom(pattern.predicate, terms)] = None
    return {key: list(members) for key, members in instances.items()}


def _always_one(task: Task, invariant: Invariant, key_types: Sequence[str]) -> bool:
    """Whether every problem starts with one of the facts true for every key. If not, things come and go."""
    for problem in task.problems:
        present = set(map(invariant.key, problem.init))
        keys = product(*(objects_of(task.vocabulary, problem, type_name) or [""] for type_name in key_types))
        if not all(key in present for key in keys):
            return False
    return True


def _repair(belief: Belief, members: list[Atom], always_one: bool) -> dict[Literal, float]:
    """New probabilities. A literal that is called for is no surer than the one that calls for it."""

    def likely(role: Role) -> list[Atom]:
        return [atom for atom in members if _probability(belief, Literal(role, atom)) > LIKELY]

    def resistance(changes: Changes) -> float:
        against = (
            (1 - 2 * wanted) * log_odds(_probability(belief, part)) for part, wanted in changes.items()
        )
        return sum(max(0.0, odds) for odds in against)

    needed, added, deleted = likely(Role.NEEDS), likely(Role.ADDS), likely(Role.DELETES)
    limit, certainty = MAX_RESISTANCE, CERTAINTY
    if len(needed) > 1 or len(added) > 1:
        role, clash = (Role.NEEDS, needed) if len(needed) > 1 else (Role.ADDS, added)
        ways: list[Changes] = [
            {Literal(role, other): False for other in clash if other != one} for one in clash
        ]
    elif added and added != needed and (needed or always_one):
        ways = list(_trades(needed or members, added[0]))
        certainty = min(CERTAINTY, _probability(belief, Literal(Role.ADDS, added[0])))
    elif needed and needed[0] in deleted and not added and always_one:
        ways = [{Literal(Role.ADDS, atom): True} for atom in members if atom != needed[0]]
        limit = MAX_RESISTANCE_TO_REFILL
        certainty = min(CERTAINTY, _probability(belief, Literal(Role.DELETES, needed[0])))
    else:
        return {}
    cheapest = min(ways, key=resistance, default={})
    if resistance(cheapest) > limit:
        return {}
    return {part: certainty if wanted else 1 - certainty for part, wanted in cheapest.items()}


def _trades(sources: list[Atom], gained: Atom) -> Iterator[Changes]:
    """To make one of the facts true, the action must use up another."""
    for source in sources:
        if source != gained:
            yield {Literal(Role.NEEDS, source): True, Literal(Role.DELETES, source): True}


def _probability(belief: Belief, part: Part) -> float:
    return belief.probability.get(part, UNWRITTEN)


def _changed(belief: Belief, changes: Mapping[Literal, float], invariant: Invariant) -> Belief:
    names = ", ".join(pattern.predicate for pattern in invariant.patterns)
    reason = f"the other actions and the initial states allow only one at a time of: {names}"
    for part, after in changes.items():
        before, wanted = _probability(belief, part), after > LIKELY
        probability = max(before, after) if wanted else min(before, after)
        belief = belief.revised({part: probability}, reason if belief.includes(part) != wanted else "")
    return belief
