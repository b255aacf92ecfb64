"""What the user is asked, and what they can reply."""

from dataclasses import dataclass, field
from enum import StrEnum

from schema_forge.task.values import Answer

# How many reasons are shown at once.
PAGE = 9
# Leads a reason that we believe to be false.
CONTRARY = "contrary to what the plan expects,"


class QuestionKind(StrEnum):
    PLAN = "plan"
    RULE = "rule"
    CAUSE = "cause"
    SOLVABLE = "solvable"


@dataclass(frozen=True)
class Choice:
    """An `is_odd` choice has an object where none of its kind is ever seen, as "the log carries Ann"."""

    words: str
    answer: Answer
    is_odd: bool = False


@dataclass(frozen=True)
class Question:
    """`details` go with the text: a plan's steps, or what is believed of an action.

    A `PLAN` has one choice, to accept it, and `objections` gives those against it. A `RULE` has yes, no and
    don't know. A `CAUSE` has the ways to bring about a fact that `problem` lacks. `SOLVABLE`
    has yes and no.
    """

    kind: QuestionKind
    text: str
    details: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = field(default=(), compare=False)
    problem: str | None = None
