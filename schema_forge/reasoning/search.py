"""Finds each question's best trajectory by successive elimination, for the planners and the router."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean

from planners.errors import InputError
from schema_forge.llm.asker import Asker
from schema_forge.reasoning.procedures import Speaker, drive
from schema_forge.reasoning.questions import Exercise, in_full, paragraphs
from schema_forge.reasoning.rounds import judge
from schema_forge.reasoning.trajectories import TRAJECTORIES, Attempt, Prompt, Trajectory, said
from schema_forge.support.jsonl import FORMAT, read_rows

SURVIVORS = (8, 3, 1)  # after each stage
MODULES_IN_WORDS = {
    "rewrite": "rewrite the question",
    "decompose": "break it into smaller questions",
    "steps": "reason step by step",
    "program": "write a program",
    "check": "check the result and retry",
}


@dataclass(frozen=True)
class Searched:
    """One question with its best trajectory, and an attempt along it that succeeded."""

    question: str
    trajectory: str
    successes: dict[str, int]
    trials: dict[str, int]
    setting: str = ""
    explanation: str = ""
    analysis: str = ""
    solution: str = ""
    self_check: str = ""
    format: int = FORMAT

    def __post_init__(self) -> None:
        if unknown := {self.trajectory, *self.trials} - TRAJECTORIES.keys():
            raise ValueError(f"there is no trajectory {min(unknown)}")

    def rate(self, trajectory: str) -> float:
        return self.successes.get(trajectory, 0) / max(1, self.trials.get(trajectory, 0))


@dataclass
class _Race:
    question: Exercise
    running: list[str] = field(default_factory=lambda: list(TRAJECTORIES))
    trials: Counter[str] = field(default_factory=Counter)
    successes: Counter[str] = field(default_factory=Counter)
    exemplars: dict[str, Attempt] = field(default_factory=dict)

    def record(self, attempt: Attempt) -> None:
        self.trials[attempt.trajectory] += 1
        if judge(self.question, attempt).correct:
            self.successes[attempt.trajectory] += 1
            self.exemplars.setdefault(attempt.trajectory, attempt)

    def keep(self, count: int) -> None:
        in_order = [name for name in TRAJECTORIES if name in self.running]
        self.running = sorted(in_order, key=lambda name: -self.successes[name])[:count]

    @property
    def tells_apart(self) -> bool:
        return 0 < self.successes.total() < self.trials.total()

    def outcome(self) -> Searched:
        best = self.exemplars[self.running[0]]
        return Searched(
            question=self.question.text,
            trajectory=best.trajectory,
            successes=dict(self.successes),
            trials=dict(self.trials),
            setting=self.question.setting,
            analysis=best.analysis,
            solution=best.solution,
            self_check=best.self_check,
        )


def search(questions: Sequence[Exercise], solver: Speaker, samples: int, asker: Asker) -> list[Searched]:
    """Each stage tries the trajectories still running `samples` times; successes accumulate.

    A question that every attempt of the first stage solves, or none, teaches nothing and is left out.
    """
    races = [_Race(question) for question in questions]
    for stage, survivors in enumerate(SURVIVORS):
        draws = range(stage * samples, (stage + 1) * samples)
        tries = [(race, name, sample) for race in races for name in race.running for sample in draws]
        procedures = [
            TRAJECTORIES[name].attempt(Prompt(race.question, in_full(race.question), sample), solver)
            for race, name, sample in tries
        ]
        for (race, _, _), attempt in zip(tries, drive(procedures, asker, f"Stage {stage + 1}"), strict=True):
            race.record(attempt)
        races = [race for race in races if race.tells_apart]
        for race in races:
            race.keep(survivors)
    return [race.outcome() for race in races]


def explain(found: Sequence[Searched], explainer: Speaker, asker: Asker) -> list[Searched]:
    jobs = [explainer.job(_why(each), "explanation") for each in found]
    replies = asker.ask(jobs, "Explaining")
    return [
        replace(each, explanation=" ".join(said(reply).split()))
        for each, reply in zip(found, replies, strict=True)
    ]


def best_on(found: Sequence[Searched]) -> Trajectory:
    """The trajectory with the best mean rate of success, and the shorter of equals."""
    return TRAJECTORIES[max(TRAJECTORIES, key=lambda name: fmean(each.rate(name) for each in found))]


def read_searched(path: Path) -> list[Searched]:
    if not (found := read_rows(path, Searched)):
        raise InputError("this file holds no question; `schema-forge reason search` writes them", path)
    return found


def _why(found: Searched) -> str:
    way = ", then ".join(MODULES_IN_WORDS[module] for module in TRAJECTORIES[found.trajectory].modules)
    ask = f"The best way to answer this question is to {way}."
    return paragraphs(
        found.setting, found.question, ask, "Do not answer it. In one sentence, why does that way suit it?"
    )
