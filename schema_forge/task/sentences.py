"""The sentences that the user wrote, numbered so that a reply can say what became of each."""

import re
from dataclasses import dataclass

from schema_forge.task.values import Task

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*\n|\n(?=\s*(?:[-*]|\d+[.)])\s)")


@dataclass(frozen=True, slots=True)
class Sentence:
    """`action` is the one that it describes, if any. One `in_context` is from a story or a manual."""

    number: int
    text: str
    action: str | None = None
    in_context: bool = False


def sentences(text: str) -> list[str]:
    """Each on one line, however the text was wrapped."""
    return [" ".join(part.split()) for part in _SENTENCE_END.split(text) if any(map(str.isalpha, part))]


def sentences_of(task: Task) -> list[Sentence]:
    """Those of the context come first, so that a story's keep their numbers once a task is drafted from it.

    What only repeats the context is left out, and so are the comments on finished actions.
    """
    context = sentences(task.context)
    described = [
        (None, task.description),
        *(each for each in task.actions.items() if each[0] not in task.kept),
    ]
    places: list[tuple[str, str | None, bool]] = [(text, None, True) for text in context]
    places += [
        (each, action, False) for action, text in described for each in sentences(text) if each not in context
    ]
    return [Sentence(number, *place) for number, place in enumerate(places, 1)]
