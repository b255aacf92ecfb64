"""A user's own tasks and domains, as entries to train or calibrate on."""

from collections.abc import Iterable
from pathlib import Path

from encoder_training.corpus.loading import Entry, replies_in
from planners.errors import InputError
from planners.pddl.reader import read_domain
from schema_forge.measures.bench.suite import REFERENCE_FILE, REPLIES_FILE, task_folders
from schema_forge.task.loading import load_task, task_file


def load_entries(paths: Iterable[Path]) -> list[Entry]:
    """Each path is a task with a reference domain, a folder of such tasks, or a commented PDDL domain."""
    places = [place for path in paths for place in (path.is_dir() and task_folders(path)) or [path]]
    files = {file.resolve(): file for file in map(task_file, places)}
    return [_load_entry(file) for file in files.values()]


def _load_entry(file: Path) -> Entry:
    task = load_task(file)
    source = file if file.suffix.lower() == ".pddl" else file.parent / REFERENCE_FILE
    if not source.is_file():
        raise InputError(f"the task has no {REFERENCE_FILE} that says which schemas are right", file)
    entry = Entry(read_domain(source), (task,), replies_in(file.parent / REPLIES_FILE))
    if not entry.schemas:
        raise InputError("this domain has a finished schema for none of the task's actions", source)
    return entry
