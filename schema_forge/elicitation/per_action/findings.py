"""Keeps the analysis's findings beside the reply log.

A finding decides what is asked next, and the analysis may depend on other actions and on time limits. By
holding to the first finding on the same replies, a later run asks the same questions and finds their answers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from schema_forge.elicitation.per_action.values import Analysis, Finding
from schema_forge.llm.replies import Reply
from schema_forge.support.hashing import digest
from schema_forge.support.jsonl import append_row, reopen_rows


@dataclass(frozen=True)
class _Row:
    action: str
    replies: str
    finding: Finding


class Findings:
    def __init__(self, review: Analysis, log: Path | None) -> None:
        self._review = review
        self._path = log.with_name(f"{log.stem}.findings.jsonl") if log else None
        rows = reopen_rows(self._path, _Row) if self._path else []
        self._known = {row.replies: row.finding for row in rows}

    def on(self, actions: Iterable[str], votes: Sequence[Reply]) -> dict[str, Finding]:
        keys = {name: digest([(v.request, v.text) for v in votes if v.action == name]) for name in actions}
        if new := {name: key for name, key in keys.items() if key not in self._known}:
            found = self._review(votes)
            for name, key in new.items():
                self._known[key] = found.get(name, Finding())
                if self._path:
                    append_row(self._path, _Row(name, key, self._known[key]))
        return {name: self._known[key] for name, key in keys.items()}
