"""Any part of a family as a binary decision diagram, with each action's option as a binary number."""

from functools import cached_property
from itertools import accumulate, pairwise

from oxidd.bdd import BDDFunction, BDDManager

from schema_forge.combiner.family import Box, OptionVector

MAX_NODES = 2**23
MAX_CACHE_ENTRIES = 2**17

Sets = BDDFunction
# A diagram that can go to another process: each node's variable and two children, children first, and the
# root. Nodes 0 and 1, which are not listed, are no set and every set.
Stored = tuple[tuple[tuple[int, int, int], ...], int]
NO_SETS: Stored = ((), 0)


class Diagrams:
    """Operations on the diagrams raise `oxidd.util.DDMemoryError` beyond `MAX_NODES`.

    `any` is `all` and also the numbers that stand for no option, which makes it a smaller diagram.
    """

    def __init__(self, sizes: list[int]) -> None:
        starts = [0, *accumulate((size - 1).bit_length() for size in sizes)]
        self._digits = [range(start, end) for start, end in pairwise(starts)]
        # Clearing a large cache takes longer than counting a small family.
        self._manager = BDDManager(MAX_NODES, min(MAX_CACHE_ENTRIES, 16 << starts[-1] // 2), 1)
        self._manager.add_vars(starts[-1])
        self._options: dict[tuple[int, int], Sets] = {}
        self.none, self.any = self._manager.false(), self._manager.true()
        self._sizes = sizes

    @cached_property
    def all(self) -> Sets:
        return self.of(tuple((1 << size) - 1 for size in self._sizes))

    @cached_property
    def each(self) -> list[Sets]:
        """For every option of every action, the sets that take it."""
        pairs = zip(self._digits, self._sizes, strict=True)
        return [self._numbers(digits, 1 << option) for digits, size in pairs for option in range(size)]

    def of(self, box: Box) -> Sets:
        sets = self.any
        for action, mask in reversed(list(enumerate(box))):
            if (action, mask) not in self._options:
                self._options[action, mask] = self._numbers(self._digits[action], mask)
            sets &= self._options[action, mask]
        return sets

    def count(self, sets: Sets) -> int:
        return sets.sat_count(self._manager.num_vars())

    def any_of(self, sets: Sets) -> OptionVector | None:
        if (cube := sets.pick_cube()) is None:
            return None
        return tuple(
            sum(1 << place for place, digit in enumerate(own) if cube[digit]) for own in self._digits
        )

    def stored(self, sets: Sets) -> Stored:
        inner: dict[Sets, tuple[int, Sets, Sets]] = {}
        waiting = [sets]
        while waiting:
            if (node := waiting.pop()) not in inner and (children := node.cofactors()):
                inner[node] = (node.node_var() or 0, *children)
                waiting += children
        ordered = sorted(inner.items(), key=lambda each: -each[1][0])
        places = {node: place for place, node in enumerate([self.none, self.any, *dict(ordered)])}
        nodes = tuple((digit, places[high], places[low]) for _, (digit, high, low) in ordered)
        return nodes, places[sets]

    def restored(self, stored: Stored) -> Sets:
        nodes = [self.none, self.any]
        for digit, high, low in stored[0]:
            nodes.append(self._manager.var(digit).ite(nodes[high], nodes[low]))
        return nodes[stored[1]]

    def _numbers(self, digits: range, mask: int) -> Sets:
        if mask == 0 or not digits:
            return self.any if mask else self.none
        half = 1 << len(digits) - 1
        high, low = (self._numbers(digits[:-1], part) for part in divmod(mask, 1 << half))
        return self._manager.var(digits[-1]).ite(high, low)
