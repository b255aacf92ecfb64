"""What all planners share: their files and limits, and the checking of their plans."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from planners.errors import PlannerError
from planners.pddl.requirements import CLASSICAL, Feature, check_support, features_of
from planners.pddl.strict import strict_task
from planners.pddl.values import Domain, Plan, Problem
from planners.pddl.writer import write_domain, write_problem
from planners.solving.incumbent import Incumbent
from planners.solving.limits import LimitReached, OutOfMemory, OutOfTime
from planners.solving.outcome import Ending, Interrupted, Outcome, Status
from planners.solving.slack import with_slack
from planners.validation import validate

if TYPE_CHECKING:
    from planners.solving.workspace import Workspace

DEFAULT_TIME_LIMIT = 60.0
DOMAIN_FILE = "domain.pddl"
PROBLEM_FILE = "problem.pddl"
PLAN_FILE = "sas_plan"
ANSWER_FILE = "answer"


@dataclass(frozen=True)
class Attempt:
    """One planner's go at a task. `domain` and `problem` are in the form that it wants.

    The workspace holds them as `DOMAIN_FILE` and `PROBLEM_FILE`. `restored` gives a plan the user's names.
    """

    workspace: "Workspace"
    domain: Domain
    problem: Problem
    best: Incumbent
    restored: Callable[[Plan], Plan]

    def offer(self, plan: Plan) -> str | None:
        return self.best.offer(self.restored(plan))


class Planner(ABC):
    """A task with a feature outside `supported` is refused. A `strict` parser gets `strict_task`'s form."""

    supported: ClassVar[frozenset[Feature]] = CLASSICAL
    strict: ClassVar[bool] = False
    needs_slack: ClassVar[bool] = False

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def search(self, attempt: Attempt) -> Outcome:
        """An anytime search offers each plan at once, so that a limit or Ctrl-C does not lose it."""

    @property
    def needs_proof(self) -> bool:
        """Whether only a plan that is proved optimal counts."""
        return False

    def for_task(self, domain: Domain, problem: Problem) -> "Planner":
        """The planner that `solve` hands this task to."""
        return self

    def solve(self, domain: Domain, problem: Problem, time_limit: float = DEFAULT_TIME_LIMIT) -> Outcome:
        """`time_limit` is in seconds on the clock. A crash or an invalid plan raises `PlannerError`.

        Once there is a plan, Ctrl-C raises `Interrupted`, which holds it.
        """
        if (other := self.for_task(domain, problem)) is not self:
            return other.solve(domain, problem, time_limit)
        check_support(self.name, self.supported, domain, problem)
        # With numbers, doing something may be cheaper than doing nothing.
        if validate(domain, problem, ()).valid and not (
            problem.metric and Feature.NUMERIC in features_of(domain, problem)
        ):
            return Outcome(Status.SOLVED, (), ending=Ending.OPTIMAL)
        best = Incumbent(domain, problem, tireless=self.needs_proof)
        try:
            return self.improve(best, time_limit)
        except KeyboardInterrupt:
            if best.plan is None:
                raise
            raise Interrupted(Outcome(Status.SOLVED, best.plan, ending=Ending.INTERRUPTED)) from None

    def improve(self, best: Incumbent, time_limit: float) -> Outcome:
        """Searches for `best`'s task. Other planners may do so at the same time."""
        # Starting processes takes slow imports, which those who only want `Outcome` are spared.
        from planners.solving.workspace import open_workspace

        strict = strict_task(best.domain, best.problem) if self.strict else None
        domain, problem = (strict.domain, strict.problem) if strict else (best.domain, best.problem)
        if self.needs_slack:
            domain, problem = with_slack(domain, problem)
        with open_workspace(time_limit) as workspace:
            best.stopwatches.append(workspace.stopwatch)
            workspace.write(DOMAIN_FILE, write_domain(domain))
            workspace.write(PROBLEM_FILE, write_problem(problem, domain))
            attempt = Attempt(workspace, domain, problem, best, strict.restored if strict else tuple)
            try:
                outcome = self.search(attempt)
            except LimitReached as limit:
                outcome = at_limit(limit, time_limit)
        if outcome.plan is not None and (failure := attempt.offer(outcome.plan)):
            raise PlannerError(f"{self.name} returned a plan that does not work: {failure}")
        if best.plan is None or (self.needs_proof and outcome.status is not Status.SOLVED):
            return replace(outcome, ending=None)
        return Outcome(Status.SOLVED, best.plan, ending=outcome.ending)


def at_limit(limit: LimitReached, seconds: float) -> Outcome:
    """The `ending` is for a plan that was found before."""
    if isinstance(limit, OutOfTime):
        return Outcome(Status.GAVE_UP, None, f"it reached the time limit of {seconds:g} s", Ending.TIME_LIMIT)
    ending = Ending.MEMORY_LIMIT if isinstance(limit, OutOfMemory) else Ending.STALLED
    return Outcome(Status.GAVE_UP, None, str(limit), ending)


def best_so_far(planner: Planner, domain: Domain, problem: Problem, time_limit: float) -> Outcome:
    """As `solve`, but Ctrl-C only ends the search for a better plan."""
    try:
        return planner.solve(domain, problem, time_limit)
    except Interrupted as interruption:
        return interruption.outcome
