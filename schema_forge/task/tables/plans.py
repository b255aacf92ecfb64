"""A plan as a table."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from planners.errors import InputError
from planners.pddl.values import Plan
from schema_forge.support.storage import replace_file
from schema_forge.task.tables.sources import read_tables
from schema_forge.task.tables.writing import check_table_path, table_bytes

_OUR_HEADER = re.compile(r"step(,start,duration)?,action(,object \d+)*(,doubts)?")


def write_plan_table(plan: Plan, doubts: Sequence[str] | None, path: Path) -> None:
    """`doubts` holds a text for each step, or is None if the domain has none."""
    check_plan_path(path)
    width = max((len(step.args) for step in plan), default=0)
    is_timed = any(step.start is not None for step in plan)
    header = [
        "step",
        *["start", "duration"] * is_timed,
        "action",
        *(f"object {number + 1}" for number in range(width)),
    ]
    rows: list[list[str | int | float]] = [[*header]]
    for number, step in enumerate(plan, 1):
        times = [step.start or 0, step.duration or 0] * is_timed
        rows.append([number, *times, step.action, *step.args, *[""] * (width - len(step.args))])
    if doubts is not None:
        rows = [[*row, text] for row, text in zip(rows, ["doubts", *doubts], strict=True)]
    replace_file(path, table_bytes("plan", rows, path))


def check_plan_path(path: Path) -> None:
    """Only an earlier plan may be replaced, and not one to which the user has added a column or a sheet."""
    check_table_path(path)
    if os.path.lexists(path) and not _holds_only_a_plan(path):
        raise InputError("this file holds something other than a plan; move it, or choose another name", path)


def _holds_only_a_plan(path: Path) -> bool:
    try:
        tables = read_tables(path)
    except InputError:
        return False
    return len(tables) < 2 and all(_OUR_HEADER.fullmatch(",".join(each.rows[0][1])) for each in tables)
