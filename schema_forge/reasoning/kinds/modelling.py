"""An action to model. Its key is a reference schema."""

from dataclasses import dataclass

from planners.pddl.values import Action
from planners.pddl.writer import write_action
from schema_forge.candidates.reading import Unusable, read_reply
from schema_forge.elicitation.per_action.prompts import action_in_words, domain_in_words, schema_form
from schema_forge.llm.replies import Reply
from schema_forge.measures.f1 import action_f1
from schema_forge.reasoning.questions import Check
from schema_forge.task.values import Task


@dataclass(frozen=True)
class ModellingQuestion:
    task: Task
    action: str
    reference: Action | None = None

    @property
    def name(self) -> str:
        return f"{self.task.name}/{self.action}"

    @property
    def setting(self) -> str:
        return domain_in_words(self.task)

    @property
    def text(self) -> str:
        return action_in_words(self.action, self.task.describe(self.action))

    @property
    def answer_form(self) -> str:
        return f"End with {schema_form(self.action)}."

    @property
    def uses_key(self) -> bool:
        return self.reference is not None

    is_checked = uses_key

    def check(self, reply: str) -> Check:
        (read,) = read_reply(self.task, Reply(self.action, "", 0, reply)).values()
        if isinstance(read, Unusable):
            return Check(False, "", f"It cannot be used: {read.reason}.")
        answer = write_action(read.schema)
        if self.reference is None:
            return Check(None, answer)
        if action_f1(read.schema, self.reference) == 1:
            return Check(True, answer)
        return Check(False, answer, "A condition or an effect is missing, or is there wrongly.")
