"""Any engine of the unified-planning library."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from planners.errors import InputError, PlannerError
from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.pddl.requirements import CLASSICAL, TEMPORAL, Feature, is_temporal
from planners.solving.outcome import Ending, Outcome, Status
from planners.solving.planner import (
    ANSWER_FILE,
    DOMAIN_FILE,
    PLAN_FILE,
    PROBLEM_FILE,
    Attempt,
    Planner,
)

_SCRIPT = Path(__file__).with_name("engine_process.py")
_REASONS = {
    "UNSOLVABLE_INCOMPLETELY": "it found no plan, but did not prove that there is none",
    "TIMEOUT": "it ran out of time",
    "MEMOUT": "it ran out of memory",
}


@dataclass(frozen=True)
class Engine(Planner):
    """The library runs in a process of its own: its engines can be stopped no other way, and some are GPL."""

    engine: str
    optimal: bool = False
    strict = True
    supported = CLASSICAL | TEMPORAL | {Feature.NUMERIC}

    def __post_init__(self) -> None:
        if find_spec("unified_planning") is None:
            raise InputError("an engine needs unified-planning: pip install '.[engines]' in your clone")

    @property
    def name(self) -> str:
        return self.engine

    def search(self, attempt: Attempt) -> Outcome:
        workspace, domain, problem = attempt.workspace, attempt.domain, attempt.problem
        arguments = [self.engine, str(self.optimal), DOMAIN_FILE, PROBLEM_FILE, PLAN_FILE, ANSWER_FILE]
        finished = workspace.run([sys.executable, "-P", str(_SCRIPT), *arguments])
        if finished.code:
            raise finished.crash(self.name)
        status, _, detail = read_text(workspace.folder / ANSWER_FILE).partition(" ")
        if status.startswith("SOLVED"):
            return Outcome(
                Status.SOLVED,
                parse_plan(read_text(workspace.folder / PLAN_FILE), timed=is_temporal(domain, problem)),
                ending=Ending.OPTIMAL if status == "SOLVED_OPTIMALLY" else None,
            )
        if status == "UNSOLVABLE_PROVEN":
            return Outcome(Status.UNSOLVABLE)
        if status in _REASONS:
            return Outcome(Status.GAVE_UP, reason=_REASONS[status])
        if status == "REFUSED":
            raise InputError(detail)
        raise PlannerError(f"{self.name} failed: {status.lower().replace('_', ' ')}")
