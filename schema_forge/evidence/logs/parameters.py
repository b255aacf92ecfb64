"""Gives each logged action the parameters that its steps have."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from planners.pddl.formulas import conjoin
from planners.pddl.values import OBJECT, Not, Problem, State
from schema_forge.evidence.quantify import widened
from schema_forge.evidence.signatures import with_signatures
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.task.logs.values import Log
from schema_forge.task.values import PlanExample, Task

STEPS_OF_AN_ACTION = 3
# A type is an entry's mistake unless one step in this many has it.
RARE = 10


def with_logged_parameters(task: Task, beliefs: Beliefs, logs: Sequence[Log]) -> dict[str, Belief]:
    logs = with_types(beliefs, logs)
    columns = _columns(logs)
    unsettled = {action for action, _ in columns if not beliefs[action].fixed} - task.written
    revised = with_signatures(beliefs, list(_excerpts(logs, unsettled, columns)))
    for (action, place), types in columns.items():
        if action not in task.written | task.signatures.keys() and (usual := _usual(types) - {OBJECT}):
            revised[action] = widened(revised[action], {revised[action].fixed[place]: usual}, "your logs")
    return revised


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
