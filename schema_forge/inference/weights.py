"""The few fitted weights: a logistic model for literals, and a hazard model for plans."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

SHIPPED = Path(__file__).with_name("weights.json")

Cues = Mapping[str, float]


@dataclass(frozen=True)
class Weights:
    literals: Mapping[str, float]
    plans: Mapping[str, float]


@cache
def shipped_weights() -> Weights:
    return Weights(**json.loads(SHIPPED.read_text(encoding="utf-8")))


def weighted_sum(cues: Cues, weights: Mapping[str, float]) -> float:
    return sum(weights[name] * value for name, value in cues.items())
