"""Times each command as a whole process, on a bundled example and on ten times as much.

python -m benchmarks.commands
"""

import shlex
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.timing import FORGE, output_of, timed
from schema_forge.examples import copy_example
from schema_forge.support.tables import markdown_table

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


def timings(folder: Path) -> dict[str, float]:
    def seconds(arguments: str) -> float:
        return timed(lambda: output_of(*FORGE, *shlex.split(arguments), folder=folder))[0].wall

    seconds(COMMANDS["run"])  # writes the files that `check`, `review` and `compare` read
    found = {name: median(seconds(each) for _ in range(REPEATS)) for name, each in COMMANDS.items()}
    return found | {"schema_forge.run, again": float(output_of(sys.executable, "-c", API_RUN, folder=folder))}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        for folder in (small, large):
            copy_example("ferry", folder)
        enlarge(large)
        before, after = timings(small), timings(large)
    rows = [(f"`{name}`", f"{before[name]:.2f}", f"{after[name]:.2f}") for name in before]
    print(markdown_table(["command", "small", "large"], rows))


if __name__ == "__main__":
    main()
