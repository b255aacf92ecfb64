"""A question with a checker, and finding the answer in a reply."""

import re
from dataclasses import dataclass
from typing import Protocol

from schema_forge.llm.thinking import without_thinking

NO_ANSWER = "No answer was found in it."
ANSWER_LINE = "End with a line of the form: Answer: ..."
MAX_ANSWER_CHARACTERS = 500

_BOXED = re.compile(r"\\boxed\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}")
_MARKED = re.compile(r"\banswer[ *_]*+(?:is\b:?|:)[\s*_]*+(?:\\\[|\$\$)?\s*+(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class Check:
    """`correct` is None where nothing may tell. `feedback` never gives an answer key away.

    `remainder` asks only for what is still missing after the part of the answer that works.
    """

    correct: bool | None
    answer: str
    feedback: str = ""
    remainder: "Exercise | None" = None


class Exercise(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def setting(self) -> str:
        """What it shares with the others of its kind, such as a domain. It may be empty."""

    @property
    def text(self) -> str: ...

    @property
    def answer_form(self) -> str:
        """How a reply must end."""

    @property
    def uses_key(self) -> bool:
        """Whether `check` compares with a known answer, which a user with a real question would not have."""

    @property
    def is_checked(self) -> bool:
        """Whether `check` can tell that an answer is right."""

    def check(self, reply: str) -> Check: ...


def in_full(question: Exercise) -> str:
    return paragraphs(question.setting, question.text)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())


def marked_answers(reply: str) -> list[str]:
    """What the reply puts in a box, or else calls its answer, in order."""
    text = without_thinking(reply)
    return list(map(_bare, _BOXED.findall(text) or _MARKED.findall(text)))


def marked_answer(reply: str) -> str | None:
    return next(reversed(marked_answers(reply)), None)


def last_line(reply: str) -> str:
    """The last that says anything."""
    lines = [line for line in without_thinking(reply).splitlines() if re.search(r"\w", line)]
    return _bare(lines[-1] if lines else "")


def final_answer(reply: str) -> str:
    return marked_answer(reply) or last_line(reply)


def _bare(answer: str) -> str:
    return answer[:MAX_ANSWER_CHARACTERS].strip(" \t*`$").removesuffix(".").strip(" *`$")
