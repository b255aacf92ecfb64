"""The two trained planners: what they are taught to write, and using what they write.

The external planner names a trajectory for any solver. The internalised one goes on to follow it itself.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec

from planners.errors import InputError
from planners.files import read_text
from schema_forge.llm.local import EmbeddedModel
from schema_forge.llm.values import Model
from schema_forge.reasoning.procedures import Procedure, Speaker
from schema_forge.reasoning.questions import in_full, paragraphs
from schema_forge.reasoning.search import Searched
from schema_forge.reasoning.trajectories import (
    TRAJECTORIES,
    Attempt,
    Prompt,
    Trajectory,
    said,
    trajectory_named,
)
from schema_forge.support.jsonl import FORMAT

PlannerKind = Literal["external", "internalised"]

CARD_FILE = "planner.json"
INSTRUCTIONS = {
    "external": "Explain how best to go about this question, and name the trajectory.",
    "internalised": "Explain how best to go about this question, name the trajectory, and follow it.",
}
MAX_PLANNING_TOKENS = 200

_NAMED = re.compile(r"^Trajectory: *([a-z-]+)", re.MULTILINE)
_SOLUTION = re.compile(r"^Solution:(.*?)(?:^Check:|\Z)", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Card:
    """Stored beside the weights. `fallback` serves where the planner names no trajectory."""

    kind: PlannerKind
    base: str
    fallback: str
    format: int = FORMAT


def lesson(found: Searched, kind: PlannerKind) -> tuple[str, str]:
    """A prompt, and the reply to learn."""
    lines = [found.explanation, f"Trajectory: {found.trajectory}"]
    if kind == "internalised":
        parts = {"Analysis": found.analysis, "Solution": found.solution, "Check": found.self_check}
        lines += [f"{label}:\n{text}" for label, text in parts.items() if text]
    return paragraphs(found.setting, found.question, INSTRUCTIONS[kind]), "\n".join(lines).strip()


@dataclass(frozen=True)
class TrainedPlanner:
    card: Card
    model: Model

    def attempt(self, prompt: Prompt, solver: Speaker) -> Procedure[Attempt]:
        return (self._direct if self.card.kind == "external" else self._solve)(prompt, solver)

    def _direct(self, prompt: Prompt, solver: Speaker) -> Procedure[Attempt]:
        """The planner's own tokens are not the solver's, and stay out of the attempt."""
        text = paragraphs(in_full(prompt.question), INSTRUCTIONS["external"])
        reply = yield Speaker(self.model, 0, MAX_PLANNING_TOKENS).job(text, "trajectory", temperature=0)
        return (yield from self._named(reply.text).attempt(prompt, solver))

    def _solve(self, prompt: Prompt, solver: Speaker) -> Procedure[Attempt]:
        text = paragraphs(prompt.text, INSTRUCTIONS["internalised"])
        # One reply holds what is otherwise a plan, an analysis, a solution and a check.
        limit = solver.max_tokens and MAX_PLANNING_TOKENS + 3 * solver.max_tokens
        reply = yield replace(solver, model=self.model, max_tokens=limit).job(text, "solution", prompt.sample)
        trajectory = self._named(reply.text)
        solutions = _SOLUTION.findall(said(reply)) or [said(reply)]
        return trajectory.conclude(Attempt(trajectory.name, solutions[-1].strip(), "", (reply,)))

    def _named(self, text: str) -> Trajectory:
        names = [name for name in _NAMED.findall(text) if name in TRAJECTORIES]
        return trajectory_named(names[0] if names else self.card.fallback)


def load_planner(folder: Path) -> TrainedPlanner:
    path = folder / CARD_FILE
    if not path.is_file():
        raise InputError(
            f"there is no {CARD_FILE} here; `schema-forge reason train` writes a planner", folder
        )
    try:
        card = msgspec.json.decode(read_text(path), type=Card)
    except msgspec.DecodeError as error:
        raise InputError(f"this is not a planner's card: {error}", path) from None
    if card.format > FORMAT:
        raise InputError(f"this planner has format {card.format}; upgrade Schema Forge to use it", path)
    return TrainedPlanner(card, EmbeddedModel(str(folder)))
