"""Reads a log's file, and works out the types of its objects."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from planners.errors import InputError
from planners.pddl.types import is_subtype, members
from planners.pddl.values import OBJECT, Problem, TypedName
from schema_forge.task.log_values import MAX_STEPS, Log
from schema_forge.task.logs.entries import EntryReader
from schema_forge.task.logs.events import read_events
from schema_forge.task.logs.trajectories import read_trajectories
from schema_forge.task.tables.sources import is_tabular
from schema_forge.task.values import Task


def read_logs(path: Path, task: Task, problem: Problem | None = None, is_partial: bool = False) -> list[Log]:
    """Each case solves the `problem`, if one is given. States that are partial list only some true facts."""
    if task.durative or any(each.duration is not None for each in task.kept.values()):
        raise InputError("logs of actions that take time are not read; give a schedule as a `plan`", path)
    read = read_events if is_tabular(path) else read_trajectories
    logs = [each for each in read(path, EntryReader(task), is_partial) if each.steps]
    if not logs:
        raise InputError("the log has no steps", path)
    if sum(len(each.steps) for each in logs) > MAX_STEPS:
        raise InputError(f"the log is past the limit of {MAX_STEPS:,} steps; give a part of it", path)
    logs = [replace(each, problem=problem, solves=True) if problem else each for each in logs]
    return [replace(each, objects=_objects(each, task)) for each in logs]


def known_parameters(task: Task) -> Mapping[str, Sequence[TypedName]]:
    return {**{name: schema.parameters for name, schema in task.kept.items()}, **task.signatures}


def _objects(log: Log, task: Task) -> dict[str, str]:
    """Each object has the type that suits most of its places, so that a wrong entry does not change it."""
    vocabulary, parameters = task.vocabulary, known_parameters(task)
    places: dict[str, Counter[str]] = defaultdict(Counter)
    for step in log.steps:
        types = [each.type for each in parameters.get(step.action, ())] or [OBJECT] * len(step.args)
        for name, type_name in zip(step.args, types, strict=False):
            places[name][type_name] += 1
    for fact, count in sorted(Counter(each for state in log.states for each in state.true).items()):
        for name, slot in zip(fact.args, vocabulary.predicates[fact.predicate], strict=True):
            places[name][slot.type] += count
    fits = cache(lambda narrow, wide: is_subtype(vocabulary, narrow, wide))

    def type_of(name: str) -> str:
        declared = [task.objects[name]] if name in task.objects else []
        return max(
            [*declared, *(each for place in places[name] for each in members(place))],
            key=lambda own: sum(count for place, count in places[name].items() if fits(own, place)),
        )

    found = {name: type_of(name) for name in places if name not in vocabulary.constants}
    return {**found, **log.problem.objects} if log.problem else found
