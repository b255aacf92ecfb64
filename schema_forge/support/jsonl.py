"""JSON Lines files: reading them with exact errors, and appending so that a crash costs at most one row."""

import json
import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from planners.errors import InputError
from planners.files import MEGABYTE, read_text
from schema_forge.support.storage import writing

FORMAT = 1
MAX_BYTES = 500 * MEGABYTE

Row = TypeVar("Row")


def read_rows(path: Path, row_type: type[Row]) -> list[Row]:
    """Blank lines and unknown keys are ignored, and so is a last line that a crash cut off."""
    lines = read_text(path, MAX_BYTES).split("\n")
    if _is_cut_off(lines[-1]):
        logging.getLogger(__name__).warning("warning: %s:%d: left out a cut-off last line", path, len(lines))
        lines.pop()
    return [_read_row(line, row_type, path, number) for number, line in enumerate(lines, 1) if line.strip()]


def _read_row(line: str, row_type: type[Row], path: Path, number: int) -> Row:
    try:
        fields = msgspec.json.decode(line, type=dict[str, Any])
        if isinstance(version := fields.get("format"), int) and version > FORMAT:
            raise InputError(f"this row has format {version}; upgrade Schema Forge to read it", path, number)
        return msgspec.convert(fields, row_type, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"this row is not as expected: {error}", path, number) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"each line must be one whole JSON object ({error})", path, number) from None


def _is_cut_off(line: str) -> bool:
    # A line that ends within a number, as after `1.`, is called malformed until it gets a digit.
    return _is_truncated(line) or _is_truncated(line + "0")


def _is_truncated(line: str) -> bool:
    try:
        msgspec.json.decode(line)
    except (msgspec.DecodeError, RecursionError) as error:
        return line.startswith("{") and "truncated" in str(error)
    return False


def reopen_rows(path: Path, row_type: type[Row]) -> list[Row]:
    """The rows so far of a file that we append to, which is left ready for the next row."""
    if not path.exists():
        return []
    rows = read_rows(path, row_type)
    with writing(path), path.open("rb+") as file:
        tail = file.read().rpartition(b"\n")[2]
        if _is_cut_off(tail.decode("utf-8-sig")):
            file.truncate(file.tell() - len(tail))
        elif tail:
            file.write(b"\n")
    return rows


def append_row(path: Path, row: object) -> None:
    fields = {**msgspec.to_builtins(row), "format": FORMAT}
    # The standard encoder writes ASCII, so a crash cannot cut a character in two and spoil the whole file.
    line = json.dumps(fields) + "\n"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        size = path.stat().st_size if path.exists() else 0
        try:
            with path.open("ab") as file:
                file.write(line.encode())
        except OSError:
            # The next row would be joined to a half-written one, and neither could be read.
            with suppress(OSError):
                os.truncate(path, size)
            raise
