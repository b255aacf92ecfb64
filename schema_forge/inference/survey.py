"""The draft that the votes alone make of a domain, against which each part is then judged."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import fmean

from planners.pddl.formulas import atoms
from schema_forge.inference.beliefs import Belief, Beliefs, Part
from schema_forge.inference.coherence import consistent
from schema_forge.inference.facts import Facts, Types, outline_of
from schema_forge.inference.untyped import types_stated_as_facts, with_types_as_conditions
from schema_forge.inference.votes import Ballot, Poll, reliability, with_synonyms_pooled
from schema_forge.task.values import Task


class Survey:
    """`polls` holds the actions that were voted on, and `drafts` those and the `written` ones."""

    def __init__(self, task: Task, polls: Mapping[str, Poll], written: Beliefs) -> None:
        self.task = task
        types = types_stated_as_facts(task)
        polls = {action: with_types_as_conditions(poll, types) for action, poll in polls.items()}
        first = self._drafts(polls)
        self.facts = Facts(task, outline_of({**first, **written}))
        self.polls = {
            action: with_synonyms_pooled(poll, partial(self.facts.meaning, types=first[action].types))
            for action, poll in polls.items()
        }
        self.drafts = {**self._drafts(self.polls), **written}
        self.reliability = reliability(self.polls)
        self._coherence = self._coherence_of_replies()
        # The actions that mention each predicate.
        self.mentions: dict[str, set[str]] = defaultdict(set)
        for action, draft in self.drafts.items():
            for atom in (atom for part in draft.likely for atom in atoms(part.formula)):
                self.mentions[atom.predicate].add(action)

    def coherence(self, ballot: Ballot) -> float:
        """The share of its actions that the ballot's reply, taken as a whole, could ever apply."""
        return self._coherence.get(ballot.reply, fmean(self._coherence.values() or [1.0]))

    def _drafts(self, polls: Mapping[str, Poll]) -> dict[str, Belief]:
        drafts = {}
        for action, poll in polls.items():
            shares = poll.shares()
            drafts[action] = consistent(
                Belief(action, self.task.vocabulary, poll.variables, poll.readings, shares, shares)
            )
        return drafts

    def _coherence_of_replies(self) -> dict[int | None, float]:
        replies: dict[int, dict[str, tuple[Types, Sequence[Part]]]] = defaultdict(dict)
        for action, poll in self.polls.items():
            for ballot in poll.ballots:
                if ballot.reply is not None:
                    parts = [part for part in poll.parts if part in ballot.parts]
                    replies[ballot.reply][action] = (self.drafts[action].types, parts)
        found: dict[int | None, float] = {}
        for reply, own in replies.items():
            if len(own) > 1:
                facts = Facts(self.task, outline_of(self.drafts) | own)
                found[reply] = fmean(facts.can_meet(parts, types) for types, parts in own.values())
        return found
