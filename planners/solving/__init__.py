"""Planners. Each runs in processes of its own, and every plan that one returns is validated."""

from planners.solving.command import Command
from planners.solving.default import default_planner, hasty
from planners.solving.engine import Engine
from planners.solving.fast_downward import FastDownward
from planners.solving.kairos import Kairos
from planners.solving.outcome import Ending, Interrupted, Outcome, Status
from planners.solving.planner import DEFAULT_TIME_LIMIT, Planner, best_so_far

__all__ = [
    "DEFAULT_TIME_LIMIT",
    "Command",
    "Ending",
    "Engine",
    "FastDownward",
    "Interrupted",
    "Kairos",
    "Outcome",
    "Planner",
    "Status",
    "best_so_far",
    "default_planner",
    "hasty",
]
