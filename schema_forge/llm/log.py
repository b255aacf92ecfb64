"""`responses.jsonl`: reading it, and adding to it."""

import threading
from pathlib import Path

from schema_forge.llm.replies import Reply
from schema_forge.support.jsonl import append_row, read_rows, reopen_rows


def read_replies(path: Path) -> list[Reply]:
    return read_rows(path, Reply)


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
