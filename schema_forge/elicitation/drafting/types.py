"""The types of a task that has none. They come first, so that all drafts of the predicates share them."""

from planners.errors import InputError
from planners.pddl.names import pddl_name
from planners.pddl.types import ancestors
from planners.pddl.values import OBJECT, Domain
from schema_forge.elicitation.drafting import worked_example
from schema_forge.elicitation.drafting.draft_sampler import DraftQuestion, DraftSource
from schema_forge.elicitation.drafting.prose import conversation, labelled_lines, possible_name
from schema_forge.elicitation.drafting.voting import reconcile

MAX_TYPES = 5  # from the embedded model, which may otherwise never stop

INSTRUCTIONS = """List the types of object that a planning model of the text needs. Write one line each: the \
type, in the singular, a colon, and a few of its objects. Leave out an actor of which there is only one. \
If a type is a special case of another, write it as `truck < vehicle`. Write nothing else."""


def draft_types(text: str, source: DraftSource) -> dict[str, str]:
    """Each type's parent."""
    messages = conversation(INSTRUCTIONS, worked_example.STORY, worked_example.OBJECTS, text)
    name = possible_name(text)
    line = f"[a-z]{{2,14}}: {name}(?:, {name}){{0,2}}"
    pattern = f"{line}(?:\n{line}){{0,{MAX_TYPES - 1}}}"
    drafts = source.ask(DraftQuestion("the types", messages, pattern, read_types))
    types: dict[str, str] = {}
    for child, parent in reconcile(drafts).items():
        closes_a_cycle = child in ancestors(Domain("", types=types), parent)
        types[child] = OBJECT if closes_a_cycle else parent
    return {parent: OBJECT for parent in types.values() if parent != OBJECT} | types


def read_types(reply: str) -> dict[str, str]:
    lines = [label.partition("<") for label, objects in labelled_lines(reply) if objects]
    if not lines:
        raise InputError("it has no line of the form `type: objects`")
    types = {pddl_name(child): pddl_name(parent) or OBJECT for child, _, parent in lines}
    return {child: parent for child, parent in types.items() if child not in ("", OBJECT)}
