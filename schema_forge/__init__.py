"""From a task described in words to a PDDL domain and ranked plans.

Each name is imported when it is first used, so that the command line starts at once.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any

# These libraries report to their makers unless told otherwise before they are imported. Workers inherit this.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

if TYPE_CHECKING:
    from planners.errors import ForgeError as ForgeError
    from planners.pddl.reader import read_domain as read_domain
    from planners.pddl.reader import read_problem as read_problem
    from planners.pddl.to_tarski import to_tarski as to_tarski
    from planners.pddl.writer import write_domain as write_domain
    from planners.solving import FastDownward as FastDownward
    from planners.solving import Kairos as Kairos
    from planners.solving import default_planner as default_planner
    from planners.validation import validate as validate
    from schema_forge.api import run as run
    from schema_forge.daily import plan as plan
    from schema_forge.llm.choice import ModelChoice as ModelChoice
    from schema_forge.measures.bench.api import bench as bench
    from schema_forge.measures.checking import check_files as check_files
    from schema_forge.measures.comparison import compare as compare
    from schema_forge.result.values import Result as Result
    from schema_forge.review.session import Review as Review
    from schema_forge.task.loading import load_task as load_task

_HOMES = {
    "run": "schema_forge.api",
    "plan": "schema_forge.daily",
    "Result": "schema_forge.result.values",
    "Review": "schema_forge.review.session",
    "ModelChoice": "schema_forge.llm.choice",
    "load_task": "schema_forge.task.loading",
    "bench": "schema_forge.measures.bench.api",
    "compare": "schema_forge.measures.comparison",
    "check_files": "schema_forge.measures.checking",
    "read_domain": "planners.pddl.reader",
    "read_problem": "planners.pddl.reader",
    "write_domain": "planners.pddl.writer",
    "validate": "planners.validation",
    "FastDownward": "planners.solving",
    "Kairos": "planners.solving",
    "default_planner": "planners.solving",
    "to_tarski": "planners.pddl.to_tarski",
    "ForgeError": "planners.errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)
