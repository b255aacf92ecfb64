"""The twelve ways to go about a question (Yue et al., "DOTS"), and following one of them."""

import re
from dataclasses import dataclass, replace
from itertools import product
from typing import Protocol

from planners.errors import InputError
from schema_forge.llm.replies import Reply
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.values import CUT_OFF
from schema_forge.reasoning.procedures import Procedure, Speaker
from schema_forge.reasoning.questions import Exercise, paragraphs
from schema_forge.reasoning.sandbox import program_in, run_program

ANALYSES = {
    "rewrite": "Do not answer yet. Rewrite the question briefly, so that every fact and the goal are plain.",
    "decompose": "Do not answer yet. Break the question into a few smaller questions, and list them.",
}
STEP_BY_STEP = "Think step by step."
WRITE_PROGRAM = "Answer with a short Python program, without imports, that ends with print(answer)."
SELF_CHECK = "Check this solution against the question. End with one word: correct or incorrect."
MAX_RETRIES = 2
MAX_SHOWN_CHARACTERS = 1000  # of a program's output, which could otherwise fill the model's context

_VERDICT = re.compile(r"\b(incorrect|not correct|wrong|correct)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Attempt:
    """`result` is what gets checked: the solution, or what its program printed."""

    trajectory: str
    solution: str
    result: str
    replies: tuple[Reply, ...]
    analysis: str = ""
    self_check: str = ""
    error: str | None = None
    cut_off: bool = False


@dataclass(frozen=True)
class Prompt:
    """A question as it is put this time: with a strategy, say, or with the last attempt."""

    question: Exercise
    text: str
    sample: int = 0


class Method(Protocol):
    """A fixed trajectory, or something that picks one for each question."""

    def attempt(self, prompt: Prompt, solver: Speaker) -> Procedure[Attempt]: ...


@dataclass(frozen=True)
class Trajectory:
    analysis: str | None = None
    program: bool = False
    self_check: bool = False

    @property
    def modules(self) -> list[str]:
        solution = "program" if self.program else "steps"
        return [name for name in (self.analysis, solution, "check" if self.self_check else None) if name]

    @property
    def name(self) -> str:
        return "-".join(self.modules)

    def attempt(self, prompt: Prompt, solver: Speaker) -> Procedure[Attempt]:
        """Trajectories that begin alike make the same requests, which are then asked once."""
        attempt = Attempt(self.name, "", "", ())
        if self.analysis:
            reply = yield solver.job(
                paragraphs(prompt.text, ANALYSES[self.analysis]), "analysis", prompt.sample
            )
            attempt = replace(attempt, analysis=said(reply), replies=(reply,))
        attempt = yield from self._solve(prompt, solver, attempt, doubt="")
        for retry in range(1, 1 + MAX_RETRIES * self.self_check):
            if attempt.error is None:
                attempt = yield from _check(prompt, solver, attempt)
                if not _finds_fault(attempt.self_check):
                    break
            doubt = f"{shown(attempt)}\n\nA check found that wrong: {attempt.error or attempt.self_check}"
            attempt = yield from self._solve(prompt, solver, attempt, f"Try {retry}:\n{doubt}")
        return attempt

    def _solve(self, prompt: Prompt, solver: Speaker, before: Attempt, doubt: str) -> Procedure[Attempt]:
        how = WRITE_PROGRAM if self.program else f"{STEP_BY_STEP} {prompt.question.answer_form}"
        if self.program and prompt.question.setting:
            how += f" What it prints must follow this rule: {prompt.question.answer_form}"
        analysis = before.analysis and f"An analysis of the question:\n{before.analysis}"
        reply = yield solver.job(paragraphs(prompt.text, analysis, doubt, how), "solution", prompt.sample)
        return self.conclude(
            replace(before, solution=said(reply), self_check="", replies=(*before.replies, reply))
        )

    def conclude(self, attempt: Attempt) -> Attempt:
        """The attempt with the result of its solution, which is in its last reply."""
        if not self.program:
            return replace(
                attempt, result=attempt.solution, cut_off=attempt.replies[-1].finish_reason == CUT_OFF
            )
        run = run_program(program_in(attempt.solution))
        return replace(attempt, result=run.output, error=run.error)


# The shorter first, so that `max` settles a tie in their favour.
TRAJECTORIES = {
    trajectory.name: trajectory
    for trajectory in sorted(
        (Trajectory(*modules) for modules in product((None, *ANALYSES), (False, True), (False, True))),
        key=lambda trajectory: len(trajectory.modules),
    )
}
PLAIN = TRAJECTORIES["steps"]


def trajectory_named(name: str) -> Trajectory:
    if name not in TRAJECTORIES:
        raise InputError(f"there is no trajectory {name}; use one of {', '.join(TRAJECTORIES)}")
    return TRAJECTORIES[name]


def said(reply: Reply) -> str:
    return without_thinking(reply.text).strip()


def shown(attempt: Attempt) -> str:
    """The solution, and what it printed if it is a program."""
    printed = attempt.result and attempt.result != attempt.solution
    return paragraphs(
        attempt.solution or "(no reply)", f"It printed: {_clipped(attempt.result)}" if printed else ""
    )


def _clipped(output: str) -> str:
    half = MAX_SHOWN_CHARACTERS // 2
    return output if len(output) <= MAX_SHOWN_CHARACTERS else f"{output[:half]} [...] {output[-half:]}"


def _check(prompt: Prompt, solver: Speaker, attempt: Attempt) -> Procedure[Attempt]:
    text = paragraphs(prompt.text, f"A proposed solution:\n{shown(attempt)}", SELF_CHECK)
    reply = yield solver.job(text, "self-check", prompt.sample)
    return replace(attempt, self_check=said(reply), replies=(*attempt.replies, reply))


def _finds_fault(self_check: str) -> bool:
    verdicts: list[str] = _VERDICT.findall(self_check)
    return bool(verdicts) and verdicts[-1].lower() != "correct"
