"""`schema-forge calibrate`: set an encoder's conformal threshold."""

import math
from pathlib import Path

import click

from schema_forge.cli.common import ALPHA, EXISTING, json_option, print_json
from schema_forge.cli.encoder_options import encoder_option


@click.command("calibrate")
@click.argument("tasks", metavar="[TASK]...", type=EXISTING, nargs=-1)
@encoder_option
@click.option(
    "--corpus/--no-corpus",
    default=None,
    help="Use the bundled corpus's held-out domains.  [default: only when no TASK is named]",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.  [default: calibration.json, in the --encoder folder or else here]",
)
@click.option(
    "--alpha",
    "alphas",
    type=ALPHA,
    multiple=True,
    default=(0.05, 0.1, 0.2),
    help="Show the threshold for this share of right schemas lost. The file serves every alpha.",
)
@json_option
def command(
    tasks: tuple[Path, ...],
    encoder: Path | None,
    corpus: bool | None,
    out: Path | None,
    alphas: tuple[float, ...],
    as_json: bool,
) -> None:
    """Calibrate the filter on right schemas that the encoder was not trained on.

    Each TASK is a task with its right domain in reference/domain.pddl, a folder of such tasks, or a PDDL
    domain whose comments describe its actions. The promise of --alpha holds for tasks like these.
    """
    from encoder_training.calibrating import calibrate_on
    from encoder_training.record import read_record, refuse_seen
    from encoder_training.sources import load_entries
    from schema_forge.scoring.calibration import CALIBRATION_FILE, write_calibration
    from schema_forge.scoring.encoder import load_encoder

    entries = load_entries(tasks)
    scorer = load_encoder(encoder)
    refuse_seen(entries, read_record(scorer.folder))
    calibration = calibrate_on(scorer, entries, with_corpus=not tasks if corpus is None else corpus)
    thresholds = {alpha: calibration.threshold(alpha) for alpha in alphas}
    out = out or Path(encoder or "", CALIBRATION_FILE)
    write_calibration(calibration, out)
    count = len(calibration.scores)
    if as_json:
        print_json(
            {"file": str(out), "encoder": calibration.scorer, "schemas": count, "thresholds": thresholds}
        )
        return
    click.echo(f"Calibrated encoder {calibration.scorer} on {count} right schemas.")
    for alpha, threshold in thresholds.items():
        verdict = (
            f"threshold {threshold:.3f}" if math.isfinite(threshold) else "too few schemas, so no filter"
        )
        click.echo(f"  alpha {alpha:g}: {verdict}")
    click.echo(f"Wrote {out}. Pass it to `run` as --calibration, or keep it in the encoder's folder.")
