"""A local model that writes its replies to different prompts together, which is much quicker."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, islice
from typing import Any

import torch
from transformers.cache_utils import Cache

from schema_forge.llm.local.branching import RoomyLayer
from schema_forge.llm.local.generation import Draft
from schema_forge.llm.local.loading import chat_tokens, load
from schema_forge.llm.replies import Tokens
from schema_forge.llm.values import CUT_OFF, Completion, Request
from schema_forge.support.hashing import digest

BATCH = 48
IDLE_SHARE = 0.1  # of finished rows, past which copying the cache without them pays


class Batched:
    """It samples as the embedded model does, with thinking off. Requests must have a token limit."""

    settings = "batched"
    concurrency = 1

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        return load(self.name)

    def complete(self, request: Request) -> Completion:
        return next(self.complete_batch([request]))[1]

    def complete_batch(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        prompts = [chat_tokens(self._loaded[1], request.messages) for request in requests]
        # Prompts of like length go together, since each is padded to the longest.
        order = sorted(range(len(requests)), key=lambda position: len(prompts[position]))
        for _, alike in groupby(order, key=lambda position: len(prompts[position]).bit_length()):
            while batch := list(islice(alike, BATCH)):
                for row, completion in self._write([(requests[each], prompts[each]) for each in batch]):
                    yield batch[row], completion

    def _write(self, batch: Sequence[tuple[Request, list[int]]]) -> Iterator[tuple[int, Completion]]:
        network, tokenizer = self._loaded
        requests, prompts = zip(*batch, strict=True)
        drafts = [
            Draft(torch.Generator().manual_seed(int(digest(request.draw, prompt), 16) % 2**63), None)
            for request, prompt in batch
        ]
        rows, running = list(range(len(batch))), set(range(len(batch)))
        reader, unread = _read_shared_start(network, prompts)
        while running:
            for row, logits in zip(rows, reader.read(unread), strict=True):
                if row not in running:
                    continue
                draft, request = drafts[row], requests[row]
                draft.advance(logits, request.temperature, {tokenizer.eos_token_id})
                if draft.finished or len(draft.tokens) == request.max_tokens:
                    running.remove(row)
                    text = tokenizer.decode(draft.tokens, skip_special_tokens=True)
                    tokens = Tokens(len(prompts[row]), len(draft.tokens))
                    yield row, Completion(text, tokens, "stop" if draft.finished else CUT_OFF)
            if 0 < len(running) < (1 - IDLE_SHARE) * len(rows):
                reader.select([place for place, row in enumerate(rows) if row in running])
                rows = sorted(running)
            unread = [drafts[row].tokens[-1:] or [0] for row in rows]


class _Reader:
    """Rows of tokens that the network has read, with padding anywhere."""

    def __init__(self, network: Any) -> None:
        self._network = network
        self._cache = Cache(layer_class_to_replicate=RoomyLayer)
        self._mask = torch.ones(1, 0, dtype=torch.long, device=network.device)

    @torch.inference_mode()
    def read(self, additions: Sequence[list[int]]) -> torch.Tensor:
        """The logits of each row's next token."""
        width = max(map(len, additions))
        padded = [[-1] * (width - len(added)) + added for added in additions]
        tokens = torch.tensor(padded, device=self._network.device)
        self._mask = torch.cat([self._mask, tokens >= 0], 1)
        output = self._network(
            input_ids=tokens.clamp(min=0),
            attention_mask=self._mask,
            position_ids=self._mask.cumsum(1)[:, -width:] - 1,
            cache=self._cache,
            use_cache=True,
            logits_to_keep=1,
        )
        logits: torch.Tensor = output.logits[:, -1].float().cpu()
        return logits

    @torch.inference_mode()
    def select(self, rows: list[int]) -> None:
        """Keep these rows; one that is named twice is copied."""
        self._mask = self._mask[rows]
        layers: list[Any] = self._cache.layers
        for number, layer in enumerate(layers):
            layers[number] = RoomyLayer()
            layers[number].update(layer.keys[rows], layer.values[rows])


def _read_shared_start(network: Any, prompts: Sequence[list[int]]) -> tuple[_Reader, list[list[int]]]:
    """A reader with a row for each prompt, and what each has left to read. A strategy is so read once."""
    columns = enumerate(zip(*prompts, strict=False))
    shared = next((place for place, column in columns if len(set(column)) > 1), min(map(len, prompts)) - 1)
    reader = _Reader(network)
    reader.read([prompts[0][:shared]])
    reader.select([0] * len(prompts))
    return reader, [prompt[shared:] for prompt in prompts]
