"""Chooses how each model is asked: for the whole domain, or in the published way, one action a prompt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from schema_forge.elicitation.drafting.completion import Drafted, complete_task
from schema_forge.elicitation.drafting.draft_sampler import DEFAULT_DRAFTS, DraftSampler
from schema_forge.elicitation.per_action.feedback import findings
from schema_forge.elicitation.per_action.schemas import sample_schemas
from schema_forge.elicitation.per_action.values import Approach, SchemaProposer
from schema_forge.elicitation.whole_domain.sampler import DomainSampler
from schema_forge.llm.asker import Asker
from schema_forge.llm.replies import Reply
from schema_forge.llm.values import Model
from schema_forge.settings import Settings
from schema_forge.task.values import Evidence, Task


@dataclass(frozen=True)
class Elicitor:
    """The embedded model can only be asked for one thing at a time, whatever `per_action` says.

    `samplers` are those that `schemas` has used, which can go on with their conversations.
    """

    models: Sequence[Model]
    asker: Asker
    settings: Settings
    per_action: bool = False
    samplers: list[DomainSampler] = field(default_factory=list)

    @property
    def is_embedded(self) -> bool:
        return all(isinstance(model, SchemaProposer) for model in self.models)

    @property
    def _whole(self) -> list[Model]:
        """The models that are asked for everything at once."""
        return [model for model in self.models if not (self.per_action or isinstance(model, SchemaProposer))]

    def draft(self, task: Task, drafts: int | None = None) -> tuple[Drafted, list[Reply]]:
        """The completed task, and the replies that it rests on."""
        if self._whole:
            models = self._whole if drafts else self._whole[:1]
            sampler = DraftSampler(models, self.asker, drafts or 1, self.settings.seed, at_once=True)
        else:
            sampler = DraftSampler(self.models, self.asker, drafts or DEFAULT_DRAFTS, self.settings.seed)
        return complete_task(task, sampler), sampler.replies

    def schemas(
        self, drafted: Drafted, evidence: Evidence, samples: int | None, approach: Approach | None
    ) -> list[Reply]:
        task, replies = drafted.task, []
        if self._whole:
            sampler = DomainSampler(task, evidence, self.asker, self.settings)
            for job in sampler.jobs(self._whole[0], 0) if drafted.reply else ():
                self.asker.adopt(job, drafted.reply)
            replies += sampler.sample(self._whole, samples)
            self.samplers.append(sampler)
        if others := [model for model in self.models if model not in self._whole]:
            # An explicit number of samples is the whole bill, so nothing is then sent back for revision.
            review = partial(findings, task) if samples is None else None
            replies += sample_schemas(
                task,
                others,
                self.asker,
                samples=samples,
                seed=self.settings.seed,
                review=review,
                approach=approach,
            )
        return replies
