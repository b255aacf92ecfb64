"""Checking a domain, a problem and a plan in their files, as far as each one's mistakes allow."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.excerpts import defines
from planners.pddl.mistakes import Kind, Mistake
from planners.pddl.reader import Parsed, inspect_domain, inspect_problem
from planners.pddl.values import Domain, Problem
from schema_forge.task.any_problem import holds_tables, read_any_problem

if TYPE_CHECKING:
    from planners.pddl.plans import PlanText
    from planners.validation import Verdict


@dataclass(frozen=True)
class Report:
    """`mistakes` has each file that was read. `plan` and `verdict` are None unless a plan could be run."""

    mistakes: Mapping[Path, Sequence[Mistake]]
    plan: PlanText | None = None
    verdict: Verdict | None = None

    @property
    def errors(self) -> int:
        return sum(not mistake.is_warning for found in self.mistakes.values() for mistake in found)

    @property
    def valid(self) -> bool:
        return not self.errors and (self.verdict is None or self.verdict.valid)

    @property
    def failing_line(self) -> int | None:
        """Where the step that fails stands in the plan's file."""
        failure = self.verdict.failure if self.verdict else None
        return self.plan.steps[failure.index].line if self.plan and failure and failure.step else None


def check_files(
    domain_file: Path | str, problem_file: Path | str | None = None, plan_file: Path | str | None = None
) -> Report:
    return _checked(
        Path(domain_file), *(None if each is None else Path(each) for each in (problem_file, plan_file))
    )


def _checked(domain_file: Path, problem_file: Path | None, plan_file: Path | None) -> Report:
    text = read_text(domain_file)
    domain = inspect_domain(text)
    mistakes = {domain_file: list(domain.mistakes)}
    if problem_file is None and defines(text, "problem"):
        problem_file = domain_file
    # The problem of a refused domain would only be refused again.
    is_refused = any(mistake.kind is Kind.UNSUPPORTED for mistake in domain.mistakes)
    if domain.value is None or problem_file is None or is_refused:
        return Report(mistakes)
    if not holds_tables(problem_file):
        problem = inspect_problem(read_text(problem_file), domain.value)
    elif Report(mistakes).errors:
        return Report(mistakes)
    else:
        problem = _inspect_tables(problem_file, domain.value, domain_file)
    mistakes[problem_file] = list(dict.fromkeys((*mistakes.get(problem_file, ()), *problem.mistakes)))
    if problem.value is None or plan_file is None:
        return Report(mistakes)
    from planners.validation import validate
    from schema_forge.candidates.plans import inspect_plan

    plan = inspect_plan(read_text(plan_file), domain.value, problem.value)
    mistakes.setdefault(plan_file, []).extend(plan.mistakes)
    if Report(mistakes).errors:
        return Report(mistakes)
    return Report(mistakes, plan, validate(domain.value, problem.value, plan.plan))


def _inspect_tables(path: Path, domain: Domain, domain_file: Path) -> Parsed[Problem]:
    from planners.diagnosis.missing_values import missing_in_words, missing_values

    try:
        problem = read_any_problem(path, domain, domain_file)
    except InputError as error:
        return Parsed(None, [Mistake(Kind.SYNTAX, *_message_and_fix(error))])
    notes = missing_in_words(missing_values(domain, problem)).splitlines()
    return Parsed(problem, [Mistake(Kind.DECLARATION, each, "fill it in", is_warning=True) for each in notes])


def _message_and_fix(error: InputError) -> tuple[str, str]:
    message, _, fix = str(error).partition("; ")
    return message, fix or "correct the table"
