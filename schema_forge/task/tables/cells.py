"""Yes, no and numbers, as people type them."""

import math
import re
from collections.abc import Iterable
from functools import cached_property

from planners.errors import InputError
from planners.pddl.expressions import number
from planners.pddl.mistakes import quoted
from planners.pddl.reading.numbers import MAX_MAGNITUDE
from schema_forge.task.tables.values import NumberCell, Table

_YES = "yes y true t 1 1.0 x ja wahr oui vrai si sí sim verdadero \N{CHECK MARK} \N{HEAVY CHECK MARK}"
_NO = "no n false f 0 0.0 nein falsch non faux não nee falso"
TRUTHS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
DASHES = ("-", "\N{EN DASH}", "\N{EM DASH}")

_SPACES = " '\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}\N{RIGHT SINGLE QUOTATION MARK}"
_GROUPING = {".": f",{_SPACES}", ",": f".{_SPACES}"}
# For each decimal mark, the numbers that are written with it.
_NUMBERS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d{{1,30}}|[1-9]\d{{0,2}}(?:[{grouping}]\d{{3}}){{1,9}})(?:[{mark}]\d{{0,30}})?"
        rf"|[{mark}]\d{{1,30}})(?:[eE][+-]?\d\d?)?",
        re.ASCII,
    )
    for mark, grouping in _GROUPING.items()
}


def truth(text: str) -> bool:
    if (found := TRUTHS.get(text.lower())) is None:
        raise InputError(f"expected yes or no, not '{quoted(text)}'")
    return found


def is_value(text: str) -> bool:
    """Whether it is yes, no or a number. A lone letter may as well be a header."""
    return bool(_readings(text)) or (len(text) > 1 and text.lower() in TRUTHS)


def is_sum(text: str, parts: Iterable[str]) -> bool:
    """Whether the number is the sum of the others, give or take the rounding of what is shown."""
    readings = [_readings(part) for part in parts]
    return any(
        math.isclose(float(total), sum(float(each.get(mark, 0)) for each in readings), rel_tol=1e-3)
        for mark, total in _readings(text).items()
        if any(mark in each for each in readings)
    )


class NumberReader:
    """Reads a table's numbers. Where 1,500 could be either of two, its other numbers must settle which."""

    def __init__(self, table: Table, columns: list[int]) -> None:
        self._table, self._columns = table, columns

    def read(self, text: str) -> float:
        if text.isdecimal() and len(text) <= 15:
            return int(text)
        readings = _readings(text)
        if not readings:
            raise InputError(f"expected a number, with no unit, not '{quoted(text)}'")
        if len(set(readings.values())) == 1:
            value = float(next(iter(readings.values())))
        elif len(self._marks) == 1:
            value = float(readings[next(iter(self._marks))])
        elif "." in text and not self._marks and not self._table.may_group_by_points:
            value = float(readings["."])
        else:
            small, large = sorted(readings.values(), key=lambda each: "." not in each)
            clear = text[:-1] if text.endswith("0") else f"{text}0"
            raise InputError(f"'{text}' may be {small} or {large}; write {clear} or {large}")
        if value and not 1 / MAX_MAGNITUDE <= abs(value) <= MAX_MAGNITUDE:
            raise InputError("the size of this number is outside the limits of 1e-30 and 1e30")
        return number(value)

    @cached_property
    def _marks(self) -> set[str]:
        """The decimal marks that the table's text leaves in no doubt."""
        cells = (cells[column] for _, cells in self._table.rows for column in self._columns)
        typed = {cell for cell in cells if not isinstance(cell, NumberCell)}
        return {mark for readings in map(_readings, typed) if len(readings) == 1 for mark in readings}


def _readings(text: str) -> dict[str, str]:
    """The number in plain digits, under each decimal mark that fits it."""
    marks = "." if isinstance(text, NumberCell) else ".,"
    signed = text.translate(_TO_ASCII)
    return {mark: signed.translate(_TO_PLAIN[mark]) for mark in marks if _NUMBERS[mark].fullmatch(signed)}


# East Asian keyboards type digits and marks at full width.
_TO_ASCII = {ord(each) + 0xFEE0: each for each in "0123456789+-.,"} | {ord("\N{MINUS SIGN}"): "-"}
_TO_PLAIN = {mark: str.maketrans(mark, ".", grouping) for mark, grouping in _GROUPING.items()}
