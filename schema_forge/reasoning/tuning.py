"""Fine-tunes a planner on searched questions, with the Trainer of transformers."""

import contextlib
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from planners.errors import InputError
from schema_forge.llm.values import user
from schema_forge.reasoning.search import Searched, best_on
from schema_forge.reasoning.trained import CARD_FILE, Card, PlannerKind, lesson
from schema_forge.support.extras import require
from schema_forge.support.storage import is_unused, locked, replace_file, writing

IGNORED = -100  # the label of a token that is not learnt
BATCH = 4


@dataclass(frozen=True)
class Tuning:
    base: str
    epochs: int
    learning_rate: float
    seed: int = 0


def train_planner(found: Sequence[Searched], kind: PlannerKind, tuning: Tuning, out: Path) -> list[float]:
    """Writes the planner to a new folder, and returns the loss in each epoch."""
    _check_unused(out)
    for module in ("torch", "accelerate", "transformers"):
        require(module, "tuning")
    from schema_forge.llm.local.loading import load

    network, tokenizer = load(tuning.base)
    examples = [_encode(tokenizer, *lesson(each, kind)) for each in found]
    room = getattr(network.config, "max_position_embeddings", sys.maxsize)
    if (longest := max(len(example["input_ids"]) for example in examples)) > room:
        raise InputError(f"an example has {longest:,} tokens, but {tuning.base} reads only {room:,}")
    with locked(out):
        _check_unused(out)  # another command may have filled it while the model loaded
        losses = _fit(network, tokenizer, examples, tuning)
        with writing(out):
            network.save_pretrained(out)
            tokenizer.save_pretrained(out)
        # Last, so that a folder with a card is a whole planner.
        replace_file(out / CARD_FILE, msgspec.json.encode(Card(kind, tuning.base, best_on(found).name)))
    return losses


def _check_unused(out: Path) -> None:
    if not is_unused(out):
        raise InputError("this exists already; choose another --out", out)


def _encode(tokenizer: Any, prompt: str, reply: str) -> dict[str, list[int]]:
    """Only the reply is learnt."""
    from schema_forge.llm.local.loading import chat_tokens

    head = chat_tokens(tokenizer, user(prompt))
    tail = tokenizer.encode(reply + tokenizer.eos_token, add_special_tokens=False)
    return {"input_ids": head + tail, "labels": [IGNORED] * len(head) + tail}


def _fit(network: Any, tokenizer: Any, examples: list[dict[str, list[int]]], tuning: Tuning) -> list[float]:
    import torch
    import transformers

    # Small updates vanish in 16-bit weights; only the arithmetic keeps the format that loading chose.
    has_bfloat16 = network.dtype == torch.bfloat16
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    # The Trainer prints its losses, and standard output belongs to the result.
    with tempfile.TemporaryDirectory() as scratch, contextlib.redirect_stdout(sys.stderr):
        arguments = transformers.TrainingArguments(
            output_dir=scratch,
            num_train_epochs=tuning.epochs,
            learning_rate=tuning.learning_rate,
            per_device_train_batch_size=BATCH,
            bf16=has_bfloat16,
            use_cpu=network.device.type == "cpu",
            seed=tuning.seed,
            logging_strategy="epoch",
            save_strategy="no",
            report_to="none",
            disable_tqdm=not sys.stderr.isatty(),
        )
        collator = transformers.DataCollatorForSeq2Seq(tokenizer, label_pad_token_id=IGNORED)
        trainer = transformers.Trainer(
            network.float(), arguments, data_collator=collator, train_dataset=examples
        )
        trainer.train()
    return [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
