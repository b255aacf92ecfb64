"""One reply, read against the task's vocabulary."""

from dataclasses import dataclass, replace

from planners.pddl.formulas import atoms, conjoin, conjuncts, function_terms
from planners.pddl.lint import action_mistakes
from planners.pddl.literals import Role, literals_in
from planners.pddl.names import pddl_name
from planners.pddl.values import Action, And, Domain
from schema_forge.candidates.amounts import spelt_out
from schema_forge.candidates.extraction import find_sections
from schema_forge.candidates.notes import without_notes
from schema_forge.candidates.repair import repair_schema
from schema_forge.candidates.schema import parse_schema
from schema_forge.candidates.sections import Sections
from schema_forge.candidates.spelling import nearest_name
from schema_forge.candidates.values import Remains
from schema_forge.llm.replies import Reply
from schema_forge.llm.unfinished import why_unfinished
from schema_forge.task.values import Task

MAX_PARAMETERS = 20
MAX_REPLY_CHARACTERS = 500_000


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
    if reply.action in task.derived:
        return {}
    if reply.action and not asked:
        return {None: Unusable(f"the task has no action named {reply.action}")}
    if len(reply.text) > MAX_REPLY_CHARACTERS:
        return {asked: Unusable(f"the reply is longer than the limit of {MAX_REPLY_CHARACTERS:,} characters")}
    if reason := why_unfinished(reply):
        return {asked: Unusable(reason)}
    found = find_sections(without_notes(reply.text), task.actions, task.vocabulary.predicates, asked)
    if not found:
        return {asked: Unusable(_why_nothing(reply))}
    is_cut_off = reply.finish_reason == "length"
    missing = Unusable(f"the reply {'was cut off before' if is_cut_off else 'does not define'} this action")
    return {
        action: _read_action(action, found[action], task, repair) if action in found else missing
        for action in ([asked] if asked else task.actions)
        if reply.actions is None or action in reply.actions
    }


def complaint(task: Task, reply: Reply) -> str | None:
    """Why the reply should go back to its model, if it should."""
    reasons = [each.reason for each in read_reply(task, reply).values() if isinstance(each, Unusable)]
    return "; ".join(dict.fromkeys(reasons)) or None


def written_schemas(task: Task, reply: Reply) -> dict[str, Action]:
    """The schemas that parse, as written: not checked against the vocabulary, and not repaired."""
    text = without_notes(reply.text[:MAX_REPLY_CHARACTERS])
    found = find_sections(text, task.actions, task.vocabulary.predicates, _asked_action(task, reply))
    parsed = {action: parse_schema(action, sections) for action, sections in found.items()}
    return {action: each for action, each in parsed.items() if isinstance(each, Action)}


def _asked_action(task: Task, reply: Reply) -> str | None:
    return nearest_name(pddl_name(reply.action), task.actions, typos=False) if reply.action else None


def _why_nothing(reply: Reply) -> str:
    if reply.finish_reason == "length":
        return "the reply was cut off before its schema"
    return "no schema with an effect was found in the reply" if reply.text.strip() else "the reply is empty"


def _read_action(name: str, sections: Sections, task: Task, repair: bool) -> Usable | Unusable:
    if "duration" in sections and not task.durative:
        return Unusable("a :durative-action is not supported here, nor a :duration: the task is not durative")
    schema = parse_schema(name, sections, allow_unclosed=repair)
    if isinstance(schema, str):
        return Unusable(schema)
    repairs: tuple[str, ...] = ()
    if repair:
        schema, repairs = repair_schema(schema, task)
        repairs += ("closed a parenthesis",) * any(each.unclosed for each in sections.values())
    if len(schema.parameters) > MAX_PARAMETERS:
        return Unusable(f"the schema has more than the limit of {MAX_PARAMETERS} parameters")
    if mistakes := [each for each in action_mistakes(schema, task.vocabulary) if not each.is_warning]:
        reason = "; ".join(dict.fromkeys(map(str, mistakes)))
        if not task.vocabulary.functions and any(function_terms(And((schema.precondition, schema.effect)))):
            reason = f"numeric fluents are not supported here, as the task declares no functions; {reason}"
        return Unusable(reason, _remains(schema, task.vocabulary) if repair else None)
    changed = (each.atom for each in literals_in(schema.effect, Role.ADDS) if not each.role.is_condition)
    if derived := [atom.predicate for atom in changed if atom.predicate in task.derived]:
        return Unusable(f"{derived[0]} is derived, so only its definition makes it true or false")
    return Usable(schema, repairs)


def _remains(schema: Action, vocabulary: Domain) -> Remains | None:
    if schema.duration is not None:
        return None
    bare, schema = Action(schema.name, schema.parameters), spelt_out(schema)
    parts = list(conjuncts(And((schema.precondition, schema.effect))))
    faulty = [part for part in parts if action_mistakes(replace(bare, effect=part), vocabulary)]
    precondition, effect = (
        conjoin(part for part in conjuncts(whole) if part not in faulty)
        for whole in (schema.precondition, schema.effect)
    )
    misused = frozenset(atom.predicate for part in faulty for atom in atoms(part))
    return Remains(replace(bare, precondition=precondition, effect=effect), misused) if effect.parts else None
