"""Sends faulty replies back to the models that wrote them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from schema_forge.llm.replies import FILTERED, Reply
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.values import Message, Model, Query, Request
from schema_forge.support.hashing import digest


@dataclass(frozen=True)
class Exchange:
    """One sample of one model: its first request, and its latest reply."""

    model: Model
    request: Request
    reply: Reply


@dataclass
class Corrector:
    """`replies` collects every reply, faulty ones included.

    `ask` is `Asker.ask`, or `Asker.ask_within_budget` to drop the exchanges that the budget does not reach.
    `quoted` is the part of a reply that goes back, since one that ran on would fill the model's context.
    """

    ask: Callable[[Sequence[Query], str], Sequence[Reply | None]]
    quoted: slice
    replies: list[Reply] = field(default_factory=list)

    def start(self, jobs: Sequence[Query], label: str) -> list[Exchange]:
        return self._exchanges(jobs, self.ask(jobs, label))

    def send_back(
        self, objections: Sequence[tuple[Exchange, str]], kind: str, label: str = "Correcting"
    ) -> list[Exchange]:
        """Answers each exchange with its objection. The new reply replaces the one objected to."""
        jobs = [(each.model, self._follow_up(each, text, kind)) for each, text in objections]
        return self._exchanges([(each.model, each.request) for each, _ in objections], self.ask(jobs, label))

    def repair(
        self, exchanges: Sequence[Exchange], objection: Callable[[Reply], str | None], kind: str, limit: int
    ) -> list[Exchange]:
        """The exchanges whose reply meets no objection, after each has gone back at most `limit` times."""
        accepted = []
        for repairs in range(limit + 1):
            # A correction repeats the prompt, so a content filter would block it too.
            judged = [
                (each, objection(each.reply)) for each in exchanges if each.reply.finish_reason != FILTERED
            ]
            accepted += [each for each, text in judged if text is None]
            if repairs < limit:
                exchanges = self.send_back([(each, text) for each, text in judged if text is not None], kind)
        return accepted

    def _follow_up(self, exchange: Exchange, text: str, kind: str) -> Request:
        request, reply = exchange.request, exchange.reply
        quote = without_thinking(reply.text)[self.quoted].strip() or "(no reply)"
        messages = (*request.messages, Message("assistant", quote), Message("user", text))
        topic = request.topic and digest(request.topic, kind, reply.text)
        return replace(request, messages=messages, kind=kind, corrects=reply.request, topic=topic)

    def _exchanges(self, jobs: Sequence[Query], replies: Sequence[Reply | None]) -> list[Exchange]:
        self.replies += filter(None, replies)
        return [Exchange(*job, reply) for job, reply in zip(jobs, replies, strict=True) if reply]
