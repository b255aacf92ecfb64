"""How many problems get a verified plan, with each task's reference as its checker.

python benchmarks/checker.py SUITE [SUITE ...] [--gives states step] [--tasks PATTERN]

The tasks get the references' signatures. The checker tells only what any checker may.
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from statistics import median

from planners.pddl.literals import is_literal
from planners.pddl.values import Domain, Not, Plan, Problem
from planners.pddl.writer import write_formula
from planners.validation import validate
from schema_forge.checking.loop import verify
from schema_forge.llm.log import read_replies
from schema_forge.measures.bench.suite import BenchCase, load_suite
from schema_forge.pipeline import study
from schema_forge.settings import Settings
from schema_forge.support.parallel import Workers

# What the checker gives, and the calls that a problem then gets.
CALLS = {"states": 15, "because": 40, "step": 40, "verdict": 40}


@dataclass
class Reference:
    """The checker. `seconds` holds the processor time that passed before each call."""

    domain: Domain
    gives: str
    calls: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    since: float = field(default_factory=time.process_time)

    def __call__(self, problem: Problem, plan: Plan) -> dict[str, object]:
        self.seconds.append(time.process_time() - self.since)
        self.calls[problem.name] += 1
        run = validate(self.domain, problem, plan)
        said: dict[str, object] = {"works": run.valid}
        if run.failure and self.gives != "verdict":
            said["step"] = run.failure.index + 1 if run.failure.step else "end"
        if run.failure and self.gives == "because":
            for unmet in [each for each in run.failure.missing if is_literal(each)][:1]:
                said["because"] = write_formula(unmet.body if isinstance(unmet, Not) else Not(unmet))
        if self.gives == "states":
            said["states"] = [sorted(map(str, state)) for state in run.states[1:]]
        self.since = time.process_time()
        return said


def measure(case: BenchCase, gives: str, settings: Settings) -> tuple[list[tuple[bool, int]], list[float]]:
    """Whether each problem got a verified plan and its calls, and our own time for each call."""
    signatures = {name: each.parameters for name, each in case.reference.actions.items()}
    task = replace(
        case.task, signatures={name: signatures[name] for name in case.task.actions if name in signatures}
    )
    studied = study(task, case.replies, settings)
    checker = Reference(case.reference, gives)
    result = verify(studied, case.examples, settings, checker, CALLS[gives])
    rows = []
    for problem in task.problems:
        plan = result.plans.get(problem.name)
        verified = plan is not None and plan.verified and validate(case.reference, problem, plan.steps).valid
        rows.append((verified, checker.calls[problem.name]))
    return rows, checker.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+", type=Path)
    parser.add_argument("--gives", nargs="+", choices=CALLS, default=["states", "step"])
    parser.add_argument("--tasks", nargs="+", default=["*"], help="patterns of the tasks' names")
    parser.add_argument("--replies", type=Path, help="a folder with other replies, as TASK/responses.jsonl")
    options = parser.parse_args()
    cases = [case for suite in options.suites for case in load_suite(suite)]
    cases = [case for case in cases if any(fnmatchcase(case.name, each) for each in options.tasks)]
    if options.replies:
        logs = {case.name: options.replies / case.name / "responses.jsonl" for case in cases}
        cases = [replace(case, replies=tuple(read_replies(logs[case.name]))) for case in cases]
    for gives in options.gives:
        rows, seconds = list[tuple[bool, int]](), list[float]()
        for case in cases:
            own, spent = measure(case, gives, Settings(top=1, workers=Workers(1)))
            shown = " ".join(f"{calls}{'' if verified else '!'}" for verified, calls in own)
            print(f"  {case.name}: {shown} ({sum(spent):.1f} s)", flush=True)
            rows, seconds = rows + own, seconds + spent
        calls = [count for _, count in rows]
        print(
            f"{gives}: {sum(verified for verified, _ in rows)} of {len(rows)} verified; calls: median "
            f"{median(calls):g}, most {max(calls)}; our time for a call: median {median(seconds):.2f} s"
        )


if __name__ == "__main__":
    main()
