"""Gives each logged action the parameters that its steps have."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import TypeVar

from planners.pddl.formulas import bind, conjoin, is_variable, substitute
from planners.pddl.values import EQUALS, OBJECT, Not, Problem, State, Step
from schema_forge.evidence.declared import with_signature
from schema_forge.evidence.quantify import widened
from schema_forge.evidence.signatures import with_signatures
from schema_forge.inference.beliefs import Belief, Beliefs, Part, part_of
from schema_forge.task.log_values import Log, Observation
from schema_forge.task.values import PlanExample, Task

STEPS_OF_AN_ACTION, STEPS_TO_ALIGN = 3, 12
# A type is an entry's mistake unless one step in this many has it.
RARE = 10

Value = TypeVar("Value")


def with_logged_parameters(task: Task, beliefs: Beliefs, logs: Sequence[Log]) -> dict[str, Belief]:
    beliefs = _with_declared(task, beliefs) if logs else beliefs
    logs = with_types(beliefs, logs)
    columns = _columns(logs)
    unsettled = {action for action, _ in columns if not beliefs[action].fixed} - task.written
    revised = with_signatures(beliefs, list(_excerpts(logs, unsettled, columns)))
    for (action, place), types in columns.items():
        if action not in task.written | task.signatures.keys() and (usual := _usual(types) - {OBJECT}):
            revised[action] = widened(revised[action], {revised[action].fixed[place]: usual}, "your logs")
    for action in (revised.keys() & task.signatures.keys()) - task.kept.keys():
        seen = (each for log in logs for each in zip(log.steps, log.states, log.states[1:], strict=False))
        own = [each for each in seen if each[0].action == action and (each[1] or each[2])]
        revised[action] = _realigned(revised[action], own[:STEPS_TO_ALIGN])
    return revised


def _with_declared(task: Task, beliefs: Beliefs) -> Beliefs:
    """An action with a signature is kept though no reply or log has it, so that a checker can teach it."""
    return {
        action: beliefs.get(action)
        or with_signature(Belief(action, task.vocabulary), task.signatures[action])
        for action in task.actions
        if action in beliefs or action in task.signatures
    }


def _realigned(belief: Belief, seen: Sequence[tuple[Step, Observation, Observation]]) -> Belief:
    """Names alone cannot tell which of two parameters of one type a reply meant. The states can."""
    literals = belief.likely_literals

    def agreement(names: Mapping[str, str]) -> int:
        total = 0
        for step, before, after in seen:
            objects = dict(zip(belief.fixed, step.args, strict=True))
            binding = {name: objects[new] for name, new in names.items() if new in objects}
            for literal in (each for each in literals if each.atom.predicate != EQUALS):
                fact = bind(literal.atom, binding)
                truth = (before if literal.role.is_condition else after).truth(fact)
                if truth is not None and not any(map(is_variable, fact.args)):
                    is_change = literal.role.is_positive or before.truth(fact)
                    total += bool(is_change) if truth == literal.role.is_positive else -1
        return total

    pairs = [(a.name, b.name) for a, b in combinations(belief.variables, 2) if a.type == b.type]
    same = best = {each.name: each.name for each in belief.variables}
    while seen and literals:
        swaps = ({**best, first: best[second], second: best[first]} for first, second in pairs)
        if agreement(better := max([best, *swaps], key=agreement)) <= agreement(best) + len(seen) // 2:
            break
        best = better
    return belief if best == same else _renamed(belief, best)


def _renamed(belief: Belief, names: Mapping[str, str]) -> Belief:
    def moved(values: Mapping[Part, Value]) -> dict[Part, Value]:
        return {
            part_of(substitute(p.formula, names), p.role.is_condition): each for p, each in values.items()
        }

    return replace(
        belief,
        readings=tuple(
            replace(each, parts=tuple(moved(dict.fromkeys(each.parts)))) for each in belief.readings
        ),
        support=moved(belief.support),
        estimate=moved(belief.estimate),
        decisions=moved(belief.decisions),
    )


def with_types(beliefs: Beliefs, logs: Sequence[Log]) -> list[Log]:
    """An object that is in no fact has the type of the others in its place, or else that of the replies."""
    columns, typed = _columns(logs), []
    for log in logs:
        objects = dict(log.objects)
        for step in log.steps:
            parameters = beliefs[step.action].likeliest.parameters
            for place, name in enumerate(step.args):
                if objects.get(name) == OBJECT:
                    known = [own for own, _ in columns[step.action, place].most_common() if own != OBJECT]
                    believed = parameters[place].type if len(parameters) >= len(step.args) else OBJECT
                    objects[name] = known[0] if known else believed
        typed.append(replace(log, objects=objects))
    return typed


def _columns(logs: Sequence[Log]) -> dict[tuple[str, int], Counter[str]]:
    """The types of the objects at each place of each action's steps."""
    columns: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    for log in logs:
        for step in log.steps:
            for place, name in enumerate(step.args):
                columns[step.action, place].update([log.objects[name]] if name in log.objects else [])
    return columns


def _usual(types: Counter[str]) -> set[str]:
    return {name for name, count in types.items() if count * RARE >= types.total()}


def _excerpts(
    logs: Sequence[Log], actions: set[str], columns: dict[tuple[str, int], Counter[str]]
) -> Iterator[PlanExample]:
    """A few steps of each action. One between two states has their difference as its goal."""
    taken = Counter[str]()
    for has_states in (True, False):
        for log in logs:
            for step, before, after in zip(log.steps, log.states, log.states[1:], strict=False):
                types = (log.objects.get(name) for name in step.args)
                is_usual = all(
                    own is None or own in _usual(columns[step.action, place])
                    for place, own in enumerate(types)
                )
                is_wanted = step.action in actions and taken[step.action] < STEPS_OF_AN_ACTION
                if is_wanted and (
                    is_usual and before.complete and after if has_states else not taken[step.action]
                ):
                    taken[step.action] += 1
                    gone = (Not(fact) for fact in before.true if after.truth(fact) is False)
                    goal = conjoin([*(after.true - before.true), *gone])
                    problem = Problem(log.source, log.objects, State(before.true), goal)
                    # With no state, broken conditions say little, just as in a plan that fails.
                    yield PlanExample(problem, (step,), has_states, log.source)
