"""A loaded language model: it writes replies, and reads the ends of continuations."""

from collections.abc import Sequence
from functools import cache, cached_property, partial

import llguidance.hf
import torch
from llguidance import LLMatcher, LLTokenizer

from planners.errors import InputError
from schema_forge.llm.local.branching import Tips, Tree
from schema_forge.llm.local.generation import Draft, write
from schema_forge.llm.local.loading import chat_tokens, load
from schema_forge.llm.replies import Tokens
from schema_forge.llm.values import CUT_OFF, Completion, Request
from schema_forge.support.errors import ModelError

FREE_REPLY_TOKENS = 1024
PATTERNED_REPLY_TOKENS = 8192  # the pattern itself sets the end
MIN_REPLY_TOKENS = 64
FINGERPRINT_SIZE = 32


class Transformer:
    def __init__(self, source: str) -> None:
        self._source = source
        self._network, self._tokenizer = load(source)
        self._config = self._network.config.get_text_config()
        self._layers = int(self._config.num_hidden_layers)
        self._tree = cache(partial(Tree, self._network))  # one for each depth
        ends = self._network.generation_config.eos_token_id
        self._ends = {self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}

    def reply(self, request: Request, seeds: Sequence[int]) -> list[Completion]:
        """One reply for each seed."""
        prompt = chat_tokens(self._tokenizer, request.messages)
        usual = PATTERNED_REPLY_TOKENS if request.constraint else FREE_REPLY_TOKENS
        limit = min(request.max_tokens or usual, self._room_after(prompt))
        drafts = [
            Draft(torch.Generator().manual_seed(seed), self._matcher(request.constraint)) for seed in seeds
        ]
        write(self._tree(self._layers), prompt, drafts, request.temperature, limit, self._ends)
        return [
            Completion(
                self._tokenizer.decode(draft.tokens, skip_special_tokens=True),
                Tokens(len(prompt), len(draft.tokens)),
                "stop" if draft.is_whole else CUT_OFF,
            )
            for draft in drafts
        ]

    def read(self, text: str, continuations: Sequence[str], depth: int | None) -> tuple[Tips, Tokens]:
        """What the model makes of each continuation of a plain text, after `depth` layers or all."""
        prompt = self._tokenizer.encode(text)
        self._room_after(prompt)
        tree = self._tree(depth or self._layers)
        tree.plant(prompt)
        branches = list(map(self._encode, continuations))
        return tree.grow(dict(enumerate(branches))), Tokens(len(prompt) + sum(map(len, branches)))

    def first_token(self, text: str) -> int:
        """The text's first token, past the blank that some tokenizers put before a text."""
        return next(token for token in self._encode(text) if self._tokenizer.decode([token]).strip())

    def fingerprint(self) -> list[float]:
        """A few weights, which tell this model from others under any name and number format."""
        return list(self._network.get_input_embeddings().weight[-1, :FINGERPRINT_SIZE].tolist())

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def _room_after(self, prompt: Sequence[int]) -> int:
        room = int(self._config.max_position_embeddings) - len(prompt)
        if room < MIN_REPLY_TOKENS:
            cause = f"the text takes {len(prompt):,} tokens, more than this model can read"
            raise InputError(f"{cause}; shorten it, or name a larger model with --model", self._source)
        return room

    def _matcher(self, pattern: object) -> LLMatcher | None:
        if not isinstance(pattern, str):
            return None
        matcher = LLMatcher(self._grammar_tokenizer, LLMatcher.grammar_from_regex(pattern), log_level=0)
        if matcher.is_error():
            raise ModelError(f"{self._source} cannot keep to the pattern: {matcher.get_error()}")
        return matcher

    @cached_property
    def _grammar_tokenizer(self) -> LLTokenizer:
        return llguidance.hf.from_tokenizer(self._tokenizer, self._config.vocab_size, sorted(self._ends))
