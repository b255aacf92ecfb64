"""The few fitted weights: one logistic model for literals, and one for plans."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from schema_forge.inference.beliefs import from_log_odds

SHIPPED = Path(__file__).with_name("weights.json")

Cues = Mapping[str, float]


@dataclass(frozen=True)
class Weights:
    literals: Mapping[str, float]
    plans: Mapping[str, float]


@cache
def shipped_weights() -> Weights:
    return Weights(**json.loads(SHIPPED.read_text(encoding="utf-8")))


def weigh(cues: Cues, weights: Mapping[str, float]) -> float:
    return from_log_odds(sum(weights[name] * value for name, value in cues.items()))
