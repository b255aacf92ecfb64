"""Any part of a family as a binary decision diagram, with each action's option as a binary number."""

from itertools import accumulate, pairwise

from oxidd.bdd import BDDFunction, BDDManager

from schema_forge.combiner.family import Box, OptionVector

MAX_NODES = 2**23
CACHE_ENTRIES = 2**17

Sets = BDDFunction


class Diagrams:
    """Operations on the diagrams raise `oxidd.util.DDMemoryError` beyond `MAX_NODES`."""

    def __init__(self, sizes: list[int]) -> None:
        starts = [0, *accumulate((size - 1).bit_length() for size in sizes)]
        self._digits = [range(start, end) for start, end in pairwise(starts)]
        self._manager = BDDManager(MAX_NODES, CACHE_ENTRIES, 1)
        self._manager.add_vars(starts[-1])
        self._options: dict[tuple[int, int], Sets] = {}
        self.all = self.of(tuple((1 << size) - 1 for size in sizes))

    def of(self, *boxes: Box) -> Sets:
        """The sets that are in any of the boxes."""
        if len(boxes) == 1:
            return self._of_box(boxes[0])
        middle = len(boxes) // 2
        return self.of(*boxes[:middle]) | self.of(*boxes[middle:]) if boxes else self._manager.false()

    def _of_box(self, box: Box) -> Sets:
        sets = self._manager.true()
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

    def _numbers(self, digits: range, mask: int) -> Sets:
        if mask == 0 or not digits:
            return self._manager.true() if mask else self._manager.false()
        half = 1 << len(digits) - 1
        high, low = (self._numbers(digits[:-1], part) for part in divmod(mask, 1 << half))
        return self._manager.var(digits[-1]).ite(high, low)
