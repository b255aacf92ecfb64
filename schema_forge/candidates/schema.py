"""From an action's sections to its schema, as written: not yet checked against the vocabulary."""

from functools import lru_cache

from planners.errors import InputError
from planners.pddl.reader import parse_action
from planners.pddl.values import Action
from schema_forge.candidates.sections import Sections

MAX_SCHEMA_CHARACTERS = 20_000


def parse_schema(name: str, sections: Sections, allow_unclosed: bool = True) -> Action | str:
    """The schema, or the reason why the sections make none."""

    def joined(kind: str) -> str:
        return "\n".join(section.text for key, section in sections.items() if key.endswith(kind))

    if any(section.cut_off for section in sections.values()):
        return "the reply was cut off inside its schema"
    if faults := [section.fault for section in sections.values() if section.fault]:
        return faults[0]
    if not joined("effect").strip():
        return "the action has no effect"
    if not allow_unclosed and any(section.unclosed for section in sections.values()):
        return "a parenthesis is never closed"
    head, condition = f":action {name}", ":precondition"
    if "duration" in sections:
        head, condition = f":durative-action {name} :duration {joined('duration')}\n", ":condition"
    return _parse(
        f"({head} :parameters ({joined('parameter')}\n)"
        f" {condition} {joined('precondition')}\n :effect {joined('effect')}\n)"
    )


@lru_cache(maxsize=1024)
def _parse(text: str) -> Action | str:
    if len(text) > MAX_SCHEMA_CHARACTERS:
        return f"the schema is longer than the limit of {MAX_SCHEMA_CHARACTERS:,} characters"
    try:
        return parse_action(text)
    except InputError as error:
        return error.cause
