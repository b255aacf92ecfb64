"""Cluster bootstrap intervals: whole tasks are resampled, as one task's problems are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

RESAMPLES = 2000
COVERAGE = 0.95


@dataclass(frozen=True, slots=True)
class Estimate:
    """One task alone gives no interval."""

    mean: float
    low: float | None = None
    high: float | None = None


def ratio(parts: Sequence[float], wholes: Sequence[float], scale: float = 1.0) -> Estimate:
    """The sum of the tasks' parts over the sum of their wholes, times `scale`."""
    counted = np.array([pair for pair in zip(parts, wholes, strict=True) if pair[1]], dtype=float)
    if not len(counted):
        return Estimate(0.0)
    part, whole = counted.sum(axis=0)
    mean = float(scale * part / whole)
    if len(counted) == 1:
        return Estimate(mean)
    totals = np.random.default_rng(0).choice(counted, (RESAMPLES, len(counted))).sum(axis=1)
    low, high = np.quantile(scale * totals[:, 0] / totals[:, 1], [(1 - COVERAGE) / 2, (1 + COVERAGE) / 2])
    return Estimate(mean, float(low), float(high))
