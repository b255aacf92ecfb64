"""One row of `responses.jsonl`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

SCHEMA = "schema"
REPAIR = "repair"  # answers "this reply cannot be used, because ..."
REVISION = "revision"  # answers "the analysis found that ..."

# Values of `finish_reason`.
FILTERED = "content_filter"
FAILED = ("error", "abort", "insufficient_system_resource")  # as OpenRouter, vLLM and DeepSeek put it


@dataclass(frozen=True, slots=True)
class Tokens:
    """`completion` includes `reasoning`, as in the OpenAI API. `estimated`: the server gave no counts."""

    prompt: int = 0
    completion: int = 0
    reasoning: int = 0
    estimated: bool = False

    @property
    def total(self) -> int:
        return self.prompt + self.completion

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(
            self.prompt + other.prompt,
            self.completion + other.completion,
            self.reasoning + other.reasoning,
            self.estimated or other.estimated,
        )


@dataclass(frozen=True, slots=True)
class Reply:
    """A model's reply as received. With no `action`, it defines the `actions` asked for, or else all.

    `request` is a hash of what was asked of whom, and `corrects` is the `request` of the reply that this one
    replaces. `basis` is a hash of what the task then said about the action. `address` is a hash of where
    the model was served.
    """

    action: str | None
    model: str
    sample: int
    text: str
    kind: str = SCHEMA
    request: str | None = None
    corrects: str | None = None
    tokens: Tokens | None = None
    finish_reason: str | None = None
    basis: str | None = None
    address: str | None = None
    actions: tuple[str, ...] | None = None

    @property
    def is_void(self) -> bool:
        """Whether the model said nothing, or its server broke the reply off."""
        return not self.text.strip() or self.finish_reason in (FILTERED, *FAILED)


def named_apart(replies: Sequence[Reply]) -> list[Reply]:
    """The same replies, with a name of its own for each address of a model that answered from several."""
    addresses = Counter(model for model, _ in {(reply.model, reply.address) for reply in replies})
    return [
        replace(reply, model=f"{reply.model}@{reply.address[:6]}")
        if reply.address and addresses[reply.model] > 1
        else reply
        for reply in replies
    ]
