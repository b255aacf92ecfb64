"""What is wrong with some PDDL, where, and what would put it right."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from pathlib import Path

from planners.errors import InputError
from planners.text import one_line

MAX_QUOTED = 100
MAX_NAMES_COMPARED = 500

Source = Path | str | None


class Kind(StrEnum):
    SYNTAX = "syntax"
    UNSUPPORTED = "unsupported"
    DECLARATION = "declaration"
    UNKNOWN_PREDICATE = "unknown-predicate"
    UNKNOWN_TYPE = "unknown-type"
    UNKNOWN_CONSTANT = "unknown-constant"
    UNBOUND_VARIABLE = "unbound-variable"
    ARITY = "arity"
    WRONG_TYPE = "wrong-type"
    WIDE_TYPE = "wide-type"
    NO_USE = "no-use"


@dataclass(frozen=True, slots=True)
class Mistake:
    """`text` is the offending text. After a warning the meaning is still clear; after an error it is not."""

    kind: Kind
    message: str
    fix: str
    text: str = ""
    line: int | None = None
    is_warning: bool = False

    @property
    def severity(self) -> str:
        return "warning" if self.is_warning else "error"

    def __str__(self) -> str:
        return f"{self.text}: {self.message}; {self.fix}" if self.text else f"{self.message}; {self.fix}"


def raise_errors(mistakes: Sequence[Mistake], source: Source) -> None:
    """Raise one error that names every mistake but the warnings, if there is any."""
    errors = [mistake for mistake in mistakes if not mistake.is_warning]
    if errors:
        rest = (str(InputError(str(mistake), source, mistake.line)) for mistake in errors[1:])
        lines = [str(errors[0]), *(rest if source else map(str, errors[1:]))]
        raise InputError("\n".join(lines), source, errors[0].line if source else None)


def quoted(text: str) -> str:
    """A user's text, cut short and with nothing in it that a terminal would obey."""
    return one_line(text if len(text) <= MAX_QUOTED else text[: MAX_QUOTED - 3] + "...")


def suggest(name: str, known: Iterable[str], otherwise: str) -> str:
    """A fix for an unknown name: the known one that it most resembles, if any does."""
    from difflib import get_close_matches

    close = get_close_matches(name[:MAX_QUOTED], islice(known, MAX_NAMES_COMPARED), n=1, cutoff=0.65)
    return f"write {close[0]}, or {otherwise}" if close else otherwise


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
