"""`schema-forge draft`: write a task.yaml from prose."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from schema_forge.cli.common import EXISTING, FOLDER, json_option, print_json, problems_option, seed_option
from schema_forge.cli.locks import lock_folder
from schema_forge.cli.model_options import model_options

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice

LOG_FILE = "drafts.jsonl"


@click.command("draft")
@click.argument("source", metavar="TEXT_FILE", type=EXISTING)
@click.option("--out", type=FOLDER, default=".", help="The folder to write to. No file is overwritten.")
@problems_option
@click.option(
    "--samples", type=click.IntRange(1, 100), help="Drafts from each model.  [default: 1; 5 in small steps]"
)
@click.option("--per-action", is_flag=True, help="Draft in small steps, as for the embedded model.")
@seed_option
@model_options
@json_option
def command(
    source: Path,
    out: Path,
    problems: tuple[Path, ...],
    samples: int | None,
    per_action: bool,
    seed: int,
    choice: "ModelChoice",
    as_json: bool,
) -> None:
    """Write a task.yaml and its problems from plain prose.

    TEXT_FILE is a story that tells the actions, the start and the goal. It may also be a task.yaml or a PDDL
    domain: what that has is kept, and only the rest is drafted.
    """
    from schema_forge.elicitation.asking import Elicitor
    from schema_forge.elicitation.drafting.completion import open_task
    from schema_forge.settings import Settings
    from schema_forge.support.storage import refuse_to_overwrite
    from schema_forge.task.writing import TASK_FILE, write_task

    task, evidence = open_task(source, problems)
    lock_folder(out)
    refuse_to_overwrite([out / TASK_FILE])  # before the models are paid
    elicitor = Elicitor(choice.models(), choice.asker(out / LOG_FILE), Settings(seed=seed), per_action)
    drafted, _ = elicitor.draft(task, samples)
    files = write_task(drafted.task, evidence, out)
    if as_json:
        print_json({"files": [str(file) for file in files], "readback": drafted.readback})
        return
    for paragraph in drafted.readback:
        click.echo(f"{paragraph[0].upper()}{paragraph[1:]}\n")
    click.echo(f"Wrote {files[0]}. Check and edit it, then give it to `schema-forge run`.")
