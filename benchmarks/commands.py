"""Times each command as a whole process, on a bundled example and on ten times as much.

python -m benchmarks.commands
"""

import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import click

from schema_forge.examples import copy_example

REPEATS = 3
SMALL_CARS, LARGE_CARS = 2, 20
COMMANDS = {
    "--help": "--help",
    "check": "check out/domain.pddl out/problems/two-cars.pddl out/plans/two-cars.plan",
    "solve": "solve reference/domain.pddl two-cars.pddl",
    "combine": "combine . --responses responses.jsonl",
    "score": "score . responses.jsonl",
    "run": "run . --responses responses.jsonl --out out",
    "review": "review out --json",
    "compare": "compare out/domain.pddl reference/domain.pddl two-cars.pddl",
    "bench": "bench .",
}
API_RUN = """
import time, schema_forge
for _ in range(2):
    start = time.perf_counter()
    schema_forge.run(".", responses="responses.jsonl")
print(time.perf_counter() - start)
"""


def enlarge(folder: Path) -> None:
    """Ten times the cars, and ten times the replies."""
    cars = [f"car{number}" for number in range(LARGE_CARS)]
    (folder / "two-cars.pddl").write_text(
        f"(define (problem many) (:domain ferry) (:objects {' '.join(cars)} - car island mainland - port)"
        f" (:init (docked island) (deck-free) {' '.join(f'(parked {car} mainland)' for car in cars)})"
        f" (:goal (and {' '.join(f'(parked {car} island)' for car in cars)})))",
        encoding="utf-8",
    )
    log = folder / "responses.jsonl"
    log.write_text(log.read_text(encoding="utf-8") * (LARGE_CARS // SMALL_CARS), encoding="utf-8")


def seconds_for(arguments: str, folder: Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "schema_forge", *shlex.split(arguments)]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return time.perf_counter() - start


def timings(folder: Path) -> dict[str, float]:
    seconds_for(COMMANDS["run"], folder)
    found = {
        name: median(seconds_for(each, folder) for _ in range(REPEATS)) for name, each in COMMANDS.items()
    }
    return found | {
        "schema_forge.run, again": float(subprocess.check_output([sys.executable, "-c", API_RUN], cwd=folder))
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        for folder in (small, large):
            copy_example("ferry", folder)
        enlarge(large)
        before, after = timings(small), timings(large)
    for name in before:
        click.echo(f"| `{name}` | {before[name]:.2f} | {after[name]:.2f} |")


if __name__ == "__main__":
    main()
