"""How well a single literal suits what the task says of its action."""

from collections.abc import Sequence

from planners.pddl.values import Action
from schema_forge.scoring.scorer import Scorer, checked_scores
from schema_forge.scoring.stems import stems_of
from schema_forge.task.values import Task


def score_margins(scorer: Scorer, task: Task, pairs: Sequence[tuple[Action, Action]]) -> list[float]:
    """For each schema with a literal and without it, what the literal adds to its score."""
    schemas = list(dict.fromkeys(schema for pair in pairs for schema in pair))
    found = checked_scores(scorer, task, schemas, for_literals=True) if schemas else ()
    scores = dict(zip(schemas, found, strict=True))
    return [scores[having] - scores[lacking] for having, lacking in pairs]


def shared_words(task: Task, action: str, predicate: str) -> float:
    """The share of the words in the predicate's name that the action's name or description has."""
    words = stems_of(predicate)
    return len(words & (stems_of(action) | stems_of(task.actions[action]))) / max(1, len(words))
