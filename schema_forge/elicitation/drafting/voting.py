"""Reconciles drafts that list things by name."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item", bound=Hashable)
Value = TypeVar("Value")


def most_typical(drafts: Sequence[Collection[Item]]) -> int:
    """The position of the medoid by Jaccard similarity. The longest draft wins a tie."""
    sets = [set(draft) for draft in drafts]

    def typicality(position: int) -> tuple[float, int]:
        own = sets[position]
        return sum(len(own & other) / (len(own | other) or 1) for other in sets), len(own)

    return max(range(len(sets)), key=typicality)


def tally(drafts: Sequence[Collection[Item]]) -> Counter[Item]:
    """How many drafts hold each item."""
    return Counter(item for draft in drafts for item in dict.fromkeys(draft))


def reconcile(drafts: Sequence[Mapping[Item, Value]]) -> dict[Item, Value]:
    """The medoid draft, plus the items that a majority of the drafts have.

    Drafts name things differently, so they cannot be mixed freely. An item is added only if it co-occurs
    with each agreed item in some draft, which shows that it is not a synonym of one.
    """
    agreed = dict(drafts[most_typical(drafts)])
    for item, count in tally(drafts).items():
        holders = [draft for draft in drafts if item in draft]
        if 2 * count > len(drafts) and all(any(other in draft for draft in holders) for other in agreed):
            agreed.setdefault(item, holders[0][item])
    return agreed
