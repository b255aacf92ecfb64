"""Answering with a strategy, and retrying failures in rounds (Borro et al., "Bridging the Reasoning Gap")."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from schema_forge.llm.asker import Asker
from schema_forge.llm.replies import Tokens
from schema_forge.reasoning.procedures import Procedure, Speaker, drive
from schema_forge.reasoning.questions import Check, Exercise, marked_answer, paragraphs
from schema_forge.reasoning.trajectories import PLAIN, Attempt, Method, Prompt, shown

Correction = Literal["feedback", "repeat", "prefix"]


@dataclass(frozen=True)
class Solver:
    """Who answers and how. `rounds` counts the corrections after the first attempt."""

    speaker: Speaker
    strategy: str = ""
    method: Method = PLAIN
    rounds: int = 4
    correction: Correction = "feedback"


@dataclass(frozen=True)
class Round:
    correct: bool | None
    tokens: Tokens
    answer: str = ""
    feedback: str = ""
    trajectory: str = PLAIN.name


@dataclass(frozen=True)
class Attempted:
    """Rounds go on while the answer is known to be wrong."""

    question: str
    rounds: tuple[Round, ...]
    used_key: bool = False

    @property
    def last(self) -> Round:
        return self.rounds[-1]


def answer_all(questions: Sequence[Exercise], solver: Solver, asker: Asker) -> list[Attempted]:
    return drive([_answer(question, solver) for question in questions], asker, "Answering")


def _answer(question: Exercise, solver: Solver) -> Procedure[Attempted]:
    rounds: list[Round] = []
    correction = ""
    for number in range(1 + solver.rounds):
        strategy = solver.strategy and f"A strategy for questions of this kind:\n{solver.strategy}"
        text = paragraphs(question.setting, strategy, question.text, correction)
        attempt = yield from solver.method.attempt(Prompt(question, text, number), solver.speaker)
        check = judge(question, attempt)
        tokens = sum((reply.tokens or Tokens() for reply in attempt.replies), Tokens())
        rounds.append(Round(check.correct, tokens, check.answer, check.feedback, attempt.trajectory))
        if check.correct is not False:
            break
        if solver.correction == "prefix" and check.remainder:
            question, correction = check.remainder, ""
        elif solver.correction != "repeat":
            correction = (
                f"Your last attempt:\n{shown(attempt)}\n\nThat attempt failed. {check.feedback}\nTry again."
            )
    return Attempted(question.name, tuple(rounds), question.uses_key)


def judge(question: Exercise, attempt: Attempt) -> Check:
    if attempt.error:
        return Check(False, "", f"The program failed: {attempt.error}.")
    # The last line of a cut-off reply may match the key by chance; only a real checker can accept it.
    is_proved = question.is_checked and not question.uses_key
    if attempt.cut_off and not is_proved and not marked_answer(attempt.result):
        return Check(False, "", "It was cut off before its answer; be briefer.")
    return question.check(attempt.result)
