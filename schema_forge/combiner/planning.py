"""A quick answer for one domain and one problem."""

import time
from contextlib import suppress
from dataclasses import replace

from planners.grounding.grounder import Grounder
from planners.grounding.masks import TooLarge
from planners.grounding.narrowing import narrow
from planners.pddl.values import Domain, Problem
from planners.solving import FastDownward, Outcome, Planner, Status
from schema_forge.combiner.effort import Exhausted
from schema_forge.combiner.portfolio import solve


def find_plan(
    domain: Domain, problem: Problem, *, time_limit: float = 10.0, planner: Planner | None = None
) -> Outcome:
    """Searches in this process, for a shortest plan if that is cheap.

    Large problems go to `planner`, unless `time_limit` is 0. Actions with a huge grounding would sink it
    too, so a plan without them is looked for first.
    """
    deadline = time.monotonic() + time_limit
    schemas = list(domain.actions.values())
    with suppress(TooLarge):
        grounder = Grounder.of(domain, problem)
        task = narrow(grounder.ground_all(), grounder.facts.init, grounder.goals)
        with suppress(Exhausted):
            steps = solve(task, patient=True)
            plan = None if steps is None else tuple(step.step(schemas[step.owner]) for step in steps)
            return Outcome(Status.UNSOLVABLE if plan is None else Status.SOLVED, plan)
        small = {
            each.name: each for each, own in zip(schemas, grounder.ground_all(), strict=True) if own.exact
        }
        if len(small) < len(schemas):
            outcome = find_plan(
                replace(domain, actions=small), problem, time_limit=time_limit / 2, planner=planner
            )
            if outcome.status is Status.SOLVED:
                return outcome
    if (seconds := deadline - time.monotonic()) <= 0:
        return Outcome(Status.GAVE_UP, reason="the problem is too large to decide without a planner")
    return (planner or FastDownward()).solve(domain, problem, seconds)
