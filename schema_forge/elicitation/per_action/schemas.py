"""Draws replies for each action and definition until they agree, and sends back what is wrong."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, product

from schema_forge.candidates.definitions import read_definitions
from schema_forge.candidates.eligibility import basis_of, votes
from schema_forge.candidates.reading import Unusable, complaint
from schema_forge.elicitation.per_action.findings import Findings
from schema_forge.elicitation.per_action.prompts import (
    EXPLAIN_FIRST,
    definition_prompt,
    repair_prompt,
    revision_prompt,
    schema_prompt,
)
from schema_forge.elicitation.per_action.values import Analysis, Approach, Finding, SchemaProposer
from schema_forge.elicitation.per_action.worked_examples import WorkedExample, example_choices
from schema_forge.llm.asker import Asker
from schema_forge.llm.correction import Corrector, Exchange
from schema_forge.llm.replies import REPAIR, REVISION, SCHEMA, Reply
from schema_forge.llm.values import Model, Query, Request, user
from schema_forge.task.values import Task

DEFAULT_SAMPLES = 10
ADAPTIVE_SAMPLES = (5, 10, 15)  # for each action and model, after each wave
MAX_REPAIRS = 2
MAX_QUOTED_CHARACTERS = 3000  # from the end of a reply, where its schema is


def sample_schemas(
    task: Task,
    models: Sequence[Model],
    asker: Asker,
    *,
    samples: int | None = None,
    seed: int = 0,
    review: Analysis | None = None,
    approach: Approach | None = None,
) -> list[Reply]:
    """Every reply that this run rests on, corrected ones included; `votes` picks those that count.

    `samples` is the exact number of first replies for each action and model. Without it, `review` decides.
    If the budget runs out, the replies so far are returned, provided that each action has one.
    """
    actions = [action for action in task.actions if action not in task.kept]
    approach = approach or (lambda action, sample: EXPLAIN_FIRST)
    corrector = Corrector(asker.ask_within_budget, slice(-MAX_QUOTED_CHARACTERS, None))
    objection = partial(_objection, task)
    findings = Findings(review, asker.log.path) if review else None
    waves = ADAPTIVE_SAMPLES if findings and samples is None else (samples or DEFAULT_SAMPLES,)
    found: dict[str, Finding] = {}
    usable: list[Exchange] = []
    unsettled = [*actions, *task.undefined]
    for start, stop in pairwise((0, *waves)):
        drawn = corrector.start(
            _jobs(task, models, unsettled, range(start, stop), seed, approach, asker), "Sampling"
        )
        correctable = [each for each in drawn if not isinstance(each.model, SchemaProposer)]
        usable += corrector.repair(correctable, objection, REPAIR, MAX_REPAIRS)
        if findings is None or asker.budget_spent:
            break
        found |= findings.on(unsettled, votes(corrector.replies))
        unsettled = [action for action in unsettled if found[action].disagree]
    doubts = {
        action: revision_prompt(task, action, each.notes) for action, each in found.items() if each.notes
    }
    doubted = [(each, doubts[each.reply.action]) for each in usable if each.reply.action in doubts]
    corrector.repair(corrector.send_back(doubted, REVISION, "Revising"), objection, REPAIR, MAX_REPAIRS)
    if asker.budget_spent:
        if set(actions) - {reply.action for reply in corrector.replies}:
            raise asker.out_of_budget()
        logging.getLogger(__name__).warning("warning: %s", asker.out_of_budget())
    return corrector.replies


def _jobs(
    task: Task,
    models: Sequence[Model],
    actions: Sequence[str],
    samples: range,
    seed: int,
    approach: Approach,
    asker: Asker,
) -> list[Query]:
    """Sample by sample, so that a budget that runs out has been shared among the actions."""
    jobs = []
    for action, model in product(actions, models):
        if action in task.derived:
            if isinstance(model, SchemaProposer):
                continue
            requests = [Request(user(definition_prompt(task, action)), SCHEMA)] * len(samples)
        elif isinstance(model, SchemaProposer):
            requests = [model.schema_request(task, action)] * len(samples)
        else:
            examples = _examples(task, action, model, seed, approach(action, 0), asker)
            prompts = (schema_prompt(task, action, examples, approach(action, sample)) for sample in samples)
            requests = [Request(user(prompt), SCHEMA) for prompt in prompts]
        jobs += [
            (model, _labelled(request, task, action, sample, seed))
            for sample, request in zip(samples, requests, strict=True)
        ]
    return sorted(jobs, key=lambda job: job[1].sample)


def _labelled(request: Request, task: Task, action: str, sample: int, seed: int) -> Request:
    return replace(
        request, kind=SCHEMA, action=action, sample=sample, seed=seed, basis=basis_of(task, action)
    )


def _examples(
    task: Task, action: str, model: Model, seed: int, approach: str, asker: Asker
) -> Sequence[WorkedExample]:
    """Those that the log was begun with, so that a new encoder does not have its replies paid for again."""

    def is_logged(examples: Sequence[WorkedExample]) -> bool:
        request = Request(user(schema_prompt(task, action, examples, approach)), SCHEMA)
        return asker.has_reply((model, _labelled(request, task, action, 0, seed)))

    choices = example_choices(task.describe(action))
    return next(filter(is_logged, choices if asker.log else ()), choices[0])


def _objection(task: Task, reply: Reply) -> str | None:
    name, reason = str(reply.action), complaint(task, reply)
    if name in task.derived:
        found = read_definitions(task, reply).get(name, Unusable("the reply was cut off"))
        reason = found.reason if isinstance(found, Unusable) else None
    return None if reason is None else repair_prompt(task, name, reason)
