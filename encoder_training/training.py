"""The training loop. Each step draws its batch from the seed and its own number, so a run can resume."""

import io
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from sentence_transformers import SentenceTransformer
from tqdm import tqdm

from encoder_training.batches import draw_batch, prepare_domain
from encoder_training.corpus.loading import Entry
from encoder_training.loss import contrastive_loss
from encoder_training.mining import mine_lookalikes
from encoder_training.recipe import Recipe
from planners.errors import InputError
from schema_forge.support.errors import ModelError
from schema_forge.support.storage import replace_file

CHECKPOINT_STEPS = 100
MINING_STEPS = 1000
WARM_UP_SHARE = 0.05


def load_base(name: str, device: str | None = None) -> SentenceTransformer:
    try:
        model = SentenceTransformer(name, device=device)
    except (OSError, ValueError, RuntimeError, AssertionError) as error:
        raise InputError(
            f"cannot load the base model {name} on {device or 'this machine'}: {error}"
        ) from None
    if model.transformers_model is None or not getattr(model.tokenizer, "is_fast", False):
        raise InputError(f"the base model {name} is not a text transformer with a tokenizer.json")
    return model.float()


def fine_tune(model: SentenceTransformer, entries: Sequence[Entry], recipe: Recipe, checkpoint: Path) -> None:
    """Train the model in place, going on from the checkpoint if there is one."""
    domains = [prepare_domain(entry) for entry in entries]
    optimiser = torch.optim.AdamW(_prepare(model), fused=True)
    state = _restore(checkpoint, model, optimiser)
    lookalikes = state.get("lookalikes", {})
    done = state.get("done", 0)
    steps = tqdm(range(done, recipe.steps), "training", recipe.steps, initial=done, unit="step", disable=None)
    for step in steps:
        if step % MINING_STEPS == 0:
            lookalikes = mine_lookalikes(domains, model)
        loss = contrastive_loss(model, draw_batch(domains, lookalikes, Random(f"{recipe.seed} {step}")))
        if not loss.isfinite():
            raise ModelError(f"training diverged at step {step}; try a lower --learning-rate")
        _descend(loss, optimiser, recipe.learning_rate * _rate_factor(step, recipe.steps))
        steps.set_postfix(loss=f"{loss.item():.2f}", refresh=False)
        if (step + 1) % CHECKPOINT_STEPS == 0:
            _save(checkpoint, model, optimiser, done=step + 1, lookalikes=lookalikes)


def _prepare(model: SentenceTransformer) -> list[torch.nn.Parameter]:
    """The parameters to train. Word embeddings stay, so that words outside the corpus keep their places."""
    assert model.transformers_model is not None
    model.transformers_model.get_input_embeddings().requires_grad_(False)
    model.eval()  # no dropout: it is slow on a CPU, and the batches are never the same twice
    return [parameter for parameter in model.parameters() if parameter.requires_grad]


def _rate_factor(step: int, steps: int) -> float:
    """Linear warm-up, then linear decay."""
    warm_up = max(WARM_UP_SHARE * steps, 1)
    return min((step + 1) / warm_up, (steps - step) / max(steps - warm_up, 1))


def _descend(loss: torch.Tensor, optimiser: torch.optim.Optimizer, rate: float) -> None:
    (group,) = optimiser.param_groups
    group["lr"] = rate
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
    optimiser.step()


def _save(
    path: Path, model: SentenceTransformer, optimiser: torch.optim.Optimizer, **progress: object
) -> None:
    # Given a path, torch reports a full disk as a RuntimeError.
    state = io.BytesIO()
    torch.save({"model": model.state_dict(), "optimiser": optimiser.state_dict(), **progress}, state)
    replace_file(path, state.getvalue())


def _restore(path: Path, model: SentenceTransformer, optimiser: torch.optim.Optimizer) -> dict[str, Any]:
    if not path.exists():
        return {}
    state: dict[str, Any] = torch.load(path, map_location=model.device, weights_only=True)
    model.load_state_dict(state.pop("model"))
    optimiser.load_state_dict(state.pop("optimiser"))
    return state
