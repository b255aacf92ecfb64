"""Kairos, the planner of PlanSys2. It plans with numbers and time, and has a wheel for Linux on ARM."""

from __future__ import annotations

import random
import sys
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from planners.errors import InputError, PlannerError
from planners.files import read_text
from planners.pddl.expressions import terms_in
from planners.pddl.formulas import conjoin
from planners.pddl.plans import parse_plan
from planners.pddl.requirements import CLASSICAL, TEMPORAL, Feature, is_temporal
from planners.pddl.values import TOTAL_TIME, Comparison, Domain, Metric, Number, Plan, Problem
from planners.pddl.writer import write_domain, write_problem
from planners.semantics import TOLERANCE
from planners.solving.conditional_costs import split_by_cost
from planners.solving.outcome import Ending, Outcome, Status
from planners.solving.planner import ANSWER_FILE, DOMAIN_FILE, PLAN_FILE, PROBLEM_FILE, Attempt, Planner

# A shorter schedule is not worth the wait for further searches.
MIN_STEPS_TO_RESTART = 10

_SCRIPT = Path(__file__).with_name("kairos_process.py")
_REASONS = {
    "SOLVED": "it found a plan, but did not prove it optimal",
    "UNGUIDED": "it found a plan, but cannot search for the best by this metric",
    "NO_PLAN_FOUND": "it found no plan, but did not prove that there is none",
    "TIMEOUT": "it ran out of time",
    "OUT_OF_MEMORY": "it ran out of memory",
    "GROUNDING_TOO_LARGE": "the task is too large to ground",
}


@dataclass(frozen=True)
class Kairos(Planner):
    """It improves its plan until that is proved optimal or the search stalls.

    With `optimal`, only a plan that it proved optimal counts. If `content`, it improves no metric.
    """

    optimal: bool = False
    content: bool = False
    strict = True
    needs_slack = True
    supported = CLASSICAL | TEMPORAL | {Feature.NUMERIC, Feature.DERIVED}

    def __post_init__(self) -> None:
        if find_spec("kairos") is None:
            raise PlannerError("Kairos is not installed: pip install kairos-planner (for Linux only)")

    @property
    def name(self) -> str:
        return "Kairos"

    @property
    def needs_proof(self) -> bool:
        return self.optimal

    def search(self, attempt: Attempt) -> Outcome:
        domain, origins = split_by_cost(attempt.domain, attempt.problem)
        if origins:
            attempt.workspace.write(DOMAIN_FILE, write_domain(domain))
            attempt = _renamed(replace(attempt, domain=domain), origins)
        status, detail = self._run(attempt)
        metric = attempt.problem.metric
        if metric and not self.content:
            if status == "UNGUIDED" and TOTAL_TIME not in terms_in(metric.expression):
                status = self._undercut(attempt, metric)
            elif status == "SOLVED" and not self.optimal:
                status = self._restart(attempt)
        if status == "PROVEN_OPTIMAL":
            return Outcome(Status.SOLVED, ending=Ending.OPTIMAL)
        if status == "UNSOLVABLE":
            return Outcome(Status.UNSOLVABLE)
        if status in _REASONS:
            ending = Ending.MEMORY_LIMIT if status == "OUT_OF_MEMORY" else Ending.STALLED
            return Outcome(Status.GAVE_UP, None, _REASONS[status], None if self.content else ending)
        if status in ("UNSUPPORTED", "INVALID_INPUT"):
            fix = "pip install unified-planning up-aries, and try --engine aries"
            raise InputError(f"Kairos cannot plan for this task: {detail}; {fix}")
        raise PlannerError(f"Kairos failed: {detail or status.lower()}")

    def _undercut(self, attempt: Attempt, metric: Metric) -> str:
        """The metric does not guide its search, so each further search has the goal of beating the last."""
        while not attempt.best.is_over():
            beaten = attempt.best.cost
            goal = conjoin([attempt.problem.goal, _better_than(metric, beaten)])
            attempt.workspace.write(
                PROBLEM_FILE, write_problem(replace(attempt.problem, goal=goal), attempt.domain)
            )
            if self._run(attempt)[0] == "UNSOLVABLE":
                return "PROVEN_OPTIMAL"
            if attempt.best.cost == beaten:
                break
        return "SOLVED"

    def _restart(self, attempt: Attempt) -> str:
        """Its temporal search soon ends, but finds other plans if the declarations are in another order."""
        for seed in count():
            if len(attempt.best.plan or ()) < MIN_STEPS_TO_RESTART or attempt.best.is_over():
                break
            domain, problem = _shuffled(attempt.domain, attempt.problem, random.Random(seed))
            attempt.workspace.write(DOMAIN_FILE, write_domain(domain))
            attempt.workspace.write(PROBLEM_FILE, write_problem(problem, domain))
            if self._run(attempt)[0] == "PROVEN_OPTIMAL":
                return "PROVEN_OPTIMAL"
        return "SOLVED"

    def _run(self, attempt: Attempt) -> tuple[str, str]:
        workspace, failures = attempt.workspace, []
        saved, taken = workspace.folder / PLAN_FILE, workspace.folder / f"{PLAN_FILE}.taken"

        def collect() -> bool:
            if saved.exists():
                plan = parse_plan(
                    read_text(saved.replace(taken)), timed=is_temporal(attempt.domain, attempt.problem)
                )
                failures.append(attempt.offer(plan))
            return attempt.best.is_over()

        if attempt.problem.metric is None:
            mode = "proof" if self.optimal else "steps"
        else:
            mode = "first" if self.content else "metric"
        files = [DOMAIN_FILE, PROBLEM_FILE, PLAN_FILE, ANSWER_FILE]
        command = [sys.executable, "-P", str(_SCRIPT), mode, str(workspace.memory.megabytes), *files]
        finished = workspace.run(command, collect=collect)
        if finished.code == -9:  # This is how the system ends a process for which it has no memory.
            return "OUT_OF_MEMORY", ""
        if finished.code:
            raise finished.crash(self.name)
        if failures and failures[-1]:
            if attempt.best.plan is None:
                raise PlannerError(f"Kairos returned a plan that does not work: {failures[-1]}")
            return "SOLVED", ""
        status, _, detail = read_text(workspace.folder / ANSWER_FILE).partition(" ")
        return status, detail


def _renamed(attempt: Attempt, origins: dict[str, str]) -> Attempt:
    def restored(plan: Plan) -> Plan:
        return attempt.restored(
            tuple(replace(each, action=origins.get(each.action, each.action)) for each in plan)
        )

    return replace(attempt, restored=restored)


def _better_than(metric: Metric, cost: Number) -> Comparison:
    if metric.maximise:
        return Comparison(">", metric.expression, cost + TOLERANCE)
    return Comparison("<", metric.expression, cost - TOLERANCE)


def _shuffled(domain: Domain, problem: Problem, chance: random.Random) -> tuple[Domain, Problem]:
    actions, objects = list(domain.actions.items()), list(problem.objects.items())
    chance.shuffle(actions)
    chance.shuffle(objects)
    return replace(domain, actions=dict(actions)), replace(problem, objects=dict(objects))
