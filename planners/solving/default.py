"""The planner for those who name none."""

from dataclasses import replace
from importlib.util import find_spec

from planners.errors import PlannerError
from planners.solving.fast_downward import FastDownward
from planners.solving.kairos import Kairos
from planners.solving.planner import Planner


def default_planner(optimal: bool = False) -> Planner:
    """Fast Downward for the tasks that it supports, else Kairos. Neither has a wheel for every machine."""
    if find_spec("up_fast_downward"):
        return FastDownward(optimal, hands_over=True)
    if find_spec("kairos"):
        return Kairos(optimal)
    raise PlannerError(
        "no planner is installed: pip install up-fast-downward (x86-64, macOS) or kairos-planner (Linux), "
        "or name your own with --fast-downward or --planner-command"
    )


def hasty(planner: Planner) -> Planner:
    """The planner for those who need some plan, and will not wait for a cheaper one."""
    if isinstance(planner, FastDownward | Kairos) and not planner.optimal:
        return replace(planner, content=True)
    return planner
