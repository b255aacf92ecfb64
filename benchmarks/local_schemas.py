"""Measures `run` on the embedded model, on tasks that have a reference.

    python -m benchmarks.local_schemas OUT_DIR TASK_DIR...

A second run into the same OUT_DIR reuses the replies, so only the first one's times count.
"""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import click

from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.pddl.reader import read_domain
from planners.pddl.values import Plan
from schema_forge.candidates.building import build_library
from schema_forge.candidates.eligibility import votes
from schema_forge.cli.common import EXISTING, FOLDER
from schema_forge.llm.log import read_replies
from schema_forge.measures import action_f1, domain_f1, valid_in_reference
from schema_forge.task.loading import load_task


@dataclass(frozen=True)
class TimedRun:
    out: Path
    seconds: float
    cpu_seconds: float

    def plan(self, problem: str) -> Plan | None:
        file = self.out / "plans" / f"{problem}.plan"
        return parse_plan(read_text(file)) if file.exists() else None


def run_command(command: str, source: Path, out: Path, *options: str) -> TimedRun:
    """In a process of its own, as a user runs it."""
    start, used = time.perf_counter(), sum(os.times()[2:4])
    arguments = [sys.executable, "-m", "schema_forge", command, str(source), "--out", str(out), *options]
    subprocess.run(arguments, stdout=subprocess.DEVNULL, check=False)
    return TimedRun(out, time.perf_counter() - start, sum(os.times()[2:4]) - used)


def print_row(*cells: object) -> None:
    click.echo(f"| {' | '.join(f'{cell:.2f}' if isinstance(cell, float) else str(cell) for cell in cells)} |")


def measure(folder: Path, run: TimedRun) -> None:
    task, reference = load_task(folder), read_domain(folder / "reference" / "domain.pddl")
    replies = votes(read_replies(run.out / "responses.jsonl"), task)
    library = build_library(task, replies, repair=False)
    one_reply = fmean(
        fmean(action_f1(each.schema, reference.actions[action]) for each in candidates for _ in each.votes)
        for action, candidates in library.candidates.items()
    )
    domain = read_domain(run.out / "domain.pddl")
    plans = [(problem, plan) for problem in task.problems if (plan := run.plan(problem.name)) is not None]
    print_row(
        folder.name,
        f"{len(replies) - len(library.rejections)} of {len(replies)}",
        one_reply,
        domain_f1(domain, reference),
        f"{len(plans)} of {len(task.problems)}",
        sum(valid_in_reference(plan, domain, reference, problem) for problem, plan in plans),
        round(run.cpu_seconds),
        round(run.seconds),
    )


@click.command(help=__doc__)
@click.argument("out", type=FOLDER)
@click.argument("tasks", type=EXISTING, nargs=-1, required=True)
def main(out: Path, tasks: tuple[Path, ...]) -> None:
    print_row("task", "well-formed", "F1 of a reply", "F1", "solved", "valid", "CPU s", "wall s")
    for folder in tasks:
        measure(folder, run_command("run", folder, out / folder.name))


if __name__ == "__main__":
    main()
