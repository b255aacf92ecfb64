"""Draws a schema from the cues about an action, one legal choice at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from planners.pddl.literals import Role
from planners.pddl.values import Action
from schema_forge.llm.local.features import ActionCues, Vector, literal_features, term_features
from schema_forge.llm.local.questions import ASPECTS
from schema_forge.llm.local.sketch import Sketch, Slot

WEIGHTS = Path(__file__).with_name("weights.npz")
TEMPERATURE = 0.6


@dataclass(frozen=True)
class ChoiceModel:
    """A network with one hidden layer, which gives each row of features a logit."""

    inner: Vector
    bias: Vector
    outer: Vector

    def __call__(self, rows: Sequence[Sequence[float]]) -> Vector:
        hidden = np.asarray(rows, np.float32) @ self.inner + self.bias
        return np.asarray(np.maximum(hidden, 0) @ self.outer)


@dataclass(frozen=True)
class Proposer:
    literals: ChoiceModel
    terms: ChoiceModel

    def propose(self, cues: ActionCues, seed: int, temperature: float = TEMPERATURE) -> Action:
        random = np.random.default_rng(seed)
        sketch = Sketch(cues.vocabulary)

        def draw(logits: Vector) -> int:
            return int(np.argmax(logits + temperature * random.gumbel(size=len(logits))))

        def add_literal(slot: Slot) -> None:
            for _ in cues.vocabulary.predicates[slot.predicate]:
                terms = sketch.terms(slot)
                logits = self.terms([term_features(cues, sketch, slot, term) for term in terms])
                slot = sketch.fill(slot, terms[draw(logits)])
            sketch.close(slot)

        def wants_more(predicate: str, role: Role) -> bool:
            return draw(np.append(0, self.literals([literal_features(cues, sketch, predicate, role)]))) == 1

        for place in cues.places():
            while sketch.has_room(*place) and wants_more(*place):
                add_literal(Slot(*place))
        if all(literal.role.is_condition for literal in sketch.literals):
            add_literal(_likeliest_effect(cues))
        return sketch.action(cues.action)


def _likeliest_effect(cues: ActionCues) -> Slot:
    effects = [Slot(predicate, role) for predicate, role in cues.places() if not role.is_condition]
    return max(effects, key=lambda slot: float(cues.rows[slot.predicate][ASPECTS.index(slot.role)]))


@cache
def shipped_weights() -> Mapping[str, Vector]:
    with np.load(WEIGHTS) as file:
        return dict(file)


def proposer_from(weights: Mapping[str, Vector]) -> Proposer:
    def scorer(name: str) -> ChoiceModel:
        return ChoiceModel(weights[f"{name}.inner"], weights[f"{name}.bias"], weights[f"{name}.outer"])

    return Proposer(scorer("literals"), scorer("terms"))
