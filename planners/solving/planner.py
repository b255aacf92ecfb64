"""What all planners share: the answers that they can give, and the checking of their plans."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from planners.errors import PlannerError
from planners.pddl.requirements import CLASSICAL, Feature, check_support, features_of
from planners.pddl.strict import strict_task
from planners.pddl.values import Domain, Plan, Problem
from planners.pddl.writer import write_domain, write_problem
from planners.solving.limits import OutOfMemory, OutOfTime
from planners.solving.slack import with_slack
from planners.validation import validate

if TYPE_CHECKING:
    from planners.solving.workspace import Workspace

DEFAULT_TIME_LIMIT = 60.0
DOMAIN_FILE = "domain.pddl"
PROBLEM_FILE = "problem.pddl"
PLAN_FILE = "sas_plan"
ANSWER_FILE = "answer"


class Status(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    GAVE_UP = "gave-up"


class Ending(StrEnum):
    """Why the search for a better plan ended."""

    OPTIMAL = "optimal"
    STALLED = "stalled"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    INTERRUPTED = "interrupted"

    @property
    def words(self) -> str:
        """A phrase to follow the plan's cost."""
        return {
            Ending.OPTIMAL: "proved best",
            Ending.STALLED: "the best found when the search stalled",
            Ending.TIME_LIMIT: "the best found within the time limit",
            Ending.MEMORY_LIMIT: "the best found within the memory limit",
            Ending.INTERRUPTED: "the best found before Ctrl-C",
        }[self]


@dataclass(frozen=True, slots=True)
class Outcome:
    """`UNSOLVABLE` is a proof that there is no plan. `GAVE_UP` proves nothing, and `reason` says why.

    A plan has an `ending` if the planner looked for a better one.
    """

    status: Status
    plan: Plan | None = None
    reason: str = ""
    ending: Ending | None = None


class Planner(ABC):
    """A task with a feature outside `supported` is refused. A `strict` parser gets `strict_task`'s form."""

    supported: ClassVar[frozenset[Feature]] = CLASSICAL
    strict: ClassVar[bool] = False
    needs_slack: ClassVar[bool] = False

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def search(self, workspace: "Workspace", domain: Domain, problem: Problem) -> Outcome:
        """The workspace holds the two as `DOMAIN_FILE` and `PROBLEM_FILE`."""

    def for_task(self, domain: Domain, problem: Problem) -> "Planner":
        """The planner that `solve` hands this task to."""
        return self

    def solve(self, domain: Domain, problem: Problem, time_limit: float = DEFAULT_TIME_LIMIT) -> Outcome:
        """`time_limit` is in seconds on the clock. A crash or an invalid plan raises `PlannerError`."""
        # Starting processes takes slow imports, which those who only want `Outcome` are spared.
        from planners.solving.workspace import open_workspace

        if (other := self.for_task(domain, problem)) is not self:
            return other.solve(domain, problem, time_limit)
        check_support(self.name, self.supported, domain, problem)
        # With numbers, doing something may be cheaper than doing nothing.
        if validate(domain, problem, ()).valid and not (
            problem.metric and Feature.NUMERIC in features_of(domain, problem)
        ):
            return Outcome(Status.SOLVED, ())
        strict = strict_task(domain, problem) if self.strict else None
        given_domain, given_problem = (strict.domain, strict.problem) if strict else (domain, problem)
        if self.needs_slack:
            given_domain, given_problem = with_slack(given_domain, given_problem)
        with open_workspace(time_limit) as workspace:
            workspace.write(DOMAIN_FILE, write_domain(given_domain))
            workspace.write(PROBLEM_FILE, write_problem(given_problem, given_domain))
            try:
                outcome = self.search(workspace, given_domain, given_problem)
            except OutOfTime:
                return Outcome(Status.GAVE_UP, reason=f"it reached the time limit of {time_limit:g} s")
            except OutOfMemory as breach:
                return Outcome(Status.GAVE_UP, reason=str(breach))
        if strict and outcome.plan:
            outcome = replace(outcome, plan=strict.restored(outcome.plan))
        if outcome.plan is not None and (failure := validate(domain, problem, outcome.plan).failure):
            raise PlannerError(f"{self.name} returned a plan that does not work: {failure.message}")
        return outcome
