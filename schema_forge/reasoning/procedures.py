"""Conversations of several turns, written as generators and run side by side through the asker."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from schema_forge.llm.asker import Asker
from schema_forge.llm.replies import Reply
from schema_forge.llm.values import Model, Query, Request, user

Returned = TypeVar("Returned")
Procedure = Generator[Query, Reply, Returned]
"""Yields each request, is sent its reply, and returns a result."""


@dataclass(frozen=True)
class Speaker:
    """A model, and how it is asked."""

    model: Model
    seed: int = 0
    max_tokens: int | None = None

    def job(self, prompt: str, kind: str, sample: int = 0, temperature: float = 0.7) -> Query:
        request = Request(user(prompt), kind, None, sample, self.seed, temperature, self.max_tokens)
        return self.model, request


def drive(procedures: Sequence[Procedure[Returned]], asker: Asker, label: str) -> list[Returned]:
    """Each turn of all the procedures is asked as one batch."""
    results: dict[int, Returned] = {}
    replies: dict[int, Reply | None] = dict.fromkeys(range(len(procedures)))
    while replies:
        jobs = {}
        for position, reply in replies.items():
            try:
                jobs[position] = procedures[position].send(reply) if reply else next(procedures[position])
            except StopIteration as stop:
                results[position] = stop.value
        replies = dict(zip(jobs, asker.ask(list(jobs.values()), label), strict=True))
    return [results[position] for position in range(len(procedures))]
