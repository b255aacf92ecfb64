"""Fits the model of literals and of confidence, and measures it by cross-validation.

python -m encoder_training.weights SUITE_DIR... [--write]

It learns from the bundled suite and examples, and from the suites named.
"""

import json
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean

import click
import numpy as np
from numpy.typing import NDArray

from planners.pddl.literals import Literal, literals_of
from schema_forge import examples, suite
from schema_forge.candidates.matching import best_matching, hits
from schema_forge.inference.weights import SHIPPED, Cues, Weights
from schema_forge.measures.bench.suite import (
    ONE_PROMPT_FILES,
    REPLIES_FILE,
    BenchCase,
    load_suite,
    task_folders,
)
from schema_forge.measures.f1 import action_scores
from schema_forge.measures.validity import valid_in_reference
from schema_forge.pipeline import decide, examine, study
from schema_forge.ranking.confidence import confidence_of, plan_cues
from schema_forge.result.values import CONFIDENT, Doubt
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL
from schema_forge.task.values import NO_EVIDENCE

FOLDS = 5
# Each weight is drawn toward its prior, or else toward 0. Some cues are too rare in the data to move theirs.
LITERAL_PRIORS = {
    "votes": 1.0,
    "unwritten bias": -5.0,
    "unwritten needs what it deletes": 2.0,
    "unwritten suspicions": 3.0,
    "unwritten variants": 4.0,
}
PLAN_PRIORS = {"split doubts": 1.0, "unwritten doubts": 1.0}
PULL = 3.0
# Whatever the data say, no plan is surer than 95%, nor confident with a shortcut or a likely rule given up.
LEAST_HAZARDS = {"base": 0.05, "given up": 0.25, "shortcut": 0.25}
EMBEDDED_FILE = "embedded.jsonl"
# Users often have few replies, so a task is also learned from these numbers of its whole-domain replies.
DRAWS = (1, 3)
DRAW_WEIGHT = 0.4

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Trial:
    """A task with some of its replies. Tasks whose names start with the same two words share a `family`."""

    group: str
    case: BenchCase
    weight: float = 1.0

    @property
    def family(self) -> str:
        return " ".join(re.split("[-_]", self.case.name)[:2])


@dataclass(frozen=True, slots=True)
class Row:
    trial: Trial
    cues: Cues
    is_right: bool
    doubts: Sequence[Doubt] = ()


def trials_of(folder: Path) -> Iterator[Trial]:
    for place in task_folders(folder):
        for name in (REPLIES_FILE, *ONE_PROMPT_FILES, EMBEDDED_FILE):
            if not (place / name).is_file():
                continue
            (case,) = load_suite(place, responses=name)
            yield Trial(f"{folder.name}/{name}", case, DRAW_WEIGHT if name == EMBEDDED_FILE else 1.0)
            is_whole = all(reply.action is None for reply in case.replies)
            for count in (count for count in DRAWS if is_whole and count < len(case.replies)):
                drawn = tuple(random.Random(f"{case.name} {count}").sample(case.replies, count))
                yield Trial(f"{folder.name}/{name}, {count} drawn", replace(case, replies=drawn), DRAW_WEIGHT)


def literal_rows(trial: Trial, settings: Settings) -> Iterator[Row]:
    studied = study(trial.case.task, trial.case.replies, settings)
    survey, cues = examine(studied.task, studied.library, studied.scores, studied.kept, settings)
    for action, own in cues.items():
        shares = survey.drafts[action].support
        written = {part: 0.3 + share for part, share in shares.items() if isinstance(part, Literal)}
        real = sorted(literals_of(trial.case.reference.actions[action]))
        right = set(hits(real, best_matching(real, written)))
        yield from (
            Row(trial, each, part in right) for part, each in own.items() if isinstance(part, Literal)
        )


def run(trial: Trial, settings: Settings) -> tuple[list[float], list[Row]]:
    """The F1 of each action, and a row for each plan."""
    case, rows = trial.case, []
    result = decide(study(case.task, case.replies, settings), NO_EVIDENCE, settings)
    for problem in case.task.problems:
        if plan := result.plans.get(problem.name):
            valid = valid_in_reference(plan.steps, result.domain, case.reference, problem)
            rows.append(
                Row(trial, plan_cues(result.beliefs, problem, plan.steps, plan.doubts), valid, plan.doubts)
            )
    return list(action_scores(result.domain, case.reference).values()), rows


