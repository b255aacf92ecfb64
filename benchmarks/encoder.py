"""Measures an encoder on the public suites: `python benchmarks/encoder.py SUITES [--encoder DIR]`."""

import json
import math
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from pathlib import Path
from statistics import fmean

import click

from encoder_training.evaluation import count_errors
from encoder_training.recipe import Recipe
from encoder_training.sources import load_entries
from planners.pddl.values import Action
from planners.pddl.writer import write_action
from schema_forge.candidates.building import build_library
from schema_forge.candidates.values import Library
from schema_forge.cli.common import EXISTING
from schema_forge.cli.encoder_options import encoder_option
from schema_forge.measures import action_f1
from schema_forge.measures.bench.suite import BenchCase, load_suite
from schema_forge.scoring.calibration import SHIPPED, Calibration, calibrate, load_calibration
from schema_forge.scoring.encoder import Encoder, load_encoder
from schema_forge.scoring.filtering import kept_positions
from schema_forge.scoring.rows import read_scored_rows, score_rows
from schema_forge.scoring.scorer import Scorer, Scores, score_library
from schema_forge.task.loading import load_task
from schema_forge.task.values import Task

ALPHAS = (0.1, 0.2)


class Untrained:
    """The base model as it comes: the cosine between the description and the schema's PDDL."""

    def __init__(self) -> None:
        from sentence_transformers import SentenceTransformer

        self._model = SentenceTransformer(Recipe.base)

    def score(self, task: Task, schemas: Sequence[Action]) -> list[float]:
        texts = self._model.encode([task.describe(each.name) for each in schemas], normalize_embeddings=True)
        vectors = self._model.encode([write_action(each) for each in schemas], normalize_embeddings=True)
        return [float(text @ vector) for text, vector in zip(texts, vectors, strict=True)]


def report_pairs(encoder: Encoder, dark: Path) -> None:
    rows = [json.loads(line) for line in (dark / "encoder-pairs.jsonl").read_text("utf-8").splitlines()]
    errors, pairs = Counter[str](), Counter[str]()
    for domain in sorted({row["domain"] for row in rows}):
        own = [row for row in rows if row["domain"] == domain]
        scores = _score_file(encoder, load_task(dark / f"{domain}-detailed"), own)
        right = {
            row["action"]: score for row, score in zip(own, scores, strict=True) if row["kind"] == "correct"
        }
        for row, score in zip(own, scores, strict=True):
            if row["kind"] != "correct":
                pairs[row["kind"]] += 1
                errors[row["kind"]] += score >= right[row["action"]]
    kinds = ", ".join(f"{kind} {errors[kind]} of {pairs[kind]}" for kind in sorted(pairs))
    print(f"pairs: {errors.total()} errors of {pairs.total()} ({kinds})")


def report_made_pairs(encoder: Encoder, suite: Path) -> None:
    """Each reference schema against one fault of each kind, and against the domain's other actions."""
    counts = count_errors(encoder, load_entries([suite]))
    kinds = ", ".join(f"{kind} {each.errors} of {each.pairs}" for kind, each in counts.items())
    errors, pairs = (sum(column) for column in zip(*map(astuple, counts.values()), strict=True))
    print(f"pairs made from {suite.name}: {errors} errors of {pairs} ({kinds})")


def _score_file(encoder: Encoder, task: Task, rows: Sequence[object]) -> list[float]:
    """By the same way as the `score` command."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "rows.jsonl")
        file.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return score_rows(encoder, task, read_scored_rows(file, task))


def report_picks(
    libraries: Sequence[tuple[BenchCase, Library]], scores: Mapping[str, Sequence[Scores]]
) -> None:
    """Means over all the reference's actions. Tied candidates share an action, and one with none counts 0."""
    means = defaultdict(list)
    for position, (case, library) in enumerate(libraries):
        for action, right in case.reference.actions.items():
            candidates = library.candidates.get(action, ())
            f1 = [action_f1(candidate.schema, right) for candidate in candidates]
            for name, by_case in scores.items():
                own = by_case[position].get(action, ())
                means[f"pick of {name}"].append(fmean(f1, [each == max(own) for each in own]) if f1 else 0.0)
            means["mean reply"].append(fmean(f1, [len(each.votes) for each in candidates]) if f1 else 0.0)
    for name, values in means.items():
        print(f"  F1 of the {name}: {fmean(values):.4f}")


def report_filter(
    encoder: Encoder, calibration: Calibration, cases: Sequence[BenchCase], scores: list[Scores]
) -> None:
    right = calibrate(encoder, [(case.task, list(case.reference.actions.values())) for case in cases]).scores
    for alpha in ALPHAS:
        threshold = calibration.threshold(alpha)
        coverage = fmean(score >= threshold for score in right)
        error = math.sqrt(
            alpha * (1 - alpha) * (1 / len(right) + 1 / len(calibration.harder or calibration.scores))
        )
        kept = [kept_positions(case.task, own, threshold) for case, own in zip(cases, scores, strict=True)]
        shares = [
            [len(passed[action]) / len(own[action]) for action in own if own[action]]
            for passed, own in zip(kept, scores, strict=True)
        ]
        print(
            f"  alpha {alpha}: coverage {coverage:.3f} of {len(right)} (standard error {error:.3f}); removes "
            f"{1 - fmean(share for task in shares for share in task):.1%} of an action's candidates and "
            f"{1 - fmean(map(math.prod, shares)):.1%} of a task's sets"
        )


def report_speed(folder: Path | None, libraries: Sequence[tuple[BenchCase, Library]]) -> None:
    """On the task with the most candidates."""
    case, library = max(libraries, key=lambda pair: sum(map(len, pair[1].candidates.values())))
    start = time.perf_counter()
    count = sum(map(len, score_library(Encoder(folder or SHIPPED), case.task, library).values()))
    print(f"loading and scoring {count} candidates: {time.perf_counter() - start:.2f} s")


@click.command()
@click.argument("suites", type=EXISTING)
@encoder_option
@click.option(
    "--baseline/--no-baseline", default=True, help="Measure untrained MiniLM too, which needs torch."
)
def main(suites: Path, encoder: Path | None, baseline: bool) -> None:
    loaded = {
        suite: [(case, build_library(case.task, case.replies)) for case in load_suite(suites / suite)]
        for suite in ("dark", "proc2pddl")
    }
    report_speed(encoder, loaded["proc2pddl"])
    scorer = load_encoder(encoder)
    scorers: dict[str, Scorer] = {"the encoder": scorer}
    if baseline:
        scorers["untrained MiniLM"] = Untrained()
    report_pairs(scorer, suites / "dark")
    report_made_pairs(scorer, suites / "text2world")
    for suite, libraries in loaded.items():
        scores = {
            name: [score_library(each, case.task, library) for case, library in libraries]
            for name, each in scorers.items()
        }
        print(f"{suite}:")
        report_picks(libraries, scores)
        if calibration := load_calibration(scorer):
            report_filter(scorer, calibration, [case for case, _ in libraries], scores["the encoder"])


if __name__ == "__main__":
    main()
