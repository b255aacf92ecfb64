"""Times `combine` and `run` as whole processes, beside one planner call for each set.

python -m benchmarks.combiner SUITES_DIR [--only counts|runs|many|families|large]
"""

import json
import os
import random
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
import numpy as np
import pymimir

from benchmarks.combiner_problems import large_problem, small_ferry
from benchmarks.timing import FORGE, Timed, output_of, timed
from planners.files import read_text
from planners.pddl.reader import read_domain
from planners.pddl.values import Domain, Problem
from planners.pddl.writer import write_domain, write_problem
from planners.solving import FastDownward
from planners.solving.fast_downward import bundled_binaries
from schema_forge.candidates.building import build_library
from schema_forge.combiner.family import Family
from schema_forge.combiner.voted import voted_family
from schema_forge.examples import FOLDER
from schema_forge.llm.log import read_replies
from schema_forge.measures.bench.suite import REFERENCE_FILE, REPLIES_FILE, task_folders
from schema_forge.support.tables import markdown_table
from schema_forge.task.loading import load_task

TableRows = Iterator[Sequence[object]]

SUITES = ("dark", "proc2pddl", "swg", "nl3pddl")
FERRY = FOLDER / "ferry"
SAMPLED_SETS = 10
CORES = os.cpu_count() or 1
DRIVER = (sys.executable, bundled_binaries().parents[2] / "fast-downward.py", "--alias", "lama-first")


def timed_json(*command: object) -> tuple[Timed, Any]:
    return timed(lambda: json.loads(output_of(*command, check=False)))


def by_driver(domain: Domain, problem: Problem, scratch: Path) -> Timed:
    (scratch / "domain.pddl").write_text(write_domain(domain), encoding="utf-8")
    (scratch / "problem.pddl").write_text(write_problem(problem, domain), encoding="utf-8")
    return timed(lambda: output_of(*DRIVER, "domain.pddl", "problem.pddl", folder=scratch, check=False))[0]


def without_driver(domain: Domain, problem: Problem, scratch: Path) -> Timed:
    return timed(lambda: FastDownward().solve(domain, problem))[0]


def by_pymimir(domain: Domain, problem: Problem, scratch: Path) -> Timed:
    texts = write_domain(domain), write_problem(problem, domain)

    def search() -> None:
        parsed = pymimir.Problem(pymimir.Domain(texts[0]), texts[1])
        pymimir.brfs(parsed, parsed.get_initial_state())

    return timed(search)[0]


PEERS = {
    "Fast Downward": by_driver,
    "Fast Downward without its driver": without_driver,
    "pymimir in process": by_pymimir,
}


def counts(suites: Path, scratch: Path) -> TableRows:
    ours, theirs = np.zeros(2), {name: np.zeros(2) for name in PEERS}
    for folder in task_folders(suites / "dark"):
        replies = folder / "distinct.jsonl"
        task = load_task(folder)
        family = voted_family(task.vocabulary, build_library(task, read_replies(replies), repair=False))
        own: list[Timed] = []
        calls: dict[str, list[Timed]] = {name: [] for name in PEERS}
        # They take turns, so that a change in the machine's load hits all alike.
        for domain in _sample(family):
            took, found = _combine(folder, replies)
            own.append(took)
            for name, peer in PEERS.items():
                calls[name].append(peer(domain, task.problems[0], scratch))
        expected = json.loads(read_text(folder / "reference/counts.json")) | {"undecided": 0}
        ours += (typical := np.mean(own, axis=0))
        yield (
            folder.name,
            Timed(*typical),
            f"{found['sets']:,} sets, exact: {expected.items() <= found.items()}",
        )
        for name in PEERS:
            theirs[name] += np.mean(calls[name], axis=0) * family.size / CORES
    yield "combine, all six", Timed(*ours), ""
    for name, seconds in theirs.items():
        wall, cpu = seconds / ours
        yield (
            f"{name}, on each of {CORES} cores",
            Timed(*seconds),
            f"{wall:,.0f} ({cpu:,.0f}) times as long",
        )


def runs(suites: Path, scratch: Path) -> TableRows:
    for folder in (each for name in SUITES for each in task_folders(suites / name)):
        took, result = timed_json(*_run(folder, scratch), "--assume-solvable")
        yield folder.name, took, f"complete: {result['complete']}"


def many(suites: Path, scratch: Path) -> TableRows:
    for count in (50, 300):
        files = [scratch / f"trip-{seed}.pddl" for seed in range(count)]
        for seed, file in enumerate(files):
            file.write_text(write_problem(small_ferry(seed), load_task(FERRY).vocabulary), encoding="utf-8")
        took, _ = timed_json(*_run(FERRY, scratch / str(count)), *(f"--problem={file}" for file in files))
        yield f"{count} problems", took, ""


def families(suites: Path, scratch: Path) -> TableRows:
    for folder in task_folders(suites / "proc2pddl"):
        took, found = _combine(folder, folder / REPLIES_FILE)
        yield (
            folder.name,
            took,
            ", ".join(f"{key} {found[key]:.3g}" for key in ("sets", "solvable", "undecided")),
        )


def large(suites: Path, scratch: Path) -> TableRows:
    for folder in task_folders(suites / "dark"):
        reference = read_domain(folder / REFERENCE_FILE)
        planner = by_driver(reference, large_problem(reference.name, seed=0), scratch)
        took, result = timed_json(*_run(folder, scratch), "--problem", scratch / "problem.pddl")
        solved = (scratch / folder.name / "plans/problem.plan").exists()
        yield folder.name, took, f"solved: {solved}, complete: {result['complete']}, planner alone: {planner}"


def _combine(folder: Path, replies: Path) -> tuple[Timed, Any]:
    return timed_json(*FORGE, "combine", folder, "--responses", replies, "--json", "--jobs", 1)


def _run(folder: Path, scratch: Path) -> Sequence[object]:
    replies = folder / REPLIES_FILE
    return (
        *FORGE,
        "run",
        folder,
        "--responses",
        replies,
        "--out",
        scratch / folder.name,
        "--json",
        "--jobs",
        1,
    )


def _sample(family: Family) -> list[Domain]:
    rng = random.Random(0)
    return [family.domain(family.picks(tuple(map(rng.randrange, family.sizes)))) for _ in range(SAMPLED_SETS)]


PARTS = {each.__name__: each for each in (counts, runs, many, families, large)}


@click.command()
@click.argument("suites", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True)
def main(suites: Path, only: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        first = task_folders(suites / "dark")[0]
        timed_json(*_run(first, Path(scratch)))
        by_driver(read_domain(first / REFERENCE_FILE), load_task(first).problems[0], Path(scratch))
        for name in only or PARTS:
            click.echo(markdown_table([name, "time", "result"], PARTS[name](suites, Path(scratch))) + "\n")


if __name__ == "__main__":
    main()
