"""Gives each task its first problem's reference plan as its one example, and measures the other problems.

python -m benchmarks.examples SUITE_DIR
"""

from pathlib import Path
from statistics import fmean

import click

from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.validation import validate
from schema_forge.measures.bench.suite import load_suite
from schema_forge.measures.f1 import action_scores
from schema_forge.measures.validity import valid_in_reference
from schema_forge.pipeline import decide, study
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL
from schema_forge.task.values import Evidence, PlanExample


@click.command()
@click.argument("suite", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(suite: Path) -> None:
    settings = Settings(top=1, assume_solvable=True, workers=SERIAL)
    studies = [(case, study(case.task, case.replies, settings)) for case in load_suite(suite)]
    for is_given in (False, True):
        accepted, solved, valid, scores = 0, 0, 0, list[float]()
        for case, studied in studies:
            first, *others = case.task.problems
            plan = parse_plan(read_text(suite / case.name / "reference" / f"{first.name}.plan"))
            examples = (PlanExample(first, plan, True, "the example"),) if is_given else ()
            result = decide(studied, Evidence(examples), settings)
            accepted += validate(result.domain, first, plan).valid
            scores += action_scores(result.domain, case.reference).values()
            for problem in (each for each in others if each.name in result.plans):
                solved += 1
                valid += valid_in_reference(
                    result.plans[problem.name].steps, result.domain, case.reference, problem
                )
        total = sum(len(case.task.problems) - 1 for case, _ in studies)
        click.echo(
            f"{'with' if is_given else 'without'} the example: {accepted} of {len(studies)} accept it, "
            f"F1 {fmean(scores):.3f}; of {total} other problems {solved} solved, {valid} valid"
        )


if __name__ == "__main__":
    main()
