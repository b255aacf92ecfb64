"""Puts the rows of each case in order: by their numbers, or else by their times, or else as they stand."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial

from planners.pddl.mistakes import quoted
from schema_forge.task.tables.values import Row, Table

_DAYS: tuple[str, ...] = (
    "%d %m %Y",
    "%m %d %Y",
    "%Y %m %d",
    "%d %m %y",
    "%m %d %y",
    "%d %b %Y",
    "%d %b %y",
    "%b %d %Y",
)
_DAYS += ("%d %B %Y", "%B %d %Y", "")
_HOURS = ("", "%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p")
_GAP = re.compile(r"[\s/.,-]+")


def in_order(table: Table, cases: Sequence[list[Row]], columns: Mapping[str, int]) -> list[list[Row]]:
    """01/02/2024 is either of two days, which matters only if it changes the order."""
    kinds = ["number"] if "number" in columns else [kind for kind in ("date", "time") if kind in columns]
    texts = {
        n: " ".join(cells[columns[kind]] for kind in kinds).strip() for case in cases for n, cells in case
    }
    # The row of the start need not have a time.
    dated = [n for case in cases for n, cells in case if texts[n] or cells[columns["action"]]]
    if not any(texts.values()):
        return list(cases)
    formats = (f"{day} {hour}".strip() for day in _DAYS for hour in _HOURS if day or hour)
    readers: list[Callable[[str], float]] = [_number, _iso, *(partial(_formatted, each) for each in formats)]
    orders, furthest = [], 0
    for read in readers:
        keys: dict[int, float] = {}
        try:
            for number in dated:
                keys[number] = read(texts[number])
        except ValueError:
            furthest = max(furthest, len(keys))
        else:
            orders.append([_sorted(case, keys) for case in cases])
    fix = "write each as 2024-01-31 14:05, or put # before the header to keep the order of the rows"
    if not orders:
        row = dated[furthest]
        cause = f"'{quoted(texts[row])}' is no time or number like those above it"
        raise table.error(f"{cause}; {fix}", row, columns[kinds[0]])
    if any(each != orders[0] for each in orders):
        raise table.error(f"the day or the month may come first; {fix}", None, columns[kinds[0]])
    return orders[0]


def _sorted(case: list[Row], keys: Mapping[int, float]) -> list[Row]:
    """If the newest row is on top, so is the later of two with one time."""
    own = [keys[number] for number, _ in case if number in keys]
    is_reversed = own == sorted(own, reverse=True) and len(set(own)) > 1
    return sorted(case[::-1] if is_reversed else case, key=lambda row: keys.get(row[0], float("-inf")))


def _number(text: str) -> float:
    return float(text.replace(",", "."))


def _iso(text: str) -> float:
    moment = datetime.fromisoformat(text)
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _formatted(pattern: str, text: str) -> float:
    return datetime.strptime(_GAP.sub(" ", text), pattern).replace(tzinfo=UTC).timestamp()
