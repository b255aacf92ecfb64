"""One row of `responses.jsonl`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tokens:
    """`completion` includes `reasoning`, as in the OpenAI API."""

    prompt: int = 0
    completion: int = 0
    reasoning: int = 0


@dataclass(frozen=True, slots=True)
class Reply:
    """A model's reply as received. With no `action`, it may define several.

    `request` is a hash of what was asked, and `corrects` names the reply that this one replaces.
    """

    action: str | None
    model: str
    sample: int
    text: str
    kind: str = "schema"
    request: str | None = None
    corrects: str | None = None
    tokens: Tokens | None = None
    finish_reason: str | None = None
