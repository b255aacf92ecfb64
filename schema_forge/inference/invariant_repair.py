"""Invariant repair: the cheapest change by which each action preserves each mutex group."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import product

from planners.pddl.literals import Literal, Role
from planners.pddl.types import objects_of, overlaps
from planners.pddl.values import Atom
from schema_forge.inference.beliefs import EVEN_ODDS, LIKELY, Belief, Beliefs, log_odds, variables_in
from schema_forge.inference.coherence import OUTVOTED
from schema_forge.inference.estimation import LEAST_IF_AGREED, MOST_IF_UNWRITTEN
from schema_forge.inference.invariants import Key, MutexGroup
from schema_forge.inference.priors import prior_in_mutex_group
from schema_forge.task.values import Task

# The probability of a literal that a repair brings in.
CERTAINTY = 0.95
# A repair that goes against the replies by more log odds than this is not made.
MAX_COST = 7.0
# An atom may rightly be deleted for good, so supplying a missing add has a lower limit.
MAX_COST_OF_AN_ADD = 3.5


def repair_invariants(task: Task, beliefs: Beliefs, groups: Sequence[MutexGroup]) -> dict[str, Belief]:
    """Dropping a contradiction can uncover a missing delete, so each group is checked twice."""
    repaired = dict(beliefs)
    exactly_one = cache(partial(_exactly_one, task))
    for group, action in product([*groups, *groups], beliefs):
        for key, members in _instances(repaired[action], group).items():
            key_types = tuple(beliefs[action].types[term] for term in key)
            is_total = exactly_one(group, key_types)
            is_traded_back = partial(_is_traded_back, beliefs, group, is_total, beliefs[action])
            is_owed = _lives_on(repaired[action], key) and _was_repaired(beliefs, repaired, group)
            add_limit = MAX_COST if is_owed else MAX_COST_OF_AN_ADD
            changes = _repair(repaired[action], members, is_total, is_traded_back, add_limit)
            repaired[action] = _changed(repaired[action], changes, group)
    if all(_is_unanimous(belief) for belief in beliefs.values()):
        return {action: _as_doubts(beliefs[action], belief) for action, belief in repaired.items()}
    return repaired


def _is_unanimous(belief: Belief) -> bool:
    return not belief.sources.flawed and all(share == 1 for share in belief.support.values())


def _as_doubts(before: Belief, repaired: Belief) -> Belief:
    """Where no reply has a flaw or differs from another, what looks forgotten may well be meant."""
    changed = (part for part in repaired.probability if repaired.includes(part) != before.includes(part))
    for part in changed:
        chance = LEAST_IF_AGREED if before.includes(part) else MOST_IF_UNWRITTEN
        before = before.revised({part: chance}, repaired.reason(part))
    return before


def _instances(belief: Belief, group: MutexGroup) -> dict[Key, list[Atom]]:
    """By key, the group's atoms that the action mentions, and those whose arguments are just that key."""
    instances: dict[Key, dict[Atom, None]] = defaultdict(dict)
    for part in (*belief.support, *belief.decisions):
        if isinstance(part, Literal) and (key := group.key(part.atom)) is not None:
            instances[key][part.atom] = None
    for (key, members), pattern in product(instances.items(), group.patterns):
        slots = belief.vocabulary.predicates[pattern.predicate]
        if len(slots) == len(key):
            terms = tuple(key[pattern.positions.index(place)] for place in range(len(key)))
            if belief.fits([Literal(Role.NEEDS, Atom(pattern.predicate, terms))]):
                members[Atom(pattern.predicate, terms)] = None
    return {key: list(members) for key, members in instances.items()}


def _exactly_one(task: Task, group: MutexGroup, key_types: Sequence[str]) -> bool:
    """Whether every problem starts with one atom of the group true for every key."""
    for problem in task.problems:
        present = set(map(group.key, problem.init))
        keys = product(*(objects_of(task.vocabulary, problem, type_name) or [""] for type_name in key_types))
        if not all(key in present for key in keys):
            return False
    return True


def _lives_on(belief: Belief, key: Key) -> bool:
    """Whether the action makes something true of the key's objects, which it therefore does not use up."""
    adds = (each.atom for each in belief.likely_literals if each.role is Role.ADDS)
    return bool(key) and any(set(key) <= set(atom.args) for atom in adds)


