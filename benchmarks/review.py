"""Valid plans after a simulated user has answered until no question bears on a problem.

python -m benchmarks.review SUITE_DIR
"""

from itertools import takewhile
from pathlib import Path
from statistics import fmean

import click

from schema_forge.measures.bench.suite import Case, load_suite
from schema_forge.measures.f1 import action_scores
from schema_forge.measures.simulated_user import simulate
from schema_forge.measures.validity import valid_in_reference
from schema_forge.pipeline import forge
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL, Workers, stream


def reviewed(case: Case) -> tuple[int, int, list[float]]:
    """The answers given, the valid plans, and each action's F1."""
    settings = Settings(top=1, assume_solvable=True, workers=SERIAL)
    result = forge(case.task, case.replies, settings)
    turns = list(takewhile(lambda turn: turn.question.problem, simulate(result, case.reference, settings)))
    result = turns[-1].result if turns else result
    valid = sum(
        valid_in_reference(result.plans[each.name].steps, result.domain, case.reference, each)
        for each in case.task.problems
        if each.name in result.plans
    )
    return len(turns), valid, list(action_scores(result.domain, case.reference).values())


@click.command()
@click.argument("suite", type=click.Path(exists=True, file_okay=False, path_type=Path))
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
