"""Finds the groups of facts of which at most one holds, such as "hands free, or holding something".

The evidence is a round trip: one action trades a fact for another, and others trade back. The initial states
can refute a group, and so can an action on which the replies agree. A goal cannot: it may be impossible.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product

from planners.pddl.formulas import is_variable
from planners.pddl.literals import Literal, Role
from planners.pddl.values import Atom, Problem
from schema_forge.inference.beliefs import Belief, Beliefs

# Models forget effects far more often than they invent them, so this share of the replies vouches for one.
VOUCHED = 0.2
# Two facts that this share of the replies puts together can hold at once.
REFUTES = 0.9
MAX_SHARED_TERMS = 3

Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    """The facts of one predicate, grouped by their arguments at the `positions`."""

    predicate: str
    positions: tuple[int, ...]


@dataclass(frozen=True)
class Invariant:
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


def find_invariants(beliefs: Beliefs, problems: Sequence[Problem]) -> list[Invariant]:
    neighbours = _round_trips(beliefs)
    agreed = [
        [part.atom for part in _literals(belief, role, REFUTES) if all(map(is_variable, part.atom.args))]
        for belief in beliefs.values()
        for role in (Role.NEEDS, Role.ADDS)
    ]
    together = [*(problem.init for problem in problems), *agreed]

    def stands(patterns: Sequence[Pattern]) -> bool:
        invariant = Invariant(tuple(patterns))
        distinct = len({pattern.predicate for pattern in patterns}) == len(patterns)
        return distinct and all(invariant.most_at_once(facts) <= 1 for facts in together)

    found: dict[frozenset[Pattern], Invariant] = {}
    for first, others in neighbours.items():
        for second in others:
            group = list(dict.fromkeys((first, second)))
            if stands(group):
                for member in group:  # grows as it goes
                    for other in neighbours.get(member, ()):
                        if stands([*group, other]):
                            group.append(other)
                found.setdefault(frozenset(group), Invariant(tuple(group)))
    return [each for each in found.values() if any(each.most_at_once(problem.init) for problem in problems)]


def _round_trips(beliefs: Beliefs) -> dict[Pattern, list[Pattern]]:
    """For each pattern, those next to it on a cycle of trades, of which at most one uses nothing up."""
    trades = [trade for belief in beliefs.values() for trade in _trades(belief)]
    consuming: dict[Pattern, list[Pattern]] = defaultdict(list)
    for given, gained, used_up in trades:
        if used_up:
            consuming[given].append(gained)
    neighbours: dict[Pattern, list[Pattern]] = defaultdict(list)
    for given, gained, _ in trades:
        if given in _reachable(consuming, gained):
            neighbours[given].append(gained)
            neighbours[gained].append(given)
    return {pattern: list(dict.fromkeys(others)) for pattern, others in neighbours.items()}


def _trades(belief: Belief) -> Iterator[tuple[Pattern, Pattern, bool]]:
    """What the action needs and what it adds, keyed by the terms that they share."""
    types = belief.types
    for needed, added in product(_literals(belief, Role.NEEDS, 0.5), _literals(belief, Role.ADDS, VOUCHED)):
        given, gained = needed.atom, added.atom
        shared = list(dict.fromkeys(term for term in given.args if term in gained.args))
        named = not all(map(is_variable, {*given.args, *gained.args}.difference(shared)))
        # Turning wood into a spear is no round trip, although both are carried.
        converts = given.predicate == gained.predicate and [*map(types.get, given.args)] != [
            *map(types.get, gained.args)
        ]
        if given == gained or named or converts or len(shared) > MAX_SHARED_TERMS:
            continue
        used_up = belief.support.get(Literal(Role.DELETES, given), 0.0) >= VOUCHED
        for key in permutations(shared):
            yield _pattern(given, key), _pattern(gained, key), used_up


def _pattern(atom: Atom, key: Key) -> Pattern:
    return Pattern(atom.predicate, tuple(map(atom.args.index, key)))


def _reachable(edges: dict[Pattern, list[Pattern]], start: Pattern) -> list[Pattern]:
    """What one step or more leads to."""
    reached = list(edges.get(start, ()))
    for pattern in reached:  # grows as it goes
        reached += [other for other in edges.get(pattern, ()) if other not in reached]
    return reached


def _literals(belief: Belief, role: Role, least: float) -> list[Literal]:
    return [
        part
        for part, share in belief.support.items()
        if isinstance(part, Literal) and part.role is role and share >= least
    ]
