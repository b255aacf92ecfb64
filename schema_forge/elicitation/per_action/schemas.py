"""Draws replies for each action until they agree, and sends back what is wrong with them."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from schema_forge.candidates.eligibility import basis_of, votes
from schema_forge.candidates.reading import complaint
from schema_forge.elicitation.per_action.findings import Findings
from schema_forge.elicitation.per_action.prompts import (
    EXPLAIN_FIRST,
    repair_prompt,
    revision_prompt,
    schema_prompt,
)
from schema_forge.elicitation.per_action.values import Analysis, Approach, Finding, SchemaProposer
from schema_forge.elicitation.per_action.worked_examples import nearest_examples
from schema_forge.llm.asker import Asker
from schema_forge.llm.replies import FILTERED, REPAIR, REVISION, SCHEMA, Reply
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.values import Model, Request, user
from schema_forge.task.values import Task

DEFAULT_SAMPLES = 10
ADAPTIVE_SAMPLES = (5, 10, 15)  # for each action and model, after each wave
MAX_REPAIRS = 2
MAX_QUOTED_CHARACTERS = 3000  # a reply that ran on must not fill the model's context when it goes back


@dataclass(frozen=True)
class _Draw:
    """One sample of one model: its first request, and its latest reply."""

    model: Model
    request: Request
    reply: Reply


def sample_schemas(
    task: Task,
    models: Sequence[Model],
    asker: Asker,
    *,
    samples: int | None = None,
    seed: int = 0,
    review: Analysis | None = None,
    approach: Approach = lambda action, sample: EXPLAIN_FIRST,
) -> list[Reply]:
    """Every reply that this run rests on, corrected ones included; `votes` picks those that count.

    `samples` is the exact number of first replies for each action and model. Without it, `review` decides.
    If the budget runs out, the replies so far are returned, provided that each action has one.
    """
    actions = [action for action in task.actions if action not in task.kept]
    sampler = _Sampler(task, models, asker, seed, approach)
    findings = Findings(review, asker.log.path) if review else None
    waves = ADAPTIVE_SAMPLES if findings and samples is None else (samples or DEFAULT_SAMPLES,)
    found: dict[str, Finding] = {}
    unsettled = actions
    for start, stop in zip((0, *waves), waves, strict=False):
        sampler.draw(unsettled, range(start, stop))
        if findings is None or asker.budget_spent:
            break
        found |= findings.on(unsettled, votes(sampler.replies))
        unsettled = [action for action in unsettled if found[action].disagree]
    sampler.revise({action: finding.notes for action, finding in found.items() if finding.notes})
    if asker.budget_spent:
        if set(actions) - {reply.action for reply in sampler.replies}:
            raise asker.out_of_budget()
        logging.getLogger(__name__).warning("warning: %s", asker.out_of_budget())
    return sampler.replies


class _Sampler:
    def __init__(
        self, task: Task, models: Sequence[Model], asker: Asker, seed: int, approach: Approach
    ) -> None:
        self.replies: list[Reply] = []
        self._task = task
        self._models = models
        self._asker = asker
        self._seed = seed
        self._approach = approach
        self._draws: list[_Draw] = []

    def draw(self, actions: Sequence[str], samples: range) -> None:
        # Sample by sample, so that a budget that runs out has been shared among the actions.
        requests = [
            (model, self._requests(action, model, samples)) for action in actions for model in self._models
        ]
        jobs = [(model, own[position]) for position in range(len(samples)) for model, own in requests]
        replies = self._ask(jobs, "Sampling")
        draws = [_Draw(*job, reply) for job, reply in zip(jobs, replies, strict=True) if reply]
        self._repair([draw for draw in draws if not isinstance(draw.model, SchemaProposer)])

    def revise(self, notes: Mapping[str, Sequence[str]]) -> None:
        doubted = [
            (draw, revision_prompt(action, notes[action]))
            for draw in self._draws
            if (action := str(draw.reply.action)) in notes
        ]
        self._repair(self._send_back(doubted, REVISION, "Revising"))

    def _requests(self, action: str, model: Model, samples: range) -> list[Request]:
        if isinstance(model, SchemaProposer):
            requests = [model.schema_request(self._task, action)] * len(samples)
        else:
            examples = nearest_examples(self._task.describe(action))
            prompts = (
                schema_prompt(self._task, action, examples, self._approach(action, n)) for n in samples
            )
            requests = [Request(user(prompt), SCHEMA) for prompt in prompts]
        basis = basis_of(self._task, action)
        return [
            replace(request, kind=SCHEMA, action=action, sample=sample, seed=self._seed, basis=basis)
            for sample, request in zip(samples, requests, strict=True)
        ]

    def _repair(self, draws: Sequence[_Draw]) -> None:
        """Keeps the usable draws, and sends the others back."""
        for repairs_left in range(MAX_REPAIRS, -1, -1):
            faulty = []
            for draw in draws:
                if draw.reply.finish_reason == FILTERED:
                    continue  # a correction repeats the prompt, and would be blocked too
                if (reason := complaint(self._task, draw.reply)) is None:
                    self._draws.append(draw)
                elif repairs_left:
                    faulty.append((draw, repair_prompt(str(draw.reply.action), reason)))
            draws = self._send_back(faulty, REPAIR, "Correcting")

    def _send_back(self, answers: Sequence[tuple[_Draw, str]], kind: str, label: str) -> list[_Draw]:
        jobs = [
            (draw.model, draw.request.follow_up(_quotable(draw.reply), text, kind)) for draw, text in answers
        ]
        replies = self._ask(jobs, label)
        return [
            replace(draw, reply=reply) for (draw, _), reply in zip(answers, replies, strict=True) if reply
        ]

    def _ask(self, jobs: Sequence[tuple[Model, Request]], label: str) -> Iterable[Reply | None]:
        replies = self._asker.ask_within_budget(jobs, label)
        self.replies += filter(None, replies)
        return replies


def _quotable(reply: Reply) -> Reply:
    return replace(reply, text=without_thinking(reply.text)[-MAX_QUOTED_CHARACTERS:])
