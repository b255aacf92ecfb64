"""Mutex groups, proved from a domain's actions.

This is Helmert's invariant synthesis: guess a group, find an action that adds one of its atoms without
deleting another, and refine the group by a precondition that this action does delete.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from planners.pddl.literals import Role, is_strips, literals_of
from planners.pddl.values import Action, Atom, Domain, Problem
from schema_forge.inference.invariants import MutexGroup, Pattern

MAX_GUESSES = 2_000


def find_mutexes(domain: Domain, problems: Sequence[Problem]) -> list[MutexGroup]:
    """The groups that every action keeps and every problem starts with."""
    effects = [
        (atoms_in(action, Role.ADDS), _deleted_preconditions(action)) for action in domain.actions.values()
    ]
    guesses = [frozenset([pattern]) for pattern in _seeds(domain)]
    proved = []
    for guess in guesses:  # grows as it goes
        group = MutexGroup(tuple(sorted(guess, key=lambda pattern: pattern.predicate)))
        crowded = any(group.most_at_once(problem.init) > 1 for problem in problems)
        if crowded or any(group.most_at_once(added) > 1 for added, _ in effects):
            continue
        refinements = _refinements(group, effects)
        if refinements is None:
            proved.append(group)
        elif len(guesses) < MAX_GUESSES:
            guesses += [grown for pattern in refinements if (grown := guess | {pattern}) not in guesses]
    return proved


def are_mutex(first: Atom, second: Atom, mutexes: Sequence[MutexGroup]) -> bool:
    return first != second and any(group.most_at_once([first, second]) > 1 for group in mutexes)


def atoms_in(action: Action, role: Role) -> list[Atom]:
    return sorted(literal.atom for literal in literals_of(action) if literal.role is role)


def _deleted_preconditions(action: Action) -> list[Atom]:
    """Beyond STRIPS a delete may not happen, so it proves nothing."""
    needed = atoms_in(action, Role.NEEDS) if is_strips(action) else []
    return [atom for atom in atoms_in(action, Role.DELETES) if atom in needed]


def _seeds(domain: Domain) -> Iterator[Pattern]:
    deleted = {
        atom.predicate for action in domain.actions.values() for atom in _deleted_preconditions(action)
    }
    for predicate in sorted(deleted):
        positions = range(len(domain.predicates[predicate]))
        for size in range(max(len(positions) - 1, 0), len(positions) + 1):
            yield from (Pattern(predicate, key) for key in combinations(positions, size))


def _refinements(group: MutexGroup, effects: Sequence[tuple[list[Atom], list[Atom]]]) -> list[Pattern] | None:
    """The patterns that could balance the first unbalanced add, or None if all are balanced."""
    for added, deleted in effects:
        for key in map(group.key, added):
            if key is not None and key not in map(group.key, deleted):
                return [
                    Pattern(atom.predicate, tuple(map(atom.args.index, key)))
                    for atom in deleted
                    if group.key(atom) is None and set(key) <= set(atom.args)
                ]
    return None
