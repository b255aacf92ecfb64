"""Guesses mutex groups: atoms of which at most one holds, such as "hands free, or holding something".

The evidence is a cycle of transitions: one action requires an atom and adds another, and others lead back. An
initial state can refute a group, and so can an action on which the replies agree. A goal may be impossible,
so it cannot.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product

from planners.pddl.formulas import atoms, is_variable
from planners.pddl.literals import Literal, Role
from planners.pddl.values import Atom, Problem
from schema_forge.inference.beliefs import Belief, Beliefs

# Models forget effects far more often than they invent them, so this share of the replies is enough for one.
EFFECT_SUPPORT = 0.2
# Two facts that this share of the replies puts together can hold at once.
REFUTING_SUPPORT = 0.9
MAX_SHARED_TERMS = 3

Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    """The facts of one predicate, grouped by their arguments at the `positions`."""

    predicate: str
    positions: tuple[int, ...]


@dataclass(frozen=True)
class MutexGroup:
    """Of the facts that match a pattern with the same key, at most one holds."""

    patterns: tuple[Pattern, ...]

    def key(self, atom: Atom) -> Key | None:
        for pattern in self.patterns:
            if pattern.predicate == atom.predicate:
                return tuple(atom.args[position] for position in pattern.positions)
        return None

    def most_at_once(self, facts: Iterable[Atom]) -> int:
        counts = Counter(key for key in map(self.key, facts) if key is not None)
        return max(counts.values(), default=0)


def guess_mutex_groups(beliefs: Beliefs, problems: Sequence[Problem]) -> list[MutexGroup]:
    neighbours = _cycle_neighbours(beliefs)
    agreed = [
        [atom for atom in _atoms(belief, role, REFUTING_SUPPORT) if all(map(is_variable, atom.args))]
        for belief in beliefs.values()
        for role in (Role.NEEDS, Role.ADDS)
    ]
    # Facts that most replies need, and nearly all use up in one step, hold at once.
    agreed += [
        [
            atom
            for atom in _atoms(belief, Role.DELETES, REFUTING_SUPPORT)
            if atom in _atoms(belief, Role.NEEDS, 0.6) and all(map(is_variable, atom.args))
        ]
        for belief in beliefs.values()
    ]
    together = [*(problem.init for problem in problems), *agreed]
    # Timed literals change these whatever the actions preserve.
    timed = {atom.predicate for each in problems for own in each.timed_literals for atom in atoms(own.effect)}

    def is_unrefuted(patterns: Sequence[Pattern]) -> bool:
        mutex = MutexGroup(tuple(patterns))
        distinct = len({pattern.predicate for pattern in patterns}) == len(patterns)
        is_ours = timed.isdisjoint(pattern.predicate for pattern in patterns)
        return distinct and is_ours and all(mutex.most_at_once(facts) <= 1 for facts in together)

    found: dict[frozenset[Pattern], MutexGroup] = {}
    for first, others in neighbours.items():
        for second in others:
            group = list(dict.fromkeys((first, second)))
            if is_unrefuted(group):
                for member in group:  # grows as it goes
                    for other in neighbours.get(member, ()):
                        if is_unrefuted([*group, other]):
                            group.append(other)
                found.setdefault(frozenset(group), MutexGroup(tuple(group)))
    return [each for each in found.values() if any(each.most_at_once(problem.init) for problem in problems)]


def _cycle_neighbours(beliefs: Beliefs) -> dict[Pattern, list[Pattern]]:
    """For each pattern, those next to it on a cycle of transitions, of which at most one lacks its delete."""
    transitions = [each for belief in beliefs.values() for each in _transitions(belief)]
    deleting: dict[Pattern, list[Pattern]] = defaultdict(list)
    for source, target, deletes in transitions:
        if deletes:
            deleting[source].append(target)
    neighbours: dict[Pattern, list[Pattern]] = defaultdict(list)
    for source, target, _ in transitions:
        if source in _reachable(deleting, target):
            neighbours[source].append(target)
            neighbours[target].append(source)
    return {pattern: list(dict.fromkeys(others)) for pattern, others in neighbours.items()}


def _transitions(belief: Belief) -> Iterator[tuple[Pattern, Pattern, bool]]:
    """Each precondition and add, keyed by their shared terms, and whether the precondition is deleted."""
    types = belief.types
    for source, target in product(_atoms(belief, Role.NEEDS, 0.5), _atoms(belief, Role.ADDS, EFFECT_SUPPORT)):
        shared = list(dict.fromkeys(term for term in source.args if term in target.args))
        named = not all(map(is_variable, {*source.args, *target.args}.difference(shared)))
        # Turning wood into a spear is no transition within a group, although both are carried.
        source_types, target_types = ([*map(types.get, atom.args)] for atom in (source, target))
        converts = source.predicate == target.predicate and source_types != target_types
        if source == target or named or converts or len(shared) > MAX_SHARED_TERMS:
            continue
        deletes = belief.support.get(Literal(Role.DELETES, source), 0.0) >= EFFECT_SUPPORT
        for key in permutations(shared):
            yield _pattern(source, key), _pattern(target, key), deletes


def _pattern(atom: Atom, key: Key) -> Pattern:
    return Pattern(atom.predicate, tuple(map(atom.args.index, key)))


def _reachable(edges: dict[Pattern, list[Pattern]], start: Pattern) -> list[Pattern]:
    """What one step or more leads to."""
    reached = list(edges.get(start, ()))
    for pattern in reached:  # grows as it goes
        reached += [other for other in edges.get(pattern, ()) if other not in reached]
    return reached


def _atoms(belief: Belief, role: Role, least_support: float) -> list[Atom]:
    supported = (part for part, share in belief.support.items() if share >= least_support)
    return [part.atom for part in supported if isinstance(part, Literal) and part.role is role]
