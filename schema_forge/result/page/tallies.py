"""The report's counts: the funnel, and the rejections."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from schema_forge.candidates.values import Rejection

LARGEST_IN_FULL = 10**9


@dataclass(frozen=True, slots=True)
class FunnelStage:
    """`share` is the length of the bar, on a logarithmic scale."""

    label: str
    count: str
    share: float


def funnel(counts: Mapping[str, int]) -> list[FunnelStage]:
    longest = math.log(max([1, *counts.values()]) + 1)
    return [
        FunnelStage(label, _number(count), math.log(count + 1) / longest) for label, count in counts.items()
    ]


def _number(count: int) -> str:
    """The number of sets can be too large for a float."""
    if count < LARGEST_IN_FULL:
        return f"{count:,}"
    digits, exponent = f"{Decimal(count):.1e}".split("e+")
    return (
        f"{digits} \N{MULTIPLICATION SIGN} 10{exponent.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
    )


def rejected_replies(rejections: Iterable[Rejection]) -> list[list[Rejection]]:
    """Grouped by reply, so that a reply about a whole domain is shown once."""
    groups: dict[tuple[str, int, str], list[Rejection]] = {}
    for rejection in rejections:
        groups.setdefault((rejection.model, rejection.sample, rejection.text), []).append(rejection)
    return sorted(groups.values(), key=len, reverse=True)
