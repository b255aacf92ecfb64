"""What an encoder was trained on: it decides whether a run may resume, and what may calibrate the result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from encoder_training.corpus.loading import Entry
from encoder_training.recipe import Recipe
from planners.errors import InputError
from planners.files import read_text
from schema_forge.candidates.canonical import canonical_key
from schema_forge.scoring.encoder import MODEL_FILE
from schema_forge.support.hashing import digest
from schema_forge.support.storage import is_unused, replace_file

FORMAT = 1
RECORD_FILE = "training.json"


@dataclass(frozen=True)
class TrainingRecord:
    """`domains` holds a hash of each domain's schemas, and `wording` one of the descriptions and replies."""

    recipe: Recipe
    actions: int
    domains: tuple[str, ...]
    wording: str
    format: int = FORMAT


def record_of(recipe: Recipe, entries: Sequence[Entry]) -> TrainingRecord:
    texts = [(task.description, task.actions, task.meanings) for entry in entries for task in entry.tasks]
    wording = digest([texts, [reply.text for entry in entries for reply in entry.replies]])
    return TrainingRecord(
        recipe, sum(len(entry.schemas) for entry in entries), tuple(map(_hash, entries)), wording
    )


def read_record(folder: Path) -> TrainingRecord | None:
    path = folder / RECORD_FILE
    try:
        return msgspec.json.decode(read_text(path), type=TrainingRecord) if path.exists() else None
    except msgspec.DecodeError as error:
        raise InputError(f"this is not a record of training: {error}", path) from None


def claim_folder(folder: Path, record: TrainingRecord) -> None:
    """Take a folder that is new, or empty, or holds an unfinished run of the very same training."""
    if not is_unused(folder):
        if (folder / MODEL_FILE).exists() or (earlier := read_record(folder)) is None:
            raise InputError("the folder is not empty; choose another --out", folder)
        if earlier != record:
            raise InputError(
                "the folder holds a run with other settings or tasks; choose another --out", folder
            )
    replace_file(folder / RECORD_FILE, msgspec.json.encode(record) + b"\n")


def refuse_seen(entries: Iterable[Entry], record: TrainingRecord | None) -> None:
    """Schemas score higher once trained on, so a threshold from them would lose more than it promises."""
    for entry in entries:
        if record and _hash(entry) in record.domains:
            raise InputError(f"the encoder is trained on {entry.domain.name}; calibrate it on other domains")


def _hash(entry: Entry) -> str:
    return digest(sorted(map(canonical_key, entry.schemas)))
