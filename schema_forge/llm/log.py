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
        self._replies: dict[str | None, Reply] = {}
        self._corrections: dict[str | None, Reply] = {}
        self._lock = threading.Lock()
        for reply in reopen_rows(path, Reply) if path else ():
            self._index(reply)

    def __len__(self) -> int:
        return len(self._replies)

    def find(self, request: str) -> Reply | None:
        return self._replies.get(request)

    def corrections_of(self, reply: Reply) -> list[Reply]:
        """Its correction, that one's correction, and so on."""
        chain = [reply]
        while (correction := self._corrections.get(chain[-1].request)) and correction not in chain:
            chain.append(correction)
        return chain[1:]

    def add(self, reply: Reply) -> None:
        with self._lock:
            if self.path:
                append_row(self.path, reply)
            self._index(reply)

    def _index(self, reply: Reply) -> None:
        self._replies[reply.request] = reply
        # A reply that was given anew has not been corrected yet.
        self._corrections.pop(reply.request, None)
        if reply.corrects and not reply.is_void:
            self._corrections[reply.corrects] = reply
