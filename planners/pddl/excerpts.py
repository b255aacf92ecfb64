"""Finding the domain or the problem in a text that holds more: the other of the two, prose or code fences."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from planners.pddl.mistakes import Kind, Mistake, quoted
from planners.pddl.syntax import lines_of

_COMMENT = re.compile(r";.*")
_FENCE = re.compile(r"(?:`{3,}|~{3,})[\w-]*")
_DEFINE = re.compile(
    r"(?:^|(?<=\)))(?:[^\S\n]|[\ufeff\u200b])*(\()\s*define\s*\(\s*(domain|problem)\b", re.I | re.M
)
_SECTION = re.compile(r"^[^\S\n]*\(:.*", re.M)
_MORE_PDDL = re.compile(r"\A.*\S|^[^\S\n]*[():]", re.M)
_BRACKET = re.compile(r"[()]")
_TEXT = re.compile(r"\S.*")


def defines(text: str, kind: str) -> bool:
    """Whether the text holds a definition of this kind, "domain" or "problem"."""
    return any(found[2].lower() == kind for found in _DEFINE.finditer(_blank(_FENCE, _blank(_COMMENT, text))))


def excerpt(text: str, kind: str) -> tuple[str, list[Mistake]]:
    """The definition with the comments above it, on their own line numbers, and remarks on the rest."""
    text = "\n".join(line for _, line in lines_of(text))
    fenced = _blank(_COMMENT, text)
    code = _blank(_FENCE, fenced)
    found = list(_DEFINE.finditer(code))
    if not found:
        return text, []
    fences = [fence.start() for fence in _FENCE.finditer(fenced)]
    borders = sorted([*(each.start(1) for each in found), *fences, len(code)])
    ends = {each.start(1): _end(code, each.start(1), borders) for each in found}
    own = [each.start(1) for each in found if each[2].lower() == kind]
    start = own[0] if own else found[0].start(1)
    mistakes = list(_outside(fenced, ends))
    if len(own) > 1:
        message, fix = f"the file holds {len(own)} {kind}s", f"split it, so that each file has one {kind}"
        mistakes.append(Mistake(Kind.SYNTAX, message, fix, line=_line(text, own[1])))
    opening = max(border for border in (0, *fences, *ends.values()) if border <= start)
    above = (line if line.lstrip().startswith(";") else "" for line in text[opening:start].split("\n"))
    return "\n" * (_line(text, opening) - 1) + "\n".join(above) + text[start : ends[start]], mistakes


def _blank(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: " " * len(found[0]), text)


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _end(code: str, start: int, borders: list[int]) -> int:
    """Where a definition's last line ends. If PDDL goes on after it, a spare bracket has closed it early."""
    limit, depth = borders[bisect_right(borders, start)], 0
    for bracket in _BRACKET.finditer(code, start, limit):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            rest = code[bracket.end() : limit]
            return limit if _MORE_PDDL.search(rest) else bracket.end() + len(rest.partition("\n")[0])
    return limit


def _outside(text: str, ends: dict[int, int]) -> Iterator[Mistake]:
    """Prose is skipped. A section may be meant to add to a definition or to correct it, so it is an error."""
    gaps = zip((0, *ends.values()), (*ends, len(text)), strict=True)
    pieces = [(after, text[after:before]) for after, before in gaps]
    for pattern, message, fix in (
        (_SECTION, "this section stands outside (define ...)", "move it inside, or remove it"),
        (_TEXT, "the text around (define ...) was skipped", "remove it for other planners"),
    ):
        for after, piece in pieces:
            if found := pattern.search(piece):
                shown, line = quoted(found[0].strip()), _line(text, after + found.start())
                yield Mistake(Kind.SYNTAX, message, fix, shown, line, is_warning=pattern is _TEXT)
                return
