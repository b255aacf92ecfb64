"""Valid plans after a simulated user has answered until no question bears on a problem.

python -m benchmarks.review SUITE_DIR
"""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path
from statistics import fmean, median

import click

from benchmarks.timing import timed
from schema_forge.cli.common import EXISTING_FOLDER
from schema_forge.measures.bench.suite import BenchCase, load_suite
from schema_forge.measures.bench.trials import quality_of
from schema_forge.measures.simulated_user import simulate
from schema_forge.pipeline import forge
from schema_forge.result.files import result_files
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL, Workers, stream


@dataclass(frozen=True)
class Reviewed:
    """`answers` is by problem, `f1` by action, and `seconds` by answer, making the files included."""

    valid_before: int
    valid: int
    answers: list[int]
    f1: list[float]
    seconds: list[float]


def reviewed(case: BenchCase) -> Reviewed:
    settings = Settings(top=1, assume_solvable=True, workers=SERIAL)
    result = forge(case.task, case.replies, settings)
    turns = list(takewhile(lambda turn: turn.question.problem, simulate(result, case.reference, settings)))
    before, after = quality_of(case, result), quality_of(case, turns[-1].result if turns else result)
    given = Counter(turn.question.problem for turn in turns)
    return Reviewed(
        sum(plan.valid for plan in before.plans),
        sum(plan.valid for plan in after.plans),
        [given[problem.name] for problem in case.task.problems],
        list(after.f1.values()),
        [turn.seconds + timed(partial(result_files, turn.result))[0].cpu for turn in turns if turn.answer],
    )


@click.command()
@click.argument("suite", type=EXISTING_FOLDER)
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="Tasks at once.")
@click.option("--task", "names", multiple=True, help="Only this task. Repeatable.")
def main(suite: Path, jobs: int, names: tuple[str, ...]) -> None:
    cases, rows = [each for each in load_suite(suite) if each.name in names or not names], []
    for case, row in zip(cases, stream(reviewed, cases, Workers(jobs)), strict=True):
        times = " ".join(f"{each:.1f}" for each in row.seconds)
        click.echo(
            f"{case.name}: {row.valid_before} valid, then {row.valid}; answers {row.answers}; seconds {times}"
        )
        rows.append(row)
    answers = [count for row in rows for count in row.answers]
    seconds = [each for row in rows for each in row.seconds] or [0.0]
    click.echo(
        f"in all: {sum(row.valid_before for row in rows)} valid, then {sum(row.valid for row in rows)} "
        f"of {len(answers)}; F1 {fmean(score for row in rows for score in row.f1):.3f}\n"
        f"answers: {sum(answers)}, median {median(answers):g} a problem, most {max(answers)}\n"
        f"CPU seconds an answer: median {median(seconds):.2f}, most {max(seconds):.2f}"
    )


if __name__ == "__main__":
    main()
