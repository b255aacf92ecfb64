"""Draws whole domains until they agree in behaviour, and sends back what is wrong with them."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice

from planners.pddl.values import Problem
from schema_forge.candidates.building import build_library
from schema_forge.candidates.definitions import read_definitions, with_definitions
from schema_forge.candidates.eligibility import corrected, domain_basis, votes
from schema_forge.candidates.notes import read_notes
from schema_forge.candidates.reading import Unusable, read_reply
from schema_forge.elicitation.whole_domain.behaviour import disputed_actions
from schema_forge.elicitation.whole_domain.excerpts import MAX_PROBLEMS
from schema_forge.elicitation.whole_domain.findings import domain_of, unsolved
from schema_forge.elicitation.whole_domain.prompts import (
    domain_prompt,
    findings_prompt,
    refusals_prompt,
    repair_prompt,
)
from schema_forge.elicitation.whole_domain.task_text import verdict_lines
from schema_forge.evidence.traces import same_problem
from schema_forge.llm.asker import Asker
from schema_forge.llm.correction import Corrector, Exchange
from schema_forge.llm.relay import Relay
from schema_forge.llm.replies import FILTERED, REPAIR, REVISION, SCHEMA, Reply
from schema_forge.llm.values import CUT_OFF, Model, Query, Request, user
from schema_forge.settings import Settings
from schema_forge.support.hashing import digest
from schema_forge.task.answers import solvability
from schema_forge.task.values import CheckerVerdict, Evidence, SolvableExample, Task

# About 6,000 tokens of reply, which every hosted model allows.
MAX_ACTIONS_A_REPLY = 40
# Past this, the token limit is too low for any reply, and each further request would be wasted.
MAX_HALVINGS = 2
MAX_REPAIRS = 2
MAX_FINDINGS = 3
MAX_QUOTED_CHARACTERS = 40_000


class DomainSampler:
    """A request's topic is the task's wording, so new problems, examples and answers buy no new replies."""

    def __init__(self, task: Task, evidence: Evidence, asker: Asker, settings: Settings) -> None:
        self.task, self.evidence, self.asker, self.settings = task, evidence, asker, settings
        self.actions = [action for action in task.actions if action not in task.kept]
        self._first: list[Exchange] = []
        self._corrector = Corrector(asker.ask_within_budget, slice(-MAX_QUOTED_CHARACTERS, None))

    def sample(self, models: Sequence[Model], samples: int | None = None) -> list[Reply]:
        """Every reply that this run rests on, corrected ones included; `votes` picks those that count.

        `samples` is the exact number of first replies from each model. Without it there are two in all, or
        one from each model, and one more for the actions on which they differ. The relay is asked once.
        """
        if not self.actions:
            return []
        is_alone = len(models) == 1 and not isinstance(models[0], Relay)
        count = samples or 1 + is_alone
        exchanges = self._draw([job for n in range(count) for model in models for job in self.jobs(model, n)])
        if samples is None:
            self._first = [each for each in exchanges if not isinstance(each.model, Relay)]
            self._revise_unsolved(exchanges)
            voting = votes(self._replies())
            library = build_library(self.task, voting)
            defined, _ = with_definitions(self.task, voting)
            if disputed := disputed_actions(defined, library.candidates):
                self._draw(list(self.jobs(models[0], count, disputed)))
        if self.asker.budget_spent:
            if set(self.actions) - {action for reply in self._replies() for action in reply.actions or ()}:
                raise self.asker.out_of_budget()
            logging.getLogger(__name__).warning("warning: %s", self.asker.out_of_budget())
        return self._replies()

    def revise_refused(self, verdicts: Sequence[CheckerVerdict]) -> list[Reply]:
        """Sends a checker's refusals back to the first samples, and returns the new replies.

        Nothing is sent if the user fixed the number of samples, nor to the relay, which would stop the run.
        """
        known = {reply.request for reply in self._replies()}
        objection = refusals_prompt(verdict_lines(self.task, verdicts))
        latest = [self._latest(each) for each in self._first]
        self._repair(self._send_back(latest, [(each, objection) for each in latest], REVISION))
        return [reply for reply in self._replies() if reply.request not in known]

    @property
    def can_revise(self) -> bool:
        return bool(self._first)

    def jobs(
        self, model: Model, sample: int, actions: Sequence[str] = (), size: int = MAX_ACTIONS_A_REPLY
    ) -> Iterator[Query]:
        """The requests for one sample: as few as there can be, of about equal size."""
        wanted, basis = actions or self.actions, domain_basis(self.task)
        parts = -(-len(wanted) // size)
        for part in range(parts):
            asked = tuple(wanted[part * len(wanted) // parts : (part + 1) * len(wanted) // parts])
            prompt = domain_prompt(self.task, self.evidence, asked, self.settings.assume_solvable)
            request = Request(user(prompt), SCHEMA, sample=sample, seed=self.settings.seed, basis=basis)
            yield model, replace(request, actions=asked, topic=digest(basis, asked))

    def _replies(self) -> list[Reply]:
        return list({reply.request: reply for reply in self._corrector.replies}.values())

    def _draw(self, jobs: Sequence[Query], halvings: int = MAX_HALVINGS) -> list[Exchange]:
        """A reply that ran out of tokens is asked for again in halves, as a correction would run out too."""
        whole, halves = [], list[Query]()
        for each in self._corrector.start(jobs, "Writing the domain"):
            asked = each.request.actions or ()
            is_too_long = each.reply.finish_reason == CUT_OFF and len(asked) > 1
            if is_too_long and halvings and (lacking := self._lacking(each)):
                size = -(-len(asked) // 2)
                halves += self.jobs(each.model, each.request.sample, lacking, size)
            else:
                whole.append(self._latest(each))
        return self._repair(whole) + (self._draw(halves, halvings - 1) if halves else [])

    def _latest(self, exchange: Exchange) -> Exchange:
        """With every correction in the log, also one that today's problems would not call for."""
        chain = self.asker.log.corrections_of(exchange.reply)
        self._corrector.replies += chain
        return replace(exchange, reply=reduce(corrected, chain, exchange.reply))

    def _faults(self, exchange: Exchange) -> dict[str | None, str]:
        read = [
            *read_reply(self.task, exchange.reply).items(),
            *read_definitions(self.task, exchange.reply).items(),
        ]
        return {action: each.reason for action, each in read if isinstance(each, Unusable)}

    def _lacking(self, exchange: Exchange) -> list[str]:
        faults = self._faults(exchange)
        return [action for action in exchange.request.actions or () if faults.keys() & {None, action}]

    def _repair(self, exchanges: list[Exchange]) -> list[Exchange]:
        for _ in range(MAX_REPAIRS):
            objections = [
                (each, repair_prompt(faults))
                for each in exchanges
                if each.reply.finish_reason != FILTERED
                and self._count(each, REPAIR) < MAX_REPAIRS
                and (faults := self._faults(each))
            ]
            exchanges = self._send_back(exchanges, objections, REPAIR)
        return exchanges

    def _count(self, exchange: Exchange, kind: str) -> int:
        """How many corrections of this kind the sample has had, in any run."""
        own = (exchange.reply.model, exchange.reply.address, exchange.reply.sample, exchange.reply.actions)
        return sum(
            reply.kind == kind and (reply.model, reply.address, reply.sample, reply.actions) == own
            for reply in self._replies()
        )

    def _revise_unsolved(self, exchanges: list[Exchange]) -> None:
        """Tells each sample, once, of the problems that it leaves without a plan unawares."""
        samples = defaultdict(list)
        for each in exchanges:
            samples[each.model, each.request.sample].append(each)
        objections = []
        for parts in samples.values():
            replies = [each.reply for each in parts]
            domain = domain_of(self.task, replies)
            if domain and not any(self._count(each, REVISION) for each in parts):
                found = unsolved(domain, self._expected_to_be_solvable(replies))
                if findings := list(islice(found, MAX_FINDINGS)):
                    objections += [(each, findings_prompt(findings)) for each in parts]
        self._repair(self._send_back([each for each, _ in objections], objections, REVISION))

    def _expected_to_be_solvable(self, replies: Sequence[Reply]) -> Iterator[Problem]:
        """The user's word counts first, and then the reply's."""
        claims = solvability(self.task, self.evidence)
        foreseen = {name for reply in replies for name in read_notes(reply.text, self.task).impossible}
        for problem in self.task.problems[:MAX_PROBLEMS]:
            said = (
                isinstance(each, SolvableExample) for each in claims if same_problem(each.problem, problem)
            )
            if next(said, self.settings.assume_solvable or problem.name not in foreseen):
                yield problem

    def _send_back(
        self,
        exchanges: list[Exchange],
        objections: Sequence[tuple[Exchange, str]],
        kind: str,
    ) -> list[Exchange]:
        """All the exchanges, with the corrections that these objections bring."""
        self._corrector.send_back(objections, kind)
        return [self._latest(each) for each in exchanges]
