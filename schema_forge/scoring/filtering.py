"""The conformal filter."""

from collections.abc import Mapping

from schema_forge.scoring.scorer import Scores
from schema_forge.task.values import Task


def kept_positions(task: Task, scores: Scores, threshold: float) -> Mapping[str, tuple[int, ...]]:
    """For each action, the positions of the candidates that pass.

    An action's best candidate always passes. So do all the candidates of an action without a description,
    where there is nothing to compare with, and of one whose schema the user wrote.
    """

    def passing(action: str) -> tuple[int, ...]:
        own = scores[action]
        if not task.actions[action].strip() or action in task.kept:
            return tuple(range(len(own)))
        bar = min(threshold, max(own, default=threshold))
        return tuple(position for position, score in enumerate(own) if score >= bar)

    return {action: passing(action) for action in scores}
