"""One reply, read against the task's vocabulary."""

from dataclasses import dataclass, replace
from functools import lru_cache

from planners.errors import InputError
from planners.pddl.formulas import atoms, conjoin, conjuncts
from planners.pddl.lint import action_mistakes
from planners.pddl.names import pddl_name
from planners.pddl.reader import parse_action
from planners.pddl.values import Action, And, Domain
from schema_forge.candidates.extraction import MAX_REPLY_CHARACTERS, Written, read_schemas
from schema_forge.candidates.repair import repair_schema
from schema_forge.candidates.spelling import nearest_name
from schema_forge.candidates.values import Remains
from schema_forge.llm.replies import Reply
from schema_forge.llm.thinking import why_unfinished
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
    if reason := why_unfinished(reply):
        return {asked: Unusable(reason)}
    written = read_schemas(reply.text, task.actions, task.vocabulary.predicates, asked)
    if not written:
        return {asked: Unusable(_why_nothing(reply))}
    is_cut_off = reply.finish_reason == "length"
    missing = Unusable(f"the reply {'was cut off before' if is_cut_off else 'does not define'} this action")
    return {
        action: _check(written[action], task, repair) if action in written else missing
        for action in ([asked] if asked else task.actions)
    }


def complaint(task: Task, reply: Reply) -> str | None:
    """Why the reply should go back to its model, if it should."""
    reasons = [each.reason for each in read_reply(task, reply).values() if isinstance(each, Unusable)]
    return "; ".join(dict.fromkeys(reasons)) or None


def written_schemas(task: Task, reply: Reply) -> dict[str, Action]:
    """The schemas that parse, as written: not checked against the vocabulary, and not repaired."""
    text = reply.text[:MAX_REPLY_CHARACTERS]
    found = read_schemas(text, task.actions, task.vocabulary.predicates, _asked_action(task, reply))
    parsed = {action: _parse(written.pddl) for action, written in found.items() if not written.fault}
    return {action: each for action, each in parsed.items() if isinstance(each, Action)}


def _asked_action(task: Task, reply: Reply) -> str | None:
    return nearest_name(pddl_name(reply.action), task.actions, typos=False) if reply.action else None


def _why_nothing(reply: Reply) -> str:
    if reply.finish_reason == "length":
        return "the reply was cut off before its schema"
    return "no schema with an effect was found in the reply" if reply.text.strip() else "the reply is empty"


def _check(written: Written, task: Task, repair: bool) -> Usable | Unusable:
    if written.fault:
        return Unusable(written.fault)
    if written.unclosed and not repair:
        return Unusable("a parenthesis is never closed")
    schema = _parse(written.pddl)
    if isinstance(schema, Unusable):
        return schema
    repairs: tuple[str, ...] = ()
    if repair:
        schema, repairs = repair_schema(schema, task)
        repairs += ("closed a parenthesis",) * bool(written.unclosed)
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
