"""Counts the votes for each part of each action, once the replies' variables are aligned."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean

from planners.pddl.literals import Literal, literals_in
from planners.pddl.values import TypedName
from schema_forge.candidates.values import Candidate, Library, Vote
from schema_forge.inference.alignment import align
from schema_forge.inference.beliefs import Clause, Part, Reading, log_odds
from schema_forge.inference.forms import rule_of
from schema_forge.task.values import Sources, Task

# What is left of a faulty schema counts for this much of a sound one.
REMAINS_WEIGHT = 0.5
# How sharply a model's agreement with the consensus sets the weight of its votes.
RELIABILITY_POWER = 4


@dataclass(frozen=True, slots=True)
class Ballot:
    """One reply's parts. The ballots of a whole-domain reply share their `reply`."""

    parts: frozenset[Part]
    model: str
    weight: float
    abstains: frozenset[str] = frozenset()
    reply: int | None = None


@dataclass(frozen=True)
class Poll:
    """The ballots on one action. `parts` is every part that a reply wrote, in the order of the replies."""

    variables: tuple[TypedName, ...]
    readings: tuple[Reading, ...]
    parts: tuple[Part, ...]
    ballots: tuple[Ballot, ...]
    sources: Sources

    def shares(self, trust: Callable[[Ballot], float] = lambda _: 1.0) -> dict[Part, float]:
        """Each part's share of the ballots that have a say on it."""
        votes: dict[Part, float] = defaultdict(float)
        silent: dict[Part, float] = defaultdict(float)
        total = 0.0
        for ballot in self.ballots:
            weight = ballot.weight * trust(ballot)
            total += weight
            for part in ballot.parts:
                votes[part] += weight
            for part in set(self.parts) - ballot.parts if ballot.abstains else ():
                if isinstance(part, Literal) and part.atom.predicate in ballot.abstains:
                    silent[part] += weight
        return _pool_clauses({part: min(1.0, votes[part] / (total - silent[part])) for part in self.parts})

    def smoothed_log_odds(self, trust: Callable[[Ballot], float]) -> dict[Part, float]:
        """Of each part's share, with the Jeffreys prior of half a vote for it and half against."""
        count = self.turnout
        return {part: log_odds((p * count + 0.5) / (count + 1)) for part, p in self.shares(trust).items()}

    @property
    def turnout(self) -> float:
        return sum(ballot.weight for ballot in self.ballots)

    @property
    def novelty(self) -> float:
        """The Good-Turing estimate: parts that one reply wrote tell how many are yet to be written."""
        seen = Counter(part for ballot in self.ballots for part in ballot.parts)
        return list(seen.values()).count(1) / (self.turnout + 1) if len(self.ballots) > 1 else 0.0


def hold_polls(task: Task, library: Library, passed: Mapping[str, Sequence[int]]) -> dict[str, Poll]:
    """A poll for each action that has a candidate, among those that `passed` the filter."""
    return {
        action: _poll(task, library, action, passed[action])
        for action, candidates in library.candidates.items()
        if candidates and action not in task.kept
    }


def with_synonyms_pooled(poll: Poll, meaning: Callable[[Literal], Hashable]) -> Poll:
    """Of the conditions that mean the same, the commonest gets the votes of all."""
    synonyms: dict[Hashable, list[Part]] = defaultdict(list)
    for part in poll.parts:
        if isinstance(part, Literal) and part.role.is_condition:
            synonyms[meaning(part)].append(part)
    shares = poll.shares()
    chosen = {part: max(forms, key=shares.__getitem__) for forms in synonyms.values() for part in forms}

    def reworded(parts: Collection[Part]) -> tuple[Part, ...]:
        """A reply that has both wordings keeps both."""
        return tuple(
            dict.fromkeys(part if chosen.get(part, part) in parts else chosen[part] for part in parts)
        )

    ballots = tuple(replace(each, parts=frozenset(reworded(each.parts))) for each in poll.ballots)
    return replace(
        poll,
        readings=tuple(replace(each, parts=reworded(each.parts)) for each in poll.readings),
        parts=tuple(part for part in poll.parts if any(part in each.parts for each in ballots)),
        ballots=ballots,
    )


def reliability(polls: Mapping[str, Poll]) -> Callable[[Ballot], float]:
    """How closely a ballot's model, and its whole reply, agree with the consensus."""
    by_model: dict[str, list[float]] = defaultdict(list)
    by_reply: dict[int | None, list[float]] = defaultdict(list)
    for poll in polls.values():
        consensus = {part for part, share in poll.shares().items() if share >= 0.5}
        for ballot in poll.ballots:
            agreement = (2 * len(ballot.parts & consensus) + 1) / (len(ballot.parts) + len(consensus) + 1)
            by_model[ballot.model].append(agreement)
            by_reply[ballot.reply].append(agreement)

    @cache
    def trust(model: str, reply: int | None) -> float:
        own = by_reply[reply] if reply is not None and len(by_reply[reply]) > 1 else []
        return fmean([fmean(by_model[model]), *own]) ** RELIABILITY_POWER

    return lambda ballot: trust(ballot.model, ballot.reply)


def _poll(task: Task, library: Library, action: str, passed: Sequence[int]) -> Poll:
    candidates = [library.candidates[action][position] for position in passed]
    votes = [vote for each in candidates for vote in each.votes]
    faulty = [(each, each.remains) for each in library.rejections if each.action == action and each.remains]
    fragments = [Candidate(remains.schema, (Vote(each.model, each.sample, -1),)) for each, remains in faulty]
    variables, readings = align([*candidates, *fragments], task.vocabulary)
    ballots = [
        Ballot(frozenset(reading.parts), vote.model, 1.0, reply=vote.reply)
        for each, reading in zip(candidates, readings, strict=False)
        for vote in each.votes
    ] + [
        Ballot(frozenset(reading.parts), rejection.model, REMAINS_WEIGHT, remains.misused)
        for (rejection, remains), reading in zip(faulty, readings[len(candidates) :], strict=True)
    ]
    return Poll(
        variables,
        tuple(replace(each, candidate=position) for position, each in zip(passed, readings, strict=False)),
        tuple(dict.fromkeys(part for reading in readings for part in reading.parts)),
        tuple(ballots),
        Sources(
            len(votes),
            len({vote.model for vote in votes}),
            len(task.actions[action].split()),
            _flawed(library),
        ),
    )


def _flawed(library: Library) -> float:
    votes = [vote for own in library.candidates.values() for each in own for vote in each.votes]
    rejected = len(library.rejections)
    return round((rejected + sum(bool(vote.repairs) for vote in votes)) / max(1, rejected + len(votes)), 3)


def _pool_clauses(shares: dict[Part, float]) -> dict[Part, float]:
    """Clauses over the same predicates count as wordings of one rule: the commonest gets all their votes."""
    forms: dict[object, list[Part]] = defaultdict(list)
    for part in shares:
        if isinstance(part, Clause) and rule_of(part) is None:
            literals = list(literals_in(part.formula, part.role))
            main = [each for each in literals if each.role.is_condition == part.role.is_condition]
            forms[part.role, frozenset((each.role, each.atom.predicate) for each in main)].append(part)
    pooled = dict(shares)
    for rivals in forms.values():
        total = sum(shares[part] for part in rivals)
        # Above 1, replies write several of them together, so they are not rivals.
        if total <= 1 + 1e-9:
            pooled[max(rivals, key=shares.__getitem__)] = min(1.0, total)
    return pooled
