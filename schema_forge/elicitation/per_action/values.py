"""What sampling needs from the stages around it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from schema_forge.llm.replies import Reply
from schema_forge.llm.values import Request
from schema_forge.task.values import Task


@dataclass(frozen=True)
class Finding:
    """What the analysis makes of an action's replies. `notes` are sentences to send back to the models."""

    disagree: bool = False
    notes: tuple[str, ...] = ()


Analysis = Callable[[Sequence[Reply]], Mapping[str, Finding]]
"""From the replies that count so far to a finding for each action. An action left out is settled."""

Approach = Callable[[str, int], str]
"""From an action and a sample's number to the words that tell the model how to go about it."""


@runtime_checkable
class SchemaProposer(Protocol):
    """A model that writes only legal schemas, its own way. It gets no prompt, correction or feedback."""

    def schema_request(self, task: Task, action: str) -> Request: ...
