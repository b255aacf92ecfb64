"""How many problems get a verified plan, with each task's reference as its checker.

python -m benchmarks.checker SUITE [SUITE ...] [--gives states step] [--tasks PATTERN] [--replies FOLDER]

The tasks get the references' signatures. The checker tells only what any checker may.
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from statistics import median

from planners.pddl.literals import is_literal
from planners.pddl.values import Domain, Not, Plan, Problem
from planners.pddl.writer import write_formula
from planners.validation import validate
from schema_forge.checking.loop import verify
from schema_forge.elicitation.per_action.feedback import findings
from schema_forge.elicitation.per_action.schemas import sample_schemas
from schema_forge.llm.choice import ModelChoice
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.measures.bench.suite import BenchCase, load_suite
from schema_forge.pipeline import study
from schema_forge.settings import Settings
from schema_forge.support import defaults
from schema_forge.support.parallel import Workers
from schema_forge.task.values import Task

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


def signed_task(case: BenchCase) -> Task:
    actions = case.reference.actions
    return replace(
        case.task,
        signatures={name: actions[name].parameters for name in case.task.actions if name in actions},
    )


def replies_in(log: Path, case: BenchCase) -> list[Reply]:
    """Those of the embedded model, which is asked as `run` asks it unless the log is there."""
    if log.exists():
        return read_replies(log)
    log.parent.mkdir(parents=True, exist_ok=True)
    task, choice = signed_task(case), ModelChoice()
    return sample_schemas(task, choice.models(), choice.asker(log), review=partial(findings, task))


def measure(case: BenchCase, gives: str, settings: Settings) -> tuple[list[tuple[bool, int]], list[float]]:
    """Whether each problem got a verified plan and its calls, and our own time for each call."""
    task = signed_task(case)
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
    parser.add_argument("--replies", type=Path, help="use the embedded model's, kept in this folder")
    parser.add_argument("--time-limit", type=float, default=defaults.TIME_LIMIT, help="for each proposal")
    options = parser.parse_args()
    cases = []
    for suite in options.suites:
        for case in load_suite(suite):
            if any(fnmatchcase(case.name, each) for each in options.tasks):
                log = options.replies and options.replies / suite.name / f"{case.name}.jsonl"
                cases.append(replace(case, replies=tuple(replies_in(log, case))) if log else case)
    for gives in options.gives:
        rows, seconds = list[tuple[bool, int]](), list[float]()
        for case in cases:
            own, spent = measure(
                case, gives, Settings(top=1, workers=Workers(1), time_limit=options.time_limit)
            )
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
