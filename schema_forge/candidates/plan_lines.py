"""What each line of a model's reply is: steps, a heading, or mere words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from planners.pddl.reading.declarations import RESERVED
from planners.pddl.steps import bare_step, fits, leading_steps
from planners.pddl.syntax import lines_of
from planners.pddl.values import Domain, Step

_FENCE = re.compile(r"(?:```|~~~)[^`]*")
_EMPHASIS = re.compile(r"[*`$\\\"“”]")
_MARKER = re.compile(r"[\s>#|+•\[-]*(?:(?:step|phase)? ?\(?(\d{1,9}) ?[.:)|]+)?[\s-]*", re.IGNORECASE)
_JOINT = re.compile(r"\),? ?(?:and then|and|then|->|→|;) ?\(")
_ASIDE = re.compile(r"\b(?:before|instead|not|note|reason|why|error|issue|removed?)\W*$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    """`block` is the line on which its code block opens, and `item` its number in a list."""

    number: int
    indent: int
    block: int | None
    item: int | None
    steps: tuple[Step, ...]
    heading: str


def classified(text: str, domain: Domain, bare: bool) -> Iterator[Line]:
    """With `bare`, steps are read without brackets."""
    block = None
    for number, raw in lines_of(text):
        if _FENCE.fullmatch(raw.strip()):
            block = number if block is None else None
            continue
        plain = _EMPHASIS.sub("", raw if block is None else raw.partition(";")[0])
        marker = _MARKER.match(plain)
        assert marker, "the pattern matches the empty text"
        item, words = int(marker[1]) if marker[1] else None, plain[marker.end() :].strip()
        if block is not None and plain.lstrip().startswith(("#", "//")):
            continue
        steps = _bare_steps(words, domain, block is not None) if bare else _bracketed_steps(words, domain)
        is_heading = block is None and item is None and not steps and _looks_like_heading(raw, words)
        yield Line(
            number, len(raw) - len(raw.lstrip()), block, item, steps, words.lower() if is_heading else ""
        )


def _looks_like_heading(raw: str, words: str) -> bool:
    is_set_off = raw.startswith("#") or words.endswith(":") or raw.rstrip().endswith("**")
    return is_set_off and not raw.startswith((" ", "\t", "- ", "* "))


def _bracketed_steps(words: str, domain: Domain) -> tuple[Step, ...]:
    """The steps that open the line, or that follow its label, as in `Action: (stack a b)`."""
    words = _JOINT.sub(") (", words)
    steps, left = leading_steps(words if ")" in words else words + ")" * words.startswith("("))
    if steps and not left and words.islower():
        # Alone on its line, a step of an unknown action may still be meant as a step.
        return tuple(step for step in steps if step.action in domain.actions or _is_new(step, domain))
    label, colon, labelled = words.partition(":")
    if not steps and colon and not _ASIDE.search(label[-20:]):
        steps, left = leading_steps(labelled.lstrip(" ["))
        steps = [] if left[:1].islower() else steps
    return tuple(step for step in steps if step.action in domain.actions)


def _is_new(step: Step, domain: Domain) -> bool:
    return step.action not in domain.predicates and step.action not in RESERVED and step.action != "no"


def _bare_steps(words: str, domain: Domain, in_block: bool) -> tuple[Step, ...]:
    for part in words.split(":", 1):
        step = bare_step(part.partition(" - ")[0].rstrip("."))
        if step and (step.action in domain.actions if in_block else fits(step, domain)):
            return (step,)
    return ()
