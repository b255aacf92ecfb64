"""The rows on disk, so that a run that was cut short goes on where it stopped."""

import hashlib
from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

import planners
import schema_forge
from schema_forge.measures.bench.rows import TrialRow
from schema_forge.support.hashing import digest
from schema_forge.support.jsonl import append_row, reopen_rows
from schema_forge.support.storage import refuse_to_overwrite

ROWS_FILE = "bench-rows.jsonl"
PLANNER_PACKAGES = ("up-fast-downward", "kairos-planner")


class Journal:
    """Refuses a folder that has `bench-*` files but no rows file: they are the user's, not a run's."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / ROWS_FILE
        if not self.path.exists():
            refuse_to_overwrite(
                sorted(folder.glob("bench-*")), "this file could be overwritten; choose another --out"
            )
        folder.mkdir(parents=True, exist_ok=True)
        self.path.touch()
        self.rows = {row.key: row for row in reopen_rows(self.path, TrialRow)}

    def add(self, row: TrialRow) -> None:
        append_row(self.path, row)


def fingerprint(*values: object) -> str:
    """A hash of the values, and of the code and the data of the product itself."""
    return digest(_product(), _plain(values))


@cache
def _product() -> list[str]:
    roots = [Path(*package.__path__) for package in (planners, schema_forge)]
    files = [file for root in roots for file in sorted(root.rglob("*")) if file.is_file()]
    contents = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files if file.suffix != ".pyc"]
    versions = [f"{name} {found.version}" for name in PLANNER_PACKAGES for found in distributions(name=name)]
    return [*versions, *contents]


def _plain(value: object) -> object:
    """Keeps what JSON would lose: the classes of formulas, and the order of mappings."""
    if is_dataclass(value):
        return [type(value).__name__, *(_plain(getattr(value, field.name)) for field in fields(value))]
    if isinstance(value, Mapping):
        return _plain(list(value.items()))
    if isinstance(value, Set):
        return _plain(sorted(value))
    return list(map(_plain, value)) if isinstance(value, list | tuple) else repr(value)
