"""What running a plan comes to, and the words for why it fails."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from planners.changes import Change, RunningState
from planners.pddl.expressions import Undefined, evaluate, number, terms_in, write_expression, write_number
from planners.pddl.formulas import function_terms, is_variable
from planners.pddl.mistakes import counted, quoted, suggest
from planners.pddl.types import is_subtype
from planners.pddl.values import TOTAL_TIME, Action, Atom, Domain, Formula, Number, Plan, Problem, State, Step
from planners.pddl.writer import write_formula, write_signature
from planners.semantics import Binding, World

MAX_LISTED = 10
# A sum of decimals is shown without the noise in its last digits.
DECIMALS = 9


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
    """`cost` is the metric after the steps that ran. Without one: their number, or a schedule's length."""

    init: State = field(repr=False)
    changes: tuple[Change, ...] = field(repr=False)
    cost: Number
    failure: Failure | None

    @property
    def valid(self) -> bool:
        return self.failure is None

    @cached_property
    def states(self) -> tuple[State, ...]:
        """The initial state, then the state after each step that ran.

        In a schedule: the state in which each later step starts, and then the last state.
        """
        return tuple(accumulate(self.changes, lambda state, change: change.after(state), initial=self.init))


def final_verdict(
    plan: Plan,
    changes: Sequence[Change],
    state: RunningState,
    time: Number,
    failure: Failure | None,
    world: World,
) -> Verdict:
    """`time` is the value of `total-time`. Unless a step has failed, the goal decides."""
    problem = world.problem
    if failure is None and (missing := tuple(world.unmet(problem.goal, state, {}))):
        message = (
            f"the goal is not reached after {counted(len(plan), 'step')}: {needs(missing, state, world)}"
        )
        failure = Failure(len(plan), None, missing, message)
    if problem.metric is None:
        return Verdict(problem.init, tuple(changes), number(round(time, DECIMALS)), failure)
    metric = problem.metric.expression
    try:
        cost = evaluate(metric, {**dict.fromkeys(terms_in(metric), 0), **state.values, TOTAL_TIME: time})
    except Undefined as cause:
        cost, failure = 0, failure or Failure(len(plan), None, (), f"the plan has no cost: {cause}")
    return Verdict(problem.init, tuple(changes), number(round(cost, DECIMALS)), failure)


def refusal(
    index: int, step: Step, cause: str, missing: tuple[Formula, ...] = (), verb: str = "be taken"
) -> Failure:
    return Failure(index, step, missing, f"step {index + 1}, {quoted(str(step))}, cannot {verb}: {cause}")


def needs(missing: Sequence[Formula], state: Set[Atom], world: World) -> str:
    """The false conditions, with the numbers that they read."""
    shown = " and ".join(map(write_formula, missing[:MAX_LISTED]))
    more = "" if len(missing) <= MAX_LISTED else f" and {len(missing) - MAX_LISTED} more"
    return f"it needs {shown}{more}{readings(missing[:MAX_LISTED], state, world)}"


def readings(conditions: Sequence[Formula], state: Set[Atom], world: World) -> str:
    def reading(term: Atom) -> str:
        try:
            return (
                f"{write_expression(term)} is {write_number(round(world.value(term, state, {}), DECIMALS))}"
            )
        except Undefined:
            return f"{term} has no value"

    terms = dict.fromkeys(term for condition in conditions for term in function_terms(condition))
    ground = [term for term in terms if not any(map(is_variable, term.args))]
    return f", but {' and '.join(map(reading, ground[:MAX_LISTED]))}" if ground else ""


def binding_of(action: Action, step: Step) -> Binding:
    return {parameter.name: arg for parameter, arg in zip(action.parameters, step.args, strict=True)}


def misfit(step: Step, domain: Domain, problem: Problem) -> str | None:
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
