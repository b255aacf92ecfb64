"""Small readers of prose and of replies, and the pieces of the patterns that replies keep to."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from planners.errors import InputError
from planners.pddl.names import pddl_name
from schema_forge.llm.values import Message
from schema_forge.task.sentences import sentences

MAX_CHARACTERS = 20_000
NAME = "[a-z]{1,14}(?:-[a-z]{1,14}){0,2}"

_FUNCTION_WORD = re.compile("an?|the|and|or|but|of|to|in|on|at|is|are|be|its?|has|have|with|from|by|for|that")
_LABELLED = re.compile(r"^[ \t]*(?:[-*]|\d+[.)])?[ \t]*([^\s:>#][^:\n]*):(.*)", re.MULTILINE)


def checked_length(text: str, source: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters", source)
    return text


def words(text: str) -> list[str]:
    """The words, spelt as PDDL names."""
    return [name for word in text.split() if (name := pddl_name(word))]


def labelled_lines(reply: str) -> Iterator[tuple[str, str]]:
    """The label and the rest of each `label: rest` line, without Markdown's bullets and emphasis."""
    plain = reply.replace("**", "").replace("`", "")
    return ((label.strip(), rest.strip()) for label, rest in _LABELLED.findall(plain))


def one_of(texts: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, dict.fromkeys(texts)))})"


def possible_name(text: str) -> str:
    """A pattern for a word of the text, or two: the embedded model cannot name what is not there."""
    clauses = [words(clause) for sentence in sentences(text) for clause in sentence.split(",")]
    runs = (run for clause in clauses for run in (*zip(clause), *pairwise(clause)))
    # An "a" may end a name, as in "block A".
    names = (
        run for run in runs if not any(map(_FUNCTION_WORD.fullmatch, run[:1] if run[-1] == "a" else run))
    )
    return one_of(map("-".join, names))


def conversation(instructions: str, example: str, answer: str, question: str) -> tuple[Message, ...]:
    """The worked example is a turn of its own, which small models follow far better than instructions."""
    turns = (Message("user", example), Message("assistant", answer), Message("user", question))
    return (Message("system", instructions), *turns)
