"""Writing results where the user said, and never over a file of theirs."""

import os
from collections.abc import Mapping
from pathlib import Path

from planners.errors import InputError


def save_new(contents: Mapping[Path, bytes]) -> None:
    """A file that is there already must be the same. If one is not, nothing is written."""
    missing = {path: content for path, content in contents.items() if not os.path.lexists(path)}
    for path, content in contents.items():
        if path not in missing and not (path.is_file() and path.read_bytes() == content):
            raise InputError("this file exists already; choose another place", path)
    for path, content in missing.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
