"""The rules that the product has to beat. Each picks whole candidates from the unrepaired replies."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations

from planners.errors import InputError
from planners.pddl.reader import parse_domain, parse_problem
from planners.pddl.values import Action, Domain, Plan
from planners.pddl.writer import write_problem
from schema_forge.candidates.building import build_library
from schema_forge.candidates.definitions import with_definitions
from schema_forge.candidates.sections import expression
from schema_forge.candidates.values import Candidate, Library
from schema_forge.combiner.best import best_sets
from schema_forge.combiner.family import Family, Option
from schema_forge.combiner.voted import voted_family
from schema_forge.measures.bench.rows import ONE_PROMPT, PUBLISHED, SOLVABLE_SET
from schema_forge.measures.bench.suite import BenchCase
from schema_forge.measures.f1 import action_f1
from schema_forge.scoring.filtering import kept_positions
from schema_forge.scoring.scorer import score_library
from schema_forge.settings import Settings
from schema_forge.task.values import Task

PUBLISHED_SAMPLES = 10
PUBLISHED_ALPHA = 0.2

_DOMAIN = re.compile(r"\(\s*define\s*\(\s*domain\b", re.IGNORECASE)

Picked = tuple[Domain, Mapping[str, Plan]]


def run_baseline(method: str, case: BenchCase, settings: Settings) -> Picked:
    if method == ONE_PROMPT and (written := _written_domain(case.task, case.replies[0].text)):
        try:
            return _planned_in(written, case.task, settings)
        except InputError:  # the reply uses a feature that the planner lacks
            return written, {}
    task, _ = with_definitions(
        case.task, case.replies[-1:] if method == "one-reply" else case.replies, repair=False
    )
    library = build_library(task, case.replies, repair=False)
    if method in (PUBLISHED, SOLVABLE_SET):
        family = (
            _similarity_family(task, library, settings)
            if method == PUBLISHED
            else voted_family(task.vocabulary, library)
        )
        best = best_sets(
            family, task.problems, time_limit=settings.time_limit, planner=settings.planner
        ).sets[0]
        return best.domain, best.plans
    rules: dict[str, Callable[[Sequence[Candidate]], Candidate]] = {
        ONE_PROMPT: _last,
        "one-reply": _last,
        "majority": _majority,
        "consensus": _consensus,
        "closest": partial(_closest, case.reference),
    }
    picked = {action: rules[method](own).schema for action, own in library.candidates.items() if own}
    return _planned_in(replace(task.vocabulary, actions=picked), task, settings)


def _written_domain(task: Task, reply: str) -> Domain | None:
    """The reply's last domain, with its own declarations, if it can be read and the problems fit it."""
    for start in [found.start() for found in _DOMAIN.finditer(reply)][-1:]:
        with suppress(InputError):
            domain = parse_domain(expression(re.sub(";.*", "", reply[start:]), 0)[0])
            for problem in task.problems:
                parse_problem(write_problem(problem, domain), domain)
            return domain
    return None


def _planned_in(domain: Domain, task: Task, settings: Settings) -> Picked:
    plans = {
        each.name: settings.planner.solve(domain, each, settings.time_limit).plan for each in task.problems
    }
    return domain, {name: plan for name, plan in plans.items() if plan is not None}


def _last(candidates: Sequence[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: max((vote.reply for vote in candidate.votes), default=0))


def _majority(candidates: Sequence[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: len(candidate.votes))


def _consensus(candidates: Sequence[Candidate]) -> Candidate:
    """Minimum Bayes risk: the reply with the greatest F1 against all the others."""
    closeness = [float(len(candidate.votes)) for candidate in candidates]
    for (first, one), (second, other) in combinations(enumerate(candidates), 2):
        f1 = action_f1(one.schema, other.schema)
        closeness[first] += f1 * len(other.votes)
        closeness[second] += f1 * len(one.votes)
    return candidates[closeness.index(max(closeness))]


def _closest(reference: Domain, candidates: Sequence[Candidate]) -> Candidate:
    """An oracle, and so the ceiling on the F1 of every rule that picks whole candidates."""
    right = reference.actions.get(candidates[0].schema.name, Action(""))
    return max(candidates, key=lambda candidate: action_f1(candidate.schema, right))


def _similarity_family(task: Task, library: Library, settings: Settings) -> Family:
    """Huang, Lipovetzky and Cohn's steps with our encoder: the conformal filter, then cost by similarity."""
    assert settings.scorer is not None
    scores = score_library(settings.scorer, task, library)
    threshold = settings.calibration.threshold(PUBLISHED_ALPHA) if settings.calibration else -math.inf
    kept = kept_positions(task, scores, threshold)
    options = {
        action: tuple(Option(candidates[at].schema, 1 - scores[action][at]) for at in kept[action])
        for action, candidates in library.candidates.items()
        if candidates
    }
    return Family(task.vocabulary, options)
