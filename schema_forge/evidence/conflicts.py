"""Conflict-directed diagnosis: the cheapest defaults to give up so that a circuit can be satisfied.

Each unsatisfiable core is kept, and a greedy hitting set of the cores is the next guess. So one more clause
costs a few calls of an incremental solver, where a MaxSAT solver would start again.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set

from schema_forge.evidence.circuit import Circuit

# The defaults that are given up.
Diagnosis = frozenset[int]
PASSES = 3
MAX_RIVALS = 40


class Diagnoser:
    """`costs` maps each default, a literal of the circuit, to the log odds that are lost without it."""

    def __init__(self) -> None:
        from pysat.solvers import Solver

        self.circuit = Circuit()
        self.costs: dict[int, float] = {}
        self.conflicts: list[frozenset[int]] = []
        self._solver = Solver(name="minisat22")
        self._loaded = 0
        self._used: set[int] = set()
        self._defaults: list[int] = []

    def cost(self, diagnosis: Iterable[int]) -> float:
        return math.fsum(self.costs[each] for each in diagnosis)

    def diagnose(self, given: Set[int] = frozenset()) -> Diagnosis | None:
        """A minimal diagnosis under which the `given` literals hold, or None if they cannot."""
        best: set[int] | None = None
        for _ in range(PASSES):
            known = len(self.conflicts)
            if (found := self._greedy(given)) is None:
                return None
            if best is None or self.cost(found) < self.cost(best):
                best = found
            if known == len(self.conflicts):
                break
        return frozenset([*(best or ()), *(-each for each in given if -each in self.costs)])

    def _greedy(self, given: Set[int]) -> set[int] | None:
        costs, fixed = self.costs, {abs(each) for each in given}
        pending = [
            conflict - given
            for conflict in self.conflicts
            if all(each in given or (each in costs and abs(each) not in fixed) for each in conflict)
        ]
        if not all(pending):
            return None
        chosen = _hitting_set(pending, costs)
        free = [each for each in self._assumable() if abs(each) not in fixed]
        while conflict := self._conflict([*given, *(each for each in free if each not in chosen)]):
            if not (rest := conflict - given):
                return None
            pending.append(rest)
            chosen.add(min(rest, key=lambda each: (costs[each], abs(each))))
        for default in sorted(chosen, key=lambda each: (-costs[each], abs(each))):
            chosen.remove(default)
            if any(default in each and chosen.isdisjoint(each) for each in pending) or self._conflict(
                [*given, *(each for each in free if each not in chosen)]
            ):
                chosen.add(default)
        return chosen

    def prices(self, defaults: Iterable[int], diagnosis: Diagnosis, given: Set[int]) -> dict[int, float]:
        """For each default, about what it costs to decide it the other way and mend what that breaks."""
        prices = {each: -self.costs[each] if each in diagnosis else self.costs[each] for each in defaults}
        false = {each if each in diagnosis else -each for each in self._assumable()}
        mending: dict[int, float] = defaultdict(float)
        for conflict in self.conflicts:
            if len(escapes := conflict & false) == 1:
                (escape,) = escapes
                odds = sum(math.exp(-self.costs.get(each, 0)) for each in conflict - escapes - given)
                default = escape if escape in self.costs else -escape
                mending[default] = max(mending[default], -math.log(odds) if odds else math.inf)
        return {each: price + mending[each] for each, price in prices.items()}

    def allows(self, diagnosis: Set[int]) -> bool:
        """Whether exactly these defaults can be wrong."""
        assumed = [-each if each in diagnosis else each for each in self._assumable()]
        return bool(self._solver.solve(assumptions=assumed))

    def forced(self, diagnosis: Set[int], free: Set[int]) -> set[int]:
        """Those of the `free` defaults that must hold if the others are as the diagnosis says.

        One propagation finds them, where `allows` would take a search for each.
        """
        assumed = [-each if each in diagnosis else each for each in self._assumable() if each not in free]
        return set(self._solver.propagate(assumptions=assumed)[1]) & free

    def conflict_without(self, diagnosis: Diagnosis, default: int) -> frozenset[int]:
        """The literals that cannot all hold if this default does after all."""
        return frozenset(() if self.allows(diagnosis - {default}) else self._solver.get_core())

    def rivals(self, diagnosis: Diagnosis, default: int) -> Iterator[int]:
        """The defaults of which each could be given up in the place of this one, the cheapest first."""
        rest = diagnosis - {default}
        suspects = (self.conflict_without(diagnosis, default) & self.costs.keys()) - {default}
        for other in sorted(suspects, key=lambda each: (self.costs[each], abs(each)))[:MAX_RIVALS]:
            if self.allows(rest | {other}):
                yield other

    def _conflict(self, assumed: list[int]) -> frozenset[int]:
        if self._solver.solve(assumptions=assumed):
            return frozenset()
        self.conflicts.append(frozenset(self._solver.get_core()))
        return self.conflicts[-1]

    def _assumable(self) -> list[int]:
        """The defaults that the clauses mention, the dearest first."""
        if new := self.circuit.clauses[self._loaded :]:
            self._solver.append_formula(new)
            self._loaded += len(new)
            self._used.update(abs(each) for clause in new for each in clause)
            used = (each for each in self.costs if abs(each) in self._used)
            self._defaults = sorted(used, key=lambda each: -self.costs[each])
        return self._defaults


def _hitting_set(conflicts: list[frozenset[int]], costs: Mapping[int, float]) -> set[int]:
    chosen = {member for each in conflicts if len(each) == 1 for member in each}
    while conflicts := [each for each in conflicts if chosen.isdisjoint(each)]:
        dearest = max(conflicts, key=lambda conflict: min(map(costs.__getitem__, conflict)))
        hits = {member: sum(member in each for each in conflicts) for member in dearest}
        chosen.add(min(dearest, key=lambda member: (costs[member] / hits[member], abs(member))))
    return chosen
