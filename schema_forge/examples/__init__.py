"""The bundled examples. Each folder beside this file is one, laid out like a task of a suite."""

from pathlib import Path

from schema_forge.support.storage import write_new_files

FOLDER = Path(__file__).parent
DEFAULT_EXAMPLE = "ferry"
EXAMPLES = (DEFAULT_EXAMPLE, "greenhouse", "bike-shop")
# Its description leaves a rule out, which its simulator knows.
CHECKER_EXAMPLE = "pottery"


def copy_example(name: str, target: Path) -> list[Path]:
    """Copy an example into `target` and list its files there. If one would replace a file, copy none."""
    source = FOLDER / name
    files = (each for each in sorted(source.rglob("*")) if each.is_file() and each.suffix != ".pyc")
    return write_new_files({target / file.relative_to(source): file.read_bytes() for file in files})
