"""What the report shows of each problem: its ranked plans, step by step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from planners.pddl.formulas import conjuncts, substitute
from planners.pddl.values import Atom, Domain, Formula, Plan, Problem, State, Step
from planners.validation import holds, validate
from schema_forge.inference.beliefs import parts_of
from schema_forge.result.page.differences import Differences, differences
from schema_forge.result.values import NoPlan, RatedPlan, Result, Solution


@dataclass(frozen=True, slots=True)
class Timeline:
    """A formula that is true or false at the start, and changes at each of the steps in `flips`."""

    formula: Formula
    initially: bool
    flips: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StepView:
    step: Step
    preconditions: list[Formula]
    added: list[Atom]
    deleted: list[Atom]


@dataclass(frozen=True)
class PlanView:
    """`differences` say how this plan's domain differs from the best one, by action."""

    rank: int
    rated: RatedPlan
    steps: list[StepView]
    goals: list[Timeline]
    facts: list[Timeline]
    differences: Mapping[str, Differences]


@dataclass(frozen=True)
class ProblemView:
    name: str
    goal: list[Formula]
    start: list[Atom]
    plans: list[PlanView]
    no_plan: NoPlan | None


def problem_views(result: Result) -> list[ProblemView]:
    return [_problem_view(result, problem) for problem in result.task.problems]


def _problem_view(result: Result, problem: Problem) -> ProblemView:
    distinct: dict[Plan, tuple[int, Solution]] = {}
    for rank, solution in enumerate(result.solutions, 1):
        if problem.name in solution.plans:
            distinct.setdefault(solution.plans[problem.name].steps, (rank, solution))
    return ProblemView(
        problem.name,
        goal=list(conjuncts(problem.goal)),
        start=sorted(problem.init),
        plans=[_plan_view(result, problem, rank, solution) for rank, solution in distinct.values()],
        no_plan=result.unsolved.get(problem.name),
    )


def _plan_view(result: Result, problem: Problem, rank: int, solution: Solution) -> PlanView:
    domain, rated = solution.domain, solution.plans[problem.name]
    states = validate(domain, problem, rated.steps).states
    flips: dict[Atom, list[int]] = {}
    for number, (before, after) in enumerate(pairwise(states), 1):
        for fact in before ^ after:
            flips.setdefault(fact, []).append(number)
    goals = {
        goal: [holds(goal, state, domain, problem) for state in states] for goal in conjuncts(problem.goal)
    }
    return PlanView(
        rank,
        rated,
        steps=[_step_view(domain, *each) for each in zip(rated.steps, states, states[1:], strict=False)],
        goals=[Timeline(goal, truths[0], _flips(truths)) for goal, truths in goals.items()],
        facts=[Timeline(fact, fact in problem.init, tuple(flips[fact])) for fact in sorted(flips)],
        differences={
            name: change
            for name, action in domain.actions.items()
            if (change := differences(parts_of(action), parts_of(result.domain.actions[name])))
        },
    )


def _step_view(domain: Domain, step: Step, before: State, after: State) -> StepView:
    action = domain.actions[step.action]
    binding = {parameter.name: arg for parameter, arg in zip(action.parameters, step.args, strict=True)}
    preconditions = list(conjuncts(substitute(action.precondition, binding)))
    return StepView(step, preconditions, sorted(after - before), sorted(before - after))


def _flips(truths: Sequence[bool]) -> tuple[int, ...]:
    return tuple(number for number, (before, after) in enumerate(pairwise(truths), 1) if before != after)
