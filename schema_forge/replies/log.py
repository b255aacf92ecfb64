"""`responses.jsonl`: reading it, telling which replies count, and adding to it."""

import threading
from collections.abc import Sequence
from pathlib import Path

from schema_forge.hashing import digest
from schema_forge.replies.rows import append_row, read_rows, reopen_rows
from schema_forge.replies.values import REPAIR, REVISION, SCHEMA, Reply
from schema_forge.task.values import Task


def read_replies(path: Path) -> list[Reply]:
    return read_rows(path, Reply)


def basis_of(task: Task, action: str) -> str:
    """A hash of all that a model is told about the action. Other actions and problems are no part of it."""
    vocabulary = task.vocabulary
    predicates = {name: [(p.name, p.type) for p in params] for name, params in vocabulary.predicates.items()}
    meanings = {name: meaning for name, meaning in task.meanings.items() if meaning}
    world = (task.description, task.context, dict(vocabulary.types), dict(vocabulary.constants))
    return digest(world, predicates, meanings, action, task.describe(action))


def votes(replies: Sequence[Reply], task: Task | None = None) -> list[Reply]:
    """The replies that count: schemas and their corrections, neither corrected nor outdated.

    Where an action was described in several ways over time, the task's own description counts if it has
    replies, and otherwise the latest. Rows that a user brings have no hashes, and all count.
    """
    schemas = [reply for reply in replies if reply.kind in (SCHEMA, REPAIR, REVISION)]
    current = _current_bases(schemas, task)
    first_of: dict[str | None, str | int] = {}
    last_word: dict[str | int, Reply] = {}
    for position, reply in enumerate(schemas):
        if reply.basis is None or reply.basis == current[reply.action]:
            first = first_of.get(reply.corrects, reply.request or position)
            if reply.request:
                first_of[reply.request] = first
            last_word[first] = reply
    # Our rows are in the order of their arrival, on which no result should depend.
    return sorted(last_word.values(), key=lambda r: (r.sample, r.model, r.action or "") if r.request else ())


def _current_bases(replies: Sequence[Reply], task: Task | None) -> dict[str | None, str]:
    current = {reply.action: reply.basis for reply in replies if reply.basis}
    if task is not None:
        answered = {reply.basis for reply in replies}
        current |= {name: basis for name in task.actions if (basis := basis_of(task, name)) in answered}
    return current


class ReplyLog:
    """Replies by their request, each on disk as soon as it is added. With no path, they stay in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._replies = {reply.request: reply for reply in reopen_rows(path, Reply)} if path else {}
        self._lock = threading.Lock()

    def find(self, request: str) -> Reply | None:
        return self._replies.get(request)

    def add(self, reply: Reply) -> None:
        with self._lock:
            if self.path:
                append_row(self.path, reply)
            self._replies[reply.request] = reply
