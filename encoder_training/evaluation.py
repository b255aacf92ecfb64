"""How often a scorer puts a wrong schema at or above the right one, by kind of fault."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from encoder_training.batches import PreparedDomain, prepare_domain
from encoder_training.corpus.loading import Entry
from encoder_training.negatives import FAULTS, Subject, damage
from planners.pddl.values import Action
from schema_forge.scoring.scorer import Scorer


@dataclass(frozen=True)
class PairCounts:
    errors: int
    pairs: int


def count_errors(scorer: Scorer, entries: Iterable[Entry]) -> dict[str, PairCounts]:
    """Each wrong schema meets its right one once for each wording of the description."""
    rng = Random(0)
    verdicts: dict[str, list[bool]] = defaultdict(list)
    for domain in map(prepare_domain, entries):
        pairs = [
            (kind, subject.schema, wrong)
            for subject in domain.subjects
            for kind, wrong in _wrong_schemas(subject, domain, rng)
        ]
        for task in domain.tasks:
            scores = scorer.score(task, [schema for _, *both in pairs for schema in both])
            for (kind, _, _), right, wrong in zip(pairs, scores[::2], scores[1::2], strict=True):
                verdicts[kind].append(wrong >= right)
    return {kind: PairCounts(sum(found), len(found)) for kind, found in verdicts.items()}


def _wrong_schemas(subject: Subject, domain: PreparedDomain, rng: Random) -> Iterator[tuple[str, Action]]:
    for fault in FAULTS:
        if wrong := damage(subject, rng, kind=fault):
            yield fault.__name__.replace("_", " "), wrong.schema
    for other in domain.subjects:
        if other.key != subject.key:
            yield "another action", replace(other.schema, name=subject.schema.name)
