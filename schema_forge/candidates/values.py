"""What the replies came to: candidates with their votes, and rejections with their reasons."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from planners.pddl.values import Action, Formula
from schema_forge.candidates.notes import Notes


@dataclass(frozen=True, slots=True)
class Vote:
    """`reply` is the reply's position among those given. `repairs` says what was mended in it.

    `suspicions` are the preconditions that the reply left out and thinks possible. They use the variables of
    the schema as it was `written`.
    """

    model: str
    sample: int
    reply: int
    repairs: tuple[str, ...] = ()
    suspicions: tuple[Formula, ...] = ()
    written: Action | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    """A schema and the replies that wrote it, up to renaming and order."""

    schema: Action
    votes: tuple[Vote, ...]


@dataclass(frozen=True, slots=True)
class Remains:
    """The well-formed parts of a rejected schema. It casts no vote on the predicates that it `misused`."""

    schema: Action
    misused: frozenset[str]


@dataclass(frozen=True, slots=True)
class Rejection:
    action: str | None
    model: str
    sample: int
    reason: str
    remains: Remains | None = None
    text: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Library:
    """Each action of the task has an entry, with its candidates in the order of their first reply."""

    candidates: Mapping[str, tuple[Candidate, ...]]
    rejections: tuple[Rejection, ...] = ()
    notes: tuple[Notes, ...] = ()
