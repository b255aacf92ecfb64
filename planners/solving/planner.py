"""What all planners share: the answers that they can give, and the checking of their plans."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from planners.errors import PlannerError
from planners.pddl.values import Domain, Plan, Problem
from planners.pddl.writer import write_domain, write_problem
from planners.validation import validate

if TYPE_CHECKING:
    from planners.solving.workspace import Workspace

DEFAULT_TIME_LIMIT = 60.0
DOMAIN_FILE = "domain.pddl"
PROBLEM_FILE = "problem.pddl"
PLAN_FILE = "sas_plan"
ANSWER_FILE = "answer"


class LimitReached(Exception):
    """The planner's process has been ended at a limit."""


class OutOfTime(LimitReached):
    """The deadline passed."""


class OutOfMemory(LimitReached):
    """The planner held too much memory. The message says how much."""


class Status(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    GAVE_UP = "gave-up"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`UNSOLVABLE` is a proof that there is no plan. `GAVE_UP` proves nothing, and `reason` says why."""

    status: Status
    plan: Plan | None = None
    reason: str = ""


class Planner(ABC):
    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def search(self, workspace: "Workspace", domain: Domain, problem: Problem) -> Outcome:
        """The workspace holds the two as `DOMAIN_FILE` and `PROBLEM_FILE`."""

    def solve(self, domain: Domain, problem: Problem, time_limit: float = DEFAULT_TIME_LIMIT) -> Outcome:
        """`time_limit` is in seconds on the clock. A crash or an invalid plan raises `PlannerError`."""
        # Starting processes takes slow imports, which those who only want `Outcome` are spared.
        from planners.solving.workspace import open_workspace

        if validate(domain, problem, ()).valid:
            return Outcome(Status.SOLVED, ())
        with open_workspace(time_limit) as workspace:
            workspace.write(DOMAIN_FILE, write_domain(domain))
            workspace.write(PROBLEM_FILE, write_problem(problem, domain))
            try:
                outcome = self.search(workspace, domain, problem)
            except OutOfTime:
                return Outcome(Status.GAVE_UP, reason=f"it reached the time limit of {time_limit:g} s")
            except OutOfMemory as breach:
                return Outcome(Status.GAVE_UP, reason=str(breach))
        if outcome.plan is not None and (failure := validate(domain, problem, outcome.plan).failure):
            raise PlannerError(f"{self.name} returned a plan that does not work: {failure.message}")
        return outcome
