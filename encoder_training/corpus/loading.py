"""The corpus as tasks and domains, and its split."""

import zlib
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

import msgspec
import yaml

from encoder_training.corpus.notation import CorpusNotation, domain_of, meanings_of, problem_of
from planners.files import read_text
from planners.pddl.formulas import conjuncts
from planners.pddl.values import Action, Domain
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.task.values import Task

DOMAINS = Path(__file__).with_name("domains")
REPLIES = Path(__file__).with_name("replies")


class Split(StrEnum):
    TRAINING = "training"
    VALIDATION = "validation"
    CALIBRATION = "calibration"


@dataclass(frozen=True)
class Entry:
    """A right domain, and one task for each way of describing it. In the corpus: terse, then detailed.

    The `replies` are what models wrote for the tasks.
    """

    domain: Domain
    tasks: tuple[Task, ...]
    replies: tuple[Reply, ...] = ()

    @property
    def schemas(self) -> list[Action]:
        """The right schemas of the actions that the tasks name. An outline with no effect is not one."""
        named = [schema for schema in self.domain.actions.values() if schema.name in self.tasks[0].actions]
        return [schema for schema in named if any(conjuncts(schema.effect))]


@cache
def load_corpus(split: Split | None = None) -> tuple[Entry, ...]:
    paths = sorted(DOMAINS.glob("*.yaml"))
    return tuple(_read_entry(path) for path in paths if split in (None, split_of(path.stem)))


def split_of(domain_name: str) -> Split:
    """A tenth each is held out. Going by the name, a domain keeps its side when others are added."""
    held_out = {0: Split.VALIDATION, 1: Split.CALIBRATION}
    return held_out.get(zlib.crc32(domain_name.encode()) % 10, Split.TRAINING)


def _read_entry(path: Path) -> Entry:
    notation = msgspec.convert(yaml.load(read_text(path), yaml.BaseLoader), CorpusNotation)
    domain = domain_of(path.stem, notation)
    terse = Task(
        replace(domain, actions={}),
        {action: text for action, (_, text, _) in notation.actions.items()},
        notation.description,
        meanings=meanings_of(notation),
        problems=(problem_of(notation, domain),),
    )
    detailed = replace(terse, actions={action: text for action, (_, _, text) in notation.actions.items()})
    return Entry(domain, (terse, detailed), replies_in(REPLIES / f"{path.stem}.jsonl"))


def replies_in(path: Path) -> tuple[Reply, ...]:
    return tuple(read_replies(path)) if path.is_file() else ()
