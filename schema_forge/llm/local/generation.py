"""Sampling several replies to one prompt together, each within a pattern if there is one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import torch
from llguidance import LLMatcher

from schema_forge.llm.local.branching import Tree

# A token below this share of the likeliest one's probability is never drawn.
MIN_P = 0.05


@dataclass
class Draft:
    """A reply being written. `matcher` follows it through the pattern."""

    random: torch.Generator
    matcher: LLMatcher | None
    tokens: list[int] = field(default_factory=list)
    finished: bool = False

    @property
    def is_whole(self) -> bool:
        """A matcher that runs into one of its own limits stops too, in the middle of the pattern."""
        return self.finished and not (self.matcher and self.matcher.is_error())

    def take_forced(self) -> list[int]:
        """The tokens that the pattern leaves no choice about. They cost no pass of their own."""
        if self.matcher is None:
            return []
        forced = self.matcher.compute_ff_tokens()
        self.matcher.consume_tokens(forced)
        self.tokens += forced
        self.finished = self.matcher.is_stopped()
        return forced

    def advance(self, logits: torch.Tensor, temperature: float, ends: Collection[int]) -> list[int]:
        """Draw one token, and return it with the forced ones that follow."""
        if self.matcher:
            allowed = torch.frombuffer(bytearray(self.matcher.compute_logit_bias()), dtype=torch.uint8)
            logits = logits.masked_fill(allowed == 0, -torch.inf)
        token = _draw(logits, temperature, self.random)
        if token in ends:
            self.finished = True
            return []
        self.tokens.append(token)
        if self.matcher:
            self.matcher.consume_token(token)
        return [token, *self.take_forced()]


def write(
    tree: Tree,
    prompt: list[int],
    drafts: Sequence[Draft],
    temperature: float,
    limit: int,
    ends: Collection[int],
) -> None:
    """Extend the drafts until each is finished or holds `limit` tokens."""
    tree.plant(prompt[:-1])
    unread = {number: [prompt[-1], *draft.take_forced()] for number, draft in enumerate(drafts)}
    while unread := {
        number: tokens
        for number, tokens in unread.items()
        if not drafts[number].finished and len(drafts[number].tokens) < limit
    }:
        rows = zip(unread, tree.grow(unread).logits, strict=True)
        unread = {number: drafts[number].advance(logits, temperature, ends) for number, logits in rows}


def _draw(logits: torch.Tensor, temperature: float, random: torch.Generator) -> int:
    if temperature == 0:
        return int(logits.argmax())
    chances = torch.softmax(logits / temperature, 0)
    (likely,) = torch.where(chances >= MIN_P * chances.max())
    return int(likely[torch.multinomial(chances[likely], 1, generator=random)])
