"""`schema-forge score`: the encoder's similarity for each row of a file."""

from pathlib import Path

import click

from schema_forge.cli.common import EXISTING, FILE, json_option, print_json
from schema_forge.cli.encoder_options import encoder_option


@click.command("score")
@click.argument("task_path", metavar="TASK", type=EXISTING)
@click.argument("file", type=FILE)
@encoder_option
@json_option
def command(task_path: Path, file: Path, encoder: Path | None, as_json: bool) -> None:
    """Score each row's schema against its action's description, from -1 to 1.

    FILE has one JSON object a line, with the keys `action` and `text`, as responses.jsonl does.
    """
    from schema_forge.scoring.encoder import load_encoder
    from schema_forge.scoring.rows import read_scored_rows, score_rows
    from schema_forge.task.loading import load_task

    task = load_task(task_path)
    rows = read_scored_rows(file, task)
    scores = score_rows(load_encoder(encoder), task, rows)
    if as_json:
        print_json(scores)
        return
    for row, score in zip(rows, scores, strict=True):
        click.echo(f"{score:6.3f}  {row.action}{'' if row.schema else '  (does not parse)'}")
