"""One arm on one task with one seed: run it, and measure what comes out against the reference."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from planners.pddl.values import Domain, Plan, Problem
from schema_forge.measures.bench.baselines import PUBLISHED_SAMPLES, run_baseline
from schema_forge.measures.bench.calibration import literal_forecasts
from schema_forge.measures.bench.impossible import impossible_variant
from schema_forge.measures.bench.options import Options
from schema_forge.measures.bench.rows import ONE_PROMPT, PRODUCT, PUBLISHED, Arm, PlanRow, Quality, TrialRow
from schema_forge.measures.bench.suite import BenchCase, draw_replies
from schema_forge.measures.f1 import action_scores
from schema_forge.measures.simulated_user import simulate
from schema_forge.measures.validity import valid_in_reference
from schema_forge.pipeline import forge
from schema_forge.result.values import Result
from schema_forge.settings import Settings


@dataclass(frozen=True)
class Trial:
    """`row` says which of the pasted replies the one-prompt baseline takes."""

    case: BenchCase
    arm: Arm
    seed: int
    options: Options
    row: int = 0


def run_trial(trial: Trial) -> TrialRow:
    arm, case = trial.arm, _with_drawn_replies(trial)
    settings = trial.options.settings_for(arm, trial.seed)
    tokens = sum(reply.tokens.total for reply in case.replies if reply.tokens)
    row = TrialRow(case.name, arm, trial.seed, Quality({}, ()), tokens=tokens)
    if arm.variant:
        return replace(row, quality=Quality({}, tuple(_on_variants(case, arm.variant, settings))))
    started = time.perf_counter()
    if arm.method != PRODUCT:
        domain, plans = run_baseline(arm.method, case, settings)
        return replace(row, seconds=time.perf_counter() - started, quality=_quality(case, domain, plans, {}))
    result = forge(case.task, case.replies, settings, case.examples)
    seconds = time.perf_counter() - started
    turns = simulate(result, case.reference, settings, arm.questions) if arm.questions else ()
    return replace(
        row,
        seconds=seconds,
        answered=tuple(quality_of(case, turn.result) for turn in turns),
        quality=quality_of(case, result),
        literals=tuple(literal_forecasts(result.beliefs, case.reference)),
    )


def _with_drawn_replies(trial: Trial) -> BenchCase:
    case, arm = trial.case, trial.arm
    if arm.method == ONE_PROMPT:
        return replace(case, replies=(case.pasted[trial.row],))
    samples = arm.samples or (PUBLISHED_SAMPLES if arm.method == PUBLISHED else None)
    if samples is None:
        return case
    return replace(case, replies=tuple(draw_replies(case.replies, samples, trial.seed, arm.model)))


def quality_of(case: BenchCase, result: Result) -> Quality:
    plans = {name: plan.steps for name, plan in result.plans.items()}
    confidences = {name: plan.confidence for name, plan in result.plans.items()}
    return _quality(case, result.domain, plans, confidences)


def _quality(
    case: BenchCase, domain: Domain, plans: Mapping[str, Plan], confidences: Mapping[str, float]
) -> Quality:
    def plan_row(problem: Problem) -> PlanRow:
        plan = plans.get(problem.name)
        valid = plan is not None and valid_in_reference(plan, domain, case.reference, problem)
        return PlanRow(problem.name, plan is not None, valid, confidences.get(problem.name))

    return Quality(action_scores(domain, case.reference), tuple(map(plan_row, case.task.problems)))


def _on_variants(case: BenchCase, rule: str, settings: Settings) -> Iterator[PlanRow]:
    """One run for each problem, in which its variant stands among the task's other problems."""
    for problem in case.task.problems:
        if variant := impossible_variant(rule, case.reference, problem, settings.seed):
            problems = tuple(variant.problem if each is problem else each for each in case.task.problems)
            result = forge(replace(case.task, problems=problems), case.replies, settings, case.examples)
            plan = result.plans.get(problem.name)
            confidence = plan.confidence if plan else None
            yield PlanRow(problem.name, plan is not None, confidence=confidence, change=variant.change)
