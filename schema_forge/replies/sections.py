"""The text under one label of a reply: a parameter list, or formulas among fences, bullets and comments."""

import re

_TOKEN = re.compile(r";[^\n]*|[()]|```")
_FENCE = re.compile(r"[\s*_:]*(?:```|~~~)[\w-]*")
_GAP = re.compile(r"(?:[\s,*`&•-]|;[^\n]*|\d{1,3}[.)]\s|(?:and|AND)\b)*+")
_NEXT_BULLET = re.compile(r"[^\n]*\n\s*+(?:[-*•]|\d{1,3}[.)]) ")
_NOTHING = re.compile(r"[\s*`:-]*+(?:none|n/a|nil|no \w+)\b", re.IGNORECASE)
_NEGATION = re.compile(r"(?:not\b|¬)\s*", re.IGNORECASE)
_LIST_LINE = re.compile(r"(?:[\s*`(•\[-]|\d{1,3}[.)])*+(?=\?)")
_TYPED_VARIABLES = re.compile(
    r"((?:\?[\w-]++[\s,`*]*+)++)(?:[-–:(]\s*+[`*]*+(\(either[^()]*+\)|[\w-]++))?[\s,`*)]*+"  # noqa: RUF001
)


def is_fenced(text: str) -> bool:
    return _FENCE.match(text) is not None


def read_formulas(text: str) -> tuple[str, int] | None:
    """The formulas that the text starts with, as one, and the parentheses left open. None if it is prose."""
    if fence := _FENCE.match(text):
        text = text[fence.end() :]
    text = text.partition("```")[0]
    formulas: list[str] = []
    position = unclosed = 0
    while True:
        position = _skip(_GAP, text, position)
        start = _skip(_NEGATION, text, position)
        if text.startswith("(", start):
            formula, unclosed = _expression(text, start)
            closed = f"{formula}\n{')' * unclosed}"
            formulas.append(f"(not {closed})" if start > position else closed)
            position = start + len(formula)
        elif formulas and not fence and (bullet := _NEXT_BULLET.match(text, position)):
            position = bullet.end()
        else:
            break
    if not formulas and not _NOTHING.match(text) and not (fence and position == len(text)):
        return None
    return (formulas[0] if len(formulas) == 1 else f"(and {' '.join(formulas)})"), unclosed


def read_parameters(text: str) -> str | None:
    """A parameter list in PDDL, from PDDL or from a numbered list with remarks. None if it is prose."""
    if fence := _FENCE.match(text):
        text = text[fence.end() :]
    text = text.lstrip("*_:` \t\n")
    if text.startswith("(") and not re.match(r"[^\n]*\n\W*+\(\?", text):
        listed, unclosed = _expression(text, 0)
        return listed[1:] + "\n" if unclosed else listed[1:-1]
    groups: list[str] = []
    for line in filter(str.strip, text.splitlines()):
        start = _LIST_LINE.match(line)
        if not start and not (groups and line[0].isspace()):
            break
        position = start.end() if start else len(line)
        while group := _TYPED_VARIABLES.match(line, position):
            groups.append(f"{re.sub('[,`*]', ' ', group[1])} - {group[2] or 'object'}")
            position = group.end()
    return " ".join(groups) if groups or _NOTHING.match(text) else None


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def _expression(text: str, start: int) -> tuple[str, int]:
    """The expression that opens at `start`, and how many parentheses the text fails to close."""
    depth = 0
    end = start
    for token in _TOKEN.finditer(text, start):
        if token[0] == "```":
            break
        if token[0] in "()":
            depth += 1 if token[0] == "(" else -1
            end = token.end()
        if depth == 0:
            break
    return text[start:end] if depth == 0 else text[start:].partition("```")[0], depth
