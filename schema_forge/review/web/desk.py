"""The review behind the page. The files are its only memory, and other commands may change them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import ForgeError, InputError
from planners.files import read_text
from planners.solving import Planner
from schema_forge.llm.relay import RepliesAwaited, reply_file
from schema_forge.result.folder import LOG, RESULT
from schema_forge.result.page.rendering import render, render_report
from schema_forge.result.values import Result
from schema_forge.review.corrections import Correction, Proposal
from schema_forge.review.news import News
from schema_forge.review.objections import rejection
from schema_forge.review.session import Review
from schema_forge.review.values import PAGE, Choice
from schema_forge.review.web.view import Notice, ReviewView, Why, plan_mark
from schema_forge.support.errors import ModelError
from schema_forge.support.hashing import digest
from schema_forge.support.storage import replace_files
from schema_forge.task.answers import entries_in, entry_of

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice


@dataclass(frozen=True)
class Place:
    """What the user points at, and what they say of it."""

    problem: str | None
    step: int | None
    plan: str
    said: str
    page: int

    @classmethod
    def of(cls, fields: Mapping[str, object]) -> "Place":
        problem, step, plan, said, page = (
            str(fields.get(name, "")).strip() for name in ("problem", "step", "plan", "said", "page")
        )
        if not all(each.isdecimal() and len(each) < 9 for each in (step or "0", page or "0")):
            raise InputError("a step and a page are numbers")
        return cls(problem or None, int(step or 0) or None, plan, said, int(page or 0))


class Desk:
    def __init__(self, review: Review, planner: Planner, model: "ModelChoice | None") -> None:
        self._review, self._planner, self._model = review, planner, model
        self._notice: Notice | None = None
        self._before: Result | None = None
        self._seen = self._files()

    def page(self, fields: Mapping[str, object]) -> str:
        """The last notice shows only on the page that its form led to, which has `after` in its query."""
        try:
            result = self._current().result
        except ForgeError as error:
            return render("trouble.html", error=error, version=self._version() if self._has_answers() else "")
        finally:
            self._seen = self._files()
        notice, before = (self._notice, self._before) if "after" in fields else (None, None)
        view = ReviewView(result, self._review.answers_file, self._version(), self._model is not None, notice)
        view = replace(view, lacks_alternatives=self._review.lacks_alternatives)
        try:
            view = replace(view, why=self._why(Place.of(fields)))
        except ForgeError as error:
            view = replace(view, notice=self._refusal(str(error), fields.get("problem")))
        return render_report(result, self._review.folder, view, before)

    def answer(self, entries: Sequence[str], problem: str) -> None:
        """An answer that is saved already, as after a double click, is not saved again."""
        try:
            review = self._current()
            before, answers = review.result, list(map(review.read, entries))
            saved = list(map(entry_of, before.evidence.answers))
            if not answers:
                raise InputError("the form held no answer")
            if new := [each for each in answers if entry_of(each) not in saved]:
                self._tell("Saved.", News(before, review.answer(*new)), problem, can_undo=True)
            elif not (self._notice and self._notice.can_undo and saved[-1] == entry_of(answers[-1])):
                self._tell("That answer is saved already.", News(before, before), problem)
        except ForgeError as error:
            self._notice, self._before = self._refusal(f"That answer was not kept: {error}", problem), None

    def undo(self, version: str) -> None:
        problem = self._notice.problem if self._notice else None
        try:
            review, before = self._current(), None
            if version != self._version():
                raise InputError("the answers have changed since this page was shown; look at them first")
            # The answer to undo may be the one that leaves no result.
            with suppress(InputError):
                before = review.result
            after = review.undo()
            self._tell("The last answer is undone.", News(before or after, after), problem)
        except ForgeError as error:
            self._notice, self._before = self._refusal(f"Nothing was undone: {error}", problem), None

    def complete(self) -> None:
        """Whatever is amiss, the page that follows says so."""
        with suppress(ForgeError):
            if self._review.lacks_alternatives:
                self._current().complete()
                self._seen = self._files()

    def relay(self, fields: Mapping[str, object]) -> None:
        """Saves a pasted reply beside its prompt. Whatever is amiss, the page that follows says so."""
        with suppress(ForgeError):
            try:
                self._proposal(self._correction(Place.of(fields)))
            except RepliesAwaited as awaited:
                replace_files({reply_file(awaited.prompts[0]): str(fields.get("reply", "")).encode()})

    def _current(self) -> Review:
        if self._files() != self._seen:
            self._review = Review(self._review.folder, self._planner)
            self._notice, self._before, self._seen = None, None, self._files()
        self._review.is_brisk = True
        return self._review

    def _files(self) -> tuple[object, ...]:
        paths: list[Path] = [self._review.folder / RESULT, self._review.answers_file, *self._review.inputs]
        return tuple(
            (each.stat().st_mtime_ns, each.stat().st_size) if each.exists() else None for each in paths
        )

    def _version(self) -> str:
        path = self._review.answers_file
        return digest(path.read_bytes().hex() if path.exists() else "")

    def _has_answers(self) -> bool:
        with suppress(InputError):
            return bool(entries_in(self._review.answers_file))
        return False

    def _tell(self, what: str, news: News, problem: object, can_undo: bool = False) -> None:
        lines = [" ".join([what, *news.plans]), *news.rules]
        self._notice = Notice(lines, self._known(problem), can_undo=can_undo)
        self._before, self._seen = news.before, self._files()

    def _refusal(self, text: str, problem: object) -> Notice:
        return Notice([text], self._known(problem), is_error=True)

    def _known(self, problem: object) -> str | None:
        return next((each.name for each in self._review.task.problems if each.name == problem), None)

    def _why(self, place: Place) -> Why | None:
        if not (place.said or place.step):
            return None
        correction, proposal, prompt = self._correction(place), Proposal(), ""
        title, unexplained, result = "Your correction", None, self._review.result
        choices: Sequence[Choice] = correction.nearest if correction else []
        if place.problem and place.step:
            is_goal = place.step > len(result.plans[place.problem].steps)
            title = "Which part of the goal is missed?" if is_goal else "This step cannot happen, because…"
            unexplained = Choice("I cannot say", rejection(result, place.problem, place.step))
            choices = choices if correction else self._review.objections(place.problem, place.step)
        try:
            proposal = self._proposal(correction)
        except RepliesAwaited as awaited:
            prompt = read_text(awaited.prompts[0])
        except ModelError as error:
            proposal = Proposal(remark=f"The model failed, so your words were only searched for: {error}")
        shown, end = choices[place.page * PAGE :][:PAGE], (place.page + 1) * PAGE
        return Why(
            title,
            place.problem,
            place.step,
            place.said,
            place.page,
            shown,
            end < len(choices),
            unexplained,
            proposal,
            prompt,
        )

    def _correction(self, place: Place) -> Correction | None:
        review = self._current()
        if place.step and not (place.plan and place.plan == plan_mark(review.result, place.problem)):
            raise InputError("This plan has changed since it was shown. Here it is as it stands.")
        return review.correction(place.said, place.problem, place.step) if place.said else None

    def _proposal(self, correction: Correction | None) -> Proposal:
        if correction is None or self._model is None:
            return Proposal()
        return correction.ask(self._model, self._review.folder / LOG)
