"""The text under one label of a reply: formulas among fences, bullets, comments and prose."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from planners.pddl.mistakes import quoted
from schema_forge.candidates.spelling import nearest_name

BULLET = r"(?:[-*•+]|\d{1,3}[.)])[ \t]"
FENCE = re.compile(r"(?:```|~~~)(?:[\w-]++(?=\s|$))?")
NOTHING = re.compile(
    r"[\s*`:(_-]*+(?:none|n/a|nil|empty|true|\[\]|(?:there\ are\ )?no\ (?:\w+\ )?"
    r"(?:parameter|pre-?condition|condition|effect)s?)(?:\ (?:are\ )?(?:needed|required))?"
    r"[ *`_)]*+(?:[.;(–—-]|$)",  # noqa: RUF001
    re.IGNORECASE | re.MULTILINE,
)

_TOKEN = re.compile(r";[^\n]*|[()]")
_GAP = re.compile(r"(?:[\s,*_`&•∧\[\]\"]|[-+](?=\s)|(?<=\));(?= ?\()|;.*|//.*|\d{1,3}[.)]\s|(?:and|AND)\b)*+")
_OPENING = re.compile(r"(?P<negation>(?:not\b|¬|!|~)[\s`*]*+)?(?=\()", re.IGNORECASE)
_STARTS_ITEM = re.compile(rf"([ \t]*+){BULLET}")
_ATOM = re.compile(r"((?:\(\s*+)?not\s*+)?\(\s*+([\w=<>-]++)((?:\s++[?\w.-]++)*+)\s*+\)", re.IGNORECASE)
_CONNECTIVE = re.compile(
    r"[ \t`*,]*+(?:or|unless|if|when|only|implies|is false|must not|[=-]>|[|\u2228<>=])(?!\w)", re.I
)
_NUMERIC = re.compile(r"\((increase|decrease|assign|scale-up|scale-down|[<>]?=|[<>])\s*+\(")
_ADDS = re.compile(r"\b(?:also|additionally|in addition|as well|plus|too|furthermore)\b", re.IGNORECASE)
_DISCUSSES = re.compile(r"\b(?:precondition|could|might|would|no need|(?<!\()not(?! ?\())|n't", re.IGNORECASE)
_PROSE_IN_BRACKETS = re.compile(r"\((?!and\b|or\b|not\b)[^()?]*+\)", re.IGNORECASE)

SignedAtom = tuple[bool, tuple[str, ...]]


@dataclass(frozen=True)
class Section:
    """A part of a schema as PDDL. `unclosed` counts added parentheses; `fault` is what was not understood."""

    text: str = ""
    unclosed: int = 0
    fault: str | None = None
    in_code: bool = False
    cut_off: bool = False


# An action's sections. A key is a section's name, after its qualifier if it has one: "delete effect".
Sections = dict[str, Section]


@dataclass
class _Run:
    """Formulas that follow each other, and the words between them."""

    in_code: bool
    formulas: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    unclosed: int = 0
    ends_text: bool = False


def not_understood(text: str, where: str) -> str:
    return f'"{quoted(" ".join(text.split()))}" in the {where} was not understood'


def expression(text: str, start: int) -> tuple[str, int]:
    """The expression that opens at `start`, and how many parentheses the text fails to close."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth == 0:
            return text[start : token.end()], 0
    return text[start:], depth


def literals(text: str, predicates: Collection[str]) -> set[SignedAtom]:
    """Each atom in the text, and whether it is negated. A remark in brackets is no atom."""
    found: set[SignedAtom] = {(False, (operator,)) for operator in _NUMERIC.findall(text)}
    for negation, head, rest in _ATOM.findall(text.lower()):
        terms = re.sub(r"\s-\s+\S+", "", rest).split()
        predicate = nearest_name(head, predicates, typos=False)
        if predicate or (terms and all(term[0] == "?" for term in terms)):
            found.add((bool(negation), (predicate or head, *terms)))
    return found


def restates(text: str, known: str, predicates: Collection[str]) -> bool:
    """Whether the text only quotes from `known`. A remark may quote an atom without its `not`."""
    said = literals(known, predicates)
    return all(each in said or (True, each[1]) in said for each in literals(text, predicates))


def standalone_formulas(text: str, predicates: Collection[str]) -> list[str]:
    """The formulas that have a block or a line of their own, as opposed to those that a sentence quotes."""
    return [each for run in _runs(text, predicates) for each in run.formulas]


