"""Gives each task its first problem's reference plan as its one example, and measures the other problems.

python -m benchmarks.examples SUITE_DIR
"""

from pathlib import Path
from statistics import fmean

import click

from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.validation import validate
from schema_forge.cli.common import EXISTING_FOLDER
from schema_forge.measures.bench.rows import PlanRow
from schema_forge.measures.bench.suite import load_suite
from schema_forge.measures.bench.trials import quality_of
from schema_forge.pipeline import decide, study
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL
from schema_forge.task.values import Evidence, PlanExample


@click.command()
@click.argument("suite", type=EXISTING_FOLDER)
def main(suite: Path) -> None:
    settings = Settings(top=1, assume_solvable=True, workers=SERIAL)
    studies = [(case, study(case.task, case.replies, settings)) for case in load_suite(suite)]
    for is_given in (False, True):
        accepted, scores, others = 0, list[float](), list[PlanRow]()
        for case, studied in studies:
            first = case.task.problems[0]
            plan = parse_plan(read_text(suite / case.name / "reference" / f"{first.name}.plan"))
            examples = (PlanExample(first, plan, True, "the example"),) if is_given else ()
            result = decide(studied, Evidence(examples), settings)
            accepted += validate(result.domain, first, plan).valid
            quality = quality_of(case, result)
            scores += quality.f1.values()
            others += quality.plans[1:]
        solved, valid = sum(each.solved for each in others), sum(each.valid for each in others)
        click.echo(
            f"{'with' if is_given else 'without'} the example: {accepted} of {len(studies)} accept it, "
            f"F1 {fmean(scores):.3f}; of {len(others)} other problems {solved} solved, {valid} valid"
        )


if __name__ == "__main__":
    main()
