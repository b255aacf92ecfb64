"""The best one-to-one matching of variables between two sets of literals, by branch and bound.

A *hit* is one way to rename a literal into a target literal. Sets of hits are bit sets. Deciding a variable
strikes out the hits that disagree, and the hits that are left at the end all hold together.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass

from planners.pddl.formulas import is_variable
from planners.pddl.literals import Literal

Allowed = Callable[[str, str], bool]
Shape = tuple[object, ...]

# Real actions stay far below both limits. Past them the matching is still one-to-one, if not the best.
MAX_WORK = 1_000_000
MAX_HITS = 20_000
TOLERANCE = 1e-9


def best_matching(
    literals: Collection[Literal], target: Mapping[Literal, float], allowed: Allowed | None = None
) -> dict[str, str]:
    """The renaming of variables under which `literals` hit the greatest weight of `target`.

    `allowed(variable, target_variable)` can rule pairs out. Constants match only themselves. A variable
    that takes part in no hit is left out, so its name may clash with one of the target's. Ties go by order
    of appearance: pass ordered collections where the choice among equals matters.
    """
    return _Search(literals, target, allowed).run()


def hits(literals: Collection[Literal], matching: Mapping[str, str]) -> Iterator[Literal]:
    """The renamed literals, without those that have a variable outside the matching."""
    for literal in literals:
        if all(term in matching or not is_variable(term) for term in literal.atom.args):
            yield literal.bind(matching)


@dataclass(frozen=True, slots=True)
class _Group:
    """The hits among literals of one shape: those of each literal, and those on each target."""

    by_literal: list[int]
    by_target: list[tuple[int, float]]


class _Search:
    def __init__(
        self, literals: Collection[Literal], target: Mapping[Literal, float], allowed: Allowed | None
    ) -> None:
        self.allowed = allowed
        self.weights: list[float] = []
        self.hits_with_pair: dict[str, dict[str, int]] = defaultdict(dict)
        self.hits_from: dict[str, int] = defaultdict(int)
        self.hits_onto: dict[str, int] = defaultdict(int)
        self.width = max(1, MAX_HITS // max(1, len(literals)))
        wanted = _by_shape(sorted((aim for aim in target if target[aim] > 0), key=lambda aim: -target[aim]))
        self.groups = [
            self._group(alike, {aim: target[aim] for aim in wanted[shape]})
            for shape, alike in _by_shape(dict.fromkeys(literals)).items()
            if shape in wanted
        ]
        self.work_per_bound = len(literals) + len(target)

    def _group(self, literals: list[Literal], target: Mapping[Literal, float]) -> _Group:
        aims = list(target.items())
        by_literal, by_target = [0] * len(literals), [0] * len(aims)
        for row, literal in enumerate(literals):
            start = max(0, min(row, len(aims) - self.width))
            for column, (aim, weight) in enumerate(aims[start : start + self.width], start):
                bit = self._add_hit(literal, aim, weight)
                by_literal[row] |= bit
                by_target[column] |= bit
        return _Group(by_literal, list(zip(by_target, target.values(), strict=True)))

    def _add_hit(self, literal: Literal, aim: Literal, weight: float) -> int:
        pairs = [pair for pair in zip(literal.atom.args, aim.atom.args, strict=True) if is_variable(pair[0])]
        if self.allowed and not all(self.allowed(*pair) for pair in pairs):
            return 0
        bit = 1 << len(self.weights)
        self.weights.append(weight)
        for own, other in pairs:
            self.hits_with_pair[own][other] = self.hits_with_pair[own].get(other, 0) | bit
            self.hits_from[own] |= bit
            self.hits_onto[other] |= bit
        return bit

    def run(self) -> dict[str, str]:
        # Variables with the fewest partners first: they are nearly decided, and they narrow the others.
        variables = sorted(self.hits_with_pair, key=lambda name: len(self.hits_with_pair[name]))
        best_weight, best_hits, work = -1.0, 0, 0
        everything = (1 << len(self.weights)) - 1
        stack = [(self._bound(everything), 0, everything)]
        while stack and (work < MAX_WORK or best_weight < 0):
            bound, depth, alive = stack.pop()
            if bound <= best_weight + TOLERANCE:
                continue
            if depth == len(variables):
                best_weight, best_hits = bound, alive
                continue
            branches = self._branches(variables[depth], alive)
            if work >= MAX_WORK:
                stack.append((bound, depth + 1, branches[0]))
                continue
            work += len(branches) * self.work_per_bound
            bounded = [(self._bound(rest), depth + 1, rest) for rest in reversed(branches)]
            stack += sorted(bounded, key=lambda entry: round(entry[0], 9))
        return {
            own: other
            for own, partners in self.hits_with_pair.items()
            for other, bits in partners.items()
            if bits & best_hits
        }

    def _branches(self, variable: str, alive: int) -> list[int]:
        """What is left after each choice of a partner for the variable, and last after choosing none."""
        without = alive & ~self.hits_from[variable]
        partners = self.hits_with_pair[variable].items()
        return [
            *(without & ~self.hits_onto[other] | alive & bits for other, bits in partners if alive & bits),
            without,
        ]

    def _bound(self, alive: int) -> float:
        """No literal hits twice, and no target is hit twice. Exact once every variable is decided."""
        total = 0.0
        for group in self.groups:
            # A literal's hits are numbered from the heaviest, so its lowest bit is its best.
            best = [
                self.weights[(left & -left).bit_length() - 1]
                for bits in group.by_literal
                if (left := bits & alive)
            ]
            if len(best) > 1:
                open_targets = [weight for bits, weight in group.by_target if bits & alive]
                total += min(sum(best), sum(open_targets[: len(best)]))
            elif best:
                total += best[0]
        return total


def _by_shape(literals: Collection[Literal]) -> dict[Shape, list[Literal]]:
    """Literals have the same shape when one is a one-to-one renaming of the other."""
    groups: dict[Shape, list[Literal]] = {}
    for literal in literals:
        terms = literal.atom.args
        pattern = [terms.index(term) if is_variable(term) else term for term in terms]
        groups.setdefault((literal.role, literal.atom.predicate, *pattern), []).append(literal)
    return groups