def read_formulas(
    body: str, name: str, predicates: Collection[str], negated: bool = False, earlier: str = ""
) -> Section | None:
    """The section called `name`, or None if it is all words. Remarks may quote the `earlier` sections."""
    runs = list(_runs(body, predicates))
    if not runs:
        pieces = FENCE.split(body)
        in_code = len(pieces) > 2 and not pieces[0].strip("*_: \t\n")
        content = pieces[1] if in_code else body
        is_empty = NOTHING.match(content) or (in_code and _GAP.fullmatch(content))
        return Section("(and)", in_code=in_code) if is_empty else None
    main = next((run for run in runs if run.in_code), runs[0])
    formulas = [_negated(each) if negated else each for each in main.formulas]
    text = formulas[0] if len(formulas) == 1 else f"(and {' '.join(formulas)})"
    prose = (line for piece in FENCE.split(body)[::2] for line in piece.splitlines() if "(" in line)
    additions = (line for line in prose if _ADDS.search(line) and not _DISCUSSES.search(line))
    unread = [
        *main.unread,
        *(
            each
            for each in main.remarks
            if not restates(each, text + earlier * (not each[0].isalpha()), predicates)
        ),
        *(each for each in additions if not restates(each, text, predicates)),
    ]
    fault = not_understood(unread[0], name) if unread else None
    for run in (run for run in runs if run is not main):
        known = text + earlier if len(run.remarks) >= len(run.formulas) else text
        is_foreign = run.in_code and any(not literals(each, predicates) for each in run.formulas)
        if is_foreign or not restates(" ".join(run.formulas), known, predicates):
            fault = (
                f"formulas stand in several places under the {name}, and it is not clear which of them count"
            )
    return Section(text, main.unclosed, fault, main.in_code, cut_off=main.ends_text and main.unclosed > 0)


def _negated(formula: str) -> str:
    """A list of deletes may come as one conjunction, and may carry its own `not`."""
    if not re.match(r"\(\s*+and\b", formula, re.IGNORECASE):
        return _with_not(formula)
    inner, position = formula.rstrip()[1:-1], 0
    pieces = []
    while (start := inner.find("(", position)) >= 0:
        part, _ = expression(inner, start)
        pieces += [inner[position:start], _with_not(part)]
        position = start + len(part)
    return f"({''.join(pieces)}{inner[position:]})"


def _with_not(formula: str) -> str:
    return formula if re.match(r"\(\s*+not\b", formula, re.IGNORECASE) else f"(not {formula})"


def _runs(text: str, predicates: Collection[str]) -> Iterator[_Run]:
    """Blocks with nothing between them are one run."""
    if "(" not in text:
        return
    pieces = FENCE.split(text)
    block: _Run | None = None
    for index, piece in enumerate(pieces):
        in_code = index % 2 == 1
        for run in _runs_in(piece, in_code, predicates):
            run.ends_text = index == len(pieces) - 1
            if block and in_code:
                run.formulas[:0] = block.formulas
                run.remarks[:0] = block.remarks
                run.unread[:0] = block.unread
                run.unclosed += block.unclosed
            elif block:
                yield block
            block = run if in_code else None
            if not in_code:
                yield run
        if block and not in_code and not _GAP.fullmatch(piece):
            yield block
            block = None
    if block:
        yield block


def _runs_in(text: str, in_code: bool, predicates: Collection[str]) -> Iterator[_Run]:
    """In a block, all is one run. Outside, a line of prose ends the run, unless it is an item of its list."""
    run = _Run(in_code)
    position = formula_end = 0
    indent = None
    while (gap := _GAP.match(text, position)) and (position := gap.end()) < len(text):
        follows = bool(run.formulas) and "\n" not in text[formula_end:position]
        item = None if follows else _STARTS_ITEM.match(text, text.rfind("\n", 0, position) + 1)
        if opening := _OPENING.match(text, position):
            formula, unclosed = expression(text, opening.end())
            is_remark = _PROSE_IN_BRACKETS.fullmatch(formula) and not literals(formula, predicates)
            if in_code or not is_remark or (" " not in formula and not NOTHING.match(formula)):
                closed = f"{formula}\n{')' * unclosed}"
                run.formulas.append(f"(not {closed})" if opening["negation"] else closed)
                run.unclosed += unclosed
                indent = len(item[1]) if item else indent
                position = formula_end = opening.end() + len(formula)
                continue
        if text[position] == ")":
            position = formula_end = position + 1
            continue
        end = text.find("\n", position)
        line = text[position : end if end >= 0 else len(text)]
        if follows:
            (run.unread if _CONNECTIVE.match(line) else run.remarks).append(line)
        elif in_code:
            run.unread += [] if line.startswith("#") else [line]
        elif item:
            is_explanation = indent is not None and len(item[1]) > indent
            run.unread += [] if is_explanation or line.rstrip("* ").endswith(":") else [line]
        elif run.formulas:
            yield run
            run = _Run(in_code)
        else:
            run.unread = [line] if literals(line, predicates) else []
        position += len(line)
    if run.formulas:
        yield run
