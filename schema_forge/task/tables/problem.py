"""The problem that tables describe, checked against its domain."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from planners.errors import InputError
from planners.pddl.mistakes import counted, quoted, suggest
from planners.pddl.values import (
    OBJECT,
    TOTAL_COST,
    And,
    Atom,
    Comparison,
    Formula,
    Not,
    Problem,
    State,
    TypedName,
)
from schema_forge.task.tables.cells import DASHES, NumberReader, truth
from schema_forge.task.tables.headers import (
    Sheet,
    Subject,
    has_names,
    is_remark,
    relation_of,
    sheet_of,
    subject_of,
)
from schema_forge.task.tables.names import Lookup, Objects
from schema_forge.task.tables.sources import Tables, read_tables
from schema_forge.task.tables.values import GOAL, WORLD, Table
from schema_forge.task.values import Task

_COMPARISON = re.compile(r"([<>]=?|=|)\s*(.*)", re.DOTALL)
_SIGNS = str.maketrans({"\N{LESS-THAN OR EQUAL TO}": "<=", "\N{GREATER-THAN OR EQUAL TO}": ">="})


def tabular_problem(name: str, source: Path | Tables, task: Task) -> tuple[Problem, dict[str, str]]:
    """The problem, and the user's own spelling of each object whose name differs from it."""
    place = source if isinstance(source, Path) else name
    if not task.vocabulary.predicates and not task.vocabulary.functions:
        raise InputError("tables need the task's predicates; add them, or `draft` them first", place)
    reader = _Reader(task)
    reader.read(read_tables(source))
    if not reader.goal:
        fix = f"fill in a column such as '{GOAL} {next(iter(task.vocabulary.predicates), 'NAME')}'"
        raise InputError(f"the tables state no goal; {fix}", place)
    return reader.problem(name), reader.objects.spellings


