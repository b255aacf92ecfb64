"""What the user says of a run of steps, in a form that outlives changes to the actions' parameters."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from planners.partial_steps import complete_plan
from planners.pddl.formulas import conjuncts
from planners.pddl.values import Action, Domain, Formula, Number, Plan, Problem, Step
from planners.semantics import Binding
from planners.validation import validate


@dataclass(frozen=True)
class Move:
    """A step whose objects go by the variables of the action's belief. The other variables are open."""

    action: str
    binding: Binding
    start: Number | None = None
    duration: Number | None = None


@dataclass(frozen=True, eq=False)
class Trace:
    """The claim that the moves run and leave `end` true, for some objects in their open variables; or, if
    not `works`, for none. A claim that is not `firm` is only implied, and gives way to the others.
    """

    problem: Problem
    moves: tuple[Move, ...]
    end: Formula
    works: bool
    source: str
    firm: bool = True

    @property
    def posed(self) -> Problem:
        return replace(self.problem, goal=self.end)

    @property
    def is_scheduled(self) -> bool:
        return any(move.start is not None for move in self.moves)


def moves_of(plan: Plan, variables: Mapping[str, Sequence[str]]) -> tuple[Move, ...]:
    return tuple(
        Move(
            step.action, dict(zip(variables[step.action], step.args, strict=True)), step.start, step.duration
        )
        for step in plan
    )


def is_scheduled(plan: Plan) -> bool:
    return any(step.start is not None for step in plan)


def parameter_names(schemas: Iterable[Action]) -> dict[str, list[str]]:
    return {schema.name: [parameter.name for parameter in schema.parameters] for schema in schemas}


def object_types(vocabulary: Domain, problem: Problem) -> dict[str, str]:
    return {**vocabulary.constants, **problem.objects}


def types_seen(vocabulary: Domain, traces: Iterable[Trace], action: str) -> dict[str, set[str]]:
    """The types of the objects that each variable of the action must be able to take."""
    seen: dict[str, set[str]] = {}
    for trace in traces:
        types = object_types(vocabulary, trace.problem)
        for move in trace.moves if trace.works and trace.firm else ():
            for variable, name in move.binding.items() if move.action == action else ():
                seen.setdefault(variable, set()).add(types[name])
    return seen


def same_problem(first: Problem, second: Problem) -> bool:
    same_goal = set(conjuncts(first.goal)) == set(conjuncts(second.goal))
    return same_goal and same_start(first, second)


def same_start(first: Problem, second: Problem) -> bool:
    is_as_timed = first.timed_literals == second.timed_literals
    return is_as_timed and first.init == second.init and first.objects == second.objects


def schedule_of(trace: Trace, domain: Domain) -> Plan | None:
    """The moves as timed steps of the domain, unless they leave a parameter open."""
    names = parameter_names(domain.actions.values())
    if any(
        move.action not in names or not {*names[move.action]} <= move.binding.keys() for move in trace.moves
    ):
        return None
    return tuple(
        Step(move.action, tuple(move.binding[name] for name in names[move.action]), move.start, move.duration)
        for move in trace.moves
    )


def replay(trace: Trace, domain: Domain) -> Plan | None:
    """The trace as a plan of the domain, if it runs there and leaves its end true."""
    if any(move.action not in domain.actions for move in trace.moves):
        return None
    if trace.is_scheduled:
        plan = schedule_of(trace, domain)
        return plan if plan is not None and validate(domain, trace.posed, plan).valid else None
    steps = [(domain.actions[move.action], move.binding) for move in trace.moves]
    return complete_plan(steps, domain, trace.posed)
