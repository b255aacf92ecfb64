"""Any part of a family as a binary decision diagram, with each action's option as a binary number."""

from itertools import accumulate, pairwise

from oxidd.bdd import BDDFunction, BDDManager

from schema_forge.combiner.family import OptionVector
from schema_forge.combiner.parts import Parts

MAX_NODES = 2**23
CACHE_ENTRIES = 2**17

# Each node's variable and two children, children first, and the root. Nodes 0 and 1 are `none` and `any`.
Nodes = tuple[tuple[tuple[int, int, int], ...], int]


class Diagrams(Parts):
    """`any` also has the numbers that stand for no option."""

    none: BDDFunction
    any: BDDFunction

    def __init__(self, sizes: list[int]) -> None:
        super().__init__(sizes)
        starts = [0, *accumulate((size - 1).bit_length() for size in sizes)]
        self._digits = [range(start, end) for start, end in pairwise(starts)]
        self._manager = BDDManager(MAX_NODES, CACHE_ENTRIES, 1)
        self._manager.add_vars(starts[-1])
        self.none, self.any = self._manager.false(), self._manager.true()

    def _taking(self, action: int, mask: int) -> BDDFunction:
        return self._numbers(self._digits[action], mask)

    def count(self, sets: BDDFunction) -> int:
        return sets.sat_count(self._manager.num_vars())

    def any_of(self, sets: BDDFunction) -> OptionVector | None:
        if (cube := sets.pick_cube()) is None:
            return None
        return tuple(
            sum(1 << place for place, digit in enumerate(own) if cube[digit]) for own in self._digits
        )

    def stored(self, sets: BDDFunction) -> Nodes:
        inner: dict[BDDFunction, tuple[int, BDDFunction, BDDFunction]] = {}
        waiting = [sets]
        while waiting:
            if (node := waiting.pop()) not in inner and (children := node.cofactors()):
                inner[node] = (node.node_var() or 0, *children)
                waiting += children
        ordered = sorted(inner.items(), key=lambda each: -each[1][0])
        places = {node: place for place, node in enumerate([self.none, self.any, *dict(ordered)])}
        nodes = tuple((digit, places[high], places[low]) for _, (digit, high, low) in ordered)
        return nodes, places[sets]

    def restored(self, stored: Nodes) -> BDDFunction:
        nodes = [self.none, self.any]
        for digit, high, low in stored[0]:
            nodes.append(self._manager.var(digit).ite(nodes[high], nodes[low]))
        return nodes[stored[1]]

    def _numbers(self, digits: range, mask: int) -> BDDFunction:
        if mask == 0 or not digits:
            return self.any if mask else self.none
        half = 1 << len(digits) - 1
        high, low = (self._numbers(digits[:-1], part) for part in divmod(mask, 1 << half))
        return self._manager.var(digits[-1]).ite(high, low)
