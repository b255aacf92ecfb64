"""Empty tables for a task, to be filled in."""

from pathlib import Path

from planners.pddl.dynamics import dynamics_of
from planners.pddl.formulas import atoms
from planners.pddl.types import is_subtype
from planners.pddl.values import OBJECT, TOTAL_COST, TypedName
from schema_forge.support.storage import write_new_files
from schema_forge.task.tables.problem import derived_predicates
from schema_forge.task.tables.values import GOAL, NAME, VALUE, WORLD
from schema_forge.task.tables.writing import csv_bytes, is_workbook, workbook_bytes
from schema_forge.task.values import Task


def write_blank_tables(task: Task, target: Path) -> list[Path]:
    """Writes a workbook, or a folder of CSV files, and lists the files. None is overwritten."""
    tables = {name: [header] for name, header in blank_headers(task).items()}
    if is_workbook(target):
        return write_new_files({target: workbook_bytes(tables, target)})
    return write_new_files({target / f"{name}.csv": csv_bytes(rows) for name, rows in tables.items()})


def blank_headers(task: Task) -> dict[str, list[str]]:
    """Each table's header. Goal columns are for what the task's problems ask, or else for what can change."""
    domain = task.vocabulary
    symbols = {**domain.predicates, **domain.functions}
    stated = [name for name in symbols if name not in {*derived_predicates(task), TOTAL_COST.predicate}]
    asked = {atom.predicate for problem in task.problems for atom in atoms(problem.goal)}
    is_settled = task.kept.keys() == task.actions.keys()
    static = dynamics_of(domain, task.kept.values()).static if is_settled else set()
    goals = [name for name in symbols if name in (asked or domain.predicates.keys() - static)]
    used = {parameter.type for parameters in symbols.values() for parameter in parameters}
    kinds = [name for name in domain.types if name in used or name not in domain.types.values()] or [OBJECT]
    headers: dict[str, list[str]] = {kind: [NAME] for kind in kinds} | {WORLD: []}
    for title, name in (*((name, name) for name in stated), *((f"{GOAL} {name}", name) for name in goals)):
        parameters, is_function = symbols[name], name in domain.functions
        homes = [kind for kind in kinds if parameters and is_subtype(domain, kind, parameters[0].type)]
        if not parameters:
            headers[WORLD].append(title)
        elif homes and (
            len(parameters) == 1 or (len(parameters) == 2 and not is_function and _fits_a_cell(task, name))
        ):
            for kind in homes:
                headers[kind].append(title)
        else:
            headers[title] = [*_argument_headers(parameters), *[VALUE] * is_function]
    return {name: header for name, header in headers.items() if header}


def _fits_a_cell(task: Task, predicate: str) -> bool:
    """Whether an object seems to have one partner at most. Links between things of one type seldom do."""
    first, second = task.vocabulary.predicates[predicate]
    owners = ([fact.args[0] for fact in each.init if fact.predicate == predicate] for each in task.problems)
    return first.type != second.type and all(len(set(each)) == len(each) for each in owners)


def _argument_headers(parameters: tuple[TypedName, ...]) -> list[str]:
    types = [each.type for each in parameters]
    is_clear = len(set(types)) == len(types) and not any(each.startswith("(") for each in types)
    return types if is_clear else [each.name[1:] for each in parameters]
