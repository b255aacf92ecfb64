"""From domains to a folder that `--encoder` takes: train, export, calibrate, and write the model card."""

from collections.abc import Sequence
from pathlib import Path

from sentence_transformers import SentenceTransformer

from encoder_training.calibrating import calibrate_on
from encoder_training.card import CARD_FILE, model_card
from encoder_training.corpus.loading import Entry, Split, load_corpus
from encoder_training.evaluation import PairCounts, count_errors
from encoder_training.export import export_encoder
from encoder_training.recipe import Recipe
from encoder_training.record import TrainingRecord, claim_folder, record_of, refuse_seen
from encoder_training.training import fine_tune, load_base
from schema_forge.scoring.calibration import CALIBRATION_FILE, write_calibration
from schema_forge.scoring.encoder import MODEL_FILE, Encoder
from schema_forge.support.storage import discard_drafts, locked, replace_file, writing

CHECKPOINT_FILE = "checkpoint.pt"
UNFINISHED_FOLDER = "unfinished"


def build_encoder(
    entries: Sequence[Entry],
    held_out: Sequence[Entry],
    recipe: Recipe,
    folder: Path,
    device: str | None = None,
) -> dict[str, PairCounts]:
    """Train on `entries`, calibrate on the corpus and `held_out`, and return the validation errors."""
    record = record_of(recipe, entries)
    refuse_seen(held_out, record)
    model = load_base(recipe.base, device)
    with locked(folder):
        claim_folder(folder, record)
        discard_drafts(folder)
        fine_tune(model, entries, recipe, folder / CHECKPOINT_FILE)
        with writing(folder):
            return _finish(model, held_out, record, folder)


def _finish(
    model: SentenceTransformer, held_out: Sequence[Entry], record: TrainingRecord, folder: Path
) -> dict[str, PairCounts]:
    unfinished = folder / UNFINISHED_FOLDER
    export_encoder(model, unfinished)
    encoder = Encoder(unfinished)
    write_calibration(calibrate_on(encoder, held_out, with_corpus=True), folder / CALIBRATION_FILE)
    errors = count_errors(encoder, load_corpus(Split.VALIDATION))
    replace_file(folder / CARD_FILE, model_card(record, encoder.fingerprint, errors).encode())
    # The weights arrive last: a folder that has them is complete, and one that lacks them can resume.
    for file in sorted(unfinished.iterdir(), key=lambda file: file.name == MODEL_FILE):
        file.replace(folder / file.name)
    unfinished.rmdir()
    (folder / CHECKPOINT_FILE).unlink(missing_ok=True)
    return errors
