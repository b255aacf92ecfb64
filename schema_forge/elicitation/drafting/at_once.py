"""Drafts all that a task lacks in one reply, which a strong model writes as PDDL with comments."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from planners.errors import InputError
from planners.pddl.expressions import terms_in, write_expression
from planners.pddl.formulas import conjuncts
from planners.pddl.requirements import has_costs
from planners.pddl.values import TOTAL_COST, Metric, Problem
from schema_forge.candidates.eligibility import domain_basis
from schema_forge.candidates.notes import without_notes
from schema_forge.elicitation.drafting.draft_sampler import DraftQuestion
from schema_forge.elicitation.whole_domain.prompts import draft_prompt
from schema_forge.llm.values import user
from schema_forge.support.hashing import digest
from schema_forge.task.pddl_task import parse_pddl_task
from schema_forge.task.problems import check_no_derived_facts, named_problem
from schema_forge.task.values import Task

_PROBLEM = re.compile(r"\(\s*define\s*\(\s*problem\s+([^\s()]+)", re.IGNORECASE)
_INEXPRESSIBLE = re.compile(r"^\W*inexpressible\W*:(?! *none\b)(.+)$", re.IGNORECASE | re.MULTILINE)
_NO_GOAL = re.compile(r"^\W*no goal\W*$", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class WholeDraft:
    """`task` has its vocabulary and actions, and `problems` those of its prose in which a goal was found."""

    task: Task
    problems: Mapping[str, Problem]
    inexpressible: str
    text: str

    @property
    def content(self) -> set[object]:
        """What drafts are compared by."""
        parts = (part for each in self.problems.values() for part in (*each.init, *conjuncts(each.goal)))
        return {*self.task.actions, *self.task.vocabulary.predicates, *parts}


def whole_question(
    task: Task, prose: Mapping[str, str], pddl: Mapping[str, str]
) -> DraftQuestion[WholeDraft]:
    """`prose` holds the problems to translate, and `pddl` those that wait for the predicates."""
    return DraftQuestion(
        "the task",
        user(draft_prompt(task, prose, pddl)),
        None,
        partial(read_draft, task=task, prose=prose, pddl=pddl),
        given=digest(domain_basis(task), dict(prose), dict(pddl)),
    )


def read_draft(reply: str, task: Task, prose: Mapping[str, str], pddl: Mapping[str, str]) -> WholeDraft:
    text = without_notes(reply)
    is_new = not task.vocabulary.predicates
    if is_new:
        task = _with_vocabulary(task, parse_pddl_task(text, "the domain"))
        for name, problem in pddl.items():
            named_problem(name, problem, Path(f"{name}.pddl"), task.vocabulary)
    starts = list(_PROBLEM.finditer(text))
    ends = [*(each.start() for each in starts[1:]), len(text)]
    written = {each[1].lower(): text[each.start() : end] for each, end in zip(starts, ends, strict=False)}
    if len(written) == len(prose) == 1:
        written = dict(zip(prose, written.values(), strict=True))
    gaps = "; ".join(map(str.strip, _INEXPRESSIBLE.findall(text)))
    if (lacking := prose.keys() - written.keys()) and not gaps and not _NO_GOAL.search(text):
        raise InputError(f"it has no (define (problem {min(lacking)}) ...)")
    problems = {
        name: named_problem(name, written[name].partition("```")[0], Path(name), task.vocabulary)
        for name in prose
        if name in written
    }
    for each in problems.values():
        check_no_derived_facts(each, task)
    if is_new and not task.minimize:
        task = replace(task, minimize=_shared_objective(problems.values()))
    return WholeDraft(task, problems, gaps, reply)


def _shared_objective(problems: Iterable[Problem]) -> str:
    """What all the problems minimise, if it names no object, so that later problems minimise it too."""
    match list({problem.metric for problem in problems}):
        case [Metric(expression, maximise=False)] if not any(term.args for term in terms_in(expression)):
            return write_expression(expression)
    return ""


def _with_vocabulary(task: Task, drafted: Task) -> Task:
    """What the user wrote stays. The drafted schemas and definitions are left to be voted on."""
    own, vocabulary = task.vocabulary, drafted.vocabulary
    if not vocabulary.predicates or not drafted.actions:
        raise InputError("the domain needs predicates and actions")
    for kind in ("types", "constants", "functions"):
        if lost := getattr(own, kind).keys() - getattr(vocabulary, kind).keys() - {TOTAL_COST.predicate}:
            raise InputError(f"the domain lacks these of the user's {kind}: {', '.join(sorted(lost))}")
    # The reader takes this declaration for granted, but a task says by it that actions have costs.
    cost = {TOTAL_COST.predicate: ()} if has_costs(replace(vocabulary, actions=drafted.kept)) else {}
    derived = {rule.predicate: drafted.meanings[rule.predicate] for rule in vocabulary.derived}
    vocabulary = replace(
        vocabulary,
        name=own.name,
        types={**vocabulary.types, **own.types},
        constants={**vocabulary.constants, **own.constants},
        derived=own.derived,
        functions={**vocabulary.functions, **cost},
    )
    return replace(
        task,
        vocabulary=vocabulary,
        actions=task.actions or drafted.actions,
        meanings={**drafted.meanings, **task.meanings},
        derived={**derived, **task.derived},
        durative=task.durative or drafted.durative,
    )
