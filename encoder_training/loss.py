"""The contrastive (InfoNCE) loss, over the same late-interaction similarity that scoring uses."""

from collections.abc import Sequence
from itertools import groupby

import torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.util import batch_to_device
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pad_sequence

from encoder_training.batches import UNRELATED, Batch
from schema_forge.scoring.encoder import PRIOR_CLAUSES, PRIOR_SUPPORT
from schema_forge.scoring.rendering import Clauses

SCALE = 60.0
NEAR_WEIGHT = 0.5
BACKWARDS_WEIGHT = 0.5


def contrastive_loss(model: SentenceTransformer, batch: Batch) -> torch.Tensor:
    """Each description must pick its schema, and prefer its nearer misses to further ones and to the rest.

    Each right schema must also pick its description, which makes scores comparable from action to action.
    """
    logits = SCALE * similarities(model, batch.descriptions, batch.schemas)
    distances = torch.tensor(batch.distances, device=logits.device)
    right, near = distances == 0, (distances > 0) & (distances < UNRELATED)
    forwards, backwards = _cross_entropy(logits, distances), _cross_entropy(logits.T, distances.T).T
    misses = forwards[near].sum() / near.sum().clamp(min=1)
    return forwards[right].mean() + NEAR_WEIGHT * misses + BACKWARDS_WEIGHT * backwards[right].mean()


def _cross_entropy(logits: torch.Tensor, distances: torch.Tensor) -> torch.Tensor:
    """The cross-entropy of picking each entry over those of its row that are further off."""
    itself = torch.eye(logits.shape[1], dtype=torch.bool, device=logits.device)
    rivals = (distances[:, None, :] > distances[:, :, None]) | itself
    return logits[:, None, :].masked_fill(~rivals, -torch.inf).logsumexp(dim=-1) - logits


def similarities(
    model: SentenceTransformer, descriptions: Sequence[str], schemas: Sequence[Clauses]
) -> torch.Tensor:
    """What `Encoder.compare` gives for each description and each schema, with gradients."""
    clauses = list(dict.fromkeys(clause for schema in schemas for clause in schema))
    with torch.autocast(model.device.type, torch.bfloat16, enabled=_has_fast_bfloat16(model.device)):
        first, second = _token_vectors(model, descriptions), _token_vectors(model, clauses)
    weights, clause_weights = normalize(first.norm(dim=-1), p=1), normalize(second.norm(dim=-1), p=1)
    cosines = torch.einsum("dih,cjh->dcij", normalize(first, dim=-1), normalize(second, dim=-1))
    padding = (weights == 0)[:, None, :, None] | (clause_weights == 0)[None, :, None, :]
    cosines = cosines.masked_fill(padding, -1.0)

    counts = cosines.new_tensor([[schema.count(clause) for clause in clauses] for schema in schemas])
    coverages = cosines.max(dim=3).values[:, None].masked_fill((counts == 0)[None, :, :, None], -1.0)
    covered = (coverages.max(dim=2).values * weights[:, None]).sum(dim=-1)
    supports = (cosines.max(dim=2).values * clause_weights).sum(dim=-1)
    supported = (supports @ counts.T + PRIOR_CLAUSES * PRIOR_SUPPORT) / (counts.sum(dim=1) + PRIOR_CLAUSES)
    return (covered + supported) / 2


def _token_vectors(model: SentenceTransformer, texts: Sequence[str]) -> torch.Tensor:
    """By text and token, padded with zeros. Texts of like length share a pass, as padding costs time too."""
    lengths = {text: len(model.tokenizer.tokenize(text)) for text in texts}
    vectors: dict[str, torch.Tensor] = {}
    by_length = sorted(lengths, key=lengths.__getitem__)
    for _, alike in groupby(by_length, lambda text: max(lengths[text], 4).bit_length()):
        group = list(alike)
        output = model(batch_to_device(model.preprocess(group), model.device))
        padded = zip(group, output["token_embeddings"], output["attention_mask"], strict=True)
        vectors |= {text: tokens[mask.bool()].float() for text, tokens, mask in padded}
    return pad_sequence([vectors[text] for text in texts], batch_first=True)


def _has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
