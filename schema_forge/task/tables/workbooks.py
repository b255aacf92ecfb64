"""Reads the sheets of an .xlsx workbook."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from planners.errors import InputError
from planners.files import MEGABYTE
from planners.pddl.mistakes import quoted
from schema_forge.task.tables.values import Row, Table, cell_text, check_size, filled_rows

MAX_UNPACKED_BYTES = 100 * MEGABYTE
_SHEET = re.compile(r"xl/worksheets/\D*(\d*)[^/]*\.xml")
# Some programs write `<x:c`, or put the style before the cell's name.
_CELL = rb'<(?:\w++:)?c (?=(?:[^<>]*? )?r="([A-Z]{1,7})(\d{1,12})")'
_FILLED_CELL = re.compile(_CELL + rb"[^<>]*+(?<!/)>")
# Calamine reads these two as empty cells, which would pass for a no.
_ERROR_CELL = re.compile(_CELL + rb'[^<>]*?\bt="e"')
_UNCALCULATED_CELL = re.compile(
    _CELL + rb'(?![^<>]*?\bt="str")[^<>]*+><(?:\w++:)?f\b[^<>]*+(?:(?<=/)>|>[^<]*+</[\w:]++>)'
    rb"(?:<(?:\w++:)?v ?(?:/>|></[\w:]++>))?</(?:\w++:)?c>"
)
# What zipfile raises for a damaged archive. A locked part or an unknown compression is a RuntimeError.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, CalamineError)


def read_workbook(path: Path) -> Iterator[Table]:
    try:
        _check_cells(path)
        with CalamineWorkbook.from_path(path) as workbook:
            for name in workbook.sheet_names:
                place = f"{path}, sheet {quoted(name)}"
                sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
                yield Table(name, place, filled_rows(_rows(sheet), place))
    except _DAMAGE as error:
        cause = (
            f"this is no workbook, or a damaged or locked one ({error}); save it as .xlsx, with no password"
        )
        raise InputError(cause, path) from None
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror or error}", path) from None


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    rows = [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    # A cell that is merged downwards holds for each of its rows.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if column < len(row) and any(row):
                row[column] = rows[top][column]
    return enumerate(rows, 1)


def _check_cells(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"unpacked, it is past the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB", path)
        for sheet in filter(None, map(_SHEET.fullmatch, archive.namelist())):
            xml, place = archive.read(sheet[0]), f"{path}, sheet {sheet[1]}"
            if b' t="e"' in xml and (cell := _ERROR_CELL.search(xml)):
                raise InputError(
                    f"cell {(cell[1] + cell[2]).decode()} holds an error, such as #N/A; correct it", place
                )
            if (b"<f" in xml or b":f" in xml) and (cell := _UNCALCULATED_CELL.search(xml)):
                fix = "open the workbook in a spreadsheet program and save it"
                raise InputError(
                    f"the formula in cell {(cell[1] + cell[2]).decode()} has no result yet; {fix}", place
                )
            # Calamine takes memory for the whole rectangle, however empty.
            if cells := _FILLED_CELL.findall(xml):
                height, width = max(int(row) for _, row in cells), max(map(_column_number, dict(cells)))
                check_size(height, height * width, place)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
