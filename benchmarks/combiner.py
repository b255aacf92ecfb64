"""Times `combine` and `run` as whole processes, beside one planner call for each set.

python -m benchmarks.combiner SUITES_DIR [--only counts|runs|families|large]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

import click
import psutil
import pymimir

from benchmarks.combiner_problems import large_problem
from planners.files import MEGABYTE, read_text
from planners.pddl.reader import read_domain
from planners.pddl.values import Domain, Problem
from planners.pddl.writer import write_domain, write_problem
from planners.solving import FastDownward
from planners.solving.fast_downward import bundled_binaries
from schema_forge.combiner.family import Family
from schema_forge.combiner.voted import voted_family
from schema_forge.library.building import build_library
from schema_forge.replies.log import read_replies
from schema_forge.task.loading import load_task

REPEATS = 5
SAMPLED_SETS = 30
CORES = os.cpu_count() or 1
FORGE = (sys.executable, "-m", "schema_forge")
DRIVER = (sys.executable, bundled_binaries().parents[2] / "fast-downward.py", "--alias", "lama-first")


@dataclass(frozen=True)
class Timed:
    seconds: float
    output: str


def timed(*command: object, folder: Path | None = None) -> Timed:
    started = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)), capture_output=True, encoding="utf-8", cwd=folder, check=False
    )
    return Timed(time.perf_counter() - started, done.stdout)


def peak_megabytes(*command: object) -> float:
    """Of the process and all its children together. Watching takes time, so this is a run of its own."""
    process, peak = (
        psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL),
        0,
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(True))))
        time.sleep(0.02)
    return peak / MEGABYTE


def by_driver(domain: Domain, problem: Problem, scratch: Path) -> float:
    (scratch / "domain.pddl").write_text(write_domain(domain), encoding="utf-8")
    (scratch / "problem.pddl").write_text(write_problem(problem, domain), encoding="utf-8")
    return timed(*DRIVER, "domain.pddl", "problem.pddl", folder=scratch).seconds


def without_driver(domain: Domain, problem: Problem, scratch: Path) -> float:
    started = time.perf_counter()
    FastDownward().solve(domain, problem)
    return time.perf_counter() - started


def by_pymimir(domain: Domain, problem: Problem, scratch: Path) -> float:
    texts = write_domain(domain), write_problem(problem, domain)
    started = time.perf_counter()
    parsed = pymimir.Problem(pymimir.Domain(texts[0]), texts[1])
    pymimir.brfs(parsed, parsed.get_initial_state())
    return time.perf_counter() - started


PEERS = {
    "Fast Downward": by_driver,
    "Fast Downward without its driver": without_driver,
    "pymimir in process": by_pymimir,
}


def counts(suites: Path, scratch: Path) -> None:
    ours, theirs = 0.0, dict.fromkeys(PEERS, 0.0)
    for folder in _tasks(suites / "dark"):
        replies = folder / "distinct.jsonl"
        runs = [timed(*FORGE, "combine", folder, "--responses", replies, "--json") for _ in range(REPEATS)]
        found, expected = json.loads(runs[0].output), json.loads(read_text(folder / "reference/counts.json"))
        exact = expected.items() <= found.items() and not found["undecided"]
        ours += (seconds := median(run.seconds for run in runs))
        _row(
            folder.name, f"{found['sets']:,}", f"{found['solvable']:,}", f"exact: {exact}", f"{seconds:.2f} s"
        )
        task = load_task(folder)
        family = voted_family(task.vocabulary, build_library(task, read_replies(replies), repair=False))
        for name, peer in PEERS.items():
            each = fmean(peer(domain, task.problems[0], scratch) for domain in _sample(family))
            theirs[name] += each * family.size / CORES
    _row("combine, all six", f"{ours:.2f} s")
    for name, seconds in theirs.items():
        _row(
            f"{name}, spread over {CORES} cores", f"{seconds:,.0f} s", f"{seconds / ours:,.0f} times as long"
        )


def runs(suites: Path, scratch: Path) -> None:
    for folder in _tasks(suites / "dark") + _tasks(suites / "proc2pddl"):
        command = _run(folder, scratch)
        done = timed(*command)
        complete = f"complete: {json.loads(done.output)['complete']}"
        _row(folder.name, f"{done.seconds:.1f} s", f"{peak_megabytes(*command):.0f} MB", complete)


def families(suites: Path, scratch: Path) -> None:
    for folder in _tasks(suites / "proc2pddl"):
        done = timed(*FORGE, "combine", folder, "--responses", folder / "responses.jsonl", "--json")
        found = json.loads(done.output)
        numbers = (
            f"{name} {found[name]:.3g}" for name in ("sets", "solvable", "undecided", "maybe_reachable")
        )
        _row(folder.name, *numbers, f"{done.seconds:.1f} s")


def large(suites: Path, scratch: Path) -> None:
    for folder in _tasks(suites / "dark"):
        reference = read_domain(folder / "reference/domain.pddl")
        planner = by_driver(reference, large_problem(reference.name, seed=0), scratch)
        done = timed(*_run(folder, scratch), "--problem", scratch / "problem.pddl")
        solved = (scratch / folder.name / "plans/problem.plan").exists()
        times = (f"planner {planner:.1f} s", f"allowed {5 * planner + 5:.1f} s", f"run {done.seconds:.1f} s")
        _row(folder.name, *times, f"solved: {solved}")


def _run(folder: Path, scratch: Path) -> Sequence[object]:
    replies = folder / "responses.jsonl"
    return (*FORGE, "run", folder, "--responses", replies, "--out", scratch / folder.name, "--json")


def _tasks(suite: Path) -> list[Path]:
    return sorted(path.parent for path in suite.glob("*/task.yaml"))


def _sample(family: Family) -> list[Domain]:
    rng = random.Random(0)
    return [family.domain(family.picks(tuple(map(rng.randrange, family.sizes)))) for _ in range(SAMPLED_SETS)]


def _row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


PARTS: dict[str, Callable[[Path, Path], None]] = {
    each.__name__: each for each in (counts, runs, families, large)
}


@click.command()
@click.argument("suites", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True)
def main(suites: Path, only: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # Every process, ours or a peer's, starts from compiled bytecode, as it does after `pip install`.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch) / "bytecode")
        first = _tasks(suites / "dark")[0]
        timed(*_run(first, Path(scratch)))
        by_driver(read_domain(first / "reference/domain.pddl"), load_task(first).problems[0], Path(scratch))
        for name in only or PARTS:
            click.echo(f"\n{name}")
            PARTS[name](suites, Path(scratch))


if __name__ == "__main__":
    main()
