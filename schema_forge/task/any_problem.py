"""A problem for a finished domain, in PDDL or as tables. The reader of tables is loaded only for those."""

from pathlib import Path

from planners.pddl.reader import read_problem
from planners.pddl.values import Domain, Problem


def holds_tables(path: Path) -> bool:
    if path.suffix == ".pddl" and not path.is_dir():
        return False
    from schema_forge.task.tables.sources import is_tabular

    return is_tabular(path)


def read_any_problem(path: Path, domain: Domain, domain_file: Path) -> Problem:
    """Tables take their metric and their spellings from the comments in the domain's file."""
    if not holds_tables(path):
        return read_problem(path, domain)
    from schema_forge.task.loading import load_task

    return load_task(domain_file, [path]).problems[0]
