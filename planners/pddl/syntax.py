"""Text as nested lists of words, each with its line. Unbalanced brackets are reported and mended."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from planners.pddl.mistakes import Kind, Mistake, quoted
from planners.pddl.names import folded, pddl_name, to_ascii

MAX_DEPTH = 100
MAX_MISTAKES = 500

ACTION_FIELDS = {
    ":parameters": ":parameters",
    ":parameter": ":parameters",
    ":params": ":parameters",
    ":precondition": ":precondition",
    ":preconditions": ":precondition",
    ":condition": ":condition",
    ":conditions": ":condition",
    ":duration": ":duration",
    ":effect": ":effect",
    ":effects": ":effect",
}
ACTION_SECTIONS = (":action", ":durative-action")
SECTIONS = (
    ":requirements",
    ":types",
    ":constants",
    ":predicates",
    ":functions",
    ":derived",
    *ACTION_SECTIONS,
)
PROBLEM_SECTIONS = (":domain", ":requirements", ":objects", ":init", ":goal", ":metric")
_ANY_SECTION = frozenset((*SECTIONS, *PROBLEM_SECTIONS))

# Commas separate like spaces, and a question mark always starts a word: (on?x,?y).
_TOKEN = re.compile(r"[()]|;.*|(?:\? (?=\w)|\?)?[^\s(),;?]+|\?")
_LINE_END = re.compile(r"\r\n?|\n")
_NAME_WITH_PUNCTUATION = re.compile(r"([?-]?)(\w[\w.'@/&+-]*)")
_PLAIN_WORD = re.compile(r"[?:-]?[\w-]*|[\d.]+", re.ASCII)


@dataclass(slots=True)
class Word:
    """`text` is in lower-case ASCII, and `spelling` is as written."""

    text: str
    spelling: str
    line: int

    def __str__(self) -> str:
        return self.spelling


@dataclass(slots=True)
class Group:
    """What stands between a pair of brackets."""

    items: list[Node]
    line: int
    end_line: int

    @property
    def head(self) -> str:
        """The first item's text, if it is a word."""
        return self.items[0].text if self.items and isinstance(self.items[0], Word) else ""

    def __str__(self) -> str:
        return f"({' '.join(map(str, self.items))})"


Node = Word | Group


@dataclass(frozen=True, slots=True)
class Comment:
    text: str
    line: int


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, counted as editors count them."""
    return enumerate(_LINE_END.split(text), start=1)


def comments(text: str) -> list[Comment]:
    found = ((number, line.partition(";")[2].lstrip(";").strip()) for number, line in lines_of(text))
    return [Comment(comment, number) for number, comment in found if comment]


def tokens(text: str) -> Iterator[Word]:
    """The words and brackets, without the comments."""
    for number, line in lines_of(text):
        for spelling in _TOKEN.findall(line):
            if spelling[0] != ";" and (word := normalised(spelling)):
                yield Word(word, spelling, number)


@lru_cache(maxsize=4096)
def normalised(spelling: str) -> str:
    word = to_ascii(spelling.replace("? ", "?")).lower()
    if not spelling.isascii() and any(map(str.isalpha, spelling)):
        word = word.replace(" ", "-").replace("`", "'").lstrip("'")
    if _PLAIN_WORD.fullmatch(word) or not (name := _NAME_WITH_PUNCTUATION.fullmatch(word)):
        return word
    # A primed variable must stay apart from the plain one.
    return name[1] + pddl_name(name[2].replace("'", "_") if name[1] == "?" else name[2])


def spellings(text: str) -> dict[str, str]:
    """For each name that had to be respelt for planners, how the text spells it (in lower case)."""
    respelt = (word for word in tokens(text) if word.text != word.spelling.lower() and word.text[0].isalnum())
    return {word.text: folded(word.spelling) for word in respelt if word.text != folded(word.spelling)}


def parse_tree(text: str) -> tuple[list[Node], list[Mistake]]:
    """The top-level nodes, and what was wrong with the brackets."""
    tree = _Tree()
    for word in tokens(text):
        if word.spelling == "(":
            if len(tree.open) > MAX_DEPTH:
                message = f"brackets nest deeper than the limit of {MAX_DEPTH}"
                return [], [Mistake(Kind.SYNTAX, message, "close the open ones", "(", word.line)]
            tree.begin(word.line)
        elif word.spelling == ")":
            tree.end(word.line)
        else:
            tree.add(word)
    tree.close_to(1, "by the end of the text")
    return tree.open[0].items, tree.mistakes


class _Tree:
    """Builds the nodes. Keywords have one place in PDDL, so they show where a bracket went wrong."""

    def __init__(self) -> None:
        self.open = [Group([], 1, 1)]
        self.mistakes: list[Mistake] = []

    def begin(self, line: int) -> None:
        group = Group([], line, line)
        self.open[-1].items.append(group)
        self.open.append(group)

    def end(self, line: int) -> None:
        if len(self.open) > 1:
            self.open.pop().end_line = line
        else:
            self._report("this ) closes nothing", "remove it, or a spare ) before it", ")", line)

    def add(self, word: Word) -> None:
        if word.text in ACTION_FIELDS and self.open[-1].items:
            self._return_to_action(word)
        elif word.text in _ANY_SECTION and not self.open[-1].items and len(self.open) > 1:
            self._return_to_define(word)
        self.open[-1].items.append(word)

    def close_to(self, depth: int, where: str) -> None:
        unclosed = self.open[depth:]
        if unclosed:
            fix = f"add {')' * len(unclosed)} {where}"
            self._report("this ( is never closed", fix, str(unclosed[-1]), unclosed[-1].line)
            del self.open[depth:]

    def _return_to_action(self, field: Word) -> None:
        depth = next((i for i, group in enumerate(self.open) if i and group.head in ACTION_SECTIONS), None)
        if depth is not None:
            self.close_to(depth + 1, f"before {field.text} on line {field.line}")
        elif isinstance(last := self.open[-1].items[-1], Group) and last.head in ACTION_SECTIONS:
            self._reopen(last, f"the action ends before its {field.text}")

    def _return_to_define(self, keyword: Word) -> None:
        define = self.open[0].items[0]
        if not isinstance(define, Group) or define.head != "define":
            return
        if len(self.open) == 3 and self.open[1] is define:
            return
        section = self.open.pop()
        self.open[-1].items.pop()
        if len(self.open) == 1:
            self._reopen(define, f"(define ...) ends before the {keyword.text} on line {keyword.line}")
        else:
            self.close_to(2, f"before ({keyword.text} on line {keyword.line}")
        self.begin(section.line)

    def _reopen(self, group: Group, message: str) -> None:
        self._report(message, "remove a spare ) on or before this line", ")", group.end_line)
        self.open.append(group)

    def _report(self, message: str, fix: str, text: str, line: int) -> None:
        if len(self.mistakes) < MAX_MISTAKES:
            self.mistakes.append(Mistake(Kind.SYNTAX, message, fix, quoted(text), line))
