"""The fitted weights: a logistic model for literals, and a hazard model for plans."""

import json
from collections.abc import Collection, Mapping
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
    return sum(weights.get(name, 0.0) * value for name, value in cues.items())


def without_steps(weights: Mapping[str, float], steps: Collection[str]) -> dict[str, float]:
    """A cue belongs to the step that it is named after."""
    return {name: weight for name, weight in weights.items() if set(name.split()).isdisjoint(steps)}
