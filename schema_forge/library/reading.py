"""One reply, read against the task's vocabulary."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from planners.errors import InputError
from planners.pddl.formulas import atoms, conjoin, conjuncts
from planners.pddl.lint import action_mistakes
from planners.pddl.names import pddl_name
from planners.pddl.reader import parse_action
from planners.pddl.values import Action, And, Domain
from schema_forge.library.repair import repair_schema
from schema_forge.library.values import Remains
from schema_forge.replies.extraction import MAX_REPLY_CHARACTERS, Version, read_versions
from schema_forge.replies.spelling import nearest_name
from schema_forge.replies.values import Reply
from schema_forge.task.values import Task

MAX_PARAMETERS = 20
MAX_SCHEMA_CHARACTERS = 20_000


@dataclass(frozen=True, slots=True)
class Usable:
    schema: Action
    repairs: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Unusable:
    reason: str
    remains: Remains | None = None


def read_reply(task: Task, reply: Reply, repair: bool = True) -> dict[str | None, Usable | Unusable]:
    """What the reply holds for each action asked about. A fault of the whole reply is under None."""
    asked = _asked_action(task, reply)
    if reply.action and not asked:
        return {None: Unusable(f"the task has no action named {reply.action}")}
    if len(reply.text) > MAX_REPLY_CHARACTERS:
        return {asked: Unusable(f"the reply is longer than the limit of {MAX_REPLY_CHARACTERS:,} characters")}
    versions = read_versions(reply.text, task.actions, asked)
    if not versions:
        return {asked: Unusable(_why_nothing(reply))}
    missing = Unusable("the reply does not define this action")
    return {
        action: _best_version(action, versions[action], task, repair) if action in versions else missing
        for action in ([asked] if asked else task.actions)
    }


def complaint(task: Task, reply: Reply) -> str | None:
    """Why the reply should go back to its model, if it should."""
    reasons = [each.reason for each in read_reply(task, reply).values() if isinstance(each, Unusable)]
    return "; ".join(dict.fromkeys(reasons)) or None


def written_schemas(task: Task, reply: Reply) -> dict[str, Action]:
    """The schemas that parse, as written: not checked against the vocabulary, and not repaired."""
    found = read_versions(reply.text[:MAX_REPLY_CHARACTERS], task.actions, _asked_action(task, reply))
    parsed = {action: [_parse(version.pddl(action)) for version in found[action]] for action in found}
    return {
        action: each for action in parsed for each in reversed(parsed[action]) if isinstance(each, Action)
    }


def _asked_action(task: Task, reply: Reply) -> str | None:
    return nearest_name(pddl_name(reply.action), task.actions, typos=False) if reply.action else None


def _why_nothing(reply: Reply) -> str:
    if reply.finish_reason == "length":
        return "the reply was cut off before its schema"
    return "no schema with an effect was found in the reply" if reply.text.strip() else "the reply is empty"


def _best_version(action: str, versions: Sequence[Version], task: Task, repair: bool) -> Usable | Unusable:
    if versions[0].cut_off:
        return Unusable("the reply was cut off inside its schema")
    faults = []
    for version in versions:
        outcome = _check(action, version, task, repair)
        if isinstance(outcome, Usable):
            return outcome
        faults.append(outcome)
    return faults[0]


def _check(action: str, version: Version, task: Task, repair: bool) -> Usable | Unusable:
    if version.unclosed and not repair:
        return Unusable("a parenthesis is never closed")
    schema = _parse(version.pddl(action))
    if isinstance(schema, Unusable):
        return schema
    repairs: tuple[str, ...] = ()
    if repair:
        schema, repairs = repair_schema(schema, task)
        repairs += ("closed a parenthesis",) * bool(version.unclosed)
    if len(schema.parameters) > MAX_PARAMETERS:
        return Unusable(f"the schema has more than the limit of {MAX_PARAMETERS} parameters")
    if mistakes := [each for each in action_mistakes(schema, task.vocabulary) if not each.is_warning]:
        reason = "; ".join(dict.fromkeys(map(str, mistakes)))
        return Unusable(reason, _remains(schema, task.vocabulary) if repair else None)
    return Usable(schema, repairs)


@lru_cache(maxsize=1024)
def _parse(text: str) -> Action | Unusable:
    if len(text) > MAX_SCHEMA_CHARACTERS:
        return Unusable(f"the schema is longer than the limit of {MAX_SCHEMA_CHARACTERS:,} characters")
    try:
        return parse_action(text)
    except InputError as error:
        return Unusable(error.cause)


def _remains(schema: Action, vocabulary: Domain) -> Remains | None:
    bare = Action(schema.name, schema.parameters)
    parts = list(conjuncts(And((schema.precondition, schema.effect))))
    faulty = [part for part in parts if action_mistakes(replace(bare, effect=part), vocabulary)]
    precondition, effect = (
        conjoin(part for part in conjuncts(whole) if part not in faulty)
        for whole in (schema.precondition, schema.effect)
    )
    misused = frozenset(atom.predicate for part in faulty for atom in atoms(part))
    return Remains(replace(bare, precondition=precondition, effect=effect), misused) if effect.parts else None
