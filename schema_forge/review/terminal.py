"""The review in a terminal."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

from planners.errors import InputError
from planners.pddl.mistakes import counted
from planners.text import printable
from schema_forge.result.folder import LOG, REPORT
from schema_forge.review.objections import problem_named, rejection
from schema_forge.review.prose import interpret, search
from schema_forge.review.session import Review
from schema_forge.review.values import Choice, Question, QuestionKind
from schema_forge.support.errors import ModelError
from schema_forge.task.answers import parse_fact
from schema_forge.task.values import Answer
from schema_forge.task.wording import formula_in_words

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice

PAGE = 9
YES, NO, UNSURE = ("y", "yes"), ("n", "no"), ("?", "d", "don't know", "dont know")
UNDO, QUIT = ("u", "undo"), ("q", "quit", "exit")
MORE, BACK, END = ("m", "more"), ("b", "back"), ("e", "end")
ALWAYS = "? don't know   u undo   q quit"


class _Quit(Exception):
    pass


class _Undo(Exception):
    pass


class Dialogue:
    """Free text is interpreted by the model of `choice`. With no model, it is a keyword search."""

    def __init__(self, review: Review, choice: "ModelChoice | None" = None) -> None:
        self.review, self.choice = review, choice
        self.skipped: list[Question] = []
        self.last_was_skipped = False

    def run(self) -> None:
        with suppress(_Quit):
            while question := next(
                (each for each in self.review.questions() if each not in self.skipped), None
            ):
                try:
                    self._ask(question)
                except _Undo:
                    self._undo()
                except InputError as error:
                    _say(f"That answer was not kept: {error}")
            _say("", "There is nothing more to ask.")
        self._summarise()

    def _ask(self, question: Question) -> None:
        ask = {QuestionKind.PLAN: self._plan, QuestionKind.CAUSE: self._cause}.get(
            question.kind, self._yes_or_no
        )
        answer, before = ask(question), self.review.result.plans
        self.last_was_skipped = answer is None
        if answer is None:
            self.skipped.append(question)
            return
        after = self.review.answer(answer).plans
        changed = [name for name in after if name not in before or before[name].steps != after[name].steps]
        lost = [name for name in before if name not in after]
        news = [f"{name} has a new plan." for name in changed] + [f"{name} has no plan now." for name in lost]
        _say(" ".join(["Saved.", *news]))
        is_done = not self.review.result.unsolved and all(plan.verified for plan in after.values())
        if question.kind is QuestionKind.PLAN and is_done:
            _say("You have accepted every plan. Further answers improve the domain; q quits.")

    def _undo(self) -> None:
        if self.last_was_skipped:
            self.skipped.pop()
        elif self.review.result.evidence.answers:
            self.review.undo()
            _say("Your last answer is undone.")
        else:
            _say("There is no answer to undo.")
        self.last_was_skipped = False

    def _plan(self, question: Question) -> Answer | None:
        assert question.problem is not None
        name, result, last = question.problem, self.review.result, len(question.details)
        plan, goal = result.plans[name], problem_named(result, name).goal
        while True:
            _say("", f"{name}: {counted(last, 'step')}, {plan.rating}")
            _say(*(f"  {number:2}. {step}" for number, step in enumerate(question.details, 1)))
            _say(f"  Goal: {formula_in_words(result.task, goal)}", question.text)
            said = _read(f"y yes   NUMBER the first impossible step   e it misses the goal   {ALWAYS}")
            if said in NO:
                said = _read("NUMBER the first impossible step   e it misses the goal   ? don't know which")
                if said in UNSURE:
                    return rejection(result, name)
            if said in YES or said in UNSURE:
                return question.choices[0].answer if said in YES else None
            step = last + 1 if said in END else _number(said, last)
            if step is None:
                _say(f"Type y, e, ?, or a step from 1 to {last}.")
            elif answer := self._objection(question, name, step):
                return answer

    def _objection(self, question: Question, name: str, step: int) -> Answer | None:
        result, is_goal = self.review.result, step > len(question.details)
        text = (
            "What is missed?"
            if is_goal
            else f'Why is "{question.details[step - 1]}" impossible at that point?'
        )

        def stated(said: str) -> Answer | None:
            if said.startswith("("):
                return rejection(
                    result, name, step, parse_fact(said, result.task, problem_named(result, name))
                )
            return rejection(result, name, step) if said in UNSURE else None

        return self._pick(text, self.review.objections(name, step), stated)

    def _yes_or_no(self, question: Question) -> Answer | None:
        _say("", question.text, *(f"  {line}" for line in question.details))
        while True:
            said = _read(f"y yes   n no   {ALWAYS}")
            for words, choice in zip_longest((YES, NO, UNSURE), question.choices):
                if said in words:
                    return choice.answer if choice else None

    def _cause(self, question: Question) -> Answer | None:
        return self._pick(question.text, question.choices, lambda _: None)

    def _pick(
        self, text: str, choices: Sequence[Choice], stated: Callable[[str], Answer | None]
    ) -> Answer | None:
        listed, start = choices, 0
        typing = "or say it in your own words" if self.choice else "WORDS search"
        while True:
            shown = listed[: start + PAGE]
            _say("", text, *(f"  {n:2}. {each.words}" for n, each in enumerate(shown[start:], start + 1)))
            said = _read(f"NUMBER pick   m more   {typing}   b back   {ALWAYS}")
            if (answer := stated(said)) or said in BACK or said in UNSURE:
                return answer
            if number := _number(said, len(shown)):
                return shown[number - 1].answer
            if said in MORE:
                listed, start = (listed, start + PAGE) if len(shown) < len(listed) else (choices, 0)
            elif said.isdigit():
                _say(f"Type a number from 1 to {len(shown)}.")
            elif meant := self._meant(text, choices, said):
                return meant.answer
            elif found := search(choices, said):
                listed, start = found, 0
            else:
                _say("No choice has those words.")

    def _meant(self, text: str, choices: Sequence[Choice], said: str) -> Choice | None:
        if self.choice is None:
            return None
        try:
            meant = interpret(
                self.choice, self.review.folder / LOG, self.review.result.task, text, choices, said
            )
        except ModelError as error:
            _say(f"The model failed, so your words are only searched for: {error}")
            return None
        if meant:
            _say(f"Do you mean: {meant.words}?")
        return meant if meant and _read("y yes   n no") in YES else None

    def _summarise(self) -> None:
        review, result = self.review, self.review.result
        _say("")
        for name, plan in result.plans.items():
            _say(f"{name}: {counted(len(plan.steps), 'step')}, {plan.mark}")
        _say(*(f"{name}: no plan" for name in result.unsolved))
        _say(*(f"You had edited a file of the run; it is now {path}" for path in review.put_aside))
        if result.evidence.answers:
            _say(f"{counted(len(result.evidence.answers), 'answer')} in {review.answers_file}")
        _say(f"The files in {review.folder} are up to date; read {review.folder / REPORT}")


def _say(*lines: str) -> None:
    for line in lines:
        click.echo(printable(line))


def _read(keys: str) -> str:
    _say(f"  [{keys}]")
    try:
        said = str(click.prompt("", prompt_suffix="> ")).strip().lower()
    except click.Abort:
        raise _Quit from None
    if said in QUIT or said in UNDO:
        raise _Quit if said in QUIT else _Undo
    return said


def _number(said: str, most: int) -> int | None:
    return next((number for number in range(1, most + 1) if said.rstrip(".") == str(number)), None)
