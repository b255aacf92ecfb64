"""A task's problems: in PDDL, in prose or as tables."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.excerpts import defines, excerpt
from planners.pddl.formulas import fresh_name
from planners.pddl.names import pddl_name
from planners.pddl.reader import parse_expression, parse_problem
from planners.pddl.syntax import spellings, tokens
from planners.pddl.values import MINIMISE_COST, TOTAL_COST, Domain, Metric, Problem
from schema_forge.task.tables.sources import Tables, is_tabular
from schema_forge.task.values import Task

ProblemSource = Path | Tables
GivenProblems = ProblemSource | str | Sequence[ProblemSource | str]

UNNAMED = "problem"


def problem_sources(given: GivenProblems) -> tuple[ProblemSource, ...]:
    """One problem or several, as a caller may give them."""
    listed = [given] if isinstance(given, Path | str | Mapping) else given
    return tuple(each if isinstance(each, Mapping) else Path(each) for each in listed)


def named_sources(
    sources: Iterable[ProblemSource], taken: Iterable[str] = ()
) -> Iterator[tuple[str, ProblemSource]]:
    names = list(taken)
    for source in sources:
        names.append(fresh_name(problem_name(source), names))
        yield names[-1], source


def add_problems(task: Task, sources: Iterable[ProblemSource]) -> Task:
    """The task with these problems too, each named after its file.

    Without predicates a PDDL problem cannot be read yet, so it waits with the prose for `draft`.
    """
    problems = {problem.name: problem for problem in task.problems}
    prose, respelt = dict(task.prose_problems), dict(task.spellings)
    for name, path in named_sources(sources, [*problems, *prose]):
        if not isinstance(path, Path) or is_tabular(path):
            problems[name], own = _from_tables(name, path, task)
            respelt |= own
            continue
        text = read_text(path)
        if not text.strip():
            raise InputError("the file is empty", path)
        if is_pddl(path, text) and task.vocabulary.predicates:
            problems[name] = named_problem(name, text, path, task.vocabulary)
            respelt |= spellings(excerpt(text, "problem")[0])
        else:
            prose[name] = text.strip()
    for problem in problems.values():
        check_no_derived_facts(problem, task)
    measured = tuple(with_metric(problem, task) for problem in problems.values())
    return replace(task, problems=measured, prose_problems=prose, spellings=respelt)


def check_no_derived_facts(problem: Problem, task: Task) -> None:
    """The reader checks this only for predicates that have their definitions already."""
    if task.derived and (stated := [fact for fact in problem.init if fact.predicate in task.derived]):
        raise InputError(
            f"the problem {problem.name} starts with {min(stated)}, but {min(stated).predicate} is derived; "
            "state only the facts that it follows from"
        )


def with_metric(problem: Problem, task: Task) -> Problem:
    """The problem with the task's metric, if it states none."""
    return problem if problem.metric else replace(problem, metric=task_metric(task))


def task_metric(task: Task) -> Metric | None:
    return Metric(parse_expression(task.minimize, task.vocabulary)) if task.minimize else None


def _from_tables(name: str, source: ProblemSource, task: Task) -> tuple[Problem, dict[str, str]]:
    """Tables have no place for a metric, so where the task names none, costs count if there are any."""
    from schema_forge.task.tables.problem import tabular_problem

    problem, respelt = tabular_problem(name, source, task)
    is_costed = TOTAL_COST.predicate in task.meanings or any(each.cost for each in task.kept.values())
    return replace(problem, metric=task_metric(task) or (MINIMISE_COST if is_costed else None)), respelt


def formal_problem(source: ProblemSource, task: Task) -> tuple[Problem, dict[str, str]] | None:
    """The problem in PDDL or in tables, with how it spells its objects. None for prose."""
    if not isinstance(source, Path) or is_tabular(source):
        return _from_tables(problem_name(source), source, task)
    text = read_text(source)
    if not is_pddl(source, text):
        return None
    problem = with_metric(named_problem(problem_name(source), text, source, task.vocabulary), task)
    return problem, own_spellings(excerpt(text, "problem")[0], problem.objects)


def own_spellings(text: str, names: Container[str]) -> dict[str, str]:
    """How PDDL text first spells each of these names, with its letter case, where that differs."""
    first = {word.text: word.spelling for word in reversed([*tokens(text)]) if word.text in names}
    return {name: spelling for name, spelling in first.items() if spelling != name}


def named_problem(name: str, text: str, path: Path, vocabulary: Domain) -> Problem:
    return replace(parse_problem(text, vocabulary, path), name=name)


def problem_name(source: ProblemSource) -> str:
    if not isinstance(source, Path):
        return UNNAMED
    return pddl_name(source.resolve().name if source.is_dir() else source.stem) or UNNAMED


def is_pddl(path: Path, text: str) -> bool:
    words = (word.text for word in tokens(text))
    starts_as_pddl = [next(words, ""), next(words, "")] == ["(", "define"]
    return path.suffix.lower() == ".pddl" or starts_as_pddl or defines(text, "problem")
