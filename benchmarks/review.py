"""Valid plans after a simulated user has answered until no question bears on a problem.

python -m benchmarks.review SUITE_DIR
"""

from itertools import takewhile
from pathlib import Path
from statistics import fmean

import click

from schema_forge.cli.common import EXISTING_FOLDER
from schema_forge.measures.bench.suite import BenchCase, load_suite
from schema_forge.measures.bench.trials import quality_of
from schema_forge.measures.simulated_user import simulate
from schema_forge.pipeline import forge
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL, Workers, stream


def reviewed(case: BenchCase) -> tuple[int, int, list[float]]:
    """The answers given, the valid plans, and each action's F1."""
    settings = Settings(top=1, assume_solvable=True, workers=SERIAL)
    result = forge(case.task, case.replies, settings)
    turns = list(takewhile(lambda turn: turn.question.problem, simulate(result, case.reference, settings)))
    quality = quality_of(case, turns[-1].result if turns else result)
    return len(turns), sum(plan.valid for plan in quality.plans), list(quality.f1.values())


@click.command()
@click.argument("suite", type=EXISTING_FOLDER)
def main(suite: Path) -> None:
    cases, rows = load_suite(suite), []
    for case, row in zip(cases, stream(reviewed, cases, Workers(2)), strict=True):
        click.echo(f"{case.name}: {row[1]} of {len(case.task.problems)} valid after {row[0]} answers")
        rows.append(row)
    answers, valid, scores = zip(*rows, strict=True)
    f1 = fmean(score for own in scores for score in own)
    click.echo(f"in all: {sum(valid)} valid after {sum(answers)} answers, F1 {f1:.3f}")


if __name__ == "__main__":
    main()
