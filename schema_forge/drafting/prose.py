"""Small readers of prose and of replies, and the pieces of the patterns that replies keep to."""

import re
from collections.abc import Iterable, Iterator

from planners.errors import InputError
from planners.pddl.names import pddl_name
from schema_forge.llm.values import Message

MAX_CHARACTERS = 20_000
NAME = "[a-z]{1,14}(?:-[a-z]{1,14}){0,2}"

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*\n|\n(?=\s*(?:[-*]|\d+[.)])\s)")
_LABELLED = re.compile(r"^[ \t]*(?:[-*]|\d+[.)])?[ \t]*([^\s:>#][^:\n]*):(.*)", re.MULTILINE)


def checked_length(text: str, source: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters", source)
    return text


def sentences(text: str) -> list[str]:
    """Each on one line, however the text was wrapped."""
    return [" ".join(part.split()) for part in _SENTENCE_END.split(text) if any(map(str.isalpha, part))]


def words(text: str) -> list[str]:
    """The words, spelt as PDDL names."""
    return [name for word in text.split() if (name := pddl_name(word))]


def labelled_lines(reply: str) -> Iterator[tuple[str, str]]:
    """The label and the rest of each `label: rest` line, without Markdown's bullets and emphasis."""
    plain = reply.replace("**", "").replace("`", "")
    return ((label.strip(), rest.strip()) for label, rest in _LABELLED.findall(plain))


def one_of(texts: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, dict.fromkeys(texts)))})"


def conversation(instructions: str, example: str, answer: str, question: str) -> tuple[Message, ...]:
    """The worked example is a turn of its own, which small models follow far better than instructions."""
    turns = (Message("user", example), Message("assistant", answer), Message("user", question))
    return (Message("system", instructions), *turns)
