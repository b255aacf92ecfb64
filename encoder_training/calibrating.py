"""Calibrates a scorer on a user's domains, on the corpus's held-out ones, or on both."""

from collections.abc import Sequence
from random import Random

from encoder_training.batches import prepare_domain
from encoder_training.corpus.loading import Entry, Split, load_corpus
from encoder_training.negatives import damage, invented_effect, invented_precondition
from planners.pddl.values import Action
from schema_forge.scoring.calibration import Calibration, calibrate
from schema_forge.scoring.scorer import Scorer
from schema_forge.task.values import Task


def calibrate_on(scorer: Scorer, entries: Sequence[Entry], with_corpus: bool) -> Calibration:
    corpus = load_corpus(Split.CALIBRATION) if with_corpus else ()
    examples = [(task, entry.schemas) for entry in (*entries, *corpus) for task in entry.tasks]
    return calibrate(scorer, examples, harder=map(_understated, corpus))


def _understated(entry: Entry) -> tuple[Task, list[Action]]:
    """The terse task, with one more literal in each schema, of which its description says nothing.

    The corpus's descriptions were written together with their schemas, and fit them better than users' do.
    """
    rng = Random(entry.domain.name)
    kinds = [invented_precondition, invented_effect]
    extended = [damage(each, rng, kind=rng.choice(kinds)) or each for each in prepare_domain(entry).subjects]
    return entry.tasks[0], [each.schema for each in extended]
