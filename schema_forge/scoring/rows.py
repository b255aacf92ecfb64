"""Scores for the rows of a file, as written: nothing is repaired, checked or left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from planners.pddl.mistakes import quoted
from planners.pddl.names import pddl_name
from planners.pddl.values import Action
from schema_forge.candidates.reading import written_schemas
from schema_forge.candidates.spelling import nearest_name
from schema_forge.llm.replies import Reply
from schema_forge.scoring.encoder import MAX_CHARACTERS, Encoder
from schema_forge.scoring.rendering import Clauses, description_text, schema_clauses, unparsed_clauses
from schema_forge.support.jsonl import read_rows
from schema_forge.task.values import Task


@dataclass(frozen=True)
class ScoreRow:
    """`schema` is None if the text holds none that parses."""

    action: str
    text: str
    schema: Action | None


def read_scored_rows(path: Path, task: Task) -> list[ScoreRow]:
    @dataclass
    class Line:
        action: str
        text: str

        def __post_init__(self) -> None:  # the reader adds the file and the line to a ValueError
            self.action = _known_action(self.action, task)
            if len(*unparsed_clauses(self.text)) > MAX_CHARACTERS:
                raise ValueError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters")

    return [
        ScoreRow(line.action, line.text, _schema_in(line.text, line.action, task))
        for line in read_rows(path, Line)
    ]


def score_rows(encoder: Encoder, task: Task, rows: Sequence[ScoreRow]) -> list[float]:
    def clauses_of(row: ScoreRow) -> Clauses:
        return schema_clauses(task, row.schema) if row.schema else unparsed_clauses(row.text)

    return encoder.compare([(description_text(task, row.action), clauses_of(row)) for row in rows])


def _known_action(name: str, task: Task) -> str:
    action = nearest_name(pddl_name(name), task.actions, typos=False)
    if action is None:
        raise ValueError(f"the task has no action {quoted(name)}; it has {', '.join(task.actions)}")
    return action


def _schema_in(text: str, action: str, task: Task) -> Action | None:
    """The action's schema, or failing that one under another name: it is the row that says what to score."""
    found = written_schemas(task, Reply(action, "", 0, text)) or written_schemas(
        task, Reply(None, "", 0, text)
    )
    return found.get(action) or next(iter(found.values()), None)
