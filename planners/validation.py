"""What PDDL means: when a formula holds, what a step does, and whether a plan reaches its goal."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, product

from planners.pddl.formulas import bind, conjuncts, substitute
from planners.pddl.mistakes import counted, quoted, suggest
from planners.pddl.types import is_subtype, objects_of
from planners.pddl.values import (
    EQUALS,
    Action,
    And,
    Atom,
    Domain,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    Or,
    Plan,
    Problem,
    State,
    Step,
    TypedName,
    When,
)
from planners.pddl.writer import write_formula, write_signature

MAX_LISTED = 10

Binding = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Change:
    """What a step does. An atom that is both added and deleted is true afterwards."""

    adds: State
    deletes: State

    def after(self, state: State) -> State:
        return (state - self.deletes) | self.adds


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
    return _World(domain, problem).holds(formula, state, {})


def apply(step: Step, state: State, domain: Domain, problem: Problem) -> State:
    """The state after the step, whether or not its precondition holds."""
    action = domain.actions[step.action]
    return _World(domain, problem).change(action.effect, state, _binding(action, step)).after(state)


def validate(domain: Domain, problem: Problem, plan: Plan) -> Verdict:
    world, state, cost = _World(domain, problem), set(problem.init), 0
    changes: list[Change] = []
    for index, step in enumerate(plan):
        if failure := _step_failure(index, step, state, world):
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


class _World:
    """Evaluates formulas over one problem's objects."""

    def __init__(self, domain: Domain, problem: Problem) -> None:
        self.domain = domain
        self.problem = problem
        self._objects: dict[str, list[str]] = {}

    def holds(self, formula: Formula, state: Set[Atom], binding: Binding) -> bool:
        match formula:
            case Atom():
                atom = bind(formula, binding)
                return len(set(atom.args)) == 1 if atom.predicate == EQUALS else atom in state
            case Not(body):
                return not self.holds(body, state, binding)
            case And(parts):
                return all(self.holds(part, state, binding) for part in parts)
            case Or(parts):
                return any(self.holds(part, state, binding) for part in parts)
            case Imply(condition, body) | When(condition, body):
                return not self.holds(condition, state, binding) or self.holds(body, state, binding)
            case Exists(variables, body):
                return any(self.holds(body, state, inner) for inner in self._bindings(variables, binding))
            case Forall(variables, body):
                return all(self.holds(body, state, inner) for inner in self._bindings(variables, binding))

    def unmet(self, condition: Formula, state: Set[Atom], binding: Binding) -> Iterator[Formula]:
        """The false parts of a condition. A false `forall` is shown by its false instances."""
        for part in conjuncts(condition):
            if isinstance(part, Forall):
                for inner in self._bindings(part.variables, binding):
                    yield from self.unmet(part.body, state, inner)
            elif not self.holds(part, state, binding):
                yield substitute(part, binding)

    def change(self, effect: Formula, state: Set[Atom], binding: Binding) -> Change:
        fired = list(self._fired(effect, state, binding))
        adds = frozenset(atom for atom, is_added in fired if is_added)
        return Change(adds, frozenset(atom for atom, is_added in fired if not is_added))

    def _fired(self, effect: Formula, state: Set[Atom], binding: Binding) -> Iterator[tuple[Atom, bool]]:
        for part in conjuncts(effect):
            match part:
                case Atom():
                    yield bind(part, binding), True
                case Not(Atom() as atom):
                    yield bind(atom, binding), False
                case When(condition, body) if self.holds(condition, state, binding):
                    yield from self._fired(body, state, binding)
                case Forall(variables, body):
                    for inner in self._bindings(variables, binding):
                        yield from self._fired(body, state, inner)

    def _bindings(self, variables: Sequence[TypedName], outer: Binding) -> Iterator[Binding]:
        for variable in variables:
            if variable.type not in self._objects:
                self._objects[variable.type] = objects_of(self.domain, self.problem, variable.type)
        names = [variable.name for variable in variables]
        for chosen in product(*(self._objects[variable.type] for variable in variables)):
            yield {**outer, **dict(zip(names, chosen, strict=True))}


def _binding(action: Action, step: Step) -> Binding:
    return {parameter.name: arg for parameter, arg in zip(action.parameters, step.args, strict=True)}


def _cost(action: Action, binding: Binding, problem: Problem) -> int:
    if not problem.minimises_cost:
        return 1
    return problem.costs[bind(action.cost, binding)] if isinstance(action.cost, Atom) else action.cost or 0


def _step_failure(index: int, step: Step, state: Set[Atom], world: _World) -> Failure | None:
    missing: tuple[Formula, ...] = ()
    cause = _misfit(step, world.domain, world.problem)
    if cause is None:
        action = world.domain.actions[step.action]
        binding = _binding(action, step)
        if missing := tuple(world.unmet(action.precondition, state, binding)):
            cause = f"it needs {_listed(missing)}"
        elif (
            isinstance(action.cost, Atom) and (term := bind(action.cost, binding)) not in world.problem.costs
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
