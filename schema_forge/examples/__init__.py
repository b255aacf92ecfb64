"""The bundled examples. Each folder beside this file is one, laid out like a task of a suite."""

from pathlib import Path

from schema_forge.support.storage import write_new_files

FOLDER = Path(__file__).parent
DEFAULT_EXAMPLE = "ferry"
EXAMPLES = (DEFAULT_EXAMPLE, "greenhouse", "bike-shop")


def copy_example(name: str, target: Path) -> list[Path]:
    """Copy an example into `target` and list its files there. If one would replace a file, copy none."""
    source = FOLDER / name
    files = filter(Path.is_file, sorted(source.rglob("*")))
    return write_new_files({target / file.relative_to(source): file.read_bytes() for file in files})
