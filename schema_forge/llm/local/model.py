"""The embedded model as a `Model`. It loads at its first request, so a resumed run loads nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import InputError
from planners.pddl.writer import write_action
from schema_forge.llm.local.features import ActionCues, cues_of
from schema_forge.llm.local.probe import PROBED_MODEL, read_logits
from schema_forge.llm.local.proposer import proposer_from, shipped_weights
from schema_forge.llm.local.questions import Questions, questions_about
from schema_forge.llm.replies import SCHEMA, Tokens
from schema_forge.llm.values import Completion, Request
from schema_forge.support.hashing import digest
from schema_forge.task.values import Task

if TYPE_CHECKING:
    from schema_forge.llm.local.engine import Transformer

DEFAULT_MODEL = PROBED_MODEL
REPLIES_AT_ONCE = 8
EXTRA_MODULES = {"torch", "transformers", "llguidance", "huggingface_hub"}
WAYS_FORWARD = """the embedded model is not installed. You can
  install it:               pip install ".[local]", in your clone of Schema Forge
    without CUDA's 5 GB:    pip install uv && uv pip install --torch-backend=cpu ".[local]"
  paste prompts in a chat:  --relay
  name another model:       --model NAME, with --base-url URL for a server of your own
  replay recorded replies:  schema-forge run TASK --responses FILE"""


@dataclass(frozen=True)
class SchemaOrder:
    """The constraint of a request for a schema, which is drawn by the proposer and not written as text.

    It leaves out the task's other actions, which only serve as a contrast: an edit to one outdates no other.
    """

    action: str
    questions: Questions
    proposer: str  # a hash of its weights, so that new ones outdate the logged replies


class EmbeddedModel:
    """`source` is a model's id on the hub, or its folder. A text as a constraint is a regular expression."""

    concurrency = 1

    def __init__(self, source: str = DEFAULT_MODEL) -> None:
        self.name = Path(source).resolve().name if Path(source).is_dir() else source
        self._source = source
        self._tasks: dict[SchemaOrder, Task] = {}
        self._read_task: Task | None = None
        self._cues: dict[str, ActionCues] = {}

    @cached_property
    def settings(self) -> str:
        """New weights in the user's folder outdate the logged replies."""
        return digest([file.stat().st_mtime for file in sorted(Path(self._source).glob("*.safetensors"))])

    def schema_request(self, task: Task, action: str) -> Request:
        if not task.vocabulary.predicates:
            raise InputError("the task has no predicates, so no schema can be written")
        proposer = digest(shipped_weights()["terms.outer"].tobytes())
        order = SchemaOrder(action, questions_about(task, action), proposer)
        self._tasks[order] = task
        return Request((), SCHEMA, constraint=order)

    def complete(self, request: Request) -> Completion:
        return next(self.complete_batch([request]))[1]

    def complete_batch(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        alike: dict[Request, list[int]] = {}
        for position, request in enumerate(requests):
            if isinstance(request.constraint, SchemaOrder):
                yield position, self._propose(request.constraint, request.draw)
            else:
                alike.setdefault(replace(request, sample=0, seed=0), []).append(position)
        for request, positions in alike.items():
            for start in range(0, len(positions), REPLIES_AT_ONCE):
                batch = positions[start : start + REPLIES_AT_ONCE]
                seeds = [requests[position].draw for position in batch]
                yield from zip(batch, self._engine.reply(request, seeds), strict=True)

    def _propose(self, order: SchemaOrder, seed: int) -> Completion:
        tokens = Tokens()
        if (task := self._tasks[order]) is not self._read_task:
            questions = [questions_about(task, action) for action in task.actions]
            logits, tokens = read_logits(self._engine, questions)
            self._read_task, self._cues = task, cues_of(task, logits)
        cues = self._cues[order.action]
        # Actions that shared their random numbers would all make the same slips in the same sample.
        schema = proposer_from(shipped_weights()).propose(cues, int(digest(seed, order.action), 16))
        return Completion(write_action(schema), tokens, "stop")

    @cached_property
    def _engine(self) -> "Transformer":
        try:
            from schema_forge.llm.local.engine import Transformer
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] not in EXTRA_MODULES:
                raise
            raise InputError(WAYS_FORWARD) from None
        return Transformer(self._source)
