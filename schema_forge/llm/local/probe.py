"""From what a language model makes of the questions to a logit for each predicate and aspect."""

from typing import TYPE_CHECKING

import numpy as np

from schema_forge.llm.local.features import Numbers
from schema_forge.llm.local.proposer import shipped_weights
from schema_forge.llm.local.questions import ANSWERS, Questions
from schema_forge.replies.values import Tokens

if TYPE_CHECKING:
    from schema_forge.llm.local.engine import Engine

PROBED_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
PROBED_DEPTH = 15  # of 24 layers; the later ones say less about the roles
LEAST_DOUBT = 0.002


def read_logits(engine: "Engine", questions: Questions) -> tuple[Numbers, Tokens]:
    """A small model knows far more than it answers, so the default one has a linear probe of its state."""
    weights = shipped_weights()
    if np.allclose(engine.fingerprint(), weights["probe.fingerprint"], atol=1e-4):
        tips, tokens = engine.read(questions.opening, questions.lines, PROBED_DEPTH)
        return tips.states.numpy() @ weights["probe.weight"] + weights["probe.bias"], tokens
    tips, tokens = engine.read(questions.opening, questions.lines, None)
    answers = tips.logits[:, [engine.first_token(answer) for answer in ANSWERS]].softmax(1).numpy()
    chances = (answers @ np.array(list(ANSWERS.values()), np.float32)).clip(LEAST_DOUBT, 1 - LEAST_DOUBT)
    return np.log(chances / (1 - chances)), tokens
