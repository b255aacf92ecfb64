"""Reads the tables in a folder, a file or a mapping."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.mistakes import quoted
from schema_forge.task.tables.values import MAX_TABLES, Row, Table, cell_text, check_size, filled_rows

Tables = Mapping[str, Any]

TEXT_SUFFIXES = (".csv", ".tsv")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
SUFFIXES = (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES, *OTHER_WORKBOOKS, ".json")
# The comma is last, as it also stands inside numbers.
SEPARATORS = "\t;|,"
SAMPLE_ROWS = 50
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)


def is_tabular(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in SUFFIXES


def read_tables(source: Path | Tables) -> list[Table]:
    """The tables that hold anything."""
    if not isinstance(source, Path):
        found = _mapped_tables(source, "")
    else:
        found = _folder_tables(source) if source.is_dir() else _file_tables(source)
    tables: list[Table] = []
    rows = cells = 0
    for number, table in enumerate(found, 1):
        if number > MAX_TABLES:
            raise table.error(f"past the limit of {MAX_TABLES:,} tables")
        if table.rows:
            tables.append(table)
            rows, cells = rows + len(table.rows), cells + len(table.rows) * len(table.rows[0][1])
            check_size(rows, cells, table.place)
    return tables


def table_files(folder: Path) -> list[Path]:
    """Without the hidden files and the lock files that spreadsheet programs leave."""
    files = (path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "~$")))
    return [path for path in files if path.suffix.lower() in SUFFIXES]


def _folder_tables(folder: Path) -> Iterator[Table]:
    if not (files := table_files(folder)):
        raise InputError("the folder holds no CSV file; `init DIR --tables TASK` writes empty ones", folder)
    for path in files:
        tables = [table for table in _file_tables(path) if table.rows]
        if not tables:
            raise InputError("the file is empty; a table with no rows still needs its header", path)
        is_one_sheet = len(tables) == 1 and path.suffix.lower() in WORKBOOK_SUFFIXES
        yield from [replace(tables[0], name=path.stem)] if is_one_sheet else tables


def _file_tables(path: Path) -> Iterator[Table]:
    suffix = path.suffix.lower()
    if suffix in OTHER_WORKBOOKS:
        raise InputError("this kind of workbook is not read; save it as .xlsx", path)
    if suffix in WORKBOOK_SUFFIXES:
        from schema_forge.task.tables.workbooks import read_workbook

        return read_workbook(path)
    return _mapped_tables(_read_json(path), f"{path}, ") if suffix == ".json" else iter([read_csv(path)])


def read_csv(path: Path) -> Table:
    text = read_text(path)
    stated = _STATED_SEPARATOR.match(text)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated else max(SEPARATORS, key=lambda each: _rows_split(text, each))
    rows = filled_rows(_csv_rows(text, separator, path), path)
    return Table(path.stem, path, rows, may_group_by_points=separator != ",")


def _rows_split(text: str, separator: str) -> int:
    sample = (line[:10_000] for line in islice(io.StringIO(text), SAMPLE_ROWS))
    return sum(len(next(csv.reader([line], delimiter=separator), ())) > 1 for line in sample)


def _csv_rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True), 1
        ):
            yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise InputError(f"row {number + 1}: this is not CSV ({error}); check its quotes", path) from None


def _read_json(path: Path) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise InputError(f"'{quoted(repeated)}' stands twice in one object; merge the two", path)
        return found

    try:
        tables = json.loads(read_text(path), object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(
            f"this is not JSON: {error.msg}, at column {error.colno}", path, error.lineno
        ) from None
    except (RecursionError, ValueError):
        raise InputError("this JSON nests too deep, or holds too long a number", path) from None
    if not isinstance(tables, dict):
        raise InputError('expected each table by its name, like {"van": [{"name": "v1"}]}', path)
    return tables


def _mapped_tables(tables: Tables, prefix: str) -> Iterator[Table]:
    for name, rows in tables.items():
        place = f"{prefix}table {quoted(str(name))}"
        try:
            yield Table(str(name), place, filled_rows(_mapped_rows(rows, place), place), is_mapped=True)
        except (OverflowError, ValueError):
            raise InputError("a number is too large", place) from None


def _mapped_rows(rows: object, place: str) -> Iterator[Row]:
    """Rows are mappings from a column to its cell, lists of cells, or bare names. One mapping is one row."""
    listed = [rows] if isinstance(rows, Mapping) else [] if rows is None else rows
    if isinstance(listed, str | bytes) or not isinstance(listed, Iterable) or hasattr(listed, "columns"):
        raise InputError('expected a list of rows, like [{"name": "v1"}]', place)
    listed = list(listed)
    check_size(len(listed), 0, place)
    header = list(dict.fromkeys(key for row in listed if isinstance(row, Mapping) for key in row))
    yield 0, [cell_text(key) for key in header]
    for number, row in enumerate(listed, 1):
        if isinstance(row, Mapping):
            cells = [row.get(key) for key in header]
        elif header:
            raise InputError(f"row {number}: expected a mapping of columns to cells, as in other rows", place)
        else:
            cells = list(row) if isinstance(row, list | tuple) else [row]
        if any(isinstance(cell, list | tuple | set | dict) for cell in cells):
            raise InputError(f"row {number}: a cell holds one value, not a list or a mapping", place)
        yield number, [cell_text(cell) for cell in cells]
