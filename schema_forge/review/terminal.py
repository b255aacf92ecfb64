"""The review in a terminal."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

from planners.errors import InputError
from planners.pddl.mistakes import counted
from planners.text import printable
from schema_forge.llm.relay import RepliesAwaited, reply_file
from schema_forge.result.folder import LOG, REPORT
from schema_forge.result.lines import doubt_lines, numbered_steps
from schema_forge.review.corrections import Correction, Proposal
from schema_forge.review.news import News
from schema_forge.review.objections import problem_named, rejection
from schema_forge.review.session import Review
from schema_forge.review.values import PAGE, Choice, Question, QuestionKind
from schema_forge.support.errors import ModelError
from schema_forge.task.answers import parse_fact
from schema_forge.task.values import Answer
from schema_forge.task.wording import formula_in_words

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice

YES, NO, UNSURE = ("y", "yes"), ("n", "no"), ("?", "d", "don't know", "dont know")
UNDO, QUIT = ("u", "undo"), ("q", "quit", "exit")
MORE, BACK, END = ("m", "more"), ("b", "back"), ("e", "end")
ALWAYS = "? don't know   u undo   q quit"
WORDS = "or say what is wrong"

Answers = tuple[Answer, ...]


class _Quit(Exception):
    pass


class _Undo(Exception):
    pass


class Dialogue:
    """The model of `choice` reads the user's own words. With none, they find the nearest reasons."""

    def __init__(self, review: Review, choice: "ModelChoice | None" = None) -> None:
        self.review, self.choice = review, choice
        self.skipped: list[Question] = []
        self.last_was_skipped = False

    def run(self) -> None:
        self.review.is_brisk = True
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
        answers, before = ask(question), self.review.result
        self.last_was_skipped = not answers
        if not answers:
            self.skipped.append(question)
            return
        news = News(before, after := self.review.answer(*answers))
        _say(" ".join(["Saved.", *news.plans]), *news.rules)
        is_done = not after.unsolved and all(plan.verified for plan in after.plans.values())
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

    def _plan(self, question: Question) -> Answers:
        assert question.problem is not None
        name, result, last = question.problem, self.review.result, len(question.details)
        plan, problem = result.plans[name], problem_named(result, name)
        while True:
            _say("", f"{name}: {counted(last, 'step')}, {plan.rating}")
            _say(*numbered_steps(result.task, result.domain, plan.steps))
            _say(f"  Goal: {formula_in_words(result.task, problem.goal)}")
            _say(*doubt_lines(result.task, result.domain, problem, plan), question.text)
            said = _read(
                f"y yes   NUMBER the first impossible step   e it misses the goal   {WORDS}   {ALWAYS}"
            )
            if said in NO:
                said = _read("NUMBER the first impossible step   e it misses the goal   ? don't know which")
                if said in UNSURE:
                    return (rejection(result, name),)
            if said in YES or said in UNSURE:
                return (question.choices[0].answer,) if said in YES else ()
            step = last + 1 if said in END else _number(said, last)
            if step is None and not _is_prose(said):
                _say(f"Type y, e, ?, a step from 1 to {last}, or a sentence on what is wrong.")
            elif answers := self._objection(question, name, step) if step else self._correct(said, name):
                return answers

    def _objection(self, question: Question, name: str, step: int) -> Answers:
        result, is_goal = self.review.result, step > len(question.details)
        text = (
            "What is missed?"
            if is_goal
            else f'Why is "{question.details[step - 1]}" impossible at that point?'
        )

        def stated(said: str) -> Answers:
            if said.startswith("("):
                fact = parse_fact(said, result.task, problem_named(result, name))
                return (rejection(result, name, step, fact),)
            return (rejection(result, name, step),) if said in UNSURE else ()

        correction = partial(self.review.correction, problem=name, step=step)
        return self._pick(text, self.review.objections(name, step), correction, stated)

    def _yes_or_no(self, question: Question) -> Answers:
        _say("", question.text, *(f"  {line}" for line in question.details))
        while True:
            said = _read(f"y yes   n no   {WORDS}   {ALWAYS}")
            for words, choice in zip_longest((YES, NO, UNSURE), question.choices):
                if said in words:
                    return (choice.answer,) if choice else ()
            if _is_prose(said):
                if answers := self._correct(said, question.problem):
                    return answers
                _say("", question.text)

    def _cause(self, question: Question) -> Answers:
        def correction(said: str) -> Correction:
            return replace(self.review.correction(said), among=question.choices)

        return self._pick("\n  ".join([question.text, *question.details]), question.choices, correction)

    def _correct(self, said: str, problem: str | None) -> Answers:
        """Words that come with no step."""
        correction = self.review.correction(said, problem)
        if answers := self._confirmed(correction):
            return answers
        if not correction.nearest:
            _say("No reason has those words.")
            return ()
        again = partial(self.review.correction, problem=problem)
        return self._pick("Do you mean one of these?", correction.nearest, again)

    def _pick(
        self,
        text: str,
        choices: Sequence[Choice],
        correct: Callable[[str], Correction],
        stated: Callable[[str], Answers] = lambda _: (),
    ) -> Answers:
        listed, start = choices, 0
        while True:
            shown = listed[: start + PAGE]
            _say("", *text.splitlines())
            _say(*(f"  {n:2}. {each.words}" for n, each in enumerate(shown[start:], start + 1)))
            said = _read(f"NUMBER pick   m more   {WORDS}   b back   {ALWAYS}")
            if (answers := stated(said)) or said in BACK or said in UNSURE:
                return answers
            if number := _number(said, len(shown)):
                return (shown[number - 1].answer,)
            if said in MORE:
                listed, start = (listed, start + PAGE) if len(shown) < len(listed) else (choices, 0)
            elif said.isdigit() or not said:
                _say(f"Type a number from 1 to {len(shown)}.")
            elif answers := self._confirmed(correction := correct(said)):
                return answers
            elif correction.nearest:
                listed, start = correction.nearest, 0
            else:
                _say("No choice has those words.")

    def _confirmed(self, correction: Correction) -> Answers:
        """The rules that the model reads in the words, if the user agrees."""
        proposal = self._proposal(correction)
        if proposal.rules:
            _say(f"Do you mean: {'; and '.join(each.words for each in proposal.rules)}?")
        _say(*filter(None, [proposal.remark]))
        is_meant = proposal.rules and _read("y yes   n no") in YES
        return tuple(each.answer for each in proposal.rules) if is_meant else ()

    def _proposal(self, correction: Correction) -> Proposal:
        while self.choice:
            try:
                return correction.ask(self.choice, self.review.folder / LOG)
            except RepliesAwaited as awaited:
                (prompt,) = awaited.prompts
                _say(
                    f"Paste {prompt} into a chat with a strong model.",
                    f"Save its reply as {reply_file(prompt)}.",
                )
                if _read("y it is saved   n search without it") not in YES:
                    break
            except ModelError as error:
                return Proposal(remark=f"The model failed, so your words are only searched for: {error}")
        return Proposal()

    def _summarise(self) -> None:
        review, result = self.review, self.review.complete()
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


def _is_prose(said: str) -> bool:
    """A lone word is more likely a slip of the finger than a correction."""
    return len(said.split()) > 1
