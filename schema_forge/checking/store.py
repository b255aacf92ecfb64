"""The verdicts so far, in a file beside the task. Each row holds its problem, and so outlives it."""

import logging
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from planners.errors import InputError
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_problem
from planners.pddl.values import Problem
from planners.pddl.writer import write_formula, write_problem, write_step
from schema_forge.checking.answers import read_verdict
from schema_forge.support.jsonl import append_row, read_rows, reopen_rows
from schema_forge.task.answers import END
from schema_forge.task.examples import unknown_names
from schema_forge.task.loading import TASK_FILES, task_file, with_answers
from schema_forge.task.values import CheckerVerdict, Evidence, Task

VERDICTS = "verdicts.jsonl"


@dataclass(frozen=True)
class _Row:
    problem: str
    plan: list[str]
    works: bool
    pddl: str
    step: int | str | None = None
    because: str | None = None
    message: str = ""
    states: list[list[str]] | None = None
    parameters: dict[str, tuple[str, ...]] = field(default_factory=dict)


def verdicts_file(path: Path) -> Path:
    """For the task at `path`. One with a name of its own may share its folder with others."""
    file = task_file(path)
    return file.with_name(VERDICTS if file.name in TASK_FILES else f"{file.stem}.{VERDICTS}")


def with_feedback(evidence: Evidence, task: Task, path: Path) -> Evidence:
    """With the answers and the verdicts that are stored beside the task at `path`."""
    return load_verdicts(with_answers(evidence, task, path), task, verdicts_file(path))


def load_verdicts(evidence: Evidence, task: Task, store: Path) -> Evidence:
    """The evidence with the stored verdicts. Those that the task has outgrown stay in the file, unused."""

    @cache
    def problem_of(name: str, text: str) -> Problem:
        return replace(parse_problem(text, task.vocabulary), name=name)

    verdicts, causes = list(evidence.verdicts), []
    for row in read_rows(store, _Row) if store.exists() and task.vocabulary.predicates else ():
        try:
            problem, plan = problem_of(row.problem, row.pddl), parse_plan("\n".join(row.plan), timed=True)
            for mistake in (each for step in plan for each in unknown_names(step, task, problem)):
                raise InputError(mistake)
            verdict = replace(read_verdict(vars(row), task, problem, plan), parameters=row.parameters)
        except InputError as error:
            causes.append(error.cause)
        else:
            verdicts += [] if verdict in evidence.verdicts else [verdict]
    if causes:
        warning = "warning: %s: left out %d of the verdicts, as the task has changed: %s"
        logging.getLogger(__name__).warning(warning, store, len(causes), causes[0])
    return replace(evidence, verdicts=tuple(verdicts))


def store_verdict(store: Path, task: Task, verdict: CheckerVerdict) -> None:
    if store.exists() and not store.read_bytes().endswith(b"\n"):
        reopen_rows(store, _Row)
    row = _Row(
        verdict.problem.name,
        list(map(write_step, verdict.plan)),
        verdict.works,
        " ".join(write_problem(verdict.problem, task.vocabulary).split()),
        END if verdict.step == len(verdict.plan) + 1 else verdict.step,
        write_formula(verdict.because) if verdict.because else None,
        verdict.message,
        [sorted(map(str, state)) for state in verdict.states] or None,
        dict(verdict.parameters),
    )
    append_row(store, row)
