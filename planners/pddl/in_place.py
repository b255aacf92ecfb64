"""Writing a changed domain into the text that it came from, so that comments and layout stay."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from textwrap import indent

from planners.pddl.excerpts import defines, excerpt
from planners.pddl.reader import inspect_domain
from planners.pddl.requirements import Feature, features_of, has_costs, ordered
from planners.pddl.syntax import ACTION_SECTIONS, spellings
from planners.pddl.values import TOTAL_COST, Action, Domain
from planners.pddl.writer import write_action, write_signature

_COMMENT = re.compile(r";.*")
_BRACKET = re.compile(r";.*|[()]")
_WORD = re.compile(r"[^\s()]+")
_QUANTIFIED = {Feature.EXISTS, Feature.FORALL}
_ADL = {Feature.TYPING, Feature.NEGATION, Feature.DISJUNCTION, Feature.EQUALITY, Feature.CONDITIONAL_EFFECTS}
_SHORTHANDS = {
    ":adl": _ADL | _QUANTIFIED,
    ":quantified-preconditions": _QUANTIFIED,
    ":fluents": {Feature.NUMERIC},
}


def written_in_place(text: str, domain: Domain, untouched: Collection[str]) -> str | None:
    """The text with `domain`'s actions, apart from the `untouched`, and with what those need declared.

    None if the text cannot say the same: it has names that planners need respelt, or more has changed.
    """
    definition, around = excerpt(text, "domain")
    if around or defines(text, "problem") or "```" in text or "~~~" in text:
        text = definition
    before = inspect_domain(text).value
    if before is None or spellings(text):
        return None
    changed = {
        name: action
        for name, action in domain.actions.items()
        if name not in untouched and action != before.actions.get(name)
    }
    for start, end, words in reversed(list(_sections(text))):
        if words[0] in ACTION_SECTIONS and words[1] in changed:
            text = text[:start] + _action_text(changed[words[1]], text, start, end) + text[end:]
    if changed:
        text = _declared(text, before, domain, replace(domain, actions=changed, derived=()))
    after = inspect_domain(text)
    if after.value is None or not all(each.is_warning for each in after.mistakes):
        return None
    is_same = replace(after.value, actions={}) == replace(domain, actions={})
    return text.strip("\n") + "\n" if is_same and changed.keys() <= after.value.actions.keys() else None


def _sections(text: str) -> Iterator[tuple[int, int, list[str]]]:
    """Where each part of `(define ...)` starts and ends, and its words."""
    depth = start = 0
    for found in _BRACKET.finditer(text):
        if found[0] == "(":
            depth += 1
            start = found.start() if depth == 2 else start
        elif found[0] == ")":
            depth -= 1
            if depth == 1 and (words := _WORD.findall(_COMMENT.sub("", text[start : found.end()]).lower())):
                yield start, found.end(), words


def _action_text(action: Action, text: str, start: int, end: int) -> str:
    """The comments that stood inside the action open the new one."""
    line = text[text.rfind("\n", 0, start) + 1 : start]
    margin = line[: len(line) - len(line.lstrip())]
    head, body = write_action(action).split("\n", 1)
    comments = [f"  {comment}" for comment in _COMMENT.findall(text[start:end])]
    return f"{head}\n" + indent("\n".join([*comments, body]), margin)


def _declared(text: str, before: Domain, domain: Domain, new: Domain) -> str:
    """With the requirements of the `new` actions, and any predicates and functions that they brought."""
    stated = {word for _, _, words in _sections(text) if words[0] == ":requirements" for word in words}
    implied = {Feature.STRIPS}.union(*(_SHORTHANDS.get(word, ()) for word in stated))
    needed = features_of(new if has_costs(replace(new, functions={})) else replace(new, functions={}))
    functions = [
        write_signature(*each) for each in domain.functions.items() if each[0] not in before.functions
    ]
    declared = {word for _, _, words in _sections(text) if words[0] == ":functions" for word in words}
    if has_costs(replace(new, functions={})) and TOTAL_COST.predicate not in declared:
        functions.append(str(TOTAL_COST))
    additions = {
        ":requirements": [each for each in ordered(needed - implied) if each not in stated],
        ":predicates": [
            write_signature(*each) for each in domain.predicates.items() if each[0] not in before.predicates
        ],
        ":functions": [f"{each} - number" for each in functions],
    }
    for keyword, entries in additions.items():
        text = _extended(text, keyword, " ".join(entries)) if entries else text
    return text


def _extended(text: str, keyword: str, entries: str) -> str:
    """A section that is missing goes where PDDL wants it."""
    order = ("domain", ":requirements", ":types", ":constants", ":predicates", ":functions")
    ends = {words[0]: end for _, end, words in _sections(text)}
    if keyword in ends:
        return f"{text[: ends[keyword] - 1]} {entries}{text[ends[keyword] - 1 :]}"
    at = max(ends.get(each, 0) for each in order[: order.index(keyword)])
    rest_of_line = text[at:].partition("\n")[0]
    at += len(rest_of_line) if rest_of_line.lstrip().startswith(";") else 0
    return f"{text[:at]}\n  ({keyword} {entries}){text[at:]}"
