"""The figures of `check` and `solve`: `python -m benchmarks.pddl_figures SUITES_FOLDER`."""

import json
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from benchmarks.timing import FORGE, least_cpu, output_of
from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.pddl.reader import read_domain, read_problem
from planners.solving import FastDownward
from planners.solving.fast_downward import bundled_binaries
from planners.validation import validate
from schema_forge.candidates.plans import extract_plan
from schema_forge.measures.checking import check_files

CHAIN = """(define (domain chain) (:predicates (at ?a) (road ?a ?b))
(:action go :parameters (?a ?b) :precondition (and (at ?a) (road ?a ?b))
:effect (and (at ?b) (not (at ?a)))))"""
THEIR_PARSER = """import sys
from fast_downward.translate import options, pddl_parser
options.set_options(sys.argv[1:])
pddl_parser.open(*sys.argv[1:])"""


def chain_files(folder: Path, steps: int) -> list[Path]:
    """A road through `steps` towns, and the plan that follows it."""
    towns = " ".join(f"t{i}" for i in range(steps + 1))
    roads = "\n".join(f"(road t{i} t{i + 1})" for i in range(steps))
    sections = f"(:objects {towns}) (:init (at t0) {roads}) (:goal (at t{steps}))"
    problem = f"(define (problem p) (:domain chain) {sections})"
    texts = {"domain.pddl": CHAIN, "problem.pddl": problem, "plan": roads.replace("road", "go")}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in texts]


def time_check(folder: Path) -> None:
    for steps in (10, 10_000):
        files = chain_files(folder, steps)
        whole, api = partial(output_of, *FORGE, "check", *files), partial(check_files, *files)
        seconds = [least_cpu(job, 3) for job in (whole, api)]
        print(f"check, {steps} steps: {seconds[0]:.3f} s, API {seconds[1]:.3f} s")


def time_solve(domain_file: Path, problem_file: Path) -> None:
    domain = read_domain(domain_file)
    solve = partial(FastDownward().solve, domain, read_problem(problem_file, domain))
    whole = partial(output_of, *FORGE, "solve", domain_file, problem_file)
    seconds, steps = [least_cpu(job, 3) for job in (whole, solve)], len(solve().plan or ())
    print(f"solve {problem_file}: {steps} steps, {seconds[0]:.2f} s, API {seconds[1]:.2f} s")
    driver = (sys.executable, bundled_binaries().parents[2] / "fast-downward.py", "--alias", "lama-first")
    with tempfile.TemporaryDirectory() as folder:
        theirs = partial(
            output_of, *driver, domain_file.absolute(), problem_file.absolute(), folder=Path(folder)
        )
        least, plan = least_cpu(theirs, 3), parse_plan(read_text(Path(folder, "sas_plan")))
    print(f"  lama-first: {len(plan)} steps, {least:.2f} s")


def time_parsers(folder: Path) -> None:
    """Both as whole processes, on a problem of 1.5 MB."""
    files = chain_files(folder, 55_000)[:2]
    commands = [(*FORGE, "check", *files), (sys.executable, "-c", THEIR_PARSER, *files)]
    ours, theirs = (least_cpu(partial(output_of, *command), 3) for command in commands)
    print(f"check of 1.5 MB: {ours:.2f} s, Fast Downward's parser {theirs:.2f} s")


def time_tables(folder: Path) -> None:
    """A day's problem of 10,000 rows."""
    domain, day, towns = chain_files(folder, 1)[0], folder / "day", 5_000
    day.mkdir()
    names = "".join(f"Town {i},{i == 0},{'yes' * (i == 9)}\n" for i in range(towns))
    roads = "".join(f"Town {i},Town {(i + 1) % towns}\n" for i in range(towns))
    (day / "object.csv").write_text(f"name,at,goal at\n{names}", encoding="utf-8")
    (day / "road.csv").write_text(f"from,to\n{roads}", encoding="utf-8")
    print(f"check of 10,000 rows: {least_cpu(partial(output_of, *FORGE, 'check', domain, day), 3):.2f} s")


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
        time_parsers(Path(folder))
        time_tables(Path(folder))
    for size in ("main", "mid", "large"):
        time_solve(suites / "gap/domain.pddl", min((suites / "gap" / size).glob("*.pddl")))
    count_agreement(suites / "gap")
    for path in sorted(suites.glob("proc2pddl/*/reference/as-written.pddl")):
        print(f"{path.parts[-3]}: {check_files(path).errors} errors")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
