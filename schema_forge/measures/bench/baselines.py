"""The rules that the product has to beat. Each picks whole candidates from the unrepaired replies."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from planners.pddl.values import Action, Domain, Plan
from schema_forge.candidates.building import build_library
from schema_forge.candidates.values import Candidate
from schema_forge.combiner.best import best_sets
from schema_forge.combiner.family import Family, Option
from schema_forge.measures.bench.options import Options
from schema_forge.measures.bench.rows import SOLVABLE_SET
from schema_forge.measures.bench.suite import Case
from schema_forge.measures.f1 import action_f1
from schema_forge.scoring.filtering import kept_positions
from schema_forge.scoring.scorer import score_library

PUBLISHED_SAMPLES = 10
PUBLISHED_ALPHA = 0.2

Picked = tuple[Domain, Mapping[str, Plan]]
Rule = Callable[[Sequence[Candidate]], Candidate]


def run_baseline(method: str, case: Case, options: Options) -> Picked:
    if method == "published":
        return _published(case, options)
    if method == SOLVABLE_SET:
        return _most_voted_solvable_set(case, options)
    rules = {
        "one-reply": _last,
        "majority": _majority,
        "consensus": _consensus,
        "closest": _closest(case.reference),
    }
    picked = {action: rules[method](candidates).schema for action, candidates in _candidates(case).items()}
    domain = replace(case.task.vocabulary, actions=picked)
    planner, time_limit = options.settings.planner, options.settings.time_limit
    outcomes = {problem.name: planner.solve(domain, problem, time_limit) for problem in case.task.problems}
    return domain, {name: outcome.plan for name, outcome in outcomes.items() if outcome.plan is not None}


def _candidates(case: Case) -> dict[str, tuple[Candidate, ...]]:
    library = build_library(case.task, case.replies, repair=False)
    return {action: candidates for action, candidates in library.candidates.items() if candidates}


def _last(candidates: Sequence[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: max((vote.reply for vote in candidate.votes), default=0))


def _majority(candidates: Sequence[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: len(candidate.votes))


def _consensus(candidates: Sequence[Candidate]) -> Candidate:
    """The reply with the greatest F1 against all the others."""
    closeness = [float(len(candidate.votes)) for candidate in candidates]
    for (first, one), (second, other) in combinations(enumerate(candidates), 2):
        f1 = action_f1(one.schema, other.schema)
        closeness[first] += f1 * len(other.votes)
        closeness[second] += f1 * len(one.votes)
    return candidates[closeness.index(max(closeness))]


def _closest(reference: Domain) -> Rule:
    """An oracle, and so the ceiling on the F1 of every rule that picks whole candidates."""

    def closest(candidates: Sequence[Candidate]) -> Candidate:
        right = reference.actions.get(candidates[0].schema.name, Action(""))
        return max(candidates, key=lambda candidate: action_f1(candidate.schema, right))

    return closest


def _published(case: Case, options: Options) -> Picked:
    """Huang, Lipovetzky and Cohn's steps with our encoder: filter, then the most similar solvable set."""
    library = build_library(case.task, case.replies, repair=False)
    encoder, calibration = options.scoring()
    scores = score_library(encoder, case.task, library)
    kept = kept_positions(
        case.task, scores, calibration.threshold(PUBLISHED_ALPHA) if calibration else -math.inf
    )
    choices = {
        action: tuple(Option(candidates[at].schema, 1 - scores[action][at]) for at in kept[action])
        for action, candidates in library.candidates.items()
        if candidates
    }
    return _best_set(case, choices, options)


def _most_voted_solvable_set(case: Case, options: Options) -> Picked:
    def weighed(candidates: Sequence[Candidate]) -> tuple[Option, ...]:
        votes = [len(candidate.votes) or 1 for candidate in candidates]
        return tuple(
            Option(each.schema, math.log(max(votes) / own))
            for each, own in zip(candidates, votes, strict=True)
        )

    return _best_set(case, {action: weighed(own) for action, own in _candidates(case).items()}, options)


def _best_set(case: Case, choices: Mapping[str, tuple[Option, ...]], options: Options) -> Picked:
    family, settings = Family(case.task.vocabulary, choices), options.settings
    ranking = best_sets(family, case.task.problems, time_limit=settings.time_limit, planner=settings.planner)
    return ranking.sets[0].domain, ranking.sets[0].plans
