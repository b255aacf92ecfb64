"""Questions from the user's files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from planners.errors import InputError
from planners.pddl.reader import read_domain, read_problem
from schema_forge.reasoning.kinds.game24 import Game24Question
from schema_forge.reasoning.kinds.keyed import KeyedQuestion, is_formula, looks_like_maths
from schema_forge.reasoning.kinds.modelling import ModellingQuestion
from schema_forge.reasoning.kinds.planning import PlanningQuestion
from schema_forge.reasoning.questions import Exercise
from schema_forge.support.jsonl import read_rows
from schema_forge.task.loading import load_task

QUESTIONS_FILE = "questions.jsonl"

Puzzle = Annotated[tuple[Annotated[int, msgspec.Meta(ge=0)], ...], msgspec.Meta(min_length=2, max_length=8)]


@dataclass(frozen=True)
class QuestionRow:
    """One line of a file of questions."""

    question: str = ""
    answer: str | bool | int | float | None = None
    kind: Literal["text", "maths"] | None = None
    numbers: Puzzle | None = None
    id: str | int | None = None

    def __post_init__(self) -> None:
        if not self.question.strip() and not self.numbers:
            raise ValueError('it needs a "question", or "numbers" for the Game of 24')


def load_questions(paths: Sequence[Path], with_keys: bool) -> list[Exercise]:
    """From a domain and its problems, or from JSONL files, tasks, and folders that `run` wrote.

    Without `with_keys`, no known answer is loaded.
    """
    if paths[0].suffix.lower() == ".pddl":
        questions = list(_problems(paths[0], paths[1:]))
    else:
        questions = [question for path in paths for question in _questions_at(path, with_keys)]
    if not questions:
        raise InputError("there are no questions; a domain needs its problems after it", paths[0])
    return questions


def _questions_at(path: Path, with_keys: bool) -> Iterator[Exercise]:
    if path.suffix.lower() in (".yaml", ".yml") or (path / "task.yaml").is_file():
        return _actions(path, with_keys)
    if (path / QUESTIONS_FILE).is_file():
        return _questions_at(path / QUESTIONS_FILE, with_keys)
    if (path / "domain.pddl").is_file():
        return _problems(path / "domain.pddl", [path / "problems" if (path / "problems").is_dir() else path])
    if path.is_dir():
        raise InputError("this folder holds no task.yaml, domain.pddl or questions.jsonl", path)
    return (
        _from_row(row, path, number, with_keys) for number, row in enumerate(read_rows(path, QuestionRow), 1)
    )


def _problems(domain_path: Path, places: Sequence[Path]) -> Iterator[Exercise]:
    domain = read_domain(domain_path)
    for place in places:
        for path in sorted(place.glob("*.pddl")) if place.is_dir() else [place]:
            if not path.name.startswith(".") and not path.samefile(domain_path):
                yield PlanningQuestion(path.stem, domain, read_problem(path, domain))


def _actions(path: Path, with_keys: bool) -> Iterator[Exercise]:
    task = load_task(path)
    if not task.vocabulary.predicates:
        raise InputError("the task has no predicates yet; `schema-forge draft` can write them", path)
    reference = (path if path.is_dir() else path.parent) / "reference" / "domain.pddl"
    keys = read_domain(reference).actions if with_keys else {}
    return (ModellingQuestion(task, name, keys.get(name)) for name in task.actions if name not in task.kept)


def _from_row(row: QuestionRow, path: Path, number: int, with_keys: bool) -> Exercise:
    name = f"{path.stem}-{number}" if row.id is None else str(row.id)
    if row.numbers:
        return Game24Question(name, row.numbers)
    key = "" if row.answer is None else str(row.answer).strip()
    is_maths = row.kind == "maths" if row.kind else with_keys and looks_like_maths(key)
    if with_keys and not key:
        raise InputError(f'question {number} has no "answer" to measure by', path)
    if with_keys and is_maths and not is_formula(key):
        raise InputError(f'the answer to question {number} is no formula; give its row "kind": "text"', path)
    return KeyedQuestion(name, row.question, key if with_keys else None, is_maths)
