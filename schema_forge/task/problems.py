"""A task's problem files, in PDDL or in prose."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.excerpts import defines, excerpt
from planners.pddl.formulas import fresh_name
from planners.pddl.names import pddl_name
from planners.pddl.reader import parse_problem
from planners.pddl.syntax import spellings, tokens
from planners.pddl.values import Domain, Problem
from schema_forge.task.values import Task


def add_problems(task: Task, paths: Iterable[Path]) -> Task:
    """The task with these problems too, each named after its file.

    Without predicates a PDDL problem cannot be read yet, so it waits with the prose for `draft`.
    """
    problems = {problem.name: problem for problem in task.problems}
    prose, respelt = dict(task.prose_problems), dict(task.spellings)
    for path in paths:
        name = fresh_name(problem_name(path), [*problems, *prose])
        text = read_text(path)
        if not text.strip():
            raise InputError("the file is empty", path)
        if is_pddl(path, text) and task.vocabulary.predicates:
            problems[name] = named_problem(name, text, path, task.vocabulary)
            respelt |= spellings(excerpt(text, "problem")[0])
        else:
            prose[name] = text.strip()
    return replace(task, problems=tuple(problems.values()), prose_problems=prose, spellings=respelt)


def named_problem(name: str, text: str, path: Path, vocabulary: Domain) -> Problem:
    return replace(parse_problem(text, vocabulary, path), name=name)


def problem_name(path: Path) -> str:
    return pddl_name(path.stem) or "problem"


def is_pddl(path: Path, text: str) -> bool:
    words = (word.text for word in tokens(text))
    starts_as_pddl = [next(words, ""), next(words, "")] == ["(", "define"]
    return path.suffix.lower() == ".pddl" or starts_as_pddl or defines(text, "problem")
