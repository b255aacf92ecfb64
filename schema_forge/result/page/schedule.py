"""The geometry of a temporal plan's chart. Places and lengths are shares of its width."""

from dataclasses import dataclass
from math import floor, log10

from planners.pddl.values import Plan

MAX_TICKS = 6
LEAST_LENGTH = 0.006


@dataclass(frozen=True)
class Schedule:
    end: float
    bars: list[tuple[float, float]]
    ticks: list[tuple[float, float]]


def schedule_of(plan: Plan) -> Schedule | None:
    """`bars` are a place and a length for each step, and `ticks` a place and a time."""
    if not plan or any(step.start is None for step in plan):
        return None
    spans = [(step.start or 0, step.duration or 0) for step in plan]
    end = max(map(sum, spans))
    width = end or 1
    unit = 10 ** floor(log10(width / MAX_TICKS))
    gap = next(unit * each for each in (1, 2, 5, 10) if width / (unit * each) <= MAX_TICKS)
    bars = [
        (min(start / width, 1 - LEAST_LENGTH), max(length / width, LEAST_LENGTH)) for start, length in spans
    ]
    return Schedule(end, bars, [(each * gap / width, each * gap) for each in range(floor(width / gap) + 1)])