def logistic_loss(odds: Floats, right: Floats) -> tuple[Floats, Floats]:
    """The loss, and its slope."""
    return np.logaddexp(0, odds) - right * odds, np.exp(-np.logaddexp(0, -odds)) - right


def hazard_loss(hazard: Floats, valid: Floats) -> tuple[Floats, Floats]:
    fails = -np.expm1(-hazard - 1e-3)
    return valid * hazard - (1 - valid) * np.log(fails), 1 - (1 - valid) / fails


def fitter(
    rows: Sequence[Row],
    loss: Callable[[Floats, Floats], tuple[Floats, Floats]],
    priors: Mapping[str, float],
    least: Callable[[str], float | None],
) -> Callable[[Callable[[Trial], bool]], dict[str, float]]:
    """A function that gives the weights with the least loss on the trials that it is told to learn from."""
    from scipy.optimize import minimize

    names = sorted({name for row in rows for name in row.cues})
    cues = np.array([[row.cues.get(name, 0.0) for name in names] for row in rows], dtype=float)
    outcomes = np.array([float(row.is_right) for row in rows])
    prior = np.array([priors.get(name, 0.0) for name in names])
    trials = {id(row.trial): row.trial for row in rows}

    def fit(learns_from: Callable[[Trial], bool]) -> dict[str, float]:
        by_trial = {key: trial.weight * learns_from(trial) for key, trial in trials.items()}
        counts = np.array([by_trial[id(row.trial)] for row in rows])

        def objective(weights: Floats) -> tuple[float, Floats]:
            (losses, slopes), shift = loss(cues @ weights, outcomes), weights - prior
            return counts @ losses + PULL * shift @ shift / 2, (counts * slopes) @ cues + PULL * shift

        found = minimize(
            objective, prior, jac=True, method="L-BFGS-B", bounds=[(least(n), None) for n in names]
        )
        return {name: round(float(weight), 2) for name, weight in zip(names, found.x, strict=True)}

    return fit


@click.command()
@click.argument("suites", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--write", is_flag=True, help="Ship the weights that are fitted on all the tasks.")
def main(suites: Sequence[Path], write: bool) -> None:
    settings = Settings(top=1, assume_solvable=True, workers=SERIAL)
    trials = [trial for folder in (suite.FOLDER, examples.FOLDER, *suites) for trial in trials_of(folder)]
    folds = {family: n % FOLDS for n, family in enumerate(sorted({trial.family for trial in trials}))}

    def outside(fold: int | None) -> Callable[[Trial], bool]:
        return lambda trial: folds[trial.family] != fold

    # The embedded model's draws share one reading, so they show how plans fail, but not what a vote is worth.
    voting = (trial for trial in trials if not trial.group.endswith(EMBEDDED_FILE))
    rows = [row for trial in voting for row in literal_rows(trial, settings)]
    fit_literals = fitter(rows, logistic_loss, LITERAL_PRIORS, lambda _: None)
    held_out = [replace(settings.weights, literals=fit_literals(outside(fold))) for fold in range(FOLDS)]
    scores: dict[str, list[float]] = defaultdict(list)
    plans: list[Row] = []
    for trial in trials:
        own_scores, own_plans = run(trial, replace(settings, weights=held_out[folds[trial.family]]))
        scores[trial.group] += own_scores
        plans += own_plans
    fit_plans = fitter(plans, hazard_loss, PLAN_PRIORS, lambda name: LEAST_HAZARDS.get(name, 0.0))
    hazards = [fit_plans(outside(fold)) for fold in range(FOLDS)]
    for group, own_scores in scores.items():
        own_plans = [row for row in plans if row.trial.group == group]
        confident = [
            row.is_right
            for row in own_plans
            if confidence_of(row.cues, row.doubts, hazards[folds[row.trial.family]]) >= CONFIDENT
        ]
        click.echo(
            f"{group}: F1 {fmean(own_scores):.3f}, solved {len(own_plans)}, "
            f"valid {sum(row.is_right for row in own_plans)}, "
            f"confident and valid {sum(confident)} of {len(confident)}"
        )
    fitted = (
        json.dumps(asdict(Weights(fit_literals(outside(None)), fit_plans(outside(None)))), indent=2) + "\n"
    )
    click.echo(fitted)
    if write:
        SHIPPED.write_text(fitted, encoding="utf-8")


if __name__ == "__main__":
    main()
