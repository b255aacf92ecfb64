"""Fits the ranking weights on a suite, and measures them by cross-validation.

python -m benchmarks.weights SUITE_DIR [--write]
"""

import json
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from planners.pddl.literals import Literal, literals_of
from planners.pddl.reader import read_domain
from planners.pddl.values import Domain
from schema_forge.candidates.matching import best_matching, hits
from schema_forge.inference.estimation import gather_cues
from schema_forge.inference.votes import hold_polls
from schema_forge.inference.weights import SHIPPED, Cues, Weights
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.measures.f1 import action_scores
from schema_forge.measures.validity import valid_in_reference
from schema_forge.pipeline import forge, study
from schema_forge.ranking.confidence import plan_cues
from schema_forge.result.values import RatedPlan, Result
from schema_forge.settings import Settings
from schema_forge.task.loading import load_task
from schema_forge.task.values import Task

# The literal weights are drawn toward the plain vote, this strongly.
PLAIN_VOTE = {"bias": 0.0, "votes": 1.0, "reliability": 0.0, "encoder": 0.0}
PULL = 5.0
# Plans are few, so each task is also run on these shares of its replies.
REPLY_SHARES = (1.0, 0.6, 0.6, 0.4, 0.25, 0.15)

Floats = NDArray[np.float64]
Labelled = tuple[Cues, bool]


@dataclass(frozen=True)
class Case:
    fold: str
    task: Task
    replies: Sequence[Reply]
    reference: Domain


def load_case(folder: Path) -> Case:
    """Tasks whose names start with the same two words share a fold."""
    fold = " ".join(re.split("[-_]", folder.name)[:2])
    reference = read_domain(folder / "reference" / "domain.pddl")
    return Case(fold, load_task(folder), read_replies(folder / "responses.jsonl"), reference)


def literal_rows(case: Case, settings: Settings) -> Iterator[Labelled]:
    studied = study(case.task, case.replies, settings)
    polls = hold_polls(case.task, studied.library, studied.kept, studied.scores)
    for action, cues in gather_cues(polls).items():
        written = {
            part: 0.3 + share for part, share in polls[action].shares().items() if isinstance(part, Literal)
        }
        real = sorted(literals_of(case.reference.actions[action]))
        right = set(hits(real, best_matching(real, written)))
        yield from ((cues[literal], literal in right) for literal in written)


def plan_rows(case: Case, settings: Settings) -> Iterator[Labelled]:
    for seed, share in enumerate(REPLY_SHARES):
        chance = random.Random(seed)
        result = forge(case.task, [reply for reply in case.replies if chance.random() < share], settings)
        for plan, valid in judged_plans(case, result):
            yield plan_cues(plan.steps, plan.doubts, result.beliefs), valid


def judged_plans(case: Case, result: Result) -> Iterator[tuple[RatedPlan, bool]]:
    for problem in case.task.problems:
        if plan := result.plans.get(problem.name):
            yield plan, valid_in_reference(plan.steps, result.domain, case.reference, problem)


def fit(
    rows: Sequence[Labelled],
    start: Mapping[str, float],
    loss: Callable[[Floats, Floats], Floats],
    pull: float,
) -> dict[str, float]:
    """The weights with the least loss. No cue but the bias may count against its own meaning."""
    cues = np.array([[each[name] for name in start] for each, _ in rows])
    outcomes = np.array([float(outcome) for _, outcome in rows])
    prior = np.array(list(start.values()))
    fitted = minimize(
        lambda weights: loss(cues @ weights, outcomes).sum() + pull * ((weights - prior) ** 2).sum() / 2,
        prior,
        bounds=[(None if name == "bias" else 0, None) for name in start],
    )
    return {name: round(float(weight), 2) for name, weight in zip(start, fitted.x, strict=True)}


def logistic_loss(odds: Floats, right: Floats) -> Floats:
    return np.asarray(np.logaddexp(0, odds) - right * odds)


def hazard_loss(hazard: Floats, valid: Floats) -> Floats:
    return np.asarray(valid * hazard - (1 - valid) * np.log(1 - np.exp(-hazard - 1e-3)))


@click.command()
@click.argument("suite", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--write", is_flag=True, help="Ship the weights fitted on the whole suite.")
def main(suite: Path, write: bool) -> None:
    cases = [load_case(path.parent) for path in sorted(suite.glob("*/responses.jsonl"))]
    settings = Settings(top=1, assume_solvable=True)
    literals = [(case.fold, row) for case in cases for row in literal_rows(case, settings)]
    plans = [(case.fold, row) for case in cases for row in plan_rows(case, settings)]

    def weights_without(held_out: str | None) -> Weights:
        def training(rows: Sequence[tuple[str, Labelled]]) -> list[Labelled]:
            return [row for fold, row in rows if fold != held_out]

        return Weights(
            fit(training(literals), PLAIN_VOTE, logistic_loss, PULL),
            fit(training(plans), dict.fromkeys(plans[0][1][0], 1.0), hazard_loss, 0),
        )

    scores: list[float] = []
    judged: list[tuple[RatedPlan, bool]] = []
    for case in cases:
        result = forge(case.task, case.replies, replace(settings, weights=weights_without(case.fold)))
        scores += action_scores(result.domain, case.reference).values()
        judged += judged_plans(case, result)
    confident = [valid for plan, valid in judged if plan.mark == "confident"]
    click.echo(
        f"{len({case.fold for case in cases})} folds: F1 {fmean(scores):.3f}, exact {scores.count(1)}, "
        f"solved {len(judged)}, valid {sum(valid for _, valid in judged)}, "
        f"confident and valid {sum(confident)} of {len(confident)}"
    )
    fitted = json.dumps(asdict(weights_without(None)), indent=2) + "\n"
    click.echo(fitted)
    if write:
        SHIPPED.write_text(fitted, encoding="utf-8")


if __name__ == "__main__":
    main()
