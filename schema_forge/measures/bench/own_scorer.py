"""A user's scorer, named as `module:object`."""

import pkgutil
import sys
from functools import cache
from pathlib import Path
from typing import cast

from planners.errors import InputError
from planners.pddl.mistakes import quoted
from schema_forge.scoring.scorer import Scorer


@cache
def import_scorer(name: str) -> Scorer:
    """The module may lie in the current folder. A class is called with no arguments."""
    if not all(name.partition(":")):
        raise InputError(f"name the scorer as module:object, not as {quoted(name)}")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = pkgutil.resolve_name(name)
        scorer = found() if isinstance(found, type) else found
    except Exception as error:  # the user's code may raise anything
        raise InputError(f"cannot load the scorer {quoted(name)}: {type(error).__name__}: {error}") from None
    if not callable(getattr(scorer, "score", None)):
        raise InputError(f"{quoted(name)} is not a scorer: it has no method score(task, schemas)")
    return cast(Scorer, scorer)
