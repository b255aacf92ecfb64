"""How often logs of a task's other problems make the last problem's plan valid.

python -m benchmarks.logs SUITE [SUITE ...] [--logs none full partial noisy stateless alone]

The logs are a planner's plans in the reference, written to files and read as a user's are. Tasks with one
problem have no others, and are left out. The tasks get the references' signatures.
"""

import argparse
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.checker import signed_task
from planners.pddl.values import Plan, Problem
from planners.validation import validate
from schema_forge.combiner.planning import find_plan
from schema_forge.measures.bench.suite import BenchCase, load_suite
from schema_forge.measures.validity import failure_in_reference
from schema_forge.pipeline import forge
from schema_forge.settings import Settings
from schema_forge.support.parallel import Workers
from schema_forge.task.logs.reading import read_logs
from schema_forge.task.values import Evidence

KINDS = ("none", "full", "partial", "noisy", "stateless", "alone")
# The share of facts that a partial state leaves out, and the share of noisy states with one wrong fact.
LEFT_OUT, WRONG = 0.3, 0.1


def trace_text(case: BenchCase, problem: Problem, plan: Plan, kind: str) -> str:
    chance, states = random.Random(problem.name), validate(case.reference, problem, plan).states
    every, lines = sorted({fact for state in states for fact in state}), []
    for state, step in zip(states, [*plan, None], strict=True):
        facts = {fact for fact in sorted(state) if kind != "partial" or chance.random() >= LEFT_OUT}
        if kind == "noisy" and chance.random() < WRONG:
            facts ^= {chance.choice(every)}
        lines += [f"(:state {' '.join(map(str, sorted(facts)))})"] * (kind != "stateless")
        lines += [f"(:action {step})"] * bool(step)
    return "(:trajectory\n" + "\n".join(lines) + ")"


def failure(case: BenchCase, plans: list[tuple[Problem, Plan]], kind: str, solvable: bool) -> str | None:
    """Why the last problem has no valid plan, if it has none."""
    task, logs = replace(signed_task(case), problems=case.task.problems[-1:]), []
    with tempfile.TemporaryDirectory() as folder:
        for problem, plan in plans if kind != "none" else ():
            path = Path(folder, f"{problem.name}.trace")
            path.write_text(trace_text(case, problem, plan, kind))
            logs += read_logs(path, task, problem if kind == "stateless" else None, kind == "partial")
    settings = Settings(top=1, workers=Workers(1), assume_solvable=solvable)
    result = forge(task, () if kind == "alone" else case.replies, settings, Evidence(logs=tuple(logs)))
    (last,) = task.problems
    if last.name not in result.plans:
        return "no plan"
    return failure_in_reference(result.plans[last.name].steps, result.domain, case.reference, last)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+", type=Path)
    parser.add_argument("--logs", nargs="+", choices=KINDS, default=["none", "full"])
    parser.add_argument("--assume-solvable", action="store_true")
    options = parser.parse_args()
    cases = [case for suite in options.suites for case in load_suite(suite) if len(case.task.problems) > 1]
    valid, seconds = dict.fromkeys(options.logs, 0), dict.fromkeys(options.logs, 0.0)
    for case in cases:
        found = (
            (each, find_plan(case.reference, each, time_limit=60).plan) for each in case.task.problems[:-1]
        )
        plans = [(problem, plan) for problem, plan in found if plan]
        logged = {step.action for _, plan in plans for step in plan}
        for kind in options.logs:
            start = time.process_time()
            cause = failure(case, plans, kind, options.assume_solvable)
            valid[kind] += cause is None
            seconds[kind] += time.process_time() - start
            shown = f"{len(logged)} of {len(case.task.actions)} actions logged"
            print(f"  {case.name} ({shown}), {kind}: {cause or 'valid'}", flush=True)
    for kind in options.logs:
        print(f"{kind}: {valid[kind]} of {len(cases)} valid, in {seconds[kind]:.0f} s")


if __name__ == "__main__":
    main()
