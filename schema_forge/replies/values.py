"""One row of `responses.jsonl`."""

from dataclasses import dataclass

SCHEMA = "schema"
REPAIR = "repair"  # answers "this reply cannot be used, because ..."
REVISION = "revision"  # answers "the analysis found that ..."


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
    """A model's reply as received. With no `action`, it may define several.

    `request` is a hash of what was asked of whom, and `corrects` is the `request` of the reply that this one
    replaces. `basis` is a hash of what the task then said about the action.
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
