"""Kairos, the planner of PlanSys2. It plans with numbers and time, and has a wheel for Linux on ARM."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import InputError, PlannerError
from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.pddl.requirements import CLASSICAL, TEMPORAL, Feature, is_temporal
from planners.pddl.values import Domain, Problem
from planners.solving.limits import LimitReached
from planners.solving.planner import (
    ANSWER_FILE,
    DOMAIN_FILE,
    PLAN_FILE,
    PROBLEM_FILE,
    Outcome,
    Planner,
    Status,
)

if TYPE_CHECKING:
    from planners.solving.workspace import Workspace

_SCRIPT = Path(__file__).with_name("kairos_process.py")
_REASONS = {
    "SOLVED": "it found a plan, but did not prove it optimal",
    "NO_PLAN_FOUND": "it found no plan, but did not prove that there is none",
    "TIMEOUT": "it ran out of time",
    "OUT_OF_MEMORY": "it ran out of memory",
    "GROUNDING_TOO_LARGE": "the task is too large to ground",
}


@dataclass(frozen=True)
class Kairos(Planner):
    """It improves its plan until that is proved optimal, or a second brings no better one.

    With `optimal`, only a plan that it proved optimal counts.
    """

    optimal: bool = False
    strict = True
    needs_slack = True
    supported = CLASSICAL | TEMPORAL | {Feature.NUMERIC, Feature.DERIVED}

    def __post_init__(self) -> None:
        if find_spec("kairos") is None:
            raise PlannerError("Kairos is not installed: pip install kairos-planner (for Linux only)")

    @property
    def name(self) -> str:
        return "Kairos"

    def search(self, workspace: Workspace, domain: Domain, problem: Problem) -> Outcome:
        try:
            status, detail = self._run(workspace)
        except LimitReached:
            if self.optimal or not (workspace.folder / PLAN_FILE).exists():
                raise
            status, detail = "SOLVED", ""
        if status == "PROVEN_OPTIMAL" or (status == "SOLVED" and not self.optimal):
            return Outcome(
                Status.SOLVED,
                parse_plan(read_text(workspace.folder / PLAN_FILE), timed=is_temporal(domain, problem)),
            )
        if status == "UNSOLVABLE":
            return Outcome(Status.UNSOLVABLE)
        if status in _REASONS:
            return Outcome(Status.GAVE_UP, reason=_REASONS[status])
        if status in ("UNSUPPORTED", "INVALID_INPUT"):
            fix = "pip install unified-planning up-aries, and try --engine aries"
            raise InputError(f"Kairos cannot plan for this task: {detail}; {fix}")
        raise PlannerError(f"Kairos failed: {detail or status.lower()}")

    def _run(self, workspace: Workspace) -> tuple[str, str]:
        arguments = [str(self.optimal), str(workspace.memory.megabytes)]
        files = [DOMAIN_FILE, PROBLEM_FILE, PLAN_FILE, ANSWER_FILE]
        finished = workspace.run([sys.executable, "-P", str(_SCRIPT), *arguments, *files])
        if finished.code == -9:  # This is how the system ends a process for which it has no memory.
            return "OUT_OF_MEMORY", ""
        if finished.code:
            raise finished.crash(self.name)
        status, _, detail = read_text(workspace.folder / ANSWER_FILE).partition(" ")
        return status, detail
