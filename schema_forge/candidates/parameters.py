"""A list of parameters in a reply: PDDL, or one to a line with remarks."""

import re

from schema_forge.candidates.sections import BULLET, FENCE, NOTHING, Section, expression, not_understood

DECLARATION = re.compile(
    r"(\?[\w-]++)[`*]*+(?:[ \t]++-[ \t]++[`*]*+\w|[ \t]*+[|(:][ \t`*]*+\w++[ `*]*+[|),])"
)

_LIST_LINE = re.compile(r"(?:[\s*_`(•\[|:+-]|\d{1,3}[.)])*+(?=\?)")
_ITEM = re.compile(rf"([ \t]*+){BULLET}")
_TYPED_VARIABLES = re.compile(
    r"""
    (?P<names>(?:\?[\w-]++[\s,`*]*+)++)
    (?: (?:[-–—:(|]|(?=of\ type))\s*+(?:(?:of\ )?type\b:?\ ++(?=[\w`]))?
        (?:(?:an?|the)\ (?=[\w-]++\s*+(?:[:,.)]|$)))?[`*]*+(?P<type>\(either[^()]*+\)|[\w-]++) )?
    [\s,;`*)]*+(?:(?:\(|and\ )(?=\?))?
    """,  # noqa: RUF001
    re.VERBOSE,
)


def read_parameters(body: str) -> Section | None:
    """None if the text is all words."""
    pieces = FENCE.split(body)
    blocks = [piece for piece in pieces[1::2] if "?" in piece]
    text = ("\n".join(blocks) or "\n".join(pieces)).lstrip("*_:` \t\n")
    if text.startswith("("):
        listed, unclosed = expression(text, 0)
        if re.match(r"\(\s*+[?)]", listed) and not re.match(r"[^\n]*\n?\W*\(\?", text[len(listed) :]):
            names = listed[1:] + "\n" if unclosed else listed[1:-1]
            return _checked(names, text[len(listed) :], [], bool(blocks))
    groups: list[str] = []
    unread: list[str] = []
    indent = None
    for line in filter(str.strip, text.splitlines()):
        item = _ITEM.match(line)
        if start := _LIST_LINE.match(line):
            position = start.end()
            while group := _TYPED_VARIABLES.match(line, position):
                groups.append(f"{re.sub('[,`*]', ' ', group['names'])} - {group['type'] or 'object'}")
                position = group.end()
                if group["type"] in ("a", "an", "the") or (
                    not group["type"] and line[position:].strip(". ]")
                ):
                    unread.append(line)
            indent = len(item[1]) if item and indent is None else indent
        elif item and len(item[1]) <= (indent or 0):
            unread.append(line)
        elif groups and not line[0].isspace() and line[0] not in ";#":
            break
    if not groups:
        return Section() if NOTHING.match(text) or re.match(r"\s*```\w*\s*```", body) else None
    return _checked(" ".join(groups), body, unread, bool(blocks))


def _checked(names: str, text: str, unread: list[str], in_code: bool) -> Section:
    """A variable that the text declares elsewhere would lose its type."""
    listed = set(re.findall(r"\?[\w-]+", names))
    unread = [*unread, *(each[1] for each in DECLARATION.finditer(text) if each[1] not in listed)]
    return Section(names, fault=not_understood(unread[0], "parameters") if unread else None, in_code=in_code)
