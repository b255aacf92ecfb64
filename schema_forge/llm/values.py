"""What a model is asked, what it answers, and what it must offer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from schema_forge.llm.replies import Tokens
from schema_forge.support.hashing import digest

# Values of `finish_reason`.
CUT_OFF = "length"
REFUSED = "refusal"


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    """One question. Requests that differ only in `sample` or `seed` are independent draws.

    `kind`, `action`, `actions`, `sample`, `corrects` and `basis` are copied to the reply. `constraint` is any
    value that msgspec can encode, such as a grammar: a model that knows it obeys it, and others ignore it.
    Requests with the same `topic` count as the same question, whatever else their messages show.
    """

    messages: tuple[Message, ...]
    kind: str
    action: str | None = None
    sample: int = 0
    seed: int = 0
    temperature: float = 0.8
    max_tokens: int | None = None
    constraint: object = None
    corrects: str | None = None
    basis: str | None = None
    actions: tuple[str, ...] | None = None
    topic: str | None = None

    @property
    def draw(self) -> int:
        """The seed for the model's own random choices: a server gives equal replies to equal seeds."""
        return int(digest(self.seed, self.sample, self.corrects), 16) % 2**31


def user(text: str) -> tuple[Message, ...]:
    """A conversation of one message."""
    return (Message("user", text),)


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    tokens: Tokens | None = None
    finish_reason: str | None = None


class Model(Protocol):
    @property
    def name(self) -> str:
        """What the log and the reports call it."""

    @property
    def settings(self) -> str:
        """Whatever else shapes its replies. Logged replies are reused only under the same settings."""

    @property
    def concurrency(self) -> int:
        """How many threads may call `complete` at once."""

    def complete(self, request: Request) -> Completion:
        """Raises ModelError when no reply can be had."""


Query = tuple[Model, Request]


@runtime_checkable
class ServedModel(Model, Protocol):
    """A model on a server. The same name at another address is another model."""

    @property
    def address(self) -> str:
        """A hash, since it goes into the log."""


def served_at(model: Model) -> str | None:
    return model.address if isinstance(model, ServedModel) else None


@runtime_checkable
class BatchModel(Model, Protocol):
    """A model in this process. It is called on the asker's own thread, where Ctrl-C can stop it cleanly."""

    def complete_batch(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        """Each request's position with its completion, as they finish."""
