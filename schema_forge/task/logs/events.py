"""Reads a table of events: a case, an action and its objects in each row, and perhaps facts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from planners.errors import InputError
from planners.pddl.mistakes import quoted
from planners.pddl.values import Step
from schema_forge.task.log_values import Log, Observation
from schema_forge.task.logs.columns import Columns, find_columns
from schema_forge.task.logs.entries import EntryReader, words_of
from schema_forge.task.logs.ordering import in_order
from schema_forge.task.tables.cells import DASHES, truth
from schema_forge.task.tables.names import Lookup
from schema_forge.task.tables.sources import read_tables
from schema_forge.task.tables.values import Row, Table, match_key

_START = ("", "start", "init", "initial")
_BLANK = ("", "?", "n/a", "null", "nan", *DASHES)


def read_events(path: Path, reader: EntryReader, is_partial: bool) -> list[Log]:
    """A case that is named after one of the task's problems starts as that does."""
    found = [(table, own) for table in read_tables(path) if (own := find_columns(table, reader))]
    if not found:
        raise InputError(
            "no column is headed 'action'; a log has the columns case, action, object 1, ...", path
        )
    problems = {each.name: each for each in reader.task.problems}
    names, logs = Lookup(problems, reader.task.spellings), []
    for table, (columns, rows) in found:
        cases = _cases(table, columns, rows)
        for name, case in zip(cases, in_order(table, list(cases.values()), columns.single), strict=True):
            where = [
                path.name,
                *[quoted(table.name)] * (len(found) > 1),
                *[f"case {quoted(name)}"] * bool(name),
            ]
            log = _log(", ".join(where), table, columns, case, reader, is_partial)
            logs.append(replace(log, problem=problems.get(names.find(name or table.name) or "")))
    return logs


def _cases(table: Table, columns: Columns, rows: Sequence[Row]) -> dict[str, list[Row]]:
    """A row with no case belongs to that of the row above."""
    cases: dict[str, list[Row]] = {}
    name, spellings = "", dict[str, str]()
    for number, cells in rows:
        if cells[0].startswith("#") and not any(cells[1:]):
            continue
        if "case" in columns.single and (text := cells[columns.single["case"]]):
            name = spellings.setdefault(match_key(text), text)
        cases.setdefault(name, []).append((number, cells))
    return cases


def _log(
    source: str, table: Table, columns: Columns, rows: Sequence[Row], reader: EntryReader, is_partial: bool
) -> Log:
    steps, states = list[Step](), [Observation()]
    for number, cells in rows:
        named = {kind: cells[index] for kind, index in columns.single.items() if not _is_blank(cells[index])}
        try:
            before, after = (
                reader.state(named[kind], is_partial) if kind in named else Observation()
                for kind in ("before", "after")
            )
            after = _with_fact_cells(after, columns, cells)
            states[-1] = states[-1] or before
            action = named.get("action", "")
            if match_key(action) not in _START or reader.actions.find(action):
                steps.append(_step(action, named.get("objects", ""), columns, cells, reader))
                states.append(after)
            elif steps or not (before or after or action):
                raise InputError("the row has no action; only a case's first row may give just its start")
            else:
                states[0] = states[0] or after
        except InputError as error:
            raise table.error(error.cause, number) from None
    return Log(source, tuple(steps), tuple(states))


def _is_blank(cell: str) -> bool:
    return cell.lower() in _BLANK


def _with_fact_cells(state: Observation, columns: Columns, cells: Sequence[str]) -> Observation:
    told = {fact: truth(cells[index]) for index, fact in columns.facts.items() if not _is_blank(cells[index])}
    true = {fact for fact, is_true in told.items() if is_true}
    return replace(state, true=state.true | true, false=state.false | (told.keys() - true)) if told else state


def _step(action: str, listed: str, columns: Columns, cells: Sequence[str], reader: EntryReader) -> Step:
    """The objects may also stand in the action's cell, or all in one cell."""
    action, *objects = [action] if reader.actions.find(action) else words_of(action) or [action]
    filled = [(key, cells[index]) for index, key in columns.objects.items() if not _is_blank(cells[index])]
    step = reader.step(action, [*objects, *_listed(listed)])
    return replace(step, args=(*step.args, *map(reader.name, _by_header(step.action, filled, reader))))


def _listed(text: str) -> Iterator[str]:
    """Names may have spaces in them where something else stands between them."""
    parts = text.translate(str.maketrans(";|", ",,")).split(",")
    return (name for name in map(str.strip, parts if len(parts) > 1 else words_of(text)) if name)


def _by_header(action: str, filled: Sequence[tuple[str, str]], reader: EntryReader) -> list[str]:
    """Headers that are the names or the types of the parameters say which is which."""
    signature, by_key = reader.task.signatures.get(action, ()), dict(filled)
    for order in ([match_key(p.name[1:]) for p in signature], [match_key(p.type) for p in signature]):
        if sorted(order) == sorted(by_key) and len(order) == len(filled):
            return [by_key[key] for key in order]
    return [cell for _, cell in filled]
