"""A quick answer for one domain and one problem."""

import time
from contextlib import suppress
from dataclasses import replace
from itertools import compress

from planners.grounding.grounder import Grounder
from planners.grounding.masks import TooLarge
from planners.grounding.narrowing import narrow
from planners.pddl.values import Domain, Plan, Problem
from planners.solving import Outcome, Planner, Status, default_planner
from schema_forge.combiner.effort import Exhausted
from schema_forge.combiner.portfolio import solve

MAX_STEPS = 50_000


def find_plan(
    domain: Domain, problem: Problem, *, time_limit: float = 10.0, planner: Planner | None = None
) -> Outcome:
    """Searches in this process, for a shortest plan if that is cheap.

    Large problems go to `planner`, unless `time_limit` is 0. Actions with a huge grounding would sink it
    too, so a plan without them is looked for first.
    """
    deadline = time.monotonic() + time_limit
    schemas = list(domain.actions.values())
    with suppress(TooLarge, Exhausted):
        grounder = Grounder.of(domain, problem)
        steps = solve(narrow(grounder.ground_all(), grounder.facts.init, grounder.goals), patient=True)
        if steps is None:
            return Outcome(Status.UNSOLVABLE)
        return Outcome(Status.SOLVED, tuple(step.step(schemas[step.owner]) for step in steps))
    lean = without_huge_actions(domain, problem)
    if lean != domain:
        outcome = find_plan(lean, problem, time_limit=time_limit / 2, planner=planner)
        if outcome.status is Status.SOLVED:
            return outcome
    if (seconds := deadline - time.monotonic()) <= 0:
        return Outcome(Status.GAVE_UP, reason="the problem is too large to decide without a planner")
    return (planner or default_planner()).solve(domain, problem, seconds)


def without_huge_actions(domain: Domain, problem: Problem, plan: Plan = ()) -> Domain:
    """The domain less the actions that are too large to ground, but for those that the plan uses."""
    try:
        grounded = Grounder.of(domain, problem).ground_all()
    except TooLarge:
        return domain
    kept = {step.action for step in plan} | set(
        compress(domain.actions, (each.exact and each.size <= MAX_STEPS for each in grounded))
    )
    return replace(domain, actions={name: schema for name, schema in domain.actions.items() if name in kept})
