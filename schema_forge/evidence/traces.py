"""What the user says of a run of steps, in a form that outlives changes to the actions' parameters."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from planners.partial_steps import complete_plan
from planners.pddl.formulas import conjuncts
from planners.pddl.values import Action, Domain, Formula, Plan, Problem
from planners.semantics import Binding


@dataclass(frozen=True)
class Move:
    """A step whose objects go by the variables of the action's belief. The other variables are open."""

    action: str
    binding: Binding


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


def moves_of(plan: Plan, variables: Mapping[str, Sequence[str]]) -> tuple[Move, ...]:
    return tuple(
        Move(step.action, dict(zip(variables[step.action], step.args, strict=True))) for step in plan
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


def replay(trace: Trace, domain: Domain) -> Plan | None:
    """The trace as a plan of the domain, if it runs there and leaves its end true."""
    if any(move.action not in domain.actions for move in trace.moves):
        return None
    steps = [(domain.actions[move.action], move.binding) for move in trace.moves]
    return complete_plan(steps, domain, replace(trace.problem, goal=trace.end))
