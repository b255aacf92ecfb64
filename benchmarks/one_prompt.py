"""The one-prompt baseline: a plain prompt for each task of a suite, and the replies to it as rows.

python -m benchmarks.one_prompt write SUITE_DIR DIR
python -m benchmarks.one_prompt collect SUITE_DIR DIR --model MODEL

`write` puts NAME.md in DIR for each task. Paste each into a fresh chat, and save the reply as NAME.reply.md.
Use one DIR for each sample, and give `collect` all of them.
"""

from pathlib import Path

import click

from planners.errors import ForgeError, InputError
from planners.files import read_text
from schema_forge.cli.common import EXISTING_FOLDER, FOLDER
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply, Tokens
from schema_forge.llm.window import CHARACTERS_PER_TOKEN
from schema_forge.measures.bench.suite import ONE_PROMPT_FILES, task_folders
from schema_forge.support.jsonl import append_row
from schema_forge.support.storage import replace_files
from schema_forge.task.loading import task_file
from schema_forge.task.yaml_nodes import read_yaml
from schema_forge.task.yaml_task import KEYS

REQUEST = "Write the PDDL domain for the task below, so that a planner can solve its problems."


def prompt_for(folder: Path) -> str:
    """The request, then the task's file and the context and problems that it names, verbatim."""
    file = task_file(folder)
    fields = {key: node for key, node in read_yaml(file).fields(KEYS).items() if not node.is_empty}
    named = [fields["context"]] if "context" in fields else []
    named += fields["problems"].items() if "problems" in fields else []
    files = [file, *(folder / node.text() for node in named)]
    return "\n\n".join([REQUEST, *(f"{each.name}:\n\n{read_text(each).rstrip()}" for each in files)]) + "\n"


def write_prompts(suite: Path, folder: Path) -> int:
    prompts = {
        folder / f"{each.resolve().name}.md": prompt_for(each).encode() for each in task_folders(suite)
    }
    for path, prompt in prompts.items():
        if path.exists() and path.read_bytes() != prompt:
            raise InputError("this file is not the task's present prompt; choose another folder", path)
    folder.mkdir(parents=True, exist_ok=True)
    replace_files(prompts)
    return len(prompts)


def collect_replies(suite: Path, folders: list[Path], model: str) -> int:
    """The nth folder holds sample n. Collecting again adds only what is new."""
    added = 0
    for task in task_folders(suite):
        name, rows = task.resolve().name, task / ONE_PROMPT_FILES[0]
        known = read_replies(rows) if rows.exists() else []
        for sample, folder in enumerate(folders):
            if not (path := folder / f"{name}.reply.md").is_file():
                click.echo(f"warning: there is no {path}", err=True)
                continue
            prompt, text = read_text(folder / f"{name}.md"), read_text(path)
            tokens = Tokens(
                len(prompt) // CHARACTERS_PER_TOKEN, len(text) // CHARACTERS_PER_TOKEN, estimated=True
            )
            if (reply := Reply(None, model, sample, text, tokens=tokens)) not in known:
                append_row(rows, reply)
                added += 1
    return added


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("suite", type=EXISTING_FOLDER)
@click.argument("folder", type=FOLDER)
def write(suite: Path, folder: Path) -> None:
    click.echo(f"Prompts written: {write_prompts(suite, folder)}")


@main.command()
@click.argument("suite", type=EXISTING_FOLDER)
@click.argument("folders", type=EXISTING_FOLDER, nargs=-1, required=True)
@click.option("--model", required=True, help="The name of the model that replied.")
def collect(suite: Path, folders: tuple[Path, ...], model: str) -> None:
    click.echo(f"Replies added: {collect_replies(suite, list(folders), model)}")


if __name__ == "__main__":
    try:
        main()
    except ForgeError as error:
        raise SystemExit(f"error: {error}") from None
