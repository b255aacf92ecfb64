"""The fields of an action that a reply writes in PDDL, even where its parentheses do not balance."""

import re
from collections.abc import Collection
from dataclasses import replace

from schema_forge.candidates.sections import Section, expression, literals, not_understood

KEYWORD = r":(?P<keyword>parameter|precondition|condition|duration|effect)s?(?![\w-])"

_FIELD = re.compile(rf"[\s)]*+(?:\(\s*+)?{KEYWORD}:?(?:[ \t]*+:?(?:none|nil)\b)?", re.IGNORECASE)
_FIELD_ENDS = re.compile(rf"\(\s*+:[a-z]|(?<![\w-]){KEYWORD}|```|~~~", re.IGNORECASE)
_NEXT_FORMULA = re.compile(r"(?:[\s,]|and\b)*+(not\s*+)?(?=\()", re.IGNORECASE)
_BARE_VARIABLES = re.compile(r"\s*+\?[^():]*+")
_BARE_NUMBER = re.compile(r"\s*+\d[\d.]*+")
_OTHER_FIELD = re.compile(r"[\s)]*+(:[a-z][\w-]*+)", re.IGNORECASE)
_COMMENT = re.compile(r"^([ \t]*+(?:[(:)?][^;\n]*+)?);(?!(?<=\);) ?\()(?:[^\n`]|`(?!``))*+", re.MULTILINE)
_COMMENTS_AHEAD = re.compile(r"(?:[\s)]*+;[^\n]*+)++")
_ACTION_ENDS = re.compile(r"\n[ \t]*+\n(?!\s*+[:(])|```|~~~|\(\s*+:")


def without_comments(text: str) -> str:
    """A semicolon starts a comment only on a line of code: in a sentence it is punctuation."""
    return _COMMENT.sub(r"\1", text) if ";" in text else text


def read_fields(text: str, position: int, predicates: Collection[str]) -> tuple[dict[str, Section], int]:
    """The fields that follow each other from `position`, and where they end."""
    fields: dict[str, Section] = {}
    name = "action"
    while keyword := _FIELD.match(text, position):
        previous, name = name, keyword["keyword"].lower()
        name = "precondition" if name == "condition" else name
        limit = _FIELD_ENDS.search(text, keyword.end())
        while limit and ";" in text[max(text.rfind("\n", 0, limit.start()), keyword.end()) : limit.start()]:
            limit = _FIELD_ENDS.search(text, (text.find("\n", limit.end()) + 1) or len(text))
        body = text[keyword.end() : limit.start() if limit else len(text)]
        section, length = _read_field(name, body)
        if not limit and (section.unclosed or not body.strip()):
            section = replace(section, cut_off=True)
        if before := fields.get(name):
            fault = before.fault if previous == name else f"the action has :{name} twice"
            section = replace(section, text=f"{before.text} {section.text}", fault=fault)
        fields[name] = section
        position = keyword.end() + length
        if comment := _COMMENTS_AHEAD.match(text, position):
            position = comment.end()
    if unread := _unread_tail(text, position, fields, predicates):
        fields["other"] = Section(fault=not_understood(unread, "action"), in_code=True)
    return fields, position


def _read_field(name: str, body: str) -> tuple[Section, int]:
    if name == "parameter" and (bare := _BARE_VARIABLES.match(body)):
        return Section(bare[0], in_code=True), bare.end()
    if name == "duration" and (bare := _BARE_NUMBER.match(body)):
        return Section(bare[0], in_code=True), bare.end()
    parts = []
    position = unclosed = 0
    while opening := _NEXT_FORMULA.match(body, position):
        part, unclosed = expression(body, opening.end())
        position = opening.end() + len(part)
        part += "\n" + ")" * unclosed if unclosed else ""
        parts.append(part[1:-1] if name == "parameter" else f"(not {part})" if opening[1] else part)
    return Section(" ".join(parts), unclosed, in_code=True), position


def _unread_tail(text: str, position: int, fields: dict[str, Section], predicates: Collection[str]) -> str:
    """What still belongs to the action where its fields stop. Prose after the action does not."""
    if other := _OTHER_FIELD.match(text, position):
        return other[1]
    end = _ACTION_ENDS.search(text, position)
    tail = text[position : end.start() if end else len(text)]
    rest = tail.lstrip(") \t\n")
    if rest.startswith("("):
        formula, _ = expression(rest, 0)
        return formula if "?" in formula or literals(formula, predicates) else ""
    is_closed = tail.lstrip().startswith(")")
    goes_on = re.search(rf"^[ \t]*+{KEYWORD}", rest, re.MULTILINE)
    is_on_the_same_line = re.match(r"[ \t]*+[^\s`.<]", tail)
    holds_code = rest.count(")") > rest.count("(") or bool(literals(rest, predicates))
    if goes_on or (not is_closed and (is_on_the_same_line or "effect" not in fields or holds_code)):
        return rest.partition("\n")[0]
    return ""
