"""The mistakes that models really made in their replies, each as a change of one literal."""

from collections.abc import Iterator

from encoder_training.corpus.loading import Entry
from encoder_training.negatives import Edit
from planners.pddl.literals import is_strips, literals_of
from planners.pddl.values import Action
from schema_forge.candidates.building import build_library
from schema_forge.candidates.matching import best_matching, hits


def real_mistakes(entry: Entry) -> dict[str, tuple[Edit, ...]]:
    """For each action. A mistake is listed once for each different schema that has it."""
    candidates = build_library(entry.tasks[0], entry.replies).candidates
    return {
        right.name: tuple(
            edit for each in candidates[right.name] for edit in _differences(right, each.schema)
        )
        for right in entry.schemas
    }


def _differences(right: Action, written: Action) -> Iterator[Edit]:
    """A literal on a variable that the right schema lacks is left out: it has no place there."""
    if is_strips(right) and is_strips(written):
        wanted, own = sorted(literals_of(right)), sorted(literals_of(written))
        renamed = list(hits(own, best_matching(own, dict.fromkeys(wanted, 1.0))))
        yield from (([each], []) for each in wanted if each not in renamed)
        yield from (([], [each]) for each in renamed if each not in wanted)
