"""A language model in the place of a planner."""

from planners.pddl.mistakes import counted
from planners.pddl.plans import parse_plan
from planners.pddl.requirements import is_temporal
from planners.pddl.values import Domain, Problem
from planners.solving import Outcome, Status
from schema_forge.llm.asker import Asker
from schema_forge.reasoning.kinds.planning import PlanningQuestion
from schema_forge.reasoning.rounds import Solver, answer_all


def plan_with_model(domain: Domain, problem: Problem, solver: Solver, asker: Asker) -> Outcome:
    """The plan is validated. A model proves nothing, so it can only solve or give up."""
    (answer,) = answer_all([PlanningQuestion(problem.name, domain, problem)], solver, asker)
    if answer.last.correct:
        return Outcome(Status.SOLVED, parse_plan(answer.last.answer, timed=is_temporal(domain, problem)))
    fault = answer.last.feedback.partition("\n")[0].removesuffix(".")
    return Outcome(Status.GAVE_UP, reason=f"{counted(len(answer.rounds), 'attempt')} failed. {fault}")
