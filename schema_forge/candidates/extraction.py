"""Finds the sections of each action in a reply, whatever surrounds them.

The reply is scanned for marks, which name an action or label a section; the text after a mark is its body.
A repeated section is taken as a correction or as a remark. If it is clearly neither, the action is rejected.
"""

import re
from bisect import bisect
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from schema_forge.candidates.json_form import json_as_pddl
from schema_forge.candidates.parameters import DECLARATION, read_parameters
from schema_forge.candidates.pddl_form import KEYWORD, read_fields, without_comments
from schema_forge.candidates.sections import (
    FENCE,
    Section,
    Sections,
    literals,
    not_understood,
    read_formulas,
    restates,
    standalone_formulas,
)
from schema_forge.candidates.spelling import nearest_name
from schema_forge.llm.thinking import without_thinking

MAX_MARKS = 5_000

_MARK = re.compile(
    rf"""
      \(\s*+:(?P<kind>action|durative-action|process|event)\b\s*+
      (?P<defined>[^\s():`]*+(?:\ \w[\w\ -]*+(?=\s*+:))?)
    | \(\s*+(?P<declares>define\b|:(?:predicates|functions|derived|init|goal)\b)
    | (?<![\w-]){KEYWORD}
    | ^(?P<lead>[ \t\#>*_`<=\[|-]*+)(?:\d{{1,3}}[.)][ \t*_]*+)?(?:
        (?:(?P<corrected>corrected|revised|updated|final|fixed)\ )?
        (?:(?:now|for|here|are|the|pddl|action)\ ){{0,4}}
        (?:
          (?:(?P<part>add|delete|del|positive|negative|additional|conditional|numeric)[ _-])?
          (?P<label>parameter|pre-?condition|post-?condition|effect)s?
          (?:\ are|\ is|\ (?:of|for)\ th(?:e|is)\ action|\ \((?![^()\n]*\?)[^()\n]{{1,40}}\)(?=[*_]*+:))?
        | (?P<list>add|delete|del|remove)s?(?:[ _-]list)?
        )[ *_]*+(?:[:>]|[ =\]|.-]*+$)
      | (?P<extra>duration|cost)[ *_]*+:[ *_`]*+[\d(]
      | (?P<aside>(?:new\ |used\ )?predicates|explanations?|notes?|reasoning|summary|examples?)[ *_]*+(?::|$)
      | (?P<announced>action(?:\ name)?[ \d*_]*+:)?(?:action\ |name:)?[ *_`"']*+
        (?P<heading>\w[\w\ -]{{0,80}}+)[ *`"':]*+(?:(?=\(\?)|$)
      )
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_CORRECTION = re.compile(
    r"\b(?:correct(?:ed|ion)|revis|fix|wait|actually|instead|final|better|mistake|should be)", re.I
)
_OTHER_CONDITIONS = re.compile(r"(?<!no )\b(?:(?:pre-?)?condition|prerequisite|require).*", re.IGNORECASE)
_ESCAPED_LINE_END = re.compile(r"\\n(?![a-z])")
_INTRODUCTION = re.compile(r"^(?:#.*|.*[:!>][* ]*)$", re.MULTILINE)
_NEGATIVE = ("delete", "del", "remove", "negative")


def find_sections(
    text: str, actions: Collection[str], predicates: Collection[str], asked: str | None
) -> dict[str, Sections]:
    """The last version of each action that the reply defines.

    A reply about the action `asked` may call it anything but the name of another action.
    """
    text = without_thinking(text).replace("\r\n", "\n").replace("\N{NO-BREAK SPACE}", " ")
    reader = _Reader(
        without_comments(_ESCAPED_LINE_END.sub("\n", json_as_pddl(text))), actions, predicates, asked
    )
    reader.read()
    return {
        name: sections
        for name, sections in reader.schemas.items()
        if name and asked in (None, name) and any(each.text or each.in_code for each in sections.values())
    }


def _why_no_pddl(key: str) -> str:
    if key == "parameter":
        return "the parameters are not listed as variables with types, like ?x - block"
    return f"the {key}s were not understood: they need PDDL formulas, in a block or on lines of their own"


class _Reader:
    def __init__(
        self, text: str, actions: Collection[str], predicates: Collection[str], asked: str | None
    ) -> None:
        self.text = text
        self.actions = actions
        self.predicates = predicates
        self.asked = asked
        self.only = asked if asked or len(actions) != 1 else next(iter(actions))
        self.action = self.only
        self.schemas: dict[str | None, Sections] = {}
        self.called: dict[str | None, str] = {}
        self.preamble = 0  # where the text starts that no section has claimed
        self.last_effect = 0
        self.last_key = ""
        self.under_heading: set[str] = set()

    def read(self) -> None:
        mark = self._next_mark(0)
        for _ in range(MAX_MARKS):
            if not mark:
                return
            if mark["kind"] or mark["keyword"]:
                end = self._definition(mark) if mark["kind"] else self._loose_fields(mark)
                following = self._next_mark(max(end, mark.end()))
            else:
                following = self._next_mark(mark.end())
                if mark["heading"]:
                    self._heading(mark)
                elif mark["label"] or mark["list"]:
                    self._labelled(mark, following.start() if following else len(self.text))
                elif mark["extra"] and not self._is_defined():
                    fault = f"the action's {mark['extra'].lower()} was not understood"
                    self._sections()["other"] = Section(fault=fault)
            mark = following
        fault = f"the reply has more than the limit of {MAX_MARKS:,} headings"
        self.schemas = {action: {"other": Section(fault=fault, in_code=True)} for action in self.actions}

    def _next_mark(self, position: int) -> re.Match[str] | None:
        return next(filter(self._is_real_mark, _MARK.finditer(self.text, position)), None)

    def _is_real_mark(self, mark: re.Match[str]) -> bool:
        if mark["heading"]:
            return bool(mark["announced"] or nearest_name(mark["heading"], self.actions, typos=False))
        return (
            not mark["keyword"]
            or re.match(r":?\s*+[(?:]", self.text[mark.end() : mark.end() + 99]) is not None
        )

    @cached_property
    def _announcements(self) -> list[int]:
        """Where the reply speaks of correcting itself."""
        return [each.start() for each in _CORRECTION.finditer(self.text)]

    def _sections(self) -> Sections:
        return self.schemas.setdefault(self.action, {})

    def _is_defined(self) -> bool:
        """Whether an `(:action ...)` has given the current action."""
        return self.action in self.called

    def _heading(self, mark: re.Match[str]) -> None:
        named = nearest_name(mark["heading"], self.actions)
        is_plain = not mark["announced"] and "#" not in mark["lead"] and "**" not in mark[0]
        self.action = self.asked if self.asked and is_plain else named or self.only
        self.preamble = mark.end()
        self.under_heading = set()
        self.last_key = ""

    def _definition(self, mark: re.Match[str]) -> int:
        fields, end = read_fields(self.text, mark.end(), self.predicates)
        if mark["kind"].lower() == "durative-action":
            fields = fields and {"duration": Section(in_code=True), **fields}
        elif mark["kind"].lower() != "action":
            fields = {"other": Section(fault=f"a :{mark['kind'].lower()} is not supported", in_code=True)}
        name = "-".join(mark["defined"].lower().split())
        action = nearest_name(name, self.actions) or self.asked or (None if name else self.action)
        is_mention = re.match(r"[ \t]*+(?:\.\.\.|…)?\)|[`'\"]", self.text[mark.end() : mark.end() + 9])
        if is_mention or not (fields or (name and not self.text[end:].strip())):
            return end
        if not self.text[end:].strip() and "effect" not in fields:
            fields["effect"] = Section(in_code=True, cut_off=True)
        before = self.called.get(action)
        self.under_heading = {"parameter", "precondition", "effect"}
        self.preamble = self.last_effect = end
        self.last_key = ""
        self.action = action
        if action and before and name and not nearest_name(name, [before], typos=False):
            is_own, was_own = (nearest_name(each, [action], typos=False) for each in (name, before))
            if was_own and not (self.asked and name.startswith(action)):
                return end
            if not is_own:
                fault = f"the reply defines both {before} and {name}, where one action was asked for"
                fields = {"other": Section(fault=fault, in_code=True)}
        self.called[action] = name
        self.schemas[action] = fields
        return end

    def _loose_fields(self, mark: re.Match[str]) -> int:
        """Fields with no `(:action` before them. In a sentence, they may only quote the schema."""
        fields, end = read_fields(self.text, mark.start(), self.predicates)
        starts_line = not self.text[self.text.rfind("\n", 0, mark.start()) + 1 : mark.start()].strip("( \t")
        if not starts_line and "effect" in self._sections():
            fields.pop("other", None)
            fields = {key: each for key, each in fields.items() if literals(each.text, self.predicates)}
        for key, section in fields.items():
            self._add(key, replace(section, in_code=starts_line), mark.start(), corrected=False)
        self.preamble = end
        return end

    def _labelled(self, mark: re.Match[str], end: int) -> None:
        name = (mark["label"] or "effect").lower().replace("-", "").replace("postcondition", "effect")
        part = (mark["part"] or mark["list"] or "").lower()
        key = f"{part} {name}".strip()
        body = self.text[mark.end() : end]
        if self.text.count("```", 0, mark.start()) % 2 and not FENCE.match(body.lstrip()):
            body = body.partition("```")[0]  # the label itself stands in a block
        if name == "parameter":
            section = read_parameters(body)
            before = self._sections().get(key)
            # A list that starts past its first number adds to the one before.
            if section and before and re.match(r"[\s*]*+[2-9]\.", body):
                section = replace(section, text=f"{before.text} {section.text}")
        else:
            earlier = " ".join(each.text for each in self._sections().values())
            section = read_formulas(body, f"{key}s", self.predicates, part in _NEGATIVE, earlier)
        is_last = end == len(self.text)
        if is_last and not FENCE.sub("", body).strip() and body.count("```") == 1:
            section = Section(in_code=True, cut_off=True)
        elif section and not is_last:
            section = replace(section, cut_off=False)
        if section:
            self._add(key, section, mark.start(), corrected=bool(mark["corrected"]))
        elif re.search(r"\w", FENCE.sub("", body)) and not self._is_defined():
            has_one = any(each.endswith(name) and own.text for each, own in self._sections().items())
            if key not in self._sections() and not (has_one and self._is_complete()):
                self._sections()[key] = Section(fault=_why_no_pddl(key))
        if section and name == "parameter":
            self._read_unlabelled(body)
        if section:
            self.preamble = end

    def _is_complete(self) -> bool:
        effect = self._sections().get("effect")
        return bool(effect and effect.in_code)

    def _add(self, key: str, section: Section, start: int, corrected: bool) -> None:
        sections = self._sections()
        if not any(each.text for each in sections.values()):
            self._read_preamble(self.text[self.preamble : start], key, section)
        kind = key.split()[-1]
        before = sections.get(key) or (sections.get(kind) if self._is_defined() else None)
        if before and (before.text or before.in_code) and not corrected and not section.cut_off:
            is_announced = bisect(self._announcements, start) > bisect(self._announcements, self.last_effect)
            if self._is_remark(key, section, before, is_announced):
                return
            if not self._is_correction(key, section, before, is_announced):
                fault = f"the {kind}s stand twice, and it is not clear which of them count"
                section = replace(section, fault=fault, in_code=True)
        if key == kind:
            for other in [each for each in sections if each.endswith(f" {kind}")]:
                if (
                    corrected
                    or before
                    or not sections[other].text
                    or section.in_code > sections[other].in_code
                ):
                    del sections[other]
        sections[key] = section
        self.under_heading.add(key)
        self.last_key = key
        if kind == "effect":
            self.last_effect = start

    def _is_remark(self, key: str, section: Section, before: Section, is_announced: bool) -> bool:
        is_weaker = before.in_code and not section.in_code
        if key == "parameter":
            return self._is_defined() and not section.in_code
        is_astray = key in self.under_heading and (not self.only or self._is_defined())
        if not (is_weaker or ((is_astray or not section.in_code) and not is_announced)):
            return False
        kind = key.split()[-1]
        others = self.schemas.values() if is_astray and self._is_defined() else [self._sections()]
        return any(
            restates(
                section.text, " ".join(own[each].text for each in own if each.endswith(kind)), self.predicates
            )
            for own in others
        )

    def _is_correction(self, key: str, section: Section, before: Section, is_announced: bool) -> bool:
        if before.unclosed and section.in_code:
            return True
        if not self.only and key in self.under_heading and not (is_announced and not self._is_defined()):
            # With no heading of its own, it may belong to another action.
            return section.in_code > before.in_code or (key == "parameter" and not self._is_complete())
        if is_announced or key == "parameter" or section.in_code > before.in_code:
            return True
        if before.in_code > section.in_code or self._is_defined():
            return False
        return key != self.last_key or restates(before.text, section.text, self.predicates)

    def _read_preamble(self, text: str, first_key: str, first: Section) -> None:
        """What stands before the first section. A prompt may itself end in `Parameters:`."""
        sections = self._sections()
        if first_key == "parameter":
            return
        listed = read_parameters(text) if "?" in text else None
        if listed and listed.text:
            sections["parameter"] = listed
        elif declared := DECLARATION.search(text):
            sections["parameter"] = Section(fault=not_understood(declared[1], "parameters"))
        elif "?" in first.text and re.search(r"\w", _INTRODUCTION.sub("", FENCE.sub("", text))):
            sections.setdefault("parameter", Section(fault=_why_no_pddl("parameter")))
        self._read_unlabelled(text)

    def _read_unlabelled(self, text: str) -> None:
        """Conditions under a heading that is not known are a fault, unless labelled ones follow."""
        formulas = [
            each for each in standalone_formulas(text, self.predicates) if literals(each, self.predicates)
        ]
        heading = _OTHER_CONDITIONS.search(text)
        if (formulas or heading) and not self._is_defined():
            fault = not_understood(heading[0] if heading else formulas[0], "text before the effects")
            self._sections().setdefault("precondition", Section(fault=fault))
