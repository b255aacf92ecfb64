"""The frame that domains and problems share: `(define (KIND NAME) SECTION...)`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from planners.pddl.mistakes import Kind, Mistake, suggest
from planners.pddl.reading import features
from planners.pddl.reading.notes import Notes
from planners.pddl.syntax import PROBLEM_SECTIONS, SECTIONS, Group, Node

_KEYWORDS = {"domain": SECTIONS, "problem": PROBLEM_SECTIONS}
_UNSUPPORTED = {
    ":process": features.PROCESSES,
    ":event": features.PROCESSES,
    ":axiom": features.AXIOM,
    ":constraints": features.CONSTRAINT,
    ":task": features.HIERARCHICAL,
    ":method": features.HIERARCHICAL,
    ":htn": features.HIERARCHICAL,
}


@dataclass(frozen=True)
class Definition:
    name: str
    header: Group
    sections: Sequence[Group]

    def groups(self, *keywords: str) -> list[Group]:
        return [section for section in self.sections if section.head in keywords]

    def items(self, keyword: str) -> list[Node]:
        return [item for section in self.groups(keyword) for item in section.items[1:]]

    @cached_property
    def names_in_use(self) -> frozenset[str]:
        """The words outside the lists that declare types and objects."""
        lists = (":types", ":constants", ":objects")
        return frozenset(_words([section for section in self.sections if section.head not in lists]))


def _words(nodes: Sequence[Node]) -> Iterator[str]:
    for node in nodes:
        yield from _words(node.items) if isinstance(node, Group) else [node.text]


def read_definition(nodes: Sequence[Node], kind: str, notes: Notes) -> Definition | None:
    """`kind` is "domain" or "problem"."""
    frame = f"(define ({kind} NAME) ...)"
    define = next((node for node in nodes if isinstance(node, Group) and node.head == "define"), None)
    if define is None:
        notes.add(Mistake(Kind.SYNTAX, f"there is no PDDL {kind} here", f"write it as {frame}", line=1))
        return None
    for node in _first_of_each_line([node for node in nodes if node is not define]):
        notes.error(node, f"this stands outside {frame}", "remove it, or start a comment with ;")
    header = define.items[1] if len(define.items) > 1 else define
    if not isinstance(header, Group) or header.head not in _KEYWORDS or len(header.items) < 2:
        notes.error(header, f"the {kind} has no name", f"start with {frame}")
        return None
    if header.head != kind:
        notes.error(
            header, f"this is a {header.head}, not a {kind}", "give the domain first, then the problem"
        )
        return None
    if len(header.items) > 2:
        notes.warn(header, "a name is one word", "join the words with hyphens")
    name = "-".join(notes.name(word, kind) or kind for word in header.items[1:])
    return Definition(name, header, _known_sections(define.items[2:], kind, notes))


def _known_sections(nodes: Sequence[Node], kind: str, notes: Notes) -> list[Group]:
    keywords = _KEYWORDS[kind]
    groups = [node for node in nodes if isinstance(node, Group)]
    for word in _first_of_each_line([node for node in nodes if not isinstance(node, Group)]):
        notes.error(word, "this stands outside any section", "remove it, or start a comment with ;")
    for group in groups:
        if group.head in _UNSUPPORTED:
            notes.refuse(group, _UNSUPPORTED[group.head])
        elif group.head not in keywords:
            otherwise = (
                f"use one of {', '.join(keywords)}"
                if group.head[:1] == ":"
                else "look for a spare ) before it"
            )
            notes.error(group, f"a {kind} has no such section", suggest(group.head, keywords, otherwise))
    return [group for group in groups if group.head in keywords]


def _first_of_each_line(nodes: Sequence[Node]) -> list[Node]:
    return list({node.line: node for node in reversed(nodes)}.values())
