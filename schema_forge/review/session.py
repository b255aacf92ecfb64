"""A review of a run's folder. The answers file is its only memory, so it can stop at any moment."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import InputError
from planners.pddl.values import Plan
from planners.pddl.writer import write_step
from planners.solving import Planner, default_planner
from schema_forge.checking.store import load_verdicts, verdicts_file
from schema_forge.combiner.earlier_plans import EarlierPlan
from schema_forge.elicitation.drafting.completion import complete_task, open_task
from schema_forge.elicitation.drafting.draft_sampler import Recording
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.pipeline import decide, study
from schema_forge.ranking.accounting import encoder_of
from schema_forge.result.folder import LOG, RESULT, OutputFolder
from schema_forge.result.origin import read_earlier, read_origin
from schema_forge.result.values import Result
from schema_forge.review.answers_file import append_answer, remove_last_answer
from schema_forge.review.corrections import Correction
from schema_forge.review.entries import answer_from
from schema_forge.review.objections import objections, problem_named
from schema_forge.review.phrasing import ask_for_phrases, phrases_in
from schema_forge.review.questions import questions
from schema_forge.review.values import Choice, Question
from schema_forge.runner import annotated, save
from schema_forge.support.errors import ModelError
from schema_forge.support.storage import locked
from schema_forge.task.answers import entries_in, is_edition, read_answers, source_of
from schema_forge.task.loading import answers_file
from schema_forge.task.values import Answer, Task

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice

Entry = Answer | Mapping[str, object] | str


class Review:
    """Takes up the run in `folder`, and rewrites its files after each answer. It asks no model unbidden.

    A planner of the user's own must be given again: a stored result is never trusted to name a program.
    While it `is_brisk`, answers leave the alternatives, which take half their time, to `complete`.
    """

    def __init__(self, folder: Path | str, planner: Planner | None = None) -> None:
        self.folder = Path(folder)
        origin, self._seen = read_origin(self.folder / RESULT)
        self._origin = origin
        # The plans from before each answer of this review, which an undo brings back.
        self._history: list[dict[str, tuple[EarlierPlan, ...]]] = []
        self.settings = origin.settings(self.folder, planner or default_planner())
        self._replies = origin.replies_in(self.folder / LOG)
        task_path, *problems = ((self.folder / each).resolve() for each in (origin.task, *origin.problems))
        if not task_path.is_file():
            raise InputError(f"its task, {task_path}, is gone; run the task again", self.folder / RESULT)
        self.answers_file, self.inputs = answers_file(task_path), (task_path, *problems)
        task, self._examples = open_task(task_path, problems)
        self._drafted = complete_task(task, Recording(self._replies))
        task = self._drafted.task
        self._examples = load_verdicts(self._examples, task, verdicts_file(task_path))
        if origin.is_reworded(task, self._replies):
            raise InputError("the task was reworded after this run; run it again", task_path)
        self._earlier = read_earlier(self.folder / RESULT, task)
        self._study = study(task, self._replies, self.settings)
        self._phrase(read_replies(self.folder / LOG) if (self.folder / LOG).exists() else [])
        self.put_aside: list[Path] = []
        self._result: Result | None = None
        self._is_published = False
        self.is_brisk = False
        self.lacks_alternatives = False

    @property
    def task(self) -> Task:
        return self._study.task

    @property
    def result(self) -> Result:
        """Not worked out before it is needed, so that an answer that stands in the way can be undone."""
        return self._current() if self._is_published else self._publish(self._current())

    def questions(self) -> Iterator[Question]:
        """The most telling first."""
        return questions(self.result)

    def objections(self, problem: str, step: int) -> list[Choice]:
        """Why the plan may fail at the step. Steps count from 1; the one after the last is the goal."""
        return objections(self.result, problem, step)

    def correction(self, said: str, problem: str | None = None, step: int | None = None) -> Correction:
        """What the user said is wrong with a step, a plan or the task. It saves nothing."""
        return Correction(self.result, said, problem, step, encoder_of(self.settings))

    def reword(self, model: "ModelChoice") -> None:
        """Has a model write a sentence pattern for each predicate and action. They stay in the log."""
        self._phrase([ask_for_phrases(model, self.folder / LOG, self._study.task, self._current().domain)])
        if not self._study.task.phrases:
            raise ModelError("the reply holds no usable sentence pattern")
        self._publish(self._decide())

    def _phrase(self, replies: Iterable[Reply]) -> None:
        task = self._study.task
        self._study = replace(self._study, task=replace(task, phrases=phrases_in(replies, task)))

    def answer(self, answer: Entry, *others: Entry) -> Result:
        """Takes a choice's answer, or an entry as in the answers file, as a mapping or as text.

        If they contradict the examples or other answers, it raises InputError and keeps none.
        """
        given = [each if isinstance(each, Answer) else self.read(each) for each in (answer, *others)]
        with locked(self.folder):
            return self._add(given)

    def read(self, entry: Mapping[str, object] | str) -> Answer:
        """An entry as an answer. One without a plan is about the plan that the folder last showed."""
        return answer_from(entry, self._current(), self._seen_plan)

    def _seen_plan(self, name: str) -> Plan | None:
        plan, edition = self._current().plans.get(name), self._origin.editions.get(name, "")
        if plan is None:
            return None
        is_edited = not is_edition(problem_named(self._current(), name), edition)
        if is_edited or tuple(map(write_step, plan.steps)) != self._seen.get(name):
            raise InputError(
                f"{name} or its plan has changed since it was shown; see it first, with `review --json`"
            )
        return plan.steps

    def _current(self) -> Result:
        self._result = self._result or self._decide()
        return self._result

    def _add(self, given: Sequence[Answer]) -> Result:
        for answer in given:
            append_answer(self.answers_file, answer)
        sources = "|".join(
            re.escape(source_of(each)) for each in entries_in(self.answers_file)[-len(given) :]
        )
        try:
            result = self._decide(self.is_brisk)
        except InputError as error:
            for _ in given:
                remove_last_answer(self.answers_file)
            raise InputError(re.sub(rf"\S*(?:{sources})\b", "this answer", str(error))) from None
        self._history += [self._earlier] * len(given)
        return self._publish(result)

    def undo(self) -> Result:
        """Takes back the last answer in the file, from this review or an earlier one."""
        with locked(self.folder):
            remove_last_answer(self.answers_file)
            self._earlier = self._history.pop() if self._history else {}
            return self._publish(self._decide(self.is_brisk))

    def complete(self) -> Result:
        """Works out the alternatives, if the last answer left them out."""
        if self.lacks_alternatives:
            with locked(self.folder):
                self._publish(self._decide())
        return self.result

    def _decide(self, is_brisk: bool = False) -> Result:
        """The answers are read anew each time, as the user may have the file open in an editor."""
        answers = read_answers(self.answers_file, self._study.task)
        settings = replace(self.settings, earlier=self._earlier, top=1 if is_brisk else self.settings.top)
        result = decide(self._study, replace(self._examples, answers=answers), settings)
        self.lacks_alternatives = settings.top < self.settings.top
        return result

    def _publish(self, result: Result) -> Result:
        self._result = result = annotated(result, self._drafted, self._replies)
        folder = OutputFolder(self.folder)
        self._origin = save(folder, result, self._drafted, self._origin)
        self._seen = {name: tuple(map(write_step, plan.steps)) for name, plan in result.plans.items()}
        self._earlier = result.as_earlier
        self.put_aside += folder.edited
        self._is_published = True
        return result
