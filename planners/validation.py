"""Running a plan: whether it reaches its goal, and if not, where and why it fails."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from planners.pddl.formulas import bind
from planners.pddl.mistakes import counted, quoted, suggest
from planners.pddl.requirements import CLASSICAL, check_support
from planners.pddl.types import is_subtype
from planners.pddl.values import Action, Atom, Domain, Formula, Plan, Problem, State, Step
from planners.pddl.writer import write_formula, write_signature
from planners.semantics import Binding, Change, World

SUPPORTED = CLASSICAL
MAX_LISTED = 10


@dataclass(frozen=True, slots=True)
class Failure:
    """`index` counts from 0. Where the goal is missed, it is the plan's length and `step` is None.

    `missing` holds the ground conditions that are false; none, if the step names no action of the domain.
    """

    index: int
    step: Step | None
    missing: tuple[Formula, ...]
    message: str


@dataclass(frozen=True)
class Verdict:
    """`cost` is that of the steps that ran: their number, unless the problem minimises `total-cost`."""

    init: State = field(repr=False)
    changes: tuple[Change, ...] = field(repr=False)
    cost: int
    failure: Failure | None

    @property
    def valid(self) -> bool:
        return self.failure is None

    @cached_property
    def states(self) -> tuple[State, ...]:
        """The initial state, then the state after each step that ran."""
        return tuple(accumulate(self.changes, lambda state, change: change.after(state), initial=self.init))


def holds(formula: Formula, state: Set[Atom], domain: Domain, problem: Problem) -> bool:
    return World(domain, problem).holds(formula, state, {})


def validate(domain: Domain, problem: Problem, plan: Plan) -> Verdict:
    check_support("the validator", SUPPORTED, domain, problem)
    world, state, cost = World(domain, problem), set(problem.init), 0
    changes: list[Change] = []
    for index, step in enumerate(plan):
        if failure := step_failure(index, step, state, world):
            return Verdict(problem.init, tuple(changes), cost, failure)
        action = domain.actions[step.action]
        binding = _binding(action, step)
        changes.append(world.change(action.effect, state, binding))
        state -= changes[-1].deletes
        state |= changes[-1].adds
        cost += _cost(action, binding, problem)
    if missing := tuple(world.unmet(problem.goal, state, {})):
        message = f"the goal is not reached after {counted(len(plan), 'step')}: it needs {_listed(missing)}"
        return Verdict(problem.init, tuple(changes), cost, Failure(len(plan), None, missing, message))
    return Verdict(problem.init, tuple(changes), cost, None)


def _binding(action: Action, step: Step) -> Binding:
    return {parameter.name: arg for parameter, arg in zip(action.parameters, step.args, strict=True)}


def _cost(action: Action, binding: Binding, problem: Problem) -> int:
    if not problem.minimises_cost:
        return 1
    cost = action.cost
    return problem.init.values[bind(cost, binding)] if isinstance(cost, Atom) else cost or 0


def step_failure(index: int, step: Step, state: Set[Atom], world: World) -> Failure | None:
    missing: tuple[Formula, ...] = ()
    cause = _misfit(step, world.domain, world.problem)
    if cause is None:
        action = world.domain.actions[step.action]
        binding = _binding(action, step)
        if missing := tuple(world.unmet(action.precondition, state, binding)):
            cause = f"it needs {_listed(missing)}"
        elif (
            isinstance(action.cost, Atom)
            and (term := bind(action.cost, binding)) not in world.problem.init.values
        ):
            cause = f"the problem gives its cost, {term}, no value"
        else:
            return None
    return Failure(index, step, missing, f"step {index + 1}, {quoted(str(step))}, cannot be taken: {cause}")


def _misfit(step: Step, domain: Domain, problem: Problem) -> str | None:
    """Why the step is not one of the domain's actions on the problem's objects."""
    action = domain.actions.get(step.action)
    if action is None:
        fix = suggest(step.action, domain.actions, f"use one of {quoted(', '.join(domain.actions))}")
        return f"there is no action {quoted(step.action)}; {fix}"
    if len(step.args) != len(action.parameters):
        signature = write_signature(action.name, action.parameters)
        return f"{signature} takes {counted(len(action.parameters), 'argument')}, not {len(step.args)}"
    for parameter, arg in zip(action.parameters, step.args, strict=True):
        own = problem.objects.get(arg) or domain.constants.get(arg)
        if own is None:
            fix = suggest(arg, [*domain.constants, *problem.objects], "add it to :objects")
            return f"there is no object {quoted(arg)}; {fix}"
        if not is_subtype(domain, own, parameter.type):
            return f"{parameter.name} must have the type {parameter.type}, but {arg} has {own}"
    return None


def _listed(conditions: Sequence[Formula]) -> str:
    shown = " and ".join(map(write_formula, conditions[:MAX_LISTED]))
    return shown if len(conditions) <= MAX_LISTED else f"{shown} and {len(conditions) - MAX_LISTED} more"
