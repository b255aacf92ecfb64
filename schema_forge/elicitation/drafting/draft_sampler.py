"""Draws several drafts in answer to one question, and keeps those that pass its check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from planners.errors import InputError
from schema_forge.llm.correction import Corrector
from schema_forge.llm.replies import Reply
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.values import CUT_OFF, Message, Model, Request
from schema_forge.support.errors import ModelError
from schema_forge.support.hashing import digest

if TYPE_CHECKING:
    from schema_forge.llm.asker import Asker

DRAFT = "draft"
DRAFT_REPAIR = "draft-repair"
DEFAULT_DRAFTS = 5
TEMPERATURE = 0.6
MAX_QUOTED_CHARACTERS = 6000

Value = TypeVar("Value")


@dataclass(frozen=True)
class DraftQuestion(Generic[Value]):
    """`pattern` is the regular expression that the embedded model keeps to. `read` raises InputError.

    `given` is a hash of what the user gave, if that is not simply the last message.
    """

    subject: str
    messages: tuple[Message, ...]
    pattern: str | None
    read: Callable[[str], Value]
    given: str | None = None

    @property
    def basis(self) -> str:
        """A hash of the user's part of the question, by which its recorded replies are found again."""
        return digest(self.subject, self.given or self.messages[-1].content)


class DraftSource(Protocol):
    def ask(self, question: DraftQuestion[Value]) -> list[Value]:
        """At least one usable draft."""

    def takes_at_once(self, question: DraftQuestion[Value]) -> bool:
        """Whether this one question is to stand for the five small ones."""


@dataclass
class DraftSampler:
    """Who is asked, and for how many drafts each. `replies` collects what they answer."""

    models: Sequence[Model]
    asker: "Asker"
    drafts: int = DEFAULT_DRAFTS
    seed: int = 0
    at_once: bool = False
    replies: list[Reply] = field(default_factory=list)

    def takes_at_once(self, question: DraftQuestion[Value]) -> bool:
        return self.at_once

    def ask(self, question: DraftQuestion[Value]) -> list[Value]:
        """Unless most drafts are usable, the others go back once with their faults."""
        first = Request(question.messages, DRAFT, seed=self.seed, temperature=TEMPERATURE)
        first = replace(first, constraint=question.pattern, basis=question.basis)
        jobs = [(model, replace(first, sample=n)) for model in self.models for n in range(self.drafts)]
        corrector = Corrector(self.asker.ask, slice(None if self.at_once else MAX_QUOTED_CHARACTERS))
        form = "as it was asked for" if self.at_once else "in the form of the example"
        objections = [
            (each, f"That cannot be used: {fault}\nWrite the whole answer again, {form}.")
            for each in corrector.start(jobs, f"Drafting {question.subject}")
            if isinstance(fault := _read(question, each.reply), InputError)
        ]
        if 2 * len(objections) >= len(jobs):
            corrector.send_back(objections, DRAFT_REPAIR)
        self.replies += corrector.replies
        return Recording(corrector.replies).ask(question)


@dataclass(frozen=True)
class Recording:
    """Takes the drafts from recorded replies, and asks no model."""

    replies: Sequence[Reply]

    def takes_at_once(self, question: DraftQuestion[Value]) -> bool:
        basis = question.basis
        return any(reply.basis == basis for reply in self.replies)

    def ask(self, question: DraftQuestion[Value]) -> list[Value]:
        basis = question.basis
        replies = [reply for reply in self.replies if reply.basis == basis]
        if not replies:
            advice = "leave out --responses, or complete the task first with `draft`"
            raise InputError(f"the recorded replies hold no draft of {question.subject}; {advice}")
        # A log is in the order of arrival, on which no tie should depend.
        replies.sort(key=lambda reply: (reply.sample, reply.model, reply.text))
        drafts = [_read(question, reply) for reply in replies]
        if usable := [draft for draft in drafts if not isinstance(draft, InputError)]:
            return usable
        cause = f"no draft of {question.subject} was usable, the last because {drafts[-1]}"
        raise ModelError(f"{cause}\nSay it more plainly, or try another --seed or a stronger --model.")


def _read(question: DraftQuestion[Value], reply: Reply) -> Value | InputError:
    if reply.finish_reason == CUT_OFF:
        return InputError("the reply was cut off")
    try:
        return question.read(without_thinking(reply.text))
    except InputError as fault:
        return fault
