"""Measures the prose path: ten stories through `run`, and the three prose problems of the `dark` suite.

    python -m benchmarks.prose stories OUT_DIR [-- MODEL OPTIONS]
    python -m benchmarks.prose problems OUT_DIR DARK_DIR [-- MODEL OPTIONS]

A second run into the same OUT_DIR reuses the replies, so only the first one's times count.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path

import click

from benchmarks.local_schemas import TimedRun, print_row, run_command
from planners.pddl.formulas import atoms, bind
from planners.pddl.reader import read_domain, read_problem
from planners.pddl.values import Atom, Problem, Step
from schema_forge.cli.common import EXISTING, FOLDER
from schema_forge.measures import valid_in_reference
from schema_forge.task.loading import load_task

STORIES = Path(__file__).with_name("prose_stories")
MIN_LIKENESS = 0.6

# Facts of the suite's PDDL problems that their texts do not state. They count neither way.
UNSTATED_PREDICATES = {"shelf-empty", "is_grass", "is_log"}
UNSTATED_FACTS = {Atom("connected", (f"cell{a}", f"cell{b}")) for a, b in ((6, 2), (7, 3), (8, 4))}


def partners(drafted: Mapping[str, str], reference: Mapping[str, str]) -> dict[str, str]:
    """Pairs drafted names with those of the reference, by the likeness of their texts, the best first."""
    likeness = {
        (own, other): SequenceMatcher(None, drafted[own], reference[other], autojunk=False).ratio()
        for own, other in product(drafted, reference)
    }
    pairs: dict[str, str] = {}
    for own, other in sorted(likeness, key=likeness.__getitem__, reverse=True):
        if likeness[own, other] >= MIN_LIKENESS and own not in pairs and other not in pairs.values():
            pairs[own] = other
    return pairs


def object_partners(drafted: Problem, reference: Problem) -> dict[str, str]:
    return partners(*({name: name for name in each.objects} for each in (drafted, reference)))


def hits(drafted: Collection[object], reference: Collection[object], shared: int) -> str:
    return f"{shared} of {len(reference)}, {len(drafted) - shared} extra"


def measure_story(folder: Path, run: TimedRun) -> None:
    if not (run.out / "domain.pddl").exists():
        print_row(folder.name, "no task was drafted")
        return
    reference = load_task(folder / "reference" / "domain.pddl", [folder / "reference" / "story.pddl"])
    task, domain, right = (
        load_task(run.out / "drafted"),
        read_domain(run.out / "domain.pddl"),
        reference.problems[0],
    )
    actions = partners(task.actions, reference.actions)
    drafted = task.problems[0] if task.problems else replace(right, objects={})
    objects, plan = object_partners(drafted, right), run.plan("story")
    valid = False
    if plan is not None and all(step.action in actions for step in plan):
        steps = tuple(Step(actions[s.action], tuple(objects.get(arg, arg) for arg in s.args)) for s in plan)
        renamed = {name: replace(domain.actions[own], name=name) for own, name in actions.items()}
        true_domain = replace(reference.vocabulary, actions=reference.kept)
        valid = valid_in_reference(steps, replace(domain, actions=renamed), true_domain, right)
    print_row(
        folder.name,
        hits(task.actions, reference.actions, len(actions)),
        hits(drafted.objects, right.objects, len(objects)),
        "no" if plan is None else "yes",
        "yes" if valid else "no",
        round(run.cpu_seconds),
    )


def measure_problem(folder: Path, run: TimedRun) -> None:
    file = run.out / "problems" / "p0.pddl"
    if not file.exists():
        print_row(folder.name, "no problem was drafted")
        return
    task = load_task(folder)
    drafted, right = read_problem(file, task.vocabulary), task.problems[0]
    names = object_partners(drafted, right)

    def compare(own: Collection[Atom], wanted: Collection[Atom]) -> str:
        unstated = {fact for fact in wanted if fact.predicate in UNSTATED_PREDICATES} | UNSTATED_FACTS
        facts, stated = {bind(fact, names) for fact in own} - unstated, set(wanted) - unstated
        return hits(facts, stated, len(facts & stated))

    goals = (list(atoms(each.goal)) for each in (drafted, right))
    print_row(folder.name, compare(drafted.init, right.init), compare(*goals), round(run.cpu_seconds))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("out", type=FOLDER)
@click.argument("options", nargs=-1)
def stories(out: Path, options: tuple[str, ...]) -> None:
    print_row("story", "actions", "objects", "plan", "valid", "CPU s")
    for folder in sorted(STORIES.iterdir()):
        measure_story(folder, run_command("run", folder / "story.txt", out / folder.name, *options))


@main.command()
@click.argument("out", type=FOLDER)
@click.argument("dark", type=EXISTING)
@click.argument("options", nargs=-1)
def problems(out: Path, dark: Path, options: tuple[str, ...]) -> None:
    print_row("task", "facts of the start", "facts of the goal", "CPU s")
    for folder in sorted(dark.glob("*-detailed")):
        (out / folder.name / "task.yaml").unlink(missing_ok=True)  # `draft` overwrites nothing
        problem = ("--problem", str(folder / "p0.txt"))
        measure_problem(folder, run_command("draft", folder, out / folder.name, *problem, *options))


if __name__ == "__main__":
    main()
