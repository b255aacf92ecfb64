"""The Tseitin encoding of Boolean gates. A wire is a DIMACS literal, so its negation is its minus."""

from collections.abc import Iterable
from itertools import combinations

TRUE = 1
FALSE = -1


class Circuit:
    def __init__(self) -> None:
        self.clauses: list[list[int]] = [[TRUE]]
        self._wires = 1
        self._gates: dict[frozenset[int], int] = {}

    def new(self) -> int:
        self._wires += 1
        return self._wires

    def all_of(self, wires: Iterable[int]) -> int:
        inputs = frozenset(wires) - {TRUE}
        if FALSE in inputs:
            return FALSE
        if len(inputs) <= 1:
            return next(iter(inputs), TRUE)
        if inputs not in self._gates:
            gate = self._gates[inputs] = self.new()
            self.clauses += [[gate, *(-each for each in inputs)], *([-gate, each] for each in inputs)]
        return self._gates[inputs]

    def any_of(self, wires: Iterable[int]) -> int:
        return -self.all_of([-each for each in wires])

    def one_of(self, count: int) -> list[int]:
        """New wires of which at most one is true."""
        wires = [self.new() for _ in range(count)]
        self.clauses += ([-first, -second] for first, second in combinations(wires, 2))
        return wires
