"""What a reader keeps while it reads: the mistakes so far, and where each value stood."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TypeVar

from planners.pddl.lint import LocatedMistake
from planners.pddl.mistakes import Kind, Mistake, quoted
from planners.pddl.names import folded
from planners.pddl.reading.features import Unsupported
from planners.pddl.syntax import MAX_MISTAKES, Node, Word

Value = TypeVar("Value")

MAX_NAME_LENGTH = 200
_TERM = re.compile(rf"\??\w[\w-]{{0,{MAX_NAME_LENGTH - 1}}}", re.ASCII)


class TooManyMistakes(Exception):
    """Reading stops: the text is hardly PDDL, and a longer list would help no one."""


class Notes:
    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []
        self.refused: dict[Unsupported, Node] = {}
        # Once they are declared, so that one without arguments is known without its brackets.
        self.functions: Collection[str] = ()
        self._errors = 0
        # Equal values can stand in several places, so they go by identity. Holding them keeps ids unique.
        self._places: dict[int, tuple[object, Node]] = {}
        self._spellings: dict[tuple[str, str], str] = {}

    def add(self, mistake: Mistake) -> None:
        if not mistake.is_warning:
            self._errors += 1
        elif len(self.mistakes) - self._errors >= MAX_MISTAKES:
            return
        self.mistakes.append(mistake)
        if self._errors >= MAX_MISTAKES:
            raise TooManyMistakes

    def error(self, node: Node, message: str, fix: str, kind: Kind = Kind.SYNTAX) -> None:
        self.add(Mistake(kind, message, fix, quoted(str(node)), node.line))

    def warn(self, node: Node, message: str, fix: str, kind: Kind = Kind.SYNTAX) -> None:
        self.add(Mistake(kind, message, fix, quoted(str(node)), node.line, is_warning=True))

    def refuse(self, node: Node, feature: Unsupported) -> None:
        self.refused.setdefault(feature, node)

    def place(self, value: Value, node: Node) -> Value:
        self._places[id(value)] = (value, node)
        return value

    def node_of(self, value: object) -> Node:
        return self._places[id(value)][1]

    def adopt(self, findings: Iterable[LocatedMistake]) -> None:
        """Take over mistakes that were found in placed values."""
        for value, mistake in findings:
            self.add(replace(mistake, line=self.node_of(value).line))

    def term(self, node: Node, role: str) -> str | None:
        """The text of a name or a variable. `role` says what it names, such as "predicate"."""
        if not isinstance(node, Word) or not _TERM.fullmatch(node.text):
            fix = f"a name is one word of at most {MAX_NAME_LENGTH} letters, digits, _ and hyphens"
            self.error(node, f"expected the name of the {role} here", fix)
            return None
        if " " in node.spelling:
            self.warn(node, "a space splits this variable", f"write {node.text}")
            return node.text
        first = self._spellings.setdefault((role, node.text), node.spelling)
        if first != node.spelling and folded(first) != folded(node.spelling):
            message = (
                f"this and {quoted(first)} both become {node.text} in the plain ASCII that planners need"
            )
            self.error(
                node, message, "spell them alike if they are one, or else rename one", Kind.DECLARATION
            )
        return node.text

    def name(self, node: Node, role: str) -> str | None:
        """The text of a name that is not a variable."""
        text = self.term(node, role)
        if text and text.startswith("?"):
            self.error(node, f"expected the name of the {role}, not a variable", f"write {text[1:]}")
            return text[1:]
        return text
