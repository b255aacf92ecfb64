"""Planners. Each runs in processes of its own, and every plan that one returns is validated.

Each is imported when it is first named, as many a search needs only the `Outcome`.
"""

import importlib
from typing import TYPE_CHECKING, Any

from planners.solving.outcome import Ending as Ending
from planners.solving.outcome import Interrupted as Interrupted
from planners.solving.outcome import Outcome as Outcome
from planners.solving.outcome import Status as Status

if TYPE_CHECKING:
    from planners.solving.command import Command as Command
    from planners.solving.default import default_planner as default_planner
    from planners.solving.default import hasty as hasty
    from planners.solving.engine import Engine as Engine
    from planners.solving.fast_downward import FastDownward as FastDownward
    from planners.solving.kairos import Kairos as Kairos
    from planners.solving.planner import DEFAULT_TIME_LIMIT as DEFAULT_TIME_LIMIT
    from planners.solving.planner import Planner as Planner
    from planners.solving.planner import best_so_far as best_so_far

_HOMES = {
    "Command": "command",
    "default_planner": "default",
    "hasty": "default",
    "Engine": "engine",
    "FastDownward": "fast_downward",
    "Kairos": "kairos",
    "DEFAULT_TIME_LIMIT": "planner",
    "Planner": "planner",
    "best_so_far": "planner",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
