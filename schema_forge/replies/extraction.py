"""Finds the action schemas in a reply, whatever surrounds them.

Every form that models use comes down to marks, which name an action or label a section, and the text after
each. A section that stands again is a correction, and gives a new version of its action.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from schema_forge.replies.json_form import json_as_pddl
from schema_forge.replies.sections import is_fenced, read_formulas, read_parameters
from schema_forge.replies.spelling import nearest_name

MAX_REPLY_CHARACTERS = 500_000
MAX_VERSIONS = 8

_THINKING_OPENS = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
_THINKING_CLOSES = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_MARK = re.compile(
    r"""
      \(\s*+:action\b[ \t]*+(?P<defined>[^\s():]*+)
    | (?<![\w-]):(?P<keyword>parameter|precondition|effect)s?\b
    | ^[ \t#>*_`-]*+(?:\d{1,3}[.)][ \t*_]*+)?(?:
        (?:(?:corrected|revised|updated|final|pddl|action)\ ){0,2}
        (?P<label>parameter|pre-?condition|effect)s?[ *_]*+(?::|$)
      | (?:action(?:\ name)?[ \d*_]*+:?[ *_`"']*+)?(?P<heading>\w[\w\ -]{0,80}+)[ *`"':]*+$
      )
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Version:
    """One version of an action, as PDDL text. `unclosed` counts the parentheses that had to be added."""

    parameters: str | None = None
    precondition: str | None = None
    effect: str | None = None
    unclosed: int = 0
    cut_off: bool = False
    in_code: bool = False

    def pddl(self, name: str) -> str:
        precondition = self.precondition or "(and)"
        return (
            f"(:action {name} :parameters ({self.parameters or ''}\n)"
            f" :precondition {precondition} :effect {self.effect})"
        )


@dataclass
class _Writing:
    current: Version = Version()
    versions: list[Version] = field(default_factory=list)


def read_versions(text: str, actions: Collection[str], asked: str | None) -> dict[str, list[Version]]:
    """The versions of each action that the reply defines, the latest in code first.

    A reply about the action `asked` may call it anything but the name of another action.
    """
    text = json_as_pddl(without_thinking(text))
    writings: dict[str | None, _Writing] = {}
    action = asked if asked or len(actions) != 1 else next(iter(actions))
    for mark, body, is_last in _marks(text, actions):
        if mark["heading"]:
            action = asked or nearest_name(mark["heading"], actions)
        elif mark["defined"] is not None:
            action = nearest_name(mark["defined"], actions) or asked or (None if mark["defined"] else action)
            writings.setdefault(action, _Writing()).current = Version(in_code=True)
        else:
            _add_section(writings.setdefault(action, _Writing()), mark, body, is_last)
    return {
        name: sorted(writing.versions, key=lambda version: version.in_code)[::-1][:MAX_VERSIONS]
        for name, writing in writings.items()
        if name and writing.versions and asked in (None, name)
    }


def without_thinking(text: str) -> str:
    """What follows the model's thinking. Some servers leave out the opening tag."""
    return _THINKING_OPENS.split(_THINKING_CLOSES.split(text)[-1])[0]


def _marks(text: str, actions: Collection[str]) -> Iterator[tuple[re.Match[str], str, bool]]:
    """Each mark, the text up to the next, and whether that text ends the reply."""
    marks = [
        mark
        for mark in _MARK.finditer(text)
        if not mark["heading"] or nearest_name(mark["heading"], actions, typos=False)
    ]
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    for mark, end in zip(marks, ends, strict=False):
        yield mark, text[mark.end() : end], end == len(text)


def _add_section(writing: _Writing, mark: re.Match[str], body: str, is_last: bool) -> None:
    section = (mark["keyword"] or mark["label"]).lower().replace("-", "")
    before = writing.current
    if section == "parameter":
        parameters = read_parameters(body)
        if parameters is None:
            return
        # A list that starts past its first number adds to the one before.
        continues = before.parameters and re.match(r"[\s*]*+[2-9]\.", body)
        after = replace(before, parameters=f"{before.parameters} {parameters}" if continues else parameters)
    elif formulas := read_formulas(body):
        formula, unclosed = formulas
        cut_off = is_last and _stops_short(body, unclosed)
        in_code = bool(mark["keyword"]) or is_fenced(body)
        after = replace(before, unclosed=unclosed or before.unclosed, cut_off=cut_off, in_code=in_code)
        after = (
            replace(after, effect=formula) if section == "effect" else replace(after, precondition=formula)
        )
    else:
        return
    writing.current = after
    if after.effect is not None or after.cut_off:
        writing.versions.append(after)


def _stops_short(body: str, unclosed: int) -> bool:
    """Whether the reply's last section ends inside a formula, or in a code fence that it has just opened."""
    is_open = body.count("```") <= is_fenced(body)
    return is_open and (unclosed > 0 or (is_fenced(body) and "(" not in body))
