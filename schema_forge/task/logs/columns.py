"""Finds the header of a table of events, and what each column holds."""

import re
from dataclasses import dataclass, field

from planners.errors import InputError
from planners.pddl.mistakes import quoted
from planners.pddl.values import Atom
from schema_forge.task.logs.entries import EntryReader
from schema_forge.task.tables.headers import MAX_TITLE_ROWS, is_remark
from schema_forge.task.tables.values import Row, Table, match_key

# The headers of each kind of column, with those of process-mining exports. Of two, the earlier kind counts.
_HEADERS = {
    "action": r"(?:action|activity)(?:-?name)?|concept:name",
    "case": r"(?:case|trace)(?:-?(?:id|name|no|number))?|case:concept:name",
    "before": r"(?:state-|facts-)?before",
    "after": r"(?:state-|facts-)?after|state|facts",
    "number": r"(?:step|seq|sequence|position|index)(?:-?(?:no|number))?|no\.?",
    "time": r"time(?::?-?stamp|:timestamp)?|date-?time|start(?:-?time)?|when",
    "date": r"date",
    "objects": r"objects|arguments|args|parameters|params",
    "object": r"(?:object|obj|argument|arg|parameter|param)-?(\d*)",
}
# These count only if the table has no column of the kind, and the task has no type or parameter so named.
_OTHER_HEADERS = {
    "action": r"event|operation|task|step",
    "case": r"(?:run|episode|session|problem|job|ticket|order|day)(?:-?(?:id|no|number))?",
}
_IGNORED = re.compile(r"(?:event-?)?id|user|(?:org:)?resource|operator|duration|cost|doubts|end(?:-?time)?")


@dataclass
class Columns:
    """`single` has the column of each kind that stands once. `objects` has each column's header."""

    single: dict[str, int] = field(default_factory=dict)
    objects: dict[int, str] = field(default_factory=dict)
    facts: dict[int, Atom] = field(default_factory=dict)


def find_columns(table: Table, reader: EntryReader) -> tuple[Columns, list[Row]] | None:
    """With the rows below the header. None if no column holds actions."""
    for kinds in (_HEADERS, _OTHER_HEADERS):
        for index, (_, header) in enumerate(table.rows[:MAX_TITLE_ROWS]):
            if any(re.fullmatch(kinds["action"], match_key(cell)) for cell in header):
                rows = [row for row in table.rows[index + 1 :] if row[1] != header]
                return _columns(table, table.rows[index], rows, reader), rows
    return None


def _columns(table: Table, header: Row, rows: list[Row], reader: EntryReader) -> Columns:
    task, columns, (number, cells) = reader.task, Columns(), header
    own = {match_key(each.name[1:]) for signature in task.signatures.values() for each in signature}
    own |= set(map(match_key, task.vocabulary.types))
    keys = {index: match_key(cell) for index, cell in enumerate(cells) if not is_remark(cell)}
    numbered = {}
    for index, key in list(keys.items()):
        kind = next((kind for kind, pattern in _HEADERS.items() if re.fullmatch(pattern, key)), None)
        if kind == "object":
            numbered[index] = int(re.sub(r"\D", "", key)[:9] or 0)
        elif kind in columns.single:
            raise table.error(
                f"'{quoted(cells[index])}' repeats an earlier column; remove one", number, index
            )
        elif kind and (key not in own or kind in ("action", "case")):
            columns.single[kind] = index
        elif key.startswith("(") or (key not in own and reader.predicates.find(key)):
            try:
                columns.facts[index] = reader.fact(cells[index].strip("()"))
            except InputError as error:
                raise table.error(error.cause, number, index) from None
    for kind, pattern in _OTHER_HEADERS.items():
        for index in (index for index, key in keys.items() if key not in own and re.fullmatch(pattern, key)):
            columns.single.setdefault(kind, index)
    if "action" not in columns.single:
        raise table.error("no column is headed 'action'; put that above the actions", number)
    if columns.single.get("number") == columns.single["action"]:
        del columns.single["number"]
    taken = {*columns.single.values(), *columns.facts}
    is_explicit = numbered or "objects" in columns.single
    for index in sorted(keys.keys() - taken, key=lambda index: (numbered.get(index, 0), index)):
        key = keys[index]
        if not key and index == 0 and all(row[0].isdecimal() for _, row in rows):
            continue  # The row numbers of a data frame.
        if index in numbered or not key or not (is_explicit or (key not in own and _IGNORED.fullmatch(key))):
            columns.objects[index] = key
    unheaded = [index for index, key in columns.objects.items() if not key]
    columns.objects |= {index: columns.objects.pop(index) for index in unheaded}
    return columns
