"""`schema-forge init`: copy out a bundled example."""

import shlex
from pathlib import Path

import click

from schema_forge.cli.common import FOLDER, json_option, print_json
from schema_forge.examples import DEFAULT_EXAMPLE, EXAMPLES, copy_example


@click.command("init")
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option("--example", type=click.Choice(EXAMPLES), default=DEFAULT_EXAMPLE, help="Which example.")
@json_option
def command(folder: Path, example: str, as_json: bool) -> None:
    """Copy out a bundled example to start from. No file is overwritten."""
    files = copy_example(example, folder)
    if as_json:
        print_json({"example": example, "files": [str(file) for file in files]})
        return
    run = ["schema-forge", "run", folder.as_posix()]
    replay = [*run, "--responses", (folder / "responses.jsonl").as_posix()]
    click.echo(f"Copied the {example} example. Its task is {folder / 'task.yaml'}.")
    click.echo(f"Replay its sample replies:     {shlex.join(replay)}")
    click.echo(f"Run it on the embedded model:  {shlex.join(run)}")
