"""Writes ranked sets as PDDL files."""

from collections.abc import Sequence
from pathlib import Path

from planners.errors import InputError
from planners.pddl.values import Problem
from planners.pddl.writer import write_domain, write_plan, write_problem
from schema_forge.combiner.best import RankedSet
from schema_forge.support.storage import is_unused, locked, write_new_files


def check_unused(folder: Path) -> None:
    if not is_unused(folder):
        raise InputError("the folder is not empty, and nothing in it is overwritten; name a new one", folder)


def export_sets(sets: Sequence[RankedSet], problems: Sequence[Problem], folder: Path) -> None:
    """One folder for each set, named after its rank and laid out like the result of `run`."""
    contents: dict[Path, bytes] = {}
    for rank, ranked in enumerate(sets, 1):
        files = {"domain.pddl": write_domain(ranked.domain)}
        for problem in problems:
            files[f"problems/{problem.name}.pddl"] = write_problem(problem, ranked.domain)
            files[f"plans/{problem.name}.plan"] = write_plan(ranked.plans[problem.name])
        own = folder / str(rank).zfill(len(str(len(sets))))
        contents |= {own / name: text.encode() for name, text in files.items()}
    if contents:
        with locked(folder):
            check_unused(folder)  # another command may have filled it during the search
            write_new_files(contents)
