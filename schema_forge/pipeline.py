"""The stages of a run, in order: from a task and its replies to a result."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from planners.diagnosis.missing_values import missing_in_words, missing_values
from planners.pddl.values import Domain, Problem
from schema_forge.candidates.building import build_library
from schema_forge.candidates.definitions import with_definitions
from schema_forge.candidates.eligibility import outdated, votes
from schema_forge.candidates.values import Library
from schema_forge.evidence.constraining import RepairedBeliefs, constrain
from schema_forge.evidence.refusals import REFUSED, without_refused_plans
from schema_forge.inference.beliefs import Beliefs
from schema_forge.inference.coherence import coherent
from schema_forge.inference.cues import CueTable, gather_cues
from schema_forge.inference.estimation import estimate, written_belief
from schema_forge.inference.forms import pool_forms
from schema_forge.inference.invariant_repair import repair_invariants
from schema_forge.inference.invariants import guess_mutex_groups
from schema_forge.inference.survey import Survey
from schema_forge.inference.votes import hold_polls
from schema_forge.inference.weights import without_steps
from schema_forge.llm.replies import Reply, Tokens
from schema_forge.ranking.accounting import account
from schema_forge.ranking.definitions import rival_studies
from schema_forge.ranking.no_plan import why_no_plan
from schema_forge.ranking.refutation import given_solvable
from schema_forge.ranking.shortlist import Shortlist, shortlist
from schema_forge.ranking.solutions import never_confident, solutions_of
from schema_forge.result.values import NoPlan, Result, Study
from schema_forge.scoring.calibration import load_calibration
from schema_forge.scoring.filtering import kept_positions
from schema_forge.scoring.literals import score_margins, shared_words
from schema_forge.scoring.scorer import Scorer, Scores, score_library
from schema_forge.settings import Settings
from schema_forge.task.values import NO_EVIDENCE, Evidence, Task

Kept = Mapping[str, tuple[int, ...]]


def forge(
    task: Task, replies: Sequence[Reply], settings: Settings, evidence: Evidence = NO_EVIDENCE
) -> Result:
    seconds: dict[str, float] = {}
    with _timed(seconds, "study"):
        studied = study(task, replies, settings)
    result = decide(studied, evidence, settings)
    return replace(result, seconds={**seconds, **result.seconds}, tokens=tokens_by_model(replies))


def study(task: Task, replies: Sequence[Reply], settings: Settings) -> Study:
    """Read, score and filter the replies, and work out what to believe of each action."""
    counted = votes(replies, task)
    library = build_library(task, counted, settings.uses("repair"))
    task, undefining = with_definitions(task, counted, settings.uses("repair"))
    library = replace(library, rejections=(*library.rejections, *undefining))
    scores, kept = _screen(task, library, settings)
    beliefs = _believe(task, library, scores, kept, settings)
    notes = tuple(
        f"{action or 'the domain'}: replies to another wording of the task do not count ({count} here)"
        for action, count in outdated(replies, task).items()
    )
    return Study(task, len(counted), library, scores, kept, beliefs, notes)


def decide(studied: Study, evidence: Evidence, settings: Settings) -> Result:
    """Honour what the user knows, search for the best domains, plan in them, and rate the plans."""
    task, seconds = studied.task, dict[str, float]()
    with _timed(seconds, "search"):
        known, found = _search(studied, evidence, settings)
        if found.unmet and studied.kept != _everything(studied.library):
            widened = _unfiltered(studied, settings)
            again = _search(widened, evidence, settings)
            if len(again[1].unmet) < len(found.unmet):
                studied, (known, found) = widened, again
        for rival in rival_studies(studied) if found.unmet else ():
            again = _search(rival, evidence, settings)
            if len(again[1].unmet) < len(found.unmet):
                task, studied, (known, found) = rival.task, rival, again
            if not found.unmet:
                break
        # The user's word that there is a plan outweighs even the replies' agreement.
        if found.unmet:
            last = shortlist(task, evidence, known, settings, True)
            if len(last.unmet) < len(found.unmet):
                found = last
        if settings.uses("search"):
            known = replace(known, beliefs=given_solvable(known.beliefs, found.sets[0], found.asserted))
    with _timed(seconds, "planning"):
        solutions = solutions_of(task, known.beliefs, found.sets, settings, known.specification.vouched)
        planned, solutions = solutions[0].plans, without_refused_plans(task, evidence.verdicts, solutions)
        unsolved = {
            problem.name: NoPlan(False, REFUSED)
            if problem.name in planned
            else why_no_plan(problem, studied, known.beliefs, found, solutions, settings)
            for problem in task.problems
            if problem.name not in solutions[0].plans
        }
    sentences = account(studied, solutions[0].domain, settings)
    if task.drafted or task.undefined or any(each.binding for each in sentences):
        solutions = list(map(never_confident, solutions))
    counts = _funnel(studied) | {
        "sets searched": found.searched,
        "solutions": sum(bool(each.plans) for each in solutions),
    }
    notes = (*_unanswered(studied, known.beliefs, evidence), *studied.notes, *known.notes)
    notes += tuple(
        f"you say that {name} has a plan, but none was found" for name in found.unmet if name not in unsolved
    )
    for problem in (each for each in task.problems if each.name in solutions[0].plans):
        notes += tuple(_forgotten_numbers(solutions[0].domain, problem))
    return Result(
        studied,
        evidence,
        known.beliefs,
        tuple(solutions),
        unsolved,
        found.complete,
        counts,
        notes,
        seconds,
        sentences=sentences,
        learned=known.learned,
    )


def _search(studied: Study, evidence: Evidence, settings: Settings) -> tuple[RepairedBeliefs, Shortlist]:
    known = constrain(studied.task, evidence, studied.beliefs, settings)
    return known, shortlist(studied.task, evidence, known, settings)


def _unanswered(studied: Study, beliefs: Beliefs, evidence: Evidence) -> Iterator[str]:
    observed = evidence.observed
    if logged := [action for action in studied.unanswered if action in observed]:
        yield f"learned from your logs, with no reply of a model: {', '.join(logged)}"
    for action in (each for each in studied.unanswered if each not in observed):
        fate = "rests on your examples and answers alone" if action in beliefs else "is left out"
        yield f"{action} has no usable reply, so it {fate}"


def _forgotten_numbers(domain: Domain, problem: Problem) -> Iterator[str]:
    if domain.functions:
        lines = missing_in_words(missing_values(domain, problem)).splitlines()
        yield from (f"{problem.name}: {line}" for line in lines)


def _scorer(settings: Settings) -> Scorer:
    from schema_forge.scoring.encoder import load_encoder

    return settings.scorer or load_encoder()


def _screen(task: Task, library: Library, settings: Settings) -> tuple[Scores, Kept]:
    if not settings.uses("encoder") or task.kept.keys() == task.actions.keys():
        return {}, _everything(library)
    scorer = _scorer(settings)
    scores = score_library(scorer, task, library)
    calibration = settings.uses("filter") and (settings.calibration or load_calibration(scorer))
    return scores, kept_positions(
        task, scores, calibration.threshold(settings.alpha) if calibration else -math.inf
    )


def examine(
    task: Task, library: Library, scores: Scores, kept: Kept, settings: Settings
) -> tuple[Survey, CueTable]:
    """The votes' draft of the domain, and the cues of every part that its actions could have."""
    written = {
        action: written_belief(task.vocabulary, schema, task.doubts.get(action))
        for action, schema in task.kept.items()
    }
    survey = Survey(task, hold_polls(task, library, kept), written)
    margins = partial(score_margins, _scorer(settings), task) if scores else None
    return survey, gather_cues(survey, library, partial(shared_words, task), margins)


