"""The settings of a training run. The defaults made the shipped encoder."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    base: str = "sentence-transformers/all-MiniLM-L6-v2"
    steps: int = 6000
    learning_rate: float = 2e-4
    seed: int = 0
