"""The cues from which the model of literals works out how likely each possible part of an action is.

A part that some reply wrote has one set of cues, and any other has those that start with "unwritten". A cue
whose name starts with that of a step belongs to the step. Only those of `names` and `encoder` read words.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import islice
from math import exp, tanh
from statistics import fmean

from planners.pddl.literals import Literal, Role
from planners.pddl.values import EQUALS, Action, Atom
from schema_forge.candidates.matching import best_matching, hits
from schema_forge.candidates.values import Library
from schema_forge.inference.beliefs import EVEN_ODDS, Part
from schema_forge.inference.priors import UNWRITTEN_CUE, possible_literals, shape_cues
from schema_forge.inference.survey import Survey
from schema_forge.inference.suspicions import suspected

SUSPECTED = f"{UNWRITTEN_CUE}suspicions"
NEVER_HOLDS = "needs what never holds"
# An action with more possible literals than this has each of them too unlikely to matter.
MAX_UNWRITTEN = 4_000
# Units of the cues, whose weights are fitted: a large change of score, and a large gap in coherence.
MARGIN_UNIT, COHERENCE_UNIT = 0.05, 0.25

Cue = tuple[str, float]
CueTable = dict[str, dict[Part, dict[str, float]]]
# What each literal adds to the score of a schema, given the schema with it and without it.
Margins = Callable[[Sequence[tuple[Action, Action]]], Sequence[float]]
# How far an action's words name a predicate.
SharedWords = Callable[[str, str], float]


def gather_cues(survey: Survey, library: Library, words: SharedWords, margins: Margins | None) -> CueTable:
    table: CueTable = {}
    pairs: dict[tuple[str, Part], tuple[Action, Action]] = {}
    for action, poll in survey.polls.items():
        draft, judge = survey.drafts[action], _ActionCues(survey, action, words)
        table[action] = {part: dict(judge.written(part)) for part in poll.parts}
        suspicions = suspected(draft, library.candidates[action])
        for part in dict.fromkeys((*judge.possible, *suspicions)):
            if part not in draft.support:
                cues = judge.unwritten(part, suspicions)
                table[action][part] = {UNWRITTEN_CUE + name: value for name, value in cues if value}
        for part in (part for part in poll.parts if isinstance(part, Literal) and margins):
            rest = [each for each in draft.likely if each != part]
            rivals = judge.rivals(part)
            instead = [each for each in rest if each not in rivals]
            pairs[action, part] = draft.schema([*instead, part]), draft.schema(rest)
    for (action, part), margin in zip(pairs, margins(list(pairs.values())) if margins else (), strict=True):
        # Bounded, as a user's scorer may have any scale.
        table[action][part]["encoder"] = tanh(margin / MARGIN_UNIT)
    return table


class _ActionCues:
    def __init__(self, survey: Survey, action: str, words: SharedWords) -> None:
        self.survey, self.action, self.draft = survey, action, survey.drafts[action]
        poll = survey.polls[action]
        self.plain = poll.smoothed_log_odds(lambda _: 1.0)
        self.weighted = {
            "reliability": poll.smoothed_log_odds(survey.reliability),
            "whole replies": poll.smoothed_log_odds(
                lambda each: exp(survey.coherence(each) / COHERENCE_UNIT)
            ),
        }
        self.words = cache(partial(words, action))
        self.can_meet = cache(lambda *parts: survey.facts.can_meet(parts, self.draft.types))

    @cached_property
    def possible(self) -> list[Literal]:
        """A literal of a durative action would need a time, so none is guessed."""
        if self.draft.durations:
            return []
        return list(islice(possible_literals(self.draft, list(Role), {}), MAX_UNWRITTEN))

    def written(self, part: Part) -> Iterator[Cue]:
        yield "bias", 1.0
        yield "votes", self.plain[part]
        yield from ((name, odds[part] - self.plain[part]) for name, odds in self.weighted.items())
        if isinstance(part, Literal) and part.atom.predicate != EQUALS:
            if part.role is Role.NEEDS:
                yield "needs what it adds", self.draft.support.get(Literal(Role.ADDS, part.atom), 0.0)
                yield (
                    "needs what no other mentions",
                    self._is_unmentioned(part.atom) and not self.rivals(part),
                )
                yield NEVER_HOLDS, not self.can_meet(part)
            if part.role.is_condition and self.can_meet(part):
                yield (
                    "never with the rest",
                    self.can_meet(*self._agreed) and not self.can_meet(*self._agreed, part),
                )

    def unwritten(self, part: Part, suspicions: Mapping[Part, float]) -> Iterator[Cue]:
        yield "bias", 1.0
        yield "suspicions", suspicions.get(part, 0.0)
        yield part.role.value, 1.0
        if not isinstance(part, Literal) or part.atom.predicate == EQUALS:
            return
        role, atom = part.role, part.atom
        yield from shape_cues(self.draft, part)
        yield "never holds", not self.can_meet(Literal(Role.NEEDS, atom))
        if role.is_condition:
            yield "names", self.words(atom.predicate)
            yield "no other mentions it", self._is_unmentioned(atom)
            yield "variants", role is Role.FORBIDS and atom in self._special_cases

    def rivals(self, literal: Literal) -> list[Literal]:
        """The commoner literals that differ from it in their arguments, and that its writers mostly lack."""
        support, ballots = self.draft.support, self.survey.polls[self.action].ballots
        return [
            each
            for each in self.draft.likely_literals
            if (each.role, each.atom.predicate) == (literal.role, literal.atom.predicate)
            and support[each] > support[literal]
            and fmean(each in ballot.parts for ballot in ballots if literal in ballot.parts) < EVEN_ODDS
        ]

    def _is_unmentioned(self, atom: Atom) -> bool:
        return len(self.survey.drafts) > 1 and self.survey.mentions[atom.predicate] <= {self.action}

    @cached_property
    def _agreed(self) -> list[Literal]:
        support = self.draft.support
        return [
            each for each in self.draft.likely_literals if support[each] > EVEN_ODDS and self.can_meet(each)
        ]

    @cached_property
    def _special_cases(self) -> set[Atom]:
        """The one further fact that another action needs for the same trade: it is there for that case."""
        own, found = dict.fromkeys(self.draft.likely_literals, 1.0), set()
        kinds = {(each.role, each.atom.predicate) for each in own}
        for other in self.survey.drafts.values():
            effects = [each for each in other.likely_literals if not each.role.is_condition]
            trades = len({each.role for each in effects}) == 2
            if trades and all((each.role, each.atom.predicate) in kinds for each in effects):
                theirs = list(hits(other.likely_literals, best_matching(other.likely_literals, own)))
                fitting = (each for each in theirs if each not in own and self.draft.fits([each]))
                extra = list(filter(self.can_meet, fitting))
                needed = {each for each in self._agreed if each.role.is_condition}
                if [each.role for each in extra] == [Role.NEEDS] and needed.issubset(theirs):
                    found.add(extra[0].atom)
        return found
