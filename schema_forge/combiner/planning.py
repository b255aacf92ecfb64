"""One domain and one problem, by the combiner's order: its own searches first, and then a planner."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from planners.grounding.grounder import SUPPORTED
from planners.pddl.requirements import features_of
from planners.pddl.values import Action, Domain, Problem
from planners.search.portfolio import quick_plan, without_huge_actions
from planners.solving import Outcome, Status

if TYPE_CHECKING:
    from planners.solving import Planner


def needs_planner(domain: Domain, problem: Problem, schemas: Iterable[Action] = ()) -> bool:
    """Whether the task has numbers, derived facts or times, which the built-in search cannot read."""
    return not features_of(domain, problem, schemas) <= SUPPORTED


def find_plan(
    domain: Domain, problem: Problem, *, time_limit: float = 10.0, planner: Planner | None = None
) -> Outcome:
    """Searches in this process, for a shortest plan if that is cheap.

    Large problems go to `planner`, unless `time_limit` is 0.
    """
    deadline = time.monotonic() + time_limit
    if (quick := quick_plan(domain, problem)).status is not Status.GAVE_UP:
        return quick
    return ask_planner(domain, problem, time_limit=deadline - time.monotonic(), planner=planner)


def ask_planner(domain: Domain, problem: Problem, *, time_limit: float, planner: Planner | None) -> Outcome:
    """Actions with a huge grounding would sink the planner, so a plan without them is looked for first."""
    from planners.solving import default_planner, hasty

    deadline = time.monotonic() + time_limit
    lean = without_huge_actions(domain, problem)
    if lean != domain:
        outcome = find_plan(lean, problem, time_limit=time_limit / 2, planner=planner)
        if outcome.status is Status.SOLVED:
            return outcome
    if (seconds := deadline - time.monotonic()) <= 0:
        return Outcome(Status.GAVE_UP, reason="no time was left for a planner")
    return hasty(planner or default_planner()).solve(domain, problem, seconds)
