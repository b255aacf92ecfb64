"""Imports from the optional extras."""

import importlib
from types import ModuleType

from planners.errors import InputError


def require(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise InputError(
            f'this needs {error.name}; in a clone of the project, run: pip install ".[{extra}]"'
        ) from None
