"""From what a language model makes of the questions to a logit for each predicate and aspect."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from tqdm import tqdm

from schema_forge.llm.local.features import Vector
from schema_forge.llm.local.proposer import shipped_weights
from schema_forge.llm.local.questions import ANSWERS, Questions
from schema_forge.llm.replies import Tokens

if TYPE_CHECKING:
    from schema_forge.llm.local.branching import Tips
    from schema_forge.llm.local.engine import Transformer

PROBED_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
PROBED_DEPTH = 15  # of 24 layers; the later ones say less about the roles
LEAST_DOUBT = 0.002
ACTIONS_TO_HALF_TRUST = 4
PREDICATES_TO_HALF_TRUST = 2


def read_logits(engine: "Transformer", actions: Sequence[Questions]) -> tuple[Vector, Tokens]:
    """By action, predicate and aspect.

    A small model knows far more than it answers, so the default one has a linear probe of its state.
    """
    weights = shipped_weights()
    probed = np.allclose(engine.fingerprint(), weights["probe.fingerprint"], atol=1e-4)
    rows, tokens = [], Tokens()
    for questions in tqdm(actions, "Reading", unit="action", disable=None, leave=False):
        tips, used = engine.read(questions.opening, questions.lines, PROBED_DEPTH if probed else None)
        rows.append(tips.states.numpy() if probed else _answered(engine, tips))
        tokens += used
    return probe_logits(np.stack(rows), weights) if probed else np.stack(rows), tokens


def probe_logits(states: Vector, weights: Mapping[str, Vector]) -> Vector:
    return contrasted(states - weights["probe.mean"]) @ weights["probe.weight"] + weights["probe.bias"]


def contrasted(states: Vector) -> Vector:
    """Without what a predicate has in every action, which says more about its wording than about its use."""
    for axis, prior in enumerate((ACTIONS_TO_HALF_TRUST, PREDICATES_TO_HALF_TRUST)):
        states = states - states.sum(axis, keepdims=True) / (states.shape[axis] + prior)
    return states


def _answered(engine: "Transformer", tips: "Tips") -> Vector:
    """The logits that follow from the model's own answers."""
    answers = tips.logits[:, [engine.first_token(answer) for answer in ANSWERS]].softmax(1).numpy()
    chances = (answers @ np.array(list(ANSWERS.values()), np.float32)).clip(LEAST_DOUBT, 1 - LEAST_DOUBT)
    return np.asarray(np.log(chances / (1 - chances)))
