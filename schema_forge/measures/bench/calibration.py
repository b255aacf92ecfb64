"""Reliability diagrams, expected calibration error and Brier scores of stated probabilities."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from planners.pddl.literals import Literal
from planners.pddl.values import Domain
from schema_forge.candidates.matching import best_matching, hits
from schema_forge.inference.beliefs import Beliefs
from schema_forge.measures.f1 import ordered_literals

BINS = 5

Forecast = tuple[float, bool]


@dataclass(frozen=True, slots=True)
class Bin:
    """The forecasts from `low` to `high`: their mean, and the share that came true."""

    low: float
    high: float
    count: int
    stated: float
    observed: float


@dataclass(frozen=True)
class Reliability:
    """`error` is the expected calibration error, and `brier` the mean squared error."""

    count: int
    error: float
    brier: float
    bins: tuple[Bin, ...]


def literal_forecasts(beliefs: Beliefs, reference: Domain) -> Iterator[Forecast]:
    """Each literal's probability, and whether the reference has it. Likely literals decide the matching."""
    for name, belief in beliefs.items():
        if name in reference.actions:
            stated = {
                part: chance for part, chance in belief.probability.items() if isinstance(part, Literal)
            }
            right = ordered_literals(reference.actions[name])
            found = set(hits(right, best_matching(right, stated)))
            yield from ((chance, literal in found) for literal, chance in stated.items())


def reliability(forecasts: Sequence[Forecast]) -> Reliability | None:
    if not forecasts:
        return None
    groups: dict[int, list[Forecast]] = {}
    for forecast in sorted(forecasts):
        groups.setdefault(min(BINS - 1, int(forecast[0] * BINS)), []).append(forecast)
    bins = [
        Bin(index / BINS, (index + 1) / BINS, len(group), *map(fmean, zip(*group, strict=True)))
        for index, group in groups.items()
    ]
    return Reliability(
        len(forecasts),
        error=sum(each.count * abs(each.stated - each.observed) for each in bins) / len(forecasts),
        brier=fmean((chance - came_true) ** 2 for chance, came_true in forecasts),
        bins=tuple(bins),
    )
