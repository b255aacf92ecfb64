"""What the report shows of each problem: its ranked plans, step by step."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from planners.pddl.formulas import conjuncts, substitute
from planners.pddl.values import Atom, Domain, Plan, Problem, State, Step
from planners.validation import holds, validate
from schema_forge.inference.beliefs import parts_of
from schema_forge.result.page.phrases import Difference, Phrase, difference, phrase
from schema_forge.result.values import Doubt, NoPlan, RatedPlan, Result, Solution
from schema_forge.result.wording import doubt_in_words
from schema_forge.task.values import Task


@dataclass(frozen=True, slots=True)
class Tracked:
    """Something that is true or false at the start, and changes at each of the steps in `flips`."""

    phrase: Phrase
    initially: bool
    flips: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StepView:
    step: Step
    needs: list[Phrase]
    gains: list[Phrase]
    losses: list[Phrase]


@dataclass(frozen=True, slots=True)
class DoubtView:
    words: str
    risk: float


@dataclass(frozen=True)
class PlanView:
    """`differences` say how this plan's domain differs from the best one, by action."""

    rank: int
    rated: RatedPlan
    steps: list[StepView]
    goals: list[Tracked]
    facts: list[Tracked]
    doubts: list[DoubtView]
    precautions: list[DoubtView]
    conditions: list[DoubtView]
    differences: Mapping[str, Difference]


@dataclass(frozen=True)
class ProblemView:
    name: str
    goal: list[Phrase]
    start: list[Phrase]
    plans: list[PlanView]
    no_plan: NoPlan | None
    changes: list[DoubtView]


def problem_views(result: Result) -> list[ProblemView]:
    return [_problem_view(result, problem) for problem in result.task.problems]


def _problem_view(result: Result, problem: Problem) -> ProblemView:
    task, no_plan = result.task, result.unsolved.get(problem.name)
    distinct: dict[Plan, tuple[int, Solution]] = {}
    for rank, solution in enumerate(result.solutions, 1):
        if problem.name in solution.plans:
            distinct.setdefault(solution.plans[problem.name].steps, (rank, solution))
    return ProblemView(
        problem.name,
        goal=[phrase(task, part) for part in conjuncts(problem.goal)],
        start=_phrases(task, problem.init),
        plans=[_plan_view(result, problem, rank, solution) for rank, solution in distinct.values()],
        no_plan=no_plan,
        changes=_doubt_views(task, no_plan.changes if no_plan else ()),
    )


def _plan_view(result: Result, problem: Problem, rank: int, solution: Solution) -> PlanView:
    task, domain, rated = result.task, solution.domain, solution.plans[problem.name]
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
        steps=[
            _step_view(task, domain, step, *pair)
            for step, pair in zip(rated.steps, pairwise(states), strict=True)
        ],
        goals=[Tracked(phrase(task, goal), truths[0], _flips(truths)) for goal, truths in goals.items()],
        facts=[
            Tracked(phrase(task, fact), fact in problem.init, tuple(flips[fact])) for fact in sorted(flips)
        ],
        doubts=_doubt_views(task, rated.doubts),
        precautions=_doubt_views(task, rated.precautions),
        conditions=_doubt_views(task, rated.conditions),
        differences={
            name: change
            for name, action in domain.actions.items()
            if (change := difference(task, parts_of(action), parts_of(result.domain.actions[name])))
        },
    )


def _step_view(task: Task, domain: Domain, step: Step, before: State, after: State) -> StepView:
    action = domain.actions[step.action]
    binding = {parameter.name: arg for parameter, arg in zip(action.parameters, step.args, strict=True)}
    needs = [phrase(task, part) for part in conjuncts(substitute(action.precondition, binding))]
    return StepView(step, needs, _phrases(task, after - before), _phrases(task, before - after))


def _flips(truths: Sequence[bool]) -> tuple[int, ...]:
    return tuple(number for number, (before, after) in enumerate(pairwise(truths), 1) if before != after)


def _phrases(task: Task, facts: Iterable[Atom]) -> list[Phrase]:
    return [phrase(task, fact) for fact in sorted(facts)]


def _doubt_views(task: Task, doubts: Iterable[Doubt]) -> list[DoubtView]:
    return [DoubtView(doubt_in_words(task, doubt), doubt.risk) for doubt in doubts]
