"""Running a network over many continuations of one prompt, which it reads only once.

The prompt (the trunk) and its continuations (the branches) lie in one flat key-value cache. A mask lets each
token see only the trunk and its own branch, so a batch costs no copy of the prompt.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import torch
from transformers.cache_utils import Cache, DynamicLayer

TRUNK = -1
TOKENS_AT_ONCE = 512


@dataclass(frozen=True)
class Tips:
    """A row for the last token of each branch: the next token's logits, and the last layer's state."""

    logits: torch.Tensor
    states: torch.Tensor


class RoomyLayer(DynamicLayer):
    """Writes into spare room. The stock layer copies the whole cache for every token."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._rooms: list[torch.Tensor] = []

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *args: Any, **kwargs: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        start = self.get_seq_length()
        end = start + key_states.shape[2]
        arriving = (key_states, value_states)
        if not self._rooms or end > self._rooms[0].shape[2]:
            rooms = [new.new_empty(*new.shape[:2], end + TOKENS_AT_ONCE, new.shape[3]) for new in arriving]
            for room, old in zip(rooms, self._rooms, strict=False):
                room[:, :, :start] = old[:, :, :start]
            self._rooms = rooms
        for room, new in zip(self._rooms, arriving, strict=True):
            room[:, :, start:end] = new
        self.keys, self.values = (room[:, :, :end] for room in self._rooms)
        self.is_initialized = True
        return self.keys, self.values


class Tree:
    """Only the network's first `depth` layers run."""

    def __init__(self, network: Any, depth: int) -> None:
        self._network = network
        self._depth = depth
        self._cache = Cache(layer_class_to_replicate=RoomyLayer)
        self._trunk: list[int] = []
        self._owners: list[int] = []  # of each token in the cache

    def plant(self, prompt: Sequence[int]) -> None:
        """Drop all branches and make `prompt` the trunk. What the last one shares is not read again."""
        pairs = zip(self._trunk, prompt, strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        self._cache.crop(shared - len(self._owners))
        del self._trunk[shared:], self._owners[shared:]
        for start in range(shared, len(prompt), TOKENS_AT_ONCE):
            tokens = prompt[start : start + TOKENS_AT_ONCE]
            self.grow({TRUNK: tokens})
            self._trunk += tokens

    @torch.inference_mode()
    def grow(self, additions: Mapping[int, Sequence[int]]) -> Tips:
        """Add at least one token to each of the numbered branches, in one pass."""
        device = self._network.device
        tokens = [token for added in additions.values() for token in added]
        self._owners += [branch for branch, added in additions.items() for _ in added]
        owners = torch.tensor(self._owners, device=device)
        places = torch.arange(len(owners), device=device)
        new = slice(-len(tokens), None)
        visible = ((owners == TRUNK) | (owners == owners[new, None])) & (places <= places[new, None])
        tips = torch.tensor([len(added) for added in additions.values()], device=device).cumsum(0) - 1
        self._network.config.get_text_config().num_hidden_layers = self._depth
        output = self._network(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=visible.sum(1)[None] - 1,
            attention_mask=torch.where(visible, 0.0, -torch.inf).to(self._network.dtype)[None, None],
            cache=self._cache,
            use_cache=True,
            logits_to_keep=tips,
            output_hidden_states=True,
        )
        return Tips(output.logits[0].float().cpu(), output.hidden_states[-1][0, tips].float().cpu())
