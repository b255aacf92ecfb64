"""Times many examples and a large one.

With a suite, gives each task its first problem's reference plan as its one example, and measures the others.

python -m benchmarks.examples [SUITE_DIR]
"""

import random
import shutil
import tempfile
from pathlib import Path
from statistics import fmean

import click

import schema_forge
from benchmarks.timing import FORGE, output_of, timed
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

FERRY = Path(schema_forge.__file__).parent / "examples" / "ferry"
PORTS = ("north", "south", "east", "west")


def ferry_day(name: str, cars: int, chance: random.Random) -> tuple[str, list[str]]:
    """A problem for the bundled ferry, and a plan that takes its cars across one by one."""
    trips = {f"car{number}": chance.sample(PORTS, 2) for number in range(cars)}
    init, goal = (" ".join(f"(parked {car} {own[end]})" for car, own in trips.items()) for end in (0, 1))
    plan, here = [], PORTS[0]
    for car, (start, end) in trips.items():
        plan += [f"(sail {here} {start})"] * (here != start)
        plan += [f"(load {car} {start})", f"(sail {start} {end})", f"(unload {car} {end})"]
        here = end
    objects = f"{' '.join(trips)} - car {' '.join(PORTS)} - port"
    return (
        f"(define (problem {name}) (:domain ferry) (:objects {objects})"
        f" (:init (docked {PORTS[0]}) (deck-free) {init}) (:goal (and {goal})))"
    ), plan


def time_run(folder: Path, examples: list[tuple[str, list[str]]], valid: bool) -> str:
    shutil.copytree(FERRY, folder)
    with (folder / "task.yaml").open("a", encoding="utf-8") as task:
        task.write("examples:\n")
        for number, (problem, plan) in enumerate(examples):
            (folder / f"day{number}.pddl").write_text(problem, encoding="utf-8")
            task.write(f"  - {{problem: day{number}.pddl, plan: '{' '.join(plan)}', valid: {valid}}}\n")
    return str(
        timed(lambda: output_of(*FORGE, "run", ".", "--responses", "responses.jsonl", folder=folder))[0]
    )


def speed() -> None:
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        days = [ferry_day(f"day{number}", 5, chance) for number in range(100)]
        click.echo(f"100 good plans of 5 cars each: {time_run(Path(scratch, 'many'), days, True)}")
        large = [ferry_day("rush", 300, chance)]
        click.echo(f"one bad plan of 300 cars: {time_run(Path(scratch, 'large'), large, False)}")


@click.command()
@click.argument("suite", type=EXISTING_FOLDER, required=False)
def main(suite: Path | None) -> None:
    if suite is None:
        speed()
    else:
        quality(suite)


def quality(suite: Path) -> None:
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
            measured = quality_of(case, result)
            scores += measured.f1.values()
            others += measured.plans[1:]
        solved, valid = sum(each.solved for each in others), sum(each.valid for each in others)
        click.echo(
            f"{'with' if is_given else 'without'} the example: {accepted} of {len(studies)} accept it, "
            f"F1 {fmean(scores):.3f}; of {len(others)} other problems {solved} solved, {valid} valid"
        )


if __name__ == "__main__":
    main()