def _was_repaired(before: Beliefs, after: Beliefs, group: MutexGroup) -> bool:
    """Whether the replies forgot one of the group's deletes. They then forget its adds too."""
    return any(
        each.role is Role.DELETES and group.key(each.atom) is not None and not before[action].includes(each)
        for action, belief in after.items()
        for each in belief.likely_literals
    )


def _is_traded_back(
    beliefs: Beliefs, group: MutexGroup, exactly_one: bool, belief: Belief, source: Atom, target: Atom
) -> bool:
    """Whether some action takes the target and gives the source. Without one, a new delete is a dead end."""

    def alike(other: Belief, role: Role, atom: Atom) -> Iterator[Literal]:
        wanted, overlap = [belief.types[term] for term in atom.args], partial(overlaps, belief.vocabulary)
        for part in other.support:
            is_kin = isinstance(part, Literal) and (part.role, part.atom.predicate) == (role, atom.predicate)
            if (
                isinstance(part, Literal)
                and is_kin
                and all(map(overlap, wanted, map(other.types.__getitem__, part.atom.args)))
            ):
                yield part

    return any(
        group.key(taken.atom) == group.key(given.atom) and taken.atom != given.atom
        for other in beliefs.values()
        for taken in filter(other.includes, alike(other, Role.NEEDS, target))
        for given in alike(other, Role.ADDS, source)
        # Where one atom must hold, the repair will bring an add that too few replies wrote.
        if exactly_one or other.includes(given)
    )


def _repair(
    belief: Belief,
    members: list[Atom],
    exactly_one: bool,
    is_traded_back: Callable[[Atom, Atom], bool],
    add_limit: float,
) -> dict[Literal, float]:
    """New probabilities. A repair's is capped at that of the literal that triggered it."""

    probability = partial(prior_in_mutex_group, belief)

    def likely(role: Role) -> list[Atom]:
        return [atom for atom in members if probability(Literal(role, atom)) > LIKELY]

    def cost(changes: Mapping[Literal, bool]) -> float:
        odds_for = (log_odds(probability(part)) * (1 if wanted else -1) for part, wanted in changes.items())
        return sum(max(0.0, -odds) for odds in odds_for)

    needed, added, deleted = likely(Role.NEEDS), likely(Role.ADDS), likely(Role.DELETES)
    limit, certainty = MAX_COST, CERTAINTY
    if len(needed) > 1 or len(added) > 1:
        role, clash = (Role.NEEDS, needed) if len(needed) > 1 else (Role.ADDS, added)
        ways = [{Literal(role, other): False for other in clash if other != one} for one in clash]
    elif added and added != needed and (needed or exactly_one):
        # To add one atom of the group, the action must require and delete another.
        others = [atom for atom in needed or members if atom != added[0]]
        sources = [
            atom
            for atom in others
            if probability(Literal(Role.DELETES, atom)) > EVEN_ODDS or is_traded_back(atom, added[0])
        ]
        if not sources:
            return {Literal(Role.DELETES, atom): OUTVOTED for atom in others if atom in deleted}
        ways = [{Literal(Role.NEEDS, atom): True, Literal(Role.DELETES, atom): True} for atom in sources]
        certainty = min(CERTAINTY, probability(Literal(Role.ADDS, added[0])))
        # Where one atom must hold, a sure delete vouches for the add in turn.
        if exactly_one and needed and (sure := probability(Literal(Role.DELETES, needed[0]))) > certainty:
            ways, certainty = [{Literal(Role.ADDS, added[0]): True}], min(CERTAINTY, sure)
    elif needed and needed[0] in deleted and not added and exactly_one:
        known = variables_in(belief.likely)
        adds = (Literal(Role.ADDS, atom) for atom in members if atom != needed[0])
        ways = [{add: True} for add in adds if variables_in([add]) <= known]
        limit = add_limit
        certainty = min(CERTAINTY, probability(Literal(Role.DELETES, needed[0])))
    else:
        return {}
    cheapest = min(ways, key=cost, default={})
    if cost(cheapest) > limit:
        return {}
    return {part: certainty if wanted else 1 - certainty for part, wanted in cheapest.items()}


def _changed(belief: Belief, changes: Mapping[Literal, float], group: MutexGroup) -> Belief:
    names = ", ".join(pattern.predicate for pattern in group.patterns)
    reason = f"the other actions and the initial states allow only one at a time of: {names}"
    for part, after in changes.items():
        before, wanted = prior_in_mutex_group(belief, part), after > LIKELY
        probability = max(before, after) if wanted else min(before, after)
        belief = belief.revised({part: probability}, reason if belief.includes(part) != wanted else "")
    return belief
