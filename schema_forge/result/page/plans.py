"""What the report shows of each problem: its ranked plans, step by step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import prod

from planners.pddl.formulas import conjuncts, substitute
from planners.pddl.values import TOTAL_TIME, Atom, Domain, Formula, Number, Plan, Problem, State, Step
from planners.semantics import World
from planners.validation import validate
from planners.verdicts import binding_of
from schema_forge.inference.beliefs import parts_of
from schema_forge.result.assumptions import Assumption, assumption_of, steps_in_words
from schema_forge.result.obstacles import remedies_in_words, why_in_words
from schema_forge.result.page.differences import Differences, differences, edits
from schema_forge.result.page.schedule import Schedule, schedule_of
from schema_forge.result.values import NoPlan, RatedPlan, Result, Solution


@dataclass(frozen=True, slots=True)
class Timeline:
    """A formula that is true or false at the start, and changes at each of the steps in `flips`."""

    formula: Formula
    initially: bool
    flips: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StepView:
    """Steps of a schedule overlap, so they have their own `effects` in place of what changed meanwhile."""

    step: Step
    words: str
    is_new: bool
    preconditions: list[Formula]
    added: list[Atom]
    deleted: list[Atom]
    amounts: list[tuple[Atom, Number | None, Number]]
    effects: list[Formula]


@dataclass(frozen=True)
class PlanView:
    """`differences` say how this plan's domain differs from the best one, by action.

    `dropped` holds the steps of the plan that it is compared with, by the position where they are gone.
    """

    rank: int
    rated: RatedPlan
    domain: Domain
    schedule: Schedule | None
    steps: list[StepView]
    dropped: Mapping[int, list[str]]
    goals: list[Timeline]
    facts: list[Timeline]
    doubts: list[Assumption]
    differences: Mapping[str, Differences]

    @property
    def survival(self) -> float:
        """The chance that none of the doubts goes against the plan, if they are independent."""
        rivals = (each.probability for each in self.rated.definition_doubts)
        return prod(1 - risk for risk in (*(each.risk for each in self.rated.doubts), *rivals))

    @property
    def unlisted_risk(self) -> float:
        """The further risk that, with the doubts, gives the plan's confidence."""
        return max(0.0, 1 - self.rated.confidence / self.survival) if self.survival else 0.0


@dataclass(frozen=True)
class ProblemView:
    problem: Problem
    plans: list[PlanView]
    no_plan: NoPlan | None
    why: list[str]
    remedies: list[str]

    @property
    def name(self) -> str:
        return self.problem.name

    @property
    def goal(self) -> list[Formula]:
        return list(conjuncts(self.problem.goal))

    @property
    def is_out_of_order(self) -> bool:
        return any(
            round(one.rated.confidence, 2) < round(two.rated.confidence, 2)
            for one, two in pairwise(self.plans)
        )

    @property
    def minimises_time(self) -> bool:
        return self.problem.metric is not None and self.problem.metric.expression == TOTAL_TIME


def problem_views(result: Result, before: Result | None = None) -> list[ProblemView]:
    """The top plan is compared with the one from `before`, and each other plan with the first."""
    return [_problem_view(result, problem, before) for problem in result.task.problems]


def _problem_view(result: Result, problem: Problem, before: Result | None) -> ProblemView:
    name, distinct = problem.name, dict[Plan, tuple[int, Solution]]()
    for rank, solution in enumerate(result.solutions, 1):
        if name in solution.plans:
            distinct.setdefault(solution.plans[name].steps, (rank, solution))
    ranked = list(distinct.values())
    earlier = before.solutions[0] if before and name in before.plans else None
    plans = [
        _plan_view(result, problem, rank, solution, ranked[0][1] if place else earlier)
        for place, (rank, solution) in enumerate(ranked)
    ]
    if name not in result.unsolved:
        return ProblemView(problem, plans, None, [], [])
    remedies = list(remedies_in_words(result, name))
    return ProblemView(problem, plans, result.unsolved[name], why_in_words(result, name), remedies)


def _plan_view(
    result: Result, problem: Problem, rank: int, solution: Solution, other: Solution | None
) -> PlanView:
    task, domain, rated = result.task, solution.domain, solution.plans[problem.name]
    states, world = validate(domain, problem, rated.steps).states, World(domain, problem)
    flips: dict[Atom, list[int]] = {}
    for number, (before, after) in enumerate(pairwise(states), 1):
        for fact in before ^ after:
            flips.setdefault(fact, []).append(number)
    goals = {goal: [world.holds(goal, state, {}) for state in states] for goal in conjuncts(problem.goal)}
    old = (other or solution).plans[problem.name].steps
    old_words = steps_in_words(task, (other or solution).domain, old)
    new, gone = edits(old, rated.steps)
    moments = zip(rated.steps, steps_in_words(task, domain, rated.steps), states, states[1:], strict=False)
    return PlanView(
        rank,
        rated,
        domain,
        schedule=schedule_of(rated.steps),
        steps=[_step_view(domain, index in new, *each) for index, each in enumerate(moments)],
        dropped={place: [old_words[index] for index in indices] for place, indices in gone.items()},
        goals=[Timeline(goal, truths[0], _flips(truths)) for goal, truths in goals.items()],
        facts=[Timeline(fact, fact in problem.init, tuple(flips[fact])) for fact in sorted(flips)],
        doubts=[assumption_of(task, domain, problem, rated.steps, each) for each in rated.doubts],
        differences={
            name: change
            for name in dict.fromkeys(step.action for step in rated.steps)
            if (change := differences(parts_of(domain.actions[name]), parts_of(result.domain.actions[name])))
        },
    )


def _step_view(domain: Domain, is_new: bool, step: Step, words: str, before: State, after: State) -> StepView:
    action = domain.actions[step.action]
    binding = binding_of(action, step)
    preconditions = list(dict.fromkeys(conjuncts(substitute(action.precondition, binding))))
    if step.start is not None:
        effects = list(conjuncts(substitute(action.effect, binding)))
        return StepView(step, words, is_new, preconditions, [], [], [], effects)
    readings = ((term, before.values.get(term), value) for term, value in after.values.items())
    amounts = [(term, old, new) for term, old, new in readings if old != new]
    return StepView(
        step, words, is_new, preconditions, sorted(after - before), sorted(before - after), amounts, []
    )


def _flips(truths: Sequence[bool]) -> tuple[int, ...]:
    return tuple(number for number, (before, after) in enumerate(pairwise(truths), 1) if before != after)
