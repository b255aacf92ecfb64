"""`schema-forge train`: fine-tune an encoder."""

from pathlib import Path
from typing import Any

import click

from encoder_training.recipe import Recipe
from schema_forge.cli.common import EXISTING, FOLDER, FiniteRange, json_option, print_json, seed_option


@click.command("train")
@click.argument("tasks", metavar="[TASK]...", type=EXISTING, nargs=-1)
@click.option("--out", type=FOLDER, default="encoder", help="A new folder, or that of a run to resume.")
@click.option("--base", default=Recipe.base, help="A sentence-transformers model: its name or its folder.")
@click.option("--steps", type=click.IntRange(min=0), default=Recipe.steps, help="Batches to train on.")
@click.option(
    "--learning-rate", type=FiniteRange(0, 1, min_open=True), default=Recipe.learning_rate, help="Its peak."
)
@click.option("--corpus/--no-corpus", default=True, help="Train on the bundled corpus too.")
@click.option(
    "--calibrate-on", type=EXISTING, multiple=True, help="Tasks to add to the calibration set. Repeatable."
)
@click.option("--device", help="Such as cpu, cuda or mps.  [default: a GPU if there is one]")
@seed_option
@json_option
def command(
    tasks: tuple[Path, ...],
    out: Path,
    corpus: bool,
    calibrate_on: tuple[Path, ...],
    device: str | None,
    as_json: bool,
    **recipe: Any,
) -> None:
    """Fine-tune, export and calibrate an encoder for --encoder.

    Each TASK is a task with its right domain in reference/domain.pddl, a folder of such tasks, or a PDDL
    domain whose comments describe its actions. An interrupted run goes on when the command is repeated.
    """
    from encoder_training.corpus.loading import Split, load_corpus
    from encoder_training.sources import load_entries
    from schema_forge.support.extras import require

    if not (tasks or corpus):
        raise click.UsageError("--no-corpus leaves nothing to train on; name at least one TASK")
    entries = [*load_entries(tasks), *(load_corpus(Split.TRAINING) if corpus else ())]
    held_out = load_entries(calibrate_on)
    building = require("encoder_training.building", "train")
    errors = building.build_encoder(entries, held_out, Recipe(**recipe), out, device)
    if as_json:
        print_json({"encoder": str(out), "validation": errors})
        return
    click.echo("Wrong schemas that score at least as high as the right one, on held-out domains:")
    for kind, tally in errors.items():
        click.echo(f"  {kind:<22} {tally.errors:>4} of {tally.pairs}")
    click.echo(f"The encoder is in {out}. Pass that folder as --encoder.")
