"""The bundled examples. Each folder beside this file is one, laid out like a task of a suite."""

import os
import shutil
from pathlib import Path

from planners.errors import InputError

FOLDER = Path(__file__).parent
DEFAULT_EXAMPLE = "ferry"
EXAMPLES = (DEFAULT_EXAMPLE, "greenhouse", "bike-shop")


def copy_example(name: str, target: Path) -> list[Path]:
    """Copy an example into `target` and list its files there. If one would replace a file, copy none."""
    source = FOLDER / name
    copies = {target / path.relative_to(source): path for path in sorted(source.rglob("*")) if path.is_file()}
    missing = [copy for copy in copies if not os.path.lexists(copy)]
    for copy, original in copies.items():
        if copy not in missing and not (copy.is_file() and copy.read_bytes() == original.read_bytes()):
            raise InputError("this file exists already; choose another folder", copy)
    for copy in missing:
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(copies[copy], copy)
    return list(copies)
