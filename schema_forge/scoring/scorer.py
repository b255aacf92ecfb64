"""What a scorer is, and a library's scores."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from planners.errors import InputError
from planners.pddl.values import Action
from schema_forge.candidates.values import Library
from schema_forge.task.values import Task

Scores = Mapping[str, tuple[float, ...]]
"""For each action, the score of each of its candidates, in the library's order."""


class Scorer(Protocol):
    def score(self, task: Task, schemas: Sequence[Action]) -> Sequence[float]:
        """How well each schema fits the description of the action that it is named for. High is good."""
        ...


def fingerprint_of(scorer: Scorer) -> str:
    """What ties a calibration to its scorer: its `fingerprint` attribute, or else the name of its class."""
    return str(getattr(scorer, "fingerprint", type(scorer).__qualname__))


def checked_scores(
    scorer: Scorer, task: Task, schemas: Sequence[Action], for_literals: bool = False
) -> list[float]:
    """The scorer may be a user's own, and a short list or a NaN would silently misrank candidates."""
    method = getattr(scorer, "score_for_literals", scorer.score) if for_literals else scorer.score
    scores = [float(score) for score in method(task, schemas)]
    if len(scores) != len(schemas) or not all(map(math.isfinite, scores)):
        raise InputError(f"{type(scorer).__qualname__}.score must return one finite number for each schema")
    return scores


def score_library(scorer: Scorer, task: Task, library: Library) -> Scores:
    schemas = [
        replace(candidate.schema, name=action)
        for action, candidates in library.candidates.items()
        for candidate in candidates
    ]
    scores = iter(checked_scores(scorer, task, schemas))
    return {action: tuple(next(scores) for _ in found) for action, found in library.candidates.items()}
