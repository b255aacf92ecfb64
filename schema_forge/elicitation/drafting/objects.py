"""The objects that a problem in prose names."""

from collections.abc import Collection
from functools import partial

from planners.errors import InputError
from planners.pddl.names import pddl_name
from planners.pddl.types import members
from planners.pddl.values import OBJECT, Domain
from schema_forge.candidates.spelling import nearest_name
from schema_forge.elicitation.drafting import worked_example
from schema_forge.elicitation.drafting.draft_sampler import DraftQuestion, DraftSource
from schema_forge.elicitation.drafting.prose import conversation, labelled_lines, one_of, possible_name
from schema_forge.elicitation.drafting.vocabulary import signature_text
from schema_forge.elicitation.drafting.voting import reconcile, tally
from schema_forge.task.sentences import sentences
from schema_forge.task.values import Task

NONE = "none"
MAX_OF_A_TYPE = 20  # from the embedded model, which may otherwise never stop

INSTRUCTIONS = """List the single objects in the text, for a planning problem. Write one line for each \
type: the type, a colon, and its objects or `none`. Keep the names that the text uses, with hyphens for \
spaces, and number objects that it only counts. List each object once, under its narrowest type. Write \
nothing else."""


def draft_objects(task: Task, subject: str, text: str, source: DraftSource) -> dict[str, str]:
    """Each object's type. They are agreed on first, so that all drafts of the facts use the same names."""
    types = _types_to_list(task.vocabulary)
    if not types:
        return {}
    example = _brief(worked_example.PREDICATES, worked_example.STORY, worked_example.TYPES)
    question = _brief(predicates_text(task), " ".join(sentences(text)), types)
    messages = conversation(INSTRUCTIONS, example, worked_example.OBJECTS, question)
    name = possible_name(text)
    listing = f"(?:{NONE}|{name}(?:, {name}){{0,{MAX_OF_A_TYPE - 1}}})"
    pattern = "\n".join(f"{one_of([each])}: {listing}" for each in types)
    read = partial(read_objects, vocabulary=task.vocabulary)
    drafts = source.ask(DraftQuestion(f"the objects of {subject}", messages, pattern, read))
    votes = tally([draft.items() for draft in drafts])
    choices = (OBJECT, *task.vocabulary.types)
    return {each: max(choices, key=lambda own: votes[each, own]) for each in reconcile(drafts)}


def read_objects(reply: str, vocabulary: Domain) -> dict[str, str]:
    known = (*vocabulary.types, OBJECT)
    lines = [(_type_named(pddl_name(label), known), rest) for label, rest in labelled_lines(reply)]
    if not any(own for own, _ in lines):
        raise InputError(f"it has no line of the form `type: names`, with a type from {', '.join(known)}")
    objects: dict[str, str] = {}
    for own, rest in lines:
        for name in map(pddl_name, rest.split(",")):
            if own and name not in ("", NONE, *vocabulary.constants):
                objects.setdefault(name, own)
    return objects


def _type_named(label: str, known: Collection[str]) -> str | None:
    return nearest_name(label, known) or nearest_name(label.removesuffix("s"), known)


def predicates_text(task: Task) -> str:
    lines = (
        (signature_text(name, [each.type for each in parameters]), task.meanings.get(name))
        for name, parameters in task.vocabulary.predicates.items()
    )
    return "\n".join(f"{declared}: {meaning}" if meaning else declared for declared, meaning in lines)


def _brief(predicates: str, text: str, types: list[str]) -> str:
    return f"Predicates:\n{predicates}\n\nText: {text}\n\nTypes: {', '.join(types)}"


def _types_to_list(vocabulary: Domain) -> list[str]:
    """Narrow types come first, because an object that is listed twice keeps its first type."""
    asked_for = {own for each in vocabulary.predicates.values() for p in each for own in members(p.type)}
    types = [*vocabulary.types, *([OBJECT] if OBJECT in asked_for else [])]
    parents = {OBJECT, *(each for parent in vocabulary.types.values() for each in members(parent))}
    return sorted(types, key=parents.__contains__)
