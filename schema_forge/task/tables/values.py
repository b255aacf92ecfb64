"""A table as it was saved, before anything is known of its meaning."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from numbers import Integral, Number
from pathlib import Path

from planners.errors import InputError
from planners.pddl.names import folded

MAX_ROWS = 200_000
MAX_CELLS = 2_000_000
MAX_TABLES = 1000

WORLD = "world"
NAME = "name"
VALUE = "value"
GOAL = "goal"

_GAP = re.compile(r"[\s_\N{HYPHEN}-\N{EM DASH}-]+")

# A row's number, from 1, and its cells.
Row = tuple[int, Sequence[str]]


class NumberCell(str):
    """A cell that was stored as a number, so that its point is surely a decimal one."""


@dataclass(frozen=True)
class Table:
    """`rows` are of one length, and none is empty. `place` names the table in messages.

    `may_group_by_points` is for files from places where 1.500 can mean 1500. A table that `is_mapped`
    has no title, and its keys, if it has any, are row 0.
    """

    name: str
    place: Path | str
    rows: Sequence[Row]
    may_group_by_points: bool = False
    is_mapped: bool = False

    def error(self, cause: str, row: int | None = None, column: int | None = None) -> InputError:
        where = [f"row {row}"] if row else []
        where += [f"column {column_letters(column)}"] if column is not None else []
        return InputError(f"{', '.join(where)}: {cause}" if where else cause, self.place)


def filled_rows(rows: Iterable[Row], place: Path | str) -> list[Row]:
    """The rows that hold something, padded to one length."""
    filled, width = [], 0
    for number, cells in rows:
        if any(cells):
            filled.append((number, cells))
            width = max(width, len(cells))
            check_size(len(filled), len(filled) * width, place)
    return [(number, [*cells, *[""] * (width - len(cells))]) for number, cells in filled]


def check_size(rows: int, cells: int, place: Path | str) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise InputError(f"past the limits of {MAX_ROWS:,} rows and {MAX_CELLS:,} cells", place)


def cell_text(value: object) -> str:
    """A stored value as a spreadsheet shows it. Data frames spell an empty cell NaN."""
    if isinstance(value, str):
        return value.strip()
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Integral):
        return NumberCell(value)
    if isinstance(value, Number):
        return NumberCell(f"{float(value):.15g}")  # type: ignore[arg-type]
    return str(value) if isinstance(value, date | time | timedelta) else repr(value)


def match_key(text: str) -> str:
    """What the spellings of one name share: `Old Brick`, `old_brick` and `old-brick` are one."""
    plain = text.lower() if text.isascii() else folded(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return plain if plain.isalnum() else _GAP.sub("-", plain.strip())


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
