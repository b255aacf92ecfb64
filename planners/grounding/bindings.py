"""The ways to give objects to an action's terms."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from operator import itemgetter

from planners.grounding.facts import Arguments
from planners.grounding.masks import TooLarge

Relation = tuple[Arguments, Sequence[Arguments]]


def picker(positions: Sequence[int]) -> Callable[[Arguments], Arguments]:
    """Takes these positions out of a row, as a tuple even if there are fewer than two."""
    if len(positions) > 1:
        return itemgetter(*positions)
    return itemgetter(slice(positions[0], positions[0] + 1) if positions else slice(0))


def join(
    domains: Mapping[str, Sequence[str]], relations: Sequence[Relation], limit: int
) -> tuple[Arguments, list[Arguments]]:
    """The terms, and their values within `domains` that every relation (its terms, its rows) allows."""
    terms: Arguments = ()
    rows: list[Arguments] = [()]
    for args, facts in relations:
        known = [term for term in dict.fromkeys(args) if term in terms]
        new = [term for term in dict.fromkeys(args) if term not in terms]
        key, rest = (picker([args.index(term) for term in part]) for part in (known, new))
        index: dict[Arguments, list[Arguments]] = {}
        for fact in _fitting(args, facts, domains):
            index.setdefault(key(fact), []).append(rest(fact))
        matches = [index.get(found, ()) for found in map(picker([terms.index(term) for term in known]), rows)]
        if sum(map(len, matches)) > limit:
            raise TooLarge
        rows = [row + tail for row, tails in zip(rows, matches, strict=True) for tail in tails]
        terms += tuple(new)
    free = [term for term in domains if term not in terms]
    if len(rows) * math.prod(len(domains[term]) for term in free) > limit:
        raise TooLarge
    tails = list(product(*(domains[term] for term in free))) if rows else []
    return (*terms, *free), [row + tail for row in rows for tail in tails]


def _fitting(
    args: Arguments, facts: Sequence[Arguments], domains: Mapping[str, Sequence[str]]
) -> Sequence[Arguments]:
    for position, term in enumerate(args):
        allowed, first = set(domains[term]), args.index(term)
        facts = [fact for fact in facts if fact[position] in allowed and fact[position] == fact[first]]
    return facts
