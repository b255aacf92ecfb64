"""The figures of docs/pddl.md and docs/planners.md: `python -m benchmarks.pddl_figures SUITES_FOLDER`."""

import json
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.timing import FORGE, output_of, timed
from planners.pddl.reader import read_domain, read_problem
from planners.solving import FastDownward
from planners.validation import validate
from schema_forge.candidates.plans import extract_plan
from schema_forge.measures.checking import check_files

CHAIN = """(define (domain chain) (:predicates (at ?a) (road ?a ?b))
(:action go :parameters (?a ?b) :precondition (and (at ?a) (road ?a ?b))
:effect (and (at ?b) (not (at ?a)))))"""


def best_seconds(job: Callable[[], object], repeats: int) -> float:
    return min(timed(job)[0].cpu for _ in range(repeats))


def chain_files(folder: Path, steps: int) -> list[Path]:
    """A road through `steps` towns, and the plan that follows it."""
    towns = " ".join(f"t{i}" for i in range(steps + 1))
    roads = "\n".join(f"(road t{i} t{i + 1})" for i in range(steps))
    problem = f"(define (problem p) (:objects {towns}) (:init (at t0) {roads}) (:goal (at t{steps})))"
    texts = {"domain.pddl": CHAIN, "problem.pddl": problem, "plan": roads.replace("road", "go")}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in texts]


def time_check(folder: Path) -> None:
    for steps in (10, 1_000, 10_000, 100_000):
        files = chain_files(folder, steps)
        whole, api = partial(output_of, *FORGE, "check", *files), partial(check_files, *files)
        seconds = [best_seconds(job, 5 if steps < 100_000 else 1) for job in (whole, api)]
        print(f"check, {steps} steps: {seconds[0]:.3f} s, API {seconds[1]:.3f} s")


def time_solve(domain_file: Path, problem_file: Path) -> None:
    domain = read_domain(domain_file)
    solve = partial(FastDownward().solve, domain, read_problem(problem_file, domain))
    whole = partial(output_of, *FORGE, "solve", domain_file, problem_file)
    seconds, steps = [best_seconds(job, 3) for job in (whole, solve)], len(solve().plan or ())
    print(f"solve {problem_file}: {steps} steps, {seconds[0]:.2f} s, API {seconds[1]:.2f} s")


def count_agreement(gap: Path) -> None:
    domain, counts = read_domain(gap / "domain.pddl"), Counter[str]()
    for row in map(json.loads, (gap / "replies.jsonl").read_bytes().splitlines()):
        plan = extract_plan(row["text"], domain)
        failure = validate(domain, read_problem(gap / row["problem"], domain), plan).failure
        verdict = "SUCCESS" if not failure else "NOTEXECUTABLE" if failure.step else "NOTGOAL"
        counts["replies"] += 1
        counts["same on valid or not"] += (verdict == "SUCCESS") == (row["published_verdict"] == "SUCCESS")
        counts["same verdict"] += verdict == row["published_verdict"]
        counts["same plan"] += list(map(str, plan)) == row["published_plan"]
    print(dict(counts))


def main(suites: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        time_check(Path(folder))
    for size in ("main", "mid", "large"):
        time_solve(suites / "gap/domain.pddl", min((suites / "gap" / size).glob("*.pddl")))
    count_agreement(suites / "gap")
    for path in sorted(suites.glob("proc2pddl/*/reference/as-written.pddl")):
        print(f"{path.parts[-3]}: {check_files(path).errors} errors")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
