"""`schema-forge init`: copy out a bundled example, or write empty tables for a task."""

import shlex
import sys
from pathlib import Path

import click
from click.core import ParameterSource

from schema_forge.cli.common import EXISTING, json_option, print_json
from schema_forge.examples import CHECKER_EXAMPLE, DEFAULT_EXAMPLE, EXAMPLES, copy_example


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--example",
    type=click.Choice((*EXAMPLES, CHECKER_EXAMPLE)),
    default=DEFAULT_EXAMPLE,
    help="Which example.",
)
@click.option(
    "--tables",
    "task",
    metavar="TASK",
    type=EXISTING,
    help="Write empty tables for a problem of this task or domain instead.",
)
@json_option
def command(folder: Path, example: str, task: Path | None, as_json: bool) -> None:
    """Copy out a bundled example to start from. No file is overwritten.

    With --tables, DIR gets CSV files, or is a workbook if it ends in .xlsx.
    """
    if task and click.get_current_context().get_parameter_source("example") is ParameterSource.COMMANDLINE:
        raise click.UsageError("give only one of --example and --tables")
    if task:
        _write_tables(task, folder, as_json)
        return
    files = copy_example(example, folder)
    if as_json:
        print_json({"example": example, "files": [str(file) for file in files]})
        return
    run = ["schema-forge", "run", folder.as_posix()]
    if (simulator := folder / "simulator.py") in files:
        run += ["--checker", f"{shlex.join([sys.executable, simulator.as_posix()])} {{problem}} {{plan}}"]
    replay = [*run, "--responses", (folder / "responses.jsonl").as_posix()]
    click.echo(f"Copied the {example} example. Its task is {folder / 'task.yaml'}.")
    click.echo(f"Replay its sample replies:     {shlex.join(replay)}")
    click.echo(f"Run it on the embedded model:  {shlex.join(run)}")
    click.echo("For a strong model, add --relay (any chat, no key) or --model NAME, or see mcp --help.")


def _write_tables(task: Path, target: Path, as_json: bool) -> None:
    from schema_forge.task.loading import load_settled
    from schema_forge.task.tables.blank import write_blank_tables

    files = write_blank_tables(load_settled(task), target)
    if as_json:
        print_json({"files": [str(file) for file in files]})
        return
    click.echo(f"Wrote {', '.join(map(str, files))}.")
    click.echo("Fill in a row for each thing. A cell is yes or no, a number, or another thing's name.")
    click.echo("Under a goal, leave a cell empty where it does not matter.")
