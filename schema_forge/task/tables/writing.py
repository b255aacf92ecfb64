"""Tables as files, in which text stays text."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path

from planners.errors import InputError

Rows = Sequence[Sequence[str | int | float]]

MAX_SHEET_NAME = 31
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def table_bytes(name: str, rows: Rows, path: Path) -> bytes:
    """The table in the format that the path's suffix names."""
    check_table_path(path)
    return workbook_bytes({name: rows}, path) if is_workbook(path) else csv_bytes(rows)


def check_table_path(path: Path) -> None:
    if not is_workbook(path) and path.suffix.lower() != ".csv":
        raise InputError("a table's file must end in .csv or .xlsx", path)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def csv_bytes(rows: Rows) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and an apostrophe not to run text as a formula."""
    text = io.StringIO()
    guarded = (
        [
            f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell
            for cell in row
        ]
        for row in rows
    )
    # Without the quotes, a program that splits at semicolons would find a new cell inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def workbook_bytes(tables: Mapping[str, Rows], path: Path) -> bytes:
    import xlsxwriter

    for name in (name for name in tables if len(name) > MAX_SHEET_NAME):
        raise InputError(f"'{name}' is too long for the name of a sheet; write CSV files instead", path)
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        bold = workbook.add_format({"bold": True})
        for name, rows in tables.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    if cell != "":
                        write(number, column, cell, None if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return content.getvalue()
