"""From rows to the figures of the tables, the JSON and the plots. Counts are means over the seeds."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import TypeVar

from schema_forge.measures.bench.calibration import Reliability, reliability
from schema_forge.measures.bench.intervals import Estimate, ratio
from schema_forge.measures.bench.rows import PRODUCT, Arm, PlanRow, TrialRow
from schema_forge.result.values import CONFIDENT

FORMAT = 1

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Score:
    """`f1` is the mean over all the actions. `invalid` plans were found, but fail in the reference.

    `seconds` and `tokens` are for the whole suite.
    """

    f1: Estimate
    exact: float
    actions: int
    solved: Estimate
    valid: Estimate
    invalid: float
    problems: int
    seconds: float
    tokens: float


@dataclass(frozen=True)
class Point:
    """`samples` replies for each action, from `model` or from all models in turn."""

    method: str
    model: str | None
    samples: int | None
    score: Score


@dataclass(frozen=True)
class Confidence:
    """The product's plans by their mark, and its probabilities against the truth. Totals over the seeds."""

    confident: int
    confident_valid: int
    doubtful: int
    doubtful_valid: int
    plans: Reliability | None
    literals: Reliability | None


@dataclass(frozen=True)
class FalsePlans:
    """Of the impossible `variants`, how many got a plan, and which got a confident one."""

    variants: int
    planned: int
    confident: tuple[str, ...]


@dataclass(frozen=True)
class Summary:
    """`review` holds the score after 0, 1, 2... answers for each task, by how the questions were picked."""

    seeds: tuple[int, ...]
    methods: Mapping[str, Score]
    tasks: Mapping[str, Mapping[str, Score]]
    confidence: Confidence | None
    ablations: Mapping[str, Score]
    replies: tuple[Point, ...]
    impossible: Mapping[str, FalsePlans]
    review: Mapping[str, tuple[Score, ...]]
    format: int = FORMAT


def summarise(rows: Sequence[TrialRow], arms: Mapping[str, Sequence[Arm]]) -> Summary:
    """`arms` are those of each study, and under "methods" those of the main table."""
    by_arm = _grouped(rows, lambda row: row.arm)

    def study(name: str) -> list[tuple[Arm, list[TrialRow]]]:
        return [(arm, by_arm[arm]) for arm in arms.get(name, ())]

    main = {arm.method: own for arm, own in study("methods")}
    tasks = _grouped((row for own in main.values() for row in own), lambda row: row.task)
    return Summary(
        seeds=tuple(dict.fromkeys(row.seed for row in rows)),
        methods={method: score(own) for method, own in main.items()},
        tasks={
            task: {
                method: score(own) for method, own in _grouped(task_rows, lambda row: row.arm.method).items()
            }
            for task, task_rows in tasks.items()
        },
        confidence=_confidence(main[PRODUCT]) if PRODUCT in main else None,
        ablations={arm.without or "nothing": score(own) for arm, own in study("ablations")},
        replies=tuple(Point(arm.method, arm.model, arm.samples, score(own)) for arm, own in study("replies")),
        impossible={str(arm.variant): _false_plans(own) for arm, own in study("impossible")},
        review={str(arm.questions): _by_answers(own) for arm, own in study("review")},
    )


def score(rows: Iterable[TrialRow]) -> Score:
    tasks = _grouped(rows, lambda row: row.task).values()

    def per_task(measure: Callable[[TrialRow], float]) -> list[float]:
        return [fmean(map(measure, seeds)) for seeds in tasks]

    actions = per_task(lambda row: len(row.quality.f1))
    problems = per_task(lambda row: len(row.quality.plans))
    solved = per_task(lambda row: sum(plan.solved for plan in row.quality.plans))
    valid = per_task(lambda row: sum(plan.valid for plan in row.quality.plans))
    return Score(
        f1=ratio(per_task(lambda row: sum(row.quality.f1.values())), actions),
        exact=sum(per_task(lambda row: sum(f1 == 1 for f1 in row.quality.f1.values()))),
        actions=round(sum(actions)),
        solved=ratio(solved, problems, scale=sum(problems)),
        valid=ratio(valid, problems, scale=sum(problems)),
        invalid=sum(solved) - sum(valid),
        problems=round(sum(problems)),
        seconds=sum(per_task(lambda row: row.seconds)),
        tokens=sum(per_task(lambda row: row.tokens)),
    )


def _confidence(rows: Sequence[TrialRow]) -> Confidence:
    plans = [
        (plan.confidence, plan.valid)
        for row in rows
        for plan in row.quality.plans
        if plan.confidence is not None
    ]
    confident = [valid for confidence, valid in plans if confidence >= CONFIDENT]
    doubtful = [valid for confidence, valid in plans if confidence < CONFIDENT]
    return Confidence(
        len(confident),
        sum(confident),
        len(doubtful),
        sum(doubtful),
        plans=reliability(plans),
        literals=reliability([forecast for row in rows for forecast in row.literals]),
    )


def _false_plans(rows: Sequence[TrialRow]) -> FalsePlans:
    """Two seeds may draw the same variant, which counts once."""
    variants: dict[str, PlanRow] = {
        f"{row.task}, {plan.problem}: {plan.change}": plan for row in rows for plan in row.quality.plans
    }
    confident = [name for name, plan in variants.items() if (plan.confidence or 0) >= CONFIDENT]
    return FalsePlans(len(variants), sum(plan.solved for plan in variants.values()), tuple(confident))


def _by_answers(rows: Sequence[TrialRow]) -> tuple[Score, ...]:
    """A review that has ended keeps its last quality."""
    return tuple(
        score(replace(row, quality=(row.quality, *row.answered[:answers])[-1]) for row in rows)
        for answers in range(1 + max(len(row.answered) for row in rows))
    )


def _grouped(rows: Iterable[TrialRow], key: Callable[[TrialRow], Key]) -> dict[Key, list[TrialRow]]:
    groups: dict[Key, list[TrialRow]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups
