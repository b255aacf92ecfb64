"""What the user says of a run of steps, in a form that outlives changes to the actions' parameters."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from planners.pddl.formulas import conjuncts, free_variables, substitute
from planners.pddl.types import objects_of
from planners.pddl.values import Action, And, Domain, Formula, Plan, Problem, State, Step
from planners.validation import apply, holds, validate

# Past this many ways to fill in a trace's open parameters, it counts as not running.
MAX_STATES = 2000

Binding = Mapping[str, str]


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
    return same_goal and first.init == second.init and first.objects == second.objects


def replay(trace: Trace, domain: Domain) -> Plan | None:
    """The trace as a plan of the domain, if it runs there and leaves its end true."""
    if any(move.action not in domain.actions for move in trace.moves):
        return None
    problem = replace(trace.problem, goal=trace.end)
    steps = [_step(domain.actions[move.action], move.binding) for move in trace.moves]
    if all(steps):
        plan = tuple(filter(None, steps))
        return plan if validate(domain, problem, plan).valid else None
    waiting: list[tuple[Plan, State]] = [((), problem.init)]
    seen: set[tuple[int, State]] = set()
    while waiting and len(seen) < MAX_STATES:
        plan, state = waiting.pop()
        if len(plan) == len(trace.moves):
            if holds(trace.end, state, domain, problem):
                return plan
            continue
        for step in reversed(list(_applicable(trace.moves[len(plan)], state, domain, problem))):
            after = apply(step, state, domain, problem)
            if (len(plan), after) not in seen:
                seen.add((len(plan), after))
                waiting.append(((*plan, step), after))
    return None


def _step(schema: Action, binding: Binding) -> Step | None:
    names = [parameter.name for parameter in schema.parameters]
    return Step(schema.name, tuple(binding[name] for name in names)) if binding.keys() >= {*names} else None


def _applicable(move: Move, state: State, domain: Domain, problem: Problem) -> Iterator[Step]:
    schema = domain.actions[move.action]
    conditions = [(part, free_variables(part)) for part in conjuncts(schema.precondition)]
    bindings = [move.binding]
    for parameter in (each for each in schema.parameters if each.name not in move.binding):
        known = {*bindings[0], parameter.name} if bindings else set()
        test = And(tuple(part for part, needed in conditions if parameter.name in needed and needed <= known))
        objects = objects_of(domain, problem, parameter.type)
        longer = ({**binding, parameter.name: name} for binding in bindings for name in objects)
        bindings = [each for each in longer if holds(substitute(test, each), state, domain, problem)]
        del bindings[MAX_STATES:]
    here = replace(problem, init=state, goal=And())
    steps = filter(None, (_step(schema, binding) for binding in bindings))
    return (step for step in steps if validate(domain, here, (step,)).valid)
