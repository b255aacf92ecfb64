"""Draws several drafts in answer to one question, and keeps those that pass its check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from planners.errors import InputError, ModelError
from schema_forge.llm.asker import Asker
from schema_forge.llm.values import CUT_OFF, Message, Model, Request
from schema_forge.replies.extraction import without_thinking
from schema_forge.replies.values import Reply

DRAFT = "draft"
DRAFT_REPAIR = "draft-repair"
DEFAULT_DRAFTS = 5
TEMPERATURE = 0.6
MAX_QUOTED_CHARACTERS = 6000

Value = TypeVar("Value")


@dataclass(frozen=True)
class Question(Generic[Value]):
    """`pattern` is the regular expression that the embedded model keeps to. `read` raises InputError."""

    subject: str
    messages: tuple[Message, ...]
    pattern: str
    read: Callable[[str], Value]


@dataclass(frozen=True)
class Panel:
    """Who is asked, and for how many drafts each."""

    models: Sequence[Model]
    asker: Asker
    drafts: int = DEFAULT_DRAFTS
    seed: int = 0

    def ask(self, question: Question[Value]) -> list[Value]:
        """At least one usable draft. Unless most are usable, the others go back once with their faults."""
        request = Request(
            question.messages, DRAFT, seed=self.seed, temperature=TEMPERATURE, constraint=question.pattern
        )
        jobs = [(model, replace(request, sample=n)) for model in self.models for n in range(self.drafts)]
        replies = self.asker.ask(jobs, f"Drafting {question.subject}")
        drafts = [_read(question, reply) for reply in replies]
        retries = [
            (model, _send_back(request, reply, draft))
            for (model, request), reply, draft in zip(jobs, replies, drafts, strict=True)
            if isinstance(draft, InputError)
        ]
        if 2 * len(retries) >= len(jobs):
            drafts += [_read(question, reply) for reply in self.asker.ask(retries, "Correcting")]
        if usable := [draft for draft in drafts if not isinstance(draft, InputError)]:
            return usable
        cause = f"no draft of {question.subject} was usable; the last because {drafts[-1]}"
        raise ModelError(f"{cause}\nSay it more plainly, or try another --seed or a stronger --model.")


def _read(question: Question[Value], reply: Reply) -> Value | InputError:
    if reply.finish_reason == CUT_OFF:
        return InputError("the reply was cut off")
    try:
        return question.read(without_thinking(reply.text))
    except InputError as fault:
        return fault


def _send_back(request: Request, reply: Reply, fault: InputError) -> Request:
    quoted = replace(reply, text=without_thinking(reply.text)[:MAX_QUOTED_CHARACTERS])
    text = f"That cannot be used: {fault}\nWrite the whole answer again, in the form of the example."
    return request.follow_up(quoted, text, DRAFT_REPAIR)
