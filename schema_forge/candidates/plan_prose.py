"""Finding the plan in a model's reply.

A reply may list its plan several times, quote a failed one, and mention steps while it explains. So the
lines that state steps are cut into listings, and the last listing that is not an excerpt or a commentary
is the plan. Only the text decides: trying each listing in the validator would flatter the model.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from planners.pddl.steps import STEP, PlacedStep, bracketed_step
from planners.pddl.syntax import lines_of
from planners.pddl.values import Domain
from schema_forge.candidates.plan_lines import Line, classified
from schema_forge.llm.thinking import with_thinking_blanked

EXCERPT_SHARE = 0.5
OPENING_STEPS = 2
TITLE_WORDS = 8

_PLAN = r"(?:plan|solution|answer|sequence)"
_ANSWER = re.compile(rf"\b(?:{_PLAN}|summary)\b")
_SETTLED = re.compile(rf"\b(?:final|corrected|revised|shorter|better) (?:\w+ ){{0,2}}{_PLAN}\b")
_WITHDRAWN = re.compile(
    rf"\b(?:original|previous|incorrect|wrong|failed|faulty) (?:\w+ )?(?:{_PLAN}|attempt)\W*$"
)
_REVIEW = re.compile(r"\b(?:expla|verif|validat|analy|execution|breakdown|walk|alternativ)")
_REMARKS = re.compile(r"\b(?:notes?|errors?|issues?|mistakes?|why|rationale|changes|corrections)\b")


@dataclass
class _Listing:
    heading: str
    steps: list[PlacedStep] = field(default_factory=list)

    @property
    def is_commentary(self) -> bool:
        return _is_commentary(self.heading)

    @property
    def is_settled(self) -> bool:
        return bool(_SETTLED.search(self.heading))


def steps_in_prose(text: str, domain: Domain) -> list[PlacedStep]:
    answer = with_thinking_blanked(text)
    for bare in (False, True):
        lines = _without_stray_steps(list(classified(answer, domain, bare)), domain)
        if listings := [listing for listing in _listings(lines) if listing.steps]:
            return _chosen(listings).steps
    return _mentions(answer, domain)


def _chosen(listings: Sequence[_Listing]) -> _Listing:
    listings = _preferring(listings, lambda listing: not _WITHDRAWN.search(listing.heading))
    settled = [i for i, listing in enumerate(listings) if listing.is_settled and not listing.is_commentary]
    listings = listings[max(settled, default=0) :]
    longest = max(len(listing.steps) for listing in listings)
    whole = [listing for listing in listings if len(listing.steps) > EXCERPT_SHARE * longest]
    return _preferring(whole, lambda listing: not listing.is_commentary)[-1]


def _preferring(listings: Sequence[_Listing], is_good: Callable[[_Listing], bool]) -> Sequence[_Listing]:
    return list(filter(is_good, listings)) or listings


def _is_commentary(heading: str) -> bool:
    """A sentence that brings in the plan may well speak of errors, so those count only in a title."""
    return bool(_REVIEW.search(heading) or (_REMARKS.search(heading) and not _is_sentence(heading)))


def _is_sentence(heading: str) -> bool:
    return len(heading.split()) > TITLE_WORDS


def _listings(lines: Sequence[Line]) -> Iterator[_Listing]:
    listing = _Listing("")
    last: Line | None = None
    item: int | None = None  # The list number met since the last step.
    for index, line in enumerate(lines):
        item = item if line.item is None else line.item
        if _ANSWER.search(line.heading) or _is_commentary(line.heading):
            yield listing
            listing = _Listing(listing.heading if _is_lead_in(line.heading, listing) else line.heading)
        if not line.steps:
            continue
        if last and listing.steps:
            if item is None and _is_echo(line, last):
                continue
            is_fresh_start = item == 1 or (item is None and line.block != last.block)
            if is_fresh_start and _restarts(listing, lines, index):
                yield listing
                listing = _Listing(listing.heading)
        listing.steps += [PlacedStep(step, line.number) for step in line.steps]
        last, item = line, None
    yield listing


def _is_lead_in(heading: str, listing: _Listing) -> bool:
    """Whether this is a sentence that only brings in the steps of the title above it."""
    return not listing.steps and _is_sentence(heading) and not _SETTLED.search(heading)


def _is_echo(line: Line, last: Line) -> bool:
    """Whether the line says the last step again in a sub-item or a code block, rather than repeats it."""
    return line.steps == last.steps and (line.indent, line.block) != (last.indent, last.block)


def _restarts(listing: _Listing, lines: Sequence[Line], index: int) -> bool:
    """Whether the listing's opening steps come again from this line on."""
    opening = [placed.step for placed in listing.steps[:OPENING_STEPS]]
    coming = (step for later in range(index, len(lines)) for step in lines[later].steps)
    return all(next(coming, None) == step for step in opening)


def _without_stray_steps(lines: Sequence[Line], domain: Domain) -> list[Line]:
    """Steps of unknown actions stay only in a run with known ones, where dropping them could hide a fault."""
    kept: list[Line] = []
    for _, grouped in groupby(lines, key=lambda line: line.block or bool(line.steps)):
        run = list(grouped)
        has_known = any(step.action in domain.actions for line in run for step in line.steps)
        kept += run if has_known else [replace(line, steps=()) if line.steps else line for line in run]
    return kept


def _mentions(text: str, domain: Domain) -> list[PlacedStep]:
    """Every step in running text, for a reply that lists none."""
    found = ((bracketed_step(match), n) for n, line in lines_of(text) for match in STEP.finditer(line))
    return [PlacedStep(step, number) for step, number in found if step and step.action in domain.actions]
