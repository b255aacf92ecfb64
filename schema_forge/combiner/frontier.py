"""Hands out a family's sets cheapest first, around the boxes that are ruled out: conflict-directed A*.

Each action is a variable. So is each coupling (avoided, or paid for) and each problem (required, or given up
at a cost above that of any set). Every value of every variable has one bit, the cheapest lowest. A node is a
mask of the values still allowed, and stands first for the cheapest value of each variable.
"""

import math
from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from planners.grounding.masks import bits, union
from planners.search.effort import Effort
from schema_forge.combiner.family import Box, Family, OptionVector

# Whole numbers, so that equal costs are equal in whatever order they were added.
UNITS_PER_COST = 10**9

# Some variable must take one of these values.
Nogood = Sequence[tuple[int, int]]


class SearchNode(NamedTuple):
    priority: int
    bound: int
    ticket: int
    allowed: int
    cost: int


class Proposal(NamedTuple):
    choice: OptionVector
    given_up: frozenset[int]


class Frontier:
    def __init__(self, family: Family, problems: int, max_cost: float = math.inf) -> None:
        costs = [[option.cost for option in options] for options in family.options.values()]
        costs += [[0.0, coupling.cost] for coupling in family.couplings]
        dearest = sum(max(filter(math.isfinite, own), default=0.0) for own in costs)
        self._ceiling = _units(min(max_cost, dearest)) + len(costs)
        self._actions, self._first_problem = len(family.options), len(costs)
        self._fields: list[int] = []
        self._bits: list[dict[int, int]] = []
        self._costs, self._values = [0], [0]  # by a bit's length
        for own in costs:
            self._add_variable({value: _units(cost) for value, cost in enumerate(own) if cost < math.inf})
        self._penalty = self._ceiling + 1 - sum(self._cost_of(field) for field in self._fields)
        for _ in range(problems):
            self._add_variable({0: 0, 1: self._penalty})
        self._lowest = union(field & -field for field in self._fields)
        self._giving_up = union(own[1] for own in self._bits[self._first_problem :])
        self._clauses: list[tuple[int, Nogood]] = []
        self._queue: list[SearchNode] = []
        self._tickets = count()
        self._diving = False
        self._add_couplings(family)
        if all(self._fields):
            self._push(union(self._fields), sum(map(self._cost_of, self._fields)), SearchNode(0, 0, 0, 0, 0))

    def forbid(self, box: Box, problem: int | None = None) -> None:
        """Rules out the box, or with a `problem`, makes its sets give that problem up."""
        escapes = [
            (action, union(bit for option, bit in self._bits[action].items() if not mask >> option & 1))
            for action, mask in enumerate(box)
        ]
        if problem is not None:
            escapes.append((self._first_problem + problem, self._bits[self._first_problem + problem][1]))
        self._add_clause(escapes)

    def cheapest(self, effort: Effort) -> Proposal | None:
        """The same set comes again until it is forbidden or skipped."""
        while self._queue:
            node = self._queue[0]
            effort.spend(len(self._clauses) + 100)
            bound, clause = self._assess(node.allowed, node.cost)
            if clause is None:
                return self._proposal(node.allowed)
            heappop(self._queue)
            if bound > node.bound and clause:
                heappush(self._queue, node._replace(bound=bound))
            else:
                effort.spend(len(clause) * (len(self._clauses) + 300))
                self._split(node, clause)
        return None

    def skip(self) -> None:
        """Passes over the set that `cheapest` gave last, at no cost to later calls."""
        node = heappop(self._queue)
        others = node.allowed ^ self._picked(node.allowed)
        self._split(node, [(action, others & self._fields[action]) for action in range(self._actions)])

    def dive(self) -> None:
        """From now on goes depth first, which finds a good set soon, but perhaps not the best."""
        self._diving = True
        self._queue = [node._replace(priority=0) for node in self._queue]
        heapify(self._queue)

    def _add_variable(self, costs: dict[int, int]) -> None:
        self._bits.append({})
        for value in sorted(costs, key=costs.__getitem__):
            self._bits[-1][value] = 1 << len(self._costs) - 1
            self._costs.append(costs[value])
            self._values.append(value)
        self._fields.append(union(self._bits[-1].values()))

    def _add_couplings(self, family: Family) -> None:
        places = {action: place for place, action in enumerate(family.options)}
        for variable, coupling in enumerate(family.couplings, self._actions):
            escapes: dict[int, int] = {}
            for place, option in sorted((places[action], option) for action, option in coupling.picks):
                escapes[place] = escapes.get(place, 0) | self._fields[place] ^ self._bits[place].get(
                    option, 0
                )
            # Paying comes last, so that the branch that pays holds only sets that must.
            self._add_clause([*escapes.items(), (variable, self._bits[variable].get(1, 0))])

    def _add_clause(self, escapes: Iterable[tuple[int, int]]) -> None:
        clause = [(variable, values) for variable, values in escapes if values]
        self._clauses.append((union(values for _, values in clause), clause))

    def _cost_of(self, values: int) -> int:
        return self._costs[(values & -values).bit_length()]

    def _picked(self, allowed: int) -> int:
        """The lowest bit of every field at once."""
        return allowed ^ allowed & allowed - self._lowest

    def _proposal(self, allowed: int) -> Proposal:
        values = [self._values[bit.bit_length()] for bit in bits(self._picked(allowed))]
        given_up = frozenset(problem for problem, value in enumerate(values[self._first_problem :]) if value)
        return Proposal(tuple(values[: self._actions]), given_up)

    def _assess(self, allowed: int, cost: int) -> tuple[int, Nogood | None]:
        """A lower bound on the node's sets, and the shortest clause that its cheapest set breaks.

        Each broken clause adds what its cheapest way out costs beyond what earlier clauses have charged.
        """
        picked = self._picked(allowed)
        broken = [
            [(variable, left) for variable, values in clause if (left := values & allowed)]
            for escapes, clause in self._clauses
            if not escapes & picked
        ]
        broken.sort(key=len)
        charged: dict[int, int] = {}
        for clause in broken:
            for variable, _ in clause:
                if variable not in charged:
                    charged[variable] = self._costs[(picked & self._fields[variable]).bit_length()]
            extra = min([self._cost_of(values) - charged[variable] for variable, values in clause], default=0)
            if extra > 0:
                cost += extra
                for variable, _ in clause:
                    charged[variable] += extra
        return cost, broken[0] if broken else None

    def _split(self, node: SearchNode, clause: Nogood) -> None:
        """One child for each way out of the clause, and no set in two of them."""
        allowed = node.allowed
        for variable, values in clause:
            if values:
                own = allowed & self._fields[variable]
                self._push(
                    allowed ^ own | values, node.cost + self._cost_of(values) - self._cost_of(own), node
                )
                allowed ^= values

    def _push(self, allowed: int, cost: int, parent: SearchNode) -> None:
        if cost - self._penalty * (self._picked(allowed) & self._giving_up).bit_count() > self._ceiling:
            return
        bound, clause = self._assess(allowed, cost)
        if clause is None or clause:
            priority = parent.priority - 1 if self._diving else 0
            heappush(
                self._queue,
                SearchNode(priority, max(bound, parent.bound), next(self._tickets), allowed, cost),
            )


def _units(cost: float) -> int:
    return round(cost * UNITS_PER_COST)
