"""What the page needs of a review, beside its result. The template is `result/page/templates/review.html`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from urllib.parse import urlencode

from planners.pddl.values import Problem
from schema_forge.result.values import Doubt, Result
from schema_forge.review.corrections import Proposal
from schema_forge.review.news import answer_in_words
from schema_forge.review.objections import plan_question, rejection
from schema_forge.review.questions import IF_IT_CAN, rule_questions, unsolved_questions
from schema_forge.review.rules import rule_question
from schema_forge.review.values import PAGE, Choice, Question
from schema_forge.support.hashing import digest
from schema_forge.task.answers import entry_of
from schema_forge.task.values import Answer, RuleAnswer

MAX_QUESTIONS = 2
MAX_CHOICES = 5 * PAGE


@dataclass(frozen=True)
class Notice:
    """What came of the last form. It stands in the card of its `problem`, or else among the answers."""

    lines: Sequence[str]
    problem: str | None = None
    is_error: bool = False
    can_undo: bool = False


@dataclass(frozen=True)
class Why:
    """One page of reasons, for a step or for the user's words. A `prompt` waits to be relayed."""

    title: str
    problem: str | None
    step: int | None
    said: str
    page: int
    choices: Sequence[Choice]
    has_more: bool
    unexplained: Choice | None = None
    proposal: Proposal = field(default_factory=Proposal)
    prompt: str = ""


@dataclass(frozen=True)
class ReviewView:
    """`version` is a hash of the answers file, so that an old tab cannot undo a newer answer."""

    result: Result
    answers_file: Path
    version: str
    has_model: bool
    notice: Notice | None = None
    why: Why | None = None
    lacks_alternatives: bool = False
    page_size = PAGE
    if_it_can = IF_IT_CAN

    @staticmethod
    def entry(answer: Answer) -> str:
        """An entry holds the plan and the actions as they were shown, so it is right from any tab."""
        return json.dumps(entry_of(answer), ensure_ascii=False)

    def place(self, problem: str | None, step: int | None, **more: object) -> dict[str, object]:
        plan = plan_mark(self.result, problem) if step else None
        fields = {"problem": problem, "step": step, "plan": plan, **more}
        return {name: value for name, value in fields.items() if value}

    def link(self, problem: str | None, step: int | None, **more: object) -> str:
        return f"./?{urlencode(self.place(problem, step, **more))}#why"

    def is_open(self, problem: str | None, step: int | None) -> bool:
        return self.why is not None and (self.why.problem, self.why.step) == (problem, step)

    def concerns(self, problem: str) -> bool:
        return any(each and each.problem == problem for each in (self.why, self.notice))

    def verdicts(self, problem: str) -> tuple[Choice, Choice]:
        (accept,) = plan_question(self.result, problem).choices
        return replace(accept, words="It works"), Choice(
            "It fails, but I cannot tell where", rejection(self.result, problem)
        )

    def on_doubt(self, doubt: Doubt) -> list[Choice]:
        rule = rule_question(self.result, doubt.action, doubt.part).choices[0].answer
        assert isinstance(rule, RuleAnswer)
        return [
            Choice("That is right", replace(rule, holds=doubt.included)),
            Choice("That is wrong", replace(rule, holds=not doubt.included)),
        ]

    def about_unsolved(self, problem: Problem) -> list[Question]:
        questions = islice(unsolved_questions(self.result, problem), MAX_QUESTIONS)
        return [replace(each, choices=each.choices[:MAX_CHOICES]) for each in questions]

    @property
    def further_questions(self) -> list[Question]:
        return list(islice(rule_questions(self.result), 1))

    @property
    def answers(self) -> list[str]:
        return [answer_in_words(self.result, each) for each in self.result.evidence.answers]


def plan_mark(result: Result, problem: str | None) -> str:
    """Goes with a step's number, which means something else once the plan has changed."""
    plan = result.plans.get(problem or "")
    return digest(list(map(str, plan.steps)))[:8] if plan else ""
