"""Any part of a small family as a whole number, with one bit for each set."""

from itertools import accumulate
from operator import mul

from schema_forge.combiner.family import OptionVector
from schema_forge.combiner.parts import Parts


class Bitmaps(Parts):
    """A set's place has its options as digits, the first action's lowest."""

    def __init__(self, sizes: list[int]) -> None:
        super().__init__(sizes)
        self._strides = list(accumulate(sizes, mul, initial=1))
        self._every = (1 << self._strides[-1]) - 1
        self.none, self.any = 0, self._every

    def _taking(self, action: int, mask: int) -> int:
        stride, period = self._strides[action : action + 2]
        sets = sum((1 << stride) - 1 << n * stride for n in range(self.sizes[action]) if mask >> n & 1)
        while period < self._strides[-1]:
            sets, period = sets | sets << period, 2 * period
        return sets & self._every

    def count(self, sets: int) -> int:
        return sets.bit_count()

    def any_of(self, sets: int) -> OptionVector | None:
        place = (sets & -sets).bit_length() - 1
        digits = zip(self._strides, self.sizes, strict=False)
        return tuple(place // stride % size for stride, size in digits) if sets else None

    def stored(self, sets: int) -> int:
        return sets

    def restored(self, stored: int) -> int:
        return stored
