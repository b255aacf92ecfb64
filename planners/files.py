"""The one place where a user's file becomes text."""

from pathlib import Path

from planners.errors import InputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 20 * MEGABYTE


def read_text(path: Path | str, max_bytes: int = MAX_FILE_BYTES) -> str:
    """The file's UTF-8 text, without a byte-order mark and with Unix line ends."""
    path = Path(path)
    try:
        if path.stat().st_size > max_bytes:
            raise InputError(f"the file is larger than the limit of {max_bytes / MEGABYTE:g} MB", path)
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("this is not UTF-8 text; save the file as UTF-8", path, line) from None
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from None
