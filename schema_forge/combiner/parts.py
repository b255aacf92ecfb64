"""Any part of a family as one value, to be combined with `&`, `|` and `~`."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, Protocol, Self

from schema_forge.combiner.family import Box, OptionVector


class Sets(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __invert__(self) -> Self: ...


# Sets in a form that can go to another process.
Stored = Any


class Parts(ABC):
    """Operations may raise `MemoryError`. `any` is at least `all`, and cheaper to work with."""

    none: Sets
    any: Sets

    def __init__(self, sizes: list[int]) -> None:
        self.sizes = sizes
        self._known: dict[tuple[int, int], Sets] = {}

    @cached_property
    def all(self) -> Sets:
        return self.of(tuple((1 << size) - 1 for size in self.sizes))

    @cached_property
    def each(self) -> list[Sets]:
        """For every option of every action, the sets that take it."""
        return [self._taking(action, 1 << n) for action, size in enumerate(self.sizes) for n in range(size)]

    def of(self, box: Box) -> Sets:
        sets = self.any
        for action, mask in reversed(list(enumerate(box))):
            if (action, mask) not in self._known:
                self._known[action, mask] = self._taking(action, mask)
            sets &= self._known[action, mask]
        return sets

    @abstractmethod
    def _taking(self, action: int, mask: int) -> Sets: ...

    @abstractmethod
    def count(self, sets: Any) -> int: ...

    @abstractmethod
    def any_of(self, sets: Any) -> OptionVector | None: ...

    @abstractmethod
    def stored(self, sets: Any) -> Stored: ...

    @abstractmethod
    def restored(self, stored: Stored) -> Sets: ...
