"""Each ground fact as a hidden Markov chain of two states, which the actions' parts drive.

A part is a switch, known by its number. All costs are log odds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

# What it costs that a fact changes against the rules, and that a step breaks one of its conditions.
CHANGE, BROKEN = 6.0, 4.0
MAX_ROUNDS = 8
TIE = 1e-6


class Segment(NamedTuple):
    """A stretch in which a fact stays as it is.

    The step before it may add or delete the fact, and the step after it may need or forbid it. `if_false`
    and `if_true` are what each value costs, given what was observed.
    """

    adds: tuple[int, ...]
    deletes: tuple[int, ...]
    needs: tuple[int, ...]
    forbids: tuple[int, ...]
    if_false: float
    if_true: float


Timeline = tuple[Segment, ...]


def effect_on(segment: Segment, on: Set[int]) -> bool | None:
    """An add wins over a delete."""
    return True if not on.isdisjoint(segment.adds) else None if on.isdisjoint(segment.deletes) else False


def _own_costs(segment: Segment, on: Set[int]) -> tuple[float, float]:
    return (
        segment.if_false + (0 if on.isdisjoint(segment.needs) else BROKEN),
        segment.if_true + (0 if on.isdisjoint(segment.forbids) else BROKEN),
    )


def _forward(timeline: Timeline, on: Set[int]) -> Iterator[tuple[float, float]]:
    """Viterbi: the least cost up to each segment, if the fact is false there and if it is true."""
    false = true = 0.0
    for segment in timeline:
        if (effect := effect_on(segment, on)) is None:
            false, true = min(false, true + CHANGE), min(true, false + CHANGE)
        else:
            least = min(false, true)
            false, true = (least + CHANGE, least) if effect else (least, least + CHANGE)
        if_false, if_true = _own_costs(segment, on)
        false, true = false + if_false, true + if_true
        yield false, true


def cost_of(timeline: Timeline, on: Set[int]) -> float:
    *_, last = _forward(timeline, on)
    return min(last)


def odds_along(timeline: Timeline, on: Set[int]) -> list[float]:
    """The log odds that the fact is true in each segment, given the whole timeline."""
    odds, false, true = [], 0.0, 0.0
    for segment, so_far in reversed(list(zip(timeline, _forward(timeline, on), strict=True))):
        odds.append(round(so_far[0] + false - so_far[1] - true, 6))
        if_false, if_true = _own_costs(segment, on)
        false, true = false + if_false, true + if_true
        stays = min(false, true + CHANGE), min(true, false + CHANGE)
        false, true = stays if (effect := effect_on(segment, on)) is None else (stays[effect],) * 2
    return odds[::-1]


class SwitchSearch:
    """Hill climbing from the `believed` switches and the effects that are often seen.

    It pays `costs` for each switch that it leaves flipped.
    """

    def __init__(self, timelines: Iterable[Timeline], believed: Set[int], costs: Mapping[int, float]) -> None:
        self.believed, self.costs, self.on = believed, costs, set(believed)
        counts = Counter(timelines)
        self._timelines, self._counts = list(counts), list(counts.values())
        self.on |= _often_seen(counts) & costs.keys()
        self._cost = [cost_of(each, self.on) for each in self._timelines]
        self._touched: dict[int, list[int]] = defaultdict(list)
        for index, timeline in enumerate(self._timelines):
            for switch in {switch for segment in timeline for own in segment[:4] for switch in own}:
                self._touched[switch].append(index)

    def climb(self) -> None:
        for _ in range(MAX_ROUNDS):
            gains = {switch: self._gain(switch) for switch in self._promising()}
            if not (better := [switch for switch, gain in gains.items() if gain > TIE]):
                return
            for switch in sorted(better, key=lambda each: (-round(gains[each], 6), each)):
                if self._gain(switch) > TIE:
                    self.on ^= {switch}
                    for index in self._touched[switch]:
                        self._cost[index] = cost_of(self._timelines[index], self.on)

    def misfit(self, switch: int) -> float:
        """How much worse the logs would fit with the switch flipped."""
        flipped = self.on ^ {switch}
        return sum(
            self._counts[index] * (cost_of(self._timelines[index], flipped) - self._cost[index])
            for index in self._touched[switch]
        )

    def _gain(self, switch: int) -> float:
        is_flipped = (switch in self.on) != (switch in self.believed)
        return (self.costs[switch] if is_flipped else -self.costs[switch]) - self.misfit(switch)

    def _promising(self) -> set[int]:
        """Those that are flipped already, and those that might mend a timeline that does not fit."""
        found = set(self.on ^ self.believed)
        for timeline in (each for each, cost in zip(self._timelines, self._cost, strict=True) if cost):
            found.update(_mending(timeline, self.on))
        return found & self.costs.keys()


def _often_seen(timelines: Mapping[Timeline, int]) -> set[int]:
    """The effects whose change shows at most of their steps. One at a time, they might each gain nothing."""
    balance = Counter[int]()
    for timeline, count in timelines.items():
        for before, after in pairwise(timeline):
            rises, falls = before.if_true and after.if_false, before.if_false and after.if_true
            for switches, is_seen in ((after.adds, rises), (after.deletes, falls)):
                for switch in switches:
                    balance[switch] += count if is_seen else -count
    return {switch for switch, each in balance.items() if each > 0}


def _mending(timeline: Sequence[Segment], on: Set[int]) -> Iterator[int]:
    """An effect is of no use if the fact was seen at its value before it, or at the other one after it."""
    before = 0.0
    for segment in timeline:
        after = segment.if_false - segment.if_true
        yield from (switch for own in segment[:4] for switch in own if switch in on)
        yield from segment.adds if before < BROKEN and after > -BROKEN else ()
        yield from segment.deletes if before > -BROKEN and after < BROKEN else ()
        before = after
