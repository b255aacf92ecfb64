"""Reconciles drafts that list things by name."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item", bound=Hashable)
Value = TypeVar("Value")


def most_typical(drafts: Sequence[Collection[Item]]) -> int:
    """The position of the draft that overlaps most with the others. Of equals, the fullest."""
    sets = [set(draft) for draft in drafts]

    def typicality(position: int) -> tuple[float, int]:
        own = sets[position]
        return sum(len(own & other) / (len(own | other) or 1) for other in sets), len(own)

    return max(range(len(sets)), key=typicality)


def tally(drafts: Sequence[Collection[Item]]) -> Counter[Item]:
    """In how many drafts each item stands."""
    return Counter(item for draft in drafts for item in dict.fromkeys(draft))


def reconcile(drafts: Sequence[Mapping[Item, Value]]) -> dict[Item, Value]:
    """The most typical draft, and what most drafts have beyond it.

    Drafts name things differently, so they cannot be mixed freely. An item joins only if it stands beside
    each of the others in some draft, which shows that it is not a second name for one of them.
    """
    agreed = dict(drafts[most_typical(drafts)])
    for item, count in tally(drafts).items():
        holders = [draft for draft in drafts if item in draft]
        if 2 * count > len(drafts) and all(any(other in draft for draft in holders) for other in agreed):
            agreed.setdefault(item, holders[0][item])
    return agreed
