"""Writing files that become the user's own, without replacing any that they have."""

import os
from collections.abc import Mapping
from pathlib import Path

from planners.errors import InputError


def write_new_files(contents: Mapping[Path, bytes]) -> list[Path]:
    """Write all the files, or none if one is in the way. A file that holds the same already is not."""
    missing = [path for path in contents if not os.path.lexists(path)]
    for path, content in contents.items():
        if path not in missing and not (path.is_file() and path.read_bytes() == content):
            raise in_the_way(path)
    for path in missing:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents[path])
    return list(contents)


def in_the_way(path: Path) -> InputError:
    return InputError("this file exists already; choose another folder", path)