def _believe(task: Task, library: Library, scores: Scores, kept: Kept, settings: Settings) -> Beliefs:
    survey, cues = examine(task, library, scores, kept, settings)
    written = {action: survey.drafts[action] for action in task.kept}
    weights = without_steps(settings.weights.literals, settings.without)
    beliefs = {action: pool_forms(belief) for action, belief in estimate(survey, cues, weights).items()}
    if settings.uses("coherence"):
        beliefs = {action: coherent(belief, survey.facts) for action, belief in beliefs.items()}
    if settings.uses("invariants"):
        beliefs = repair_invariants(task, beliefs, guess_mutex_groups(beliefs | written, task.problems))
    beliefs |= written
    return {action: beliefs[action] for action in task.actions if action in beliefs}


def _everything(library: Library) -> Kept:
    return {action: tuple(range(len(candidates))) for action, candidates in library.candidates.items()}


def _unfiltered(studied: Study, settings: Settings) -> Study:
    kept = _everything(studied.library)
    beliefs = _believe(studied.task, studied.library, studied.scores, kept, settings)
    note = "the filter left no set that solves every problem, so it was widened to all candidates"
    return replace(studied, kept=kept, beliefs=beliefs, notes=(*studied.notes, note))


def _funnel(studied: Study) -> dict[str, int]:
    candidates = [each for own in studied.library.candidates.values() for each in own]
    return {
        "replies": studied.replies,
        "schemas read": sum(len(candidate.votes) for candidate in candidates),
        "candidates": len(candidates),
        "kept by the filter": sum(map(len, studied.kept.values())),
    }


def tokens_by_model(replies: Sequence[Reply]) -> dict[str, Tokens]:
    spent: dict[str, Tokens] = {}
    for reply in replies:
        if reply.tokens:
            spent[reply.model] = spent.get(reply.model, Tokens()) + reply.tokens
    return spent


@contextmanager
def _timed(seconds: dict[str, float], stage: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    seconds[stage] = time.perf_counter() - start
