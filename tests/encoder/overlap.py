"""Finds the corpus's domains that share sentences or a vocabulary with something in a folder of suites.

It compares words, so it misses a domain that is retold in other words throughout.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from encoder_training.corpus.loading import Entry

PHRASE_WORDS = 6
SIMILAR_SHARE = 0.2
FEWEST_SHARED_WORDS = 4
TEXT_SUFFIXES = {".yaml", ".txt", ".md", ".pddl"}
FUNCTION_WORDS = {"a", "at", "by", "for", "from", "has", "in", "is", "of", "off", "on", "out", "to", "with"}


@dataclass(frozen=True)
class Resemblance:
    domain: str
    source: Path
    shared: str


def find_overlaps(entries: Sequence[Entry], suites: Path) -> list[Resemblance]:
    """Each phrase, and each similar vocabulary, that a domain has in common with a file."""
    owners = _owners_of_phrases(entries)
    vocabularies = {
        entry.domain.name: _vocabulary([*entry.domain.actions, *entry.domain.predicates]) for entry in entries
    }
    overlaps = []
    for path in sorted(path for path in suites.rglob("*") if path.suffix in TEXT_SUFFIXES):
        text = path.read_text(encoding="utf-8", errors="replace")
        is_pddl = path.suffix == ".pddl"
        prose = " ".join(re.findall(";.*", text)) if is_pddl else text
        for phrase in sorted(owners.keys() & _phrases(prose)):
            overlaps += [Resemblance(name, path, phrase) for name in sorted(owners[phrase])]
        theirs = _vocabulary(_declared_names(text) if is_pddl else ())
        for name, ours in vocabularies.items():
            shared = ours & theirs
            if len(shared) >= max(FEWEST_SHARED_WORDS, SIMILAR_SHARE * len(ours | theirs)):
                overlaps.append(Resemblance(name, path, ", ".join(sorted(shared))))
    return overlaps


def _owners_of_phrases(entries: Iterable[Entry]) -> dict[str, set[str]]:
    owners = defaultdict(set)
    for entry in entries:
        for task in entry.tasks:
            for text in (task.description, *task.meanings.values(), *task.actions.values()):
                for phrase in _phrases(text):
                    owners[phrase].add(entry.domain.name)
    return owners


def _phrases(text: str) -> Iterator[str]:
    words = _words(text)
    return (" ".join(words[at : at + PHRASE_WORDS]) for at in range(len(words) - PHRASE_WORDS + 1))


def _declared_names(pddl: str) -> list[str]:
    """Those of actions and predicates. The suites also hold kinds of PDDL that our reader refuses."""
    code = re.sub(";.*", "", pddl).lower()
    predicates = code.partition(":predicates")[2].partition(":")[0]
    return re.findall(r"action\s+([\w-]+)\s+:parameters", code) + re.findall(r"\(\s*([\w-]+)", predicates)


def _vocabulary(names: Iterable[str]) -> set[str]:
    return set(_words(" ".join(names))) - FUNCTION_WORDS


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())
