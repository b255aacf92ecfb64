"""Running a plan: whether it reaches its goal, and if not, where and why it fails."""

from collections.abc import Set

from planners.changes import Change, RunningState
from planners.pddl.expressions import Undefined
from planners.pddl.formulas import bind
from planners.pddl.requirements import CLASSICAL, TEMPORAL, Feature, check_support, is_temporal
from planners.pddl.values import TOTAL_COST, Atom, Domain, Formula, Number, Plan, Problem, Step
from planners.semantics import World
from planners.verdicts import Failure, Verdict, binding_of, final_verdict, misfit, needs, refusal

__all__ = ["Failure", "Verdict", "holds", "step_failure", "validate"]

SUPPORTED = CLASSICAL | TEMPORAL | {Feature.NUMERIC, Feature.DERIVED}


def holds(formula: Formula, state: Set[Atom], domain: Domain, problem: Problem) -> bool:
    return World(domain, problem).holds(formula, state, {})


def validate(domain: Domain, problem: Problem, plan: Plan) -> Verdict:
    """The steps' times count only if the task has durative actions or timed literals."""
    check_support("the validator", SUPPORTED, domain, problem)
    world = World(domain, problem)
    if is_temporal(domain, problem):
        from planners.schedules import run_schedule

        return run_schedule(plan, world)
    state, failure = RunningState(problem.init.facts, problem.init.values), None
    changes: list[Change] = []
    for index, step in enumerate(plan):
        outcome = _attempt(index, step, state, world)
        if isinstance(outcome, Failure):
            failure = outcome
            break
        change, cost = outcome
        changes.append(change)
        state.apply(change)
        if cost:
            state.values[TOTAL_COST] = state.values.get(TOTAL_COST, 0) + cost
    return final_verdict(plan, changes, state, len(changes), failure, world)


def step_failure(index: int, step: Step, state: Set[Atom], world: World) -> Failure | None:
    outcome = _attempt(index, step, state, world)
    return outcome if isinstance(outcome, Failure) else None


def _attempt(index: int, step: Step, state: Set[Atom], world: World) -> tuple[Change, Number] | Failure:
    """What the step changes, and its action cost."""
    if cause := misfit(step, world.domain, world.problem):
        return refusal(index, step, cause)
    action = world.domain.actions[step.action]
    binding = binding_of(action, step)
    if missing := tuple(world.unmet(action.precondition, state, binding)):
        return refusal(index, step, needs(missing, state, world), missing)
    if isinstance(action.cost, Atom):
        try:
            cost = world.value(action.cost, state, binding)
        except Undefined:
            return refusal(index, step, f"the problem gives its cost, {bind(action.cost, binding)}, no value")
    else:
        cost = action.cost or 0
    change = world.change(action.effect, state, binding)
    return refusal(index, step, change.undefined) if change.undefined else (change, cost)
