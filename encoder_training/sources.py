"""A user's own tasks and domains, as entries to train or calibrate on."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from encoder_training.corpus.loading import Entry
from planners.errors import InputError
from planners.pddl.reader import read_domain
from schema_forge.measures.bench.suite import REFERENCE_FILE
from schema_forge.task.loading import TASK_FILES, load_task, task_file


def load_entries(paths: Iterable[Path]) -> list[Entry]:
    """Each path is a task with a reference domain, a folder of such tasks, or a commented PDDL domain."""
    files = {file.resolve(): file for path in paths for file in _task_files(path)}
    return [_load_entry(file) for file in files.values()]


def _task_files(path: Path) -> Iterator[Path]:
    inner = sorted(file for name in TASK_FILES for file in path.glob(f"*/{name}"))
    if inner and not any((path / name).is_file() for name in TASK_FILES):
        yield from inner
    else:
        yield task_file(path)


def _load_entry(file: Path) -> Entry:
    task = load_task(file)
    source = file if file.suffix.lower() == ".pddl" else file.parent / REFERENCE_FILE
    if not source.is_file():
        raise InputError(f"the task has no {REFERENCE_FILE} that says which schemas are right", file)
    entry = Entry(read_domain(source), (task,))
    if not entry.schemas:
        raise InputError("this domain has a finished schema for none of the task's actions", source)
    return entry
