"""A quick answer for one domain and one problem."""

import time

from planners.pddl.values import Domain, Problem
from planners.solving import FastDownward, Outcome, Planner, Status
from schema_forge.combiner.family import Family
from schema_forge.combiner.judge import Judge


def find_plan(
    domain: Domain, problem: Problem, *, time_limit: float = 10.0, planner: Planner | None = None
) -> Outcome:
    """Searches in this process, for a shortest plan if that is cheap. Large problems go to `planner`."""
    judge = Judge(Family.of(domain), problem, time.monotonic(), None)
    verdict = judge.search((0,) * len(domain.actions), patient=True)
    if verdict.status is Status.GAVE_UP and time_limit > 0:
        return (planner or FastDownward()).solve(domain, problem, time_limit)
    return Outcome(verdict.status, verdict.plan if verdict.status is Status.SOLVED else None)