class _Reader:
    def __init__(self, task: Task) -> None:
        self.domain, self.derived = task.vocabulary, derived_predicates(task)
        self.functions = {**self.domain.functions, TOTAL_COST.predicate: ()}
        self.signatures = {**self.domain.predicates, **self.functions}
        self.symbols = Lookup(self.signatures, task.spellings)
        self.types = Lookup([*self.domain.types, OBJECT], task.spellings)
        self.objects = Objects(self.domain, task.spellings)
        self.facts: dict[Atom, bool] = {}
        self.values: dict[Atom, float] = {}
        self.goal: dict[Formula, None] = {}

    def problem(self, name: str) -> Problem:
        objects = {each: own for each, own in self.objects.types.items() if each not in self.domain.constants}
        # `total-cost` is 0 unless it is given.
        values = {term: value for term, value in self.values.items() if value or term != TOTAL_COST}
        facts = frozenset(fact for fact, holds in self.facts.items() if holds)
        return Problem(name, objects, State(facts, values), And(tuple(self.goal)))

    def read(self, tables: Sequence[Table]) -> None:
        """All objects are declared first, so that the order of the tables makes no difference."""
        sheets: list[tuple[Sheet, Sequence[tuple[str, ...]]]] = []
        relations: list[tuple[Table, Subject]] = []
        seen: dict[Subject | str, Table] = {}
        for table in tables:
            if (topic := self._topic(table)) is None:
                continue
            if (other := seen.setdefault(topic, table)) is not table:
                raise table.error(f"{other.place} is the same table; merge the two, or remove one")
            if isinstance(topic, Subject):
                relations.append((table, topic))
            elif topic:
                sheet = sheet_of(table, topic, self.symbols)
                sheets.append((sheet, list(self._declare(sheet, topic))))
            else:
                sheet = sheet_of(table, None, self.symbols)
                if len(sheet.rows) > 1:
                    raise table.error(f"the {WORLD} has one row below its header", sheet.rows[1][0])
                sheets.append((sheet, [()] * len(sheet.rows)))
        for sheet, owners in sheets:
            self._read_sheet(sheet, owners)
        for table, subject in relations:
            self._read_relation(table, subject)

    def _topic(self, table: Table) -> Subject | str | None:
        """The table's subject or its type. That of the world is "", and a table of remarks has none."""
        type_name, subject = self.types.find(table.name), subject_of(table.name, self.symbols)
        is_world = table.name.strip().lower() == WORLD
        if type_name and (has_names(table) or not (subject or is_world)):
            return type_name
        if subject or is_world:
            return subject or ""
        if is_remark(table.name):
            return None
        known = [*self.types.names, *self.symbols.names, WORLD]
        fix = suggest(table.name.lower(), known, "put # before its name to have it ignored")
        raise table.error(f"there is no type, predicate or function '{quoted(table.name)}'; {fix}")

    def _declare(self, sheet: Sheet, type_name: str) -> Iterator[tuple[str]]:
        assert sheet.names is not None, "a type's table has a column of names"
        first: dict[str, tuple[int, Sequence[str]]] = {}
        for number, cells in sheet.rows:
            try:
                if not cells[sheet.names]:
                    raise InputError("the row has no name; add one, or empty the row")
                name = self.objects.declare(cells[sheet.names], type_name)
                before, its_cells = first.setdefault(name, (number, cells))
                if its_cells != cells:
                    fix = "keep one row, and put several facts of one kind in a table of their own"
                    raise InputError(f"'{quoted(cells[sheet.names])}' is in row {before} too; {fix}")
            except InputError as error:
                raise sheet.table.error(error.cause, number, sheet.names) from None
            yield (name,)

    def _read_sheet(self, sheet: Sheet, owners: Sequence[tuple[str, ...]]) -> None:
        functions = [index for index, each in sheet.columns.items() if each.symbol in self.functions]
        numbers = NumberReader(sheet.table, functions)
        for column, subject in sheet.columns.items():
            for owner, (number, cells) in zip(owners, sheet.rows, strict=True):
                if (cell := cells[column]) and cell not in DASHES:
                    try:
                        self._read_cell(subject, owner, cell, numbers)
                    except InputError as error:
                        raise sheet.table.error(f"{subject.symbol}: {error.cause}", number, column) from None

    def _read_cell(self, subject: Subject, owner: tuple[str, ...], cell: str, numbers: NumberReader) -> None:
        parameters = self.signatures[subject.symbol]
        is_function, left = subject.symbol in self.functions, len(parameters) - len(owner)
        if left < 0 or left > (not is_function):
            home = subject.symbol if parameters else WORLD
            raise InputError(
                f"it has {counted(len(parameters), 'argument')}, so it belongs in the table {home}"
            )
        if owner and (is_function or left or truth(cell)):
            self.objects.checked(owner[0], parameters[0].type)
        if left:
            self._state(subject, (*owner, self.objects.named(cell, parameters[-1].type)), "yes", numbers)
        else:
            self._state(subject, owner, cell, numbers)

    def _read_relation(self, table: Table, subject: Subject) -> None:
        parameters: Sequence[TypedName] = self.signatures[subject.symbol]
        if not parameters:
            raise table.error(f"{subject.symbol} has no argument, so it is a column of the table {WORLD}")
        relation = relation_of(table, parameters, subject.symbol in self.functions, self.objects)
        numbers = NumberReader(table, [] if relation.value is None else [relation.value])
        columns = [(column, each.type) for column, each in zip(relation.arguments, parameters, strict=True)]
        for number, cells in relation.rows:
            args, column = [], None
            try:
                for column, type_name in columns:
                    args.append(self.objects.named(cells[column], type_name))
                column = relation.value
                if (cell := "yes" if column is None else cells[column]) and cell not in DASHES:
                    self._state(subject, tuple(args), cell, numbers)
            except InputError as error:
                raise table.error(error.cause, number, column) from None

    def _state(self, subject: Subject, args: tuple[str, ...], cell: str, numbers: NumberReader) -> None:
        atom = Atom(subject.symbol, args)
        if subject.symbol in self.functions:
            if subject.is_goal:
                self.goal[_comparison(atom, cell, numbers)] = None
            elif self.values.setdefault(atom, value := numbers.read(cell)) != value:
                raise InputError(f"{atom} already has the value {self.values[atom]:g}; remove one")
            return
        holds = truth(cell)
        if subject.is_goal:
            self.goal[atom if holds else Not(atom)] = None
        elif subject.symbol in self.derived:
            raise InputError("it follows from other facts, so only a goal can state it")
        elif self.facts.setdefault(atom, holds) != holds:
            raise InputError(f"another cell says the opposite of {atom}; change one")


def derived_predicates(task: Task) -> set[str]:
    return {*task.derived, *(rule.predicate for rule in task.vocabulary.derived)}


def _comparison(term: Atom, cell: str, numbers: NumberReader) -> Formula:
    """A goal for a function: a number, perhaps after a sign such as >=."""
    sign, amount = _COMPARISON.findall(cell.translate(_SIGNS))[0]
    return Comparison(sign or "=", term, numbers.read(amount if sign else cell))
