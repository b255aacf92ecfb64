"""Finds a table's header below any title, and what each column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from planners.pddl.mistakes import counted, quoted, suggest
from planners.pddl.values import TypedName
from schema_forge.task.tables.cells import is_sum, is_value
from schema_forge.task.tables.names import Lookup, Objects
from schema_forge.task.tables.values import GOAL, NAME, VALUE, Row, Table, match_key

MAX_TITLE_ROWS = 20
_REMARK = re.compile(r"#.*|(?:note|comment|remark|description|instruction)s?|read-?me|about|info", re.DOTALL)
_TOTAL = re.compile(r"(?:grand-)?(?:totals?|sum|summe|gesamt):?")
_GOAL = re.compile(rf"{GOAL}[\s_:-]+(.+)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Subject:
    """The predicate or function that a column or a table is about, at the start or in the goal."""

    symbol: str
    is_goal: bool


@dataclass(frozen=True)
class Sheet:
    """A table with a column for each subject. That of the world has no `names`."""

    table: Table
    names: int | None
    columns: dict[int, Subject]
    rows: Sequence[Row]


@dataclass(frozen=True)
class Relation:
    """A table with a column for each argument, and perhaps one for the `value`."""

    arguments: list[int]
    value: int | None
    rows: Sequence[Row]


def subject_of(text: str, symbols: Lookup) -> Subject | None:
    if symbol := symbols.find(text):
        return Subject(symbol, False)
    goal = _GOAL.fullmatch(text)
    return Subject(symbol, True) if goal and (symbol := symbols.find(goal[1])) else None


def is_remark(text: str) -> bool:
    return bool(_REMARK.fullmatch(match_key(text)))


def has_names(table: Table) -> bool:
    return any(cell.lower() == NAME for _, cells in table.rows[:MAX_TITLE_ROWS] for cell in cells)


def sheet_of(table: Table, type_name: str | None, symbols: Lookup) -> Sheet:
    """The columns of a type's table, or without a type, of the world's."""
    label = NAME if has_names(table) else match_key(type_name or NAME)

    def is_name(cell: str) -> bool:
        return type_name is not None and match_key(cell) == label

    def known(cells: Sequence[str]) -> int:
        if type_name and not any(map(is_name, cells)):
            return 0
        return sum(is_name(cell) or subject_of(cell, symbols) is not None for cell in cells if cell)

    top = table.rows[:MAX_TITLE_ROWS]
    start = max(range(len(top)), key=lambda index: known(top[index][1]))
    (number, header), rows = table.rows[start], table.rows[start + 1 :]
    if type_name and not known(header):
        if number == 1 and table.is_mapped and len(header) == 1:
            return Sheet(table, 0, {}, table.rows)
        raise table.error(f"no column is headed '{NAME}'; put that above the names", number)
    names = next((index for index, cell in enumerate(header) if is_name(cell)), None)
    columns: dict[int, Subject] = {}
    for index, cell in enumerate(header):
        if index == names:
            continue
        if not cell:
            _refuse_filled(table, rows, index)
        elif subject := subject_of(cell, symbols):
            if subject in columns.values():
                raise table.error(f"'{quoted(cell)}' stands twice; remove one", number, index)
            columns[index] = subject
        elif not is_remark(cell):
            fix = suggest(cell.lower(), symbols.names, "put # before it to have the column ignored")
            raise table.error(f"there is no predicate or function '{quoted(cell)}'; {fix}", number, index)
    return Sheet(table, names, columns, _body(rows, header))


def relation_of(
    table: Table, parameters: Sequence[TypedName], is_function: bool, objects: Objects
) -> Relation:
    variables = [match_key(each.name[1:]) for each in parameters]
    types = [match_key(each.type) for each in parameters]
    width = len(parameters) + is_function
    start, is_headed = _first_row(table, width, {*variables, *types, NAME, VALUE}, objects)
    number, header = table.rows[start]
    rows = _body(table.rows[start + 1 :], header) if is_headed else table.rows[start:]
    keys = {index: match_key(cell) for index, cell in enumerate(header) if cell}
    if is_headed and len(keys) > width:
        keys = {index: key for index, key in keys.items() if not is_remark(key)}
    value = None
    if len(keys) == len(parameters) + 1:
        value = next((index for index in reversed(keys) if keys[index] == VALUE), max(keys))
        del keys[value]
    if len(keys) != len(parameters) or (is_function and value is None):
        needed = ", ".join([*variables, *[VALUE] * is_function])
        fix = "put # before the header of any other, to have it ignored"
        raise table.error(f"expected {counted(width, 'column')} ({needed}); {fix}", number)
    for index in (index for index, cell in enumerate(header) if not cell):
        _refuse_filled(table, rows, index)
    by_key = {key: index for index, key in keys.items()}
    for order in (variables, types):
        # Headers that are the arguments' own names say which is which.
        if len(by_key) == len(order) and by_key.keys() == set(order) and all(len(each) > 1 for each in order):
            return Relation([by_key[each] for each in order], value, rows)
    return Relation(list(keys), value, rows)


def _first_row(table: Table, width: int, words: set[str], objects: Objects) -> tuple[int, bool]:
    """The index of the first row below any title, and whether that row is a header.

    Headers are free, so a header is a wide enough row that holds no data. One in the expected `words` is
    preferred, since a title may be wide too.
    """
    if table.is_mapped:
        number, cells = table.rows[0]
        return 0, number == 0 or all(match_key(cell) in words and not objects.find(cell) for cell in cells)
    header = None
    for index, (_, cells) in enumerate(table.rows[:MAX_TITLE_ROWS]):
        filled = [cell for cell in cells if cell]
        if sum(match_key(cell) in words for cell in filled) >= width:
            return index, True
        named = [objects.find(cell) is not None for cell in filled]
        # One word of a header may be an object's name by chance.
        if header is None and len(filled) >= width and not all(named) and not is_value(filled[-1]):
            header = index
        elif any(named):
            return (index, False) if header is None else (header, True)
    return header or 0, True


def _body(rows: Sequence[Row], header: Sequence[str]) -> list[Row]:
    """Without the header where it comes again, as on a second page, and without a last row of sums."""
    body = [row for row in rows if row[1] != header]
    if body and any(_TOTAL.fullmatch(match_key(cell)) for cell in body[-1][1]):
        columns = zip(*(cells for _, cells in body), strict=True)
        if any(is_sum(column[-1], column[:-1]) for column in columns):
            return body[:-1]
    return body


def _refuse_filled(table: Table, rows: Sequence[Row], column: int) -> None:
    for number, cells in rows:
        if cells[column]:
            fix = "add one, or put quotes around a cell that holds the separator"
            raise table.error(f"this cell has no header above it; {fix}", number, column)
