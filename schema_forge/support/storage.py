"""The one way to write files: whole or not at all, and one command at a time in a folder."""

import os
import shutil
import threading
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from planners.errors import InputError

LOCK_SUFFIX = ".schema-forge.lock"
DRAFT_SUFFIX = ".schema-forge.part"
_EXISTS = "this file exists already; choose another folder"


class _Held(threading.local):
    """The lock files that this thread holds."""

    def __init__(self) -> None:
        self.paths: set[Path] = set()


_held = _Held()


def locked(folder: Path) -> AbstractContextManager[None]:
    """Creates the folder, proves it writable, and keeps other commands out. A thread may enter it again."""
    return _locked(folder, folder / LOCK_SUFFIX)


def locked_file(path: Path) -> AbstractContextManager[None]:
    """Like `locked`, for one file in a folder that other commands may use meanwhile."""
    target = Path(os.path.realpath(path))
    return _locked(path, target.with_name(f".{target.name}{LOCK_SUFFIX}"))


@contextmanager
def _locked(subject: Path, lock_file: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock_file = Path(os.path.realpath(lock_file.parent), lock_file.name)
    if lock_file in _held.paths:
        yield
        return
    # The system frees this lock when its process ends, however that ends.
    lock = FileLock(lock_file, blocking=False)
    with writing(subject):
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            cause = "another Schema Forge command is writing here; wait for it, or choose another place"
            raise InputError(cause, subject) from None
    try:
        _held.paths.add(lock_file)
        with writing(subject), _draft_beside(lock_file) as probe:
            _write(probe, b"writable")
        yield
    finally:
        _held.paths.discard(lock_file)
        # Removed while held: filelock gives up a lock that it won on a removed file. Windows refuses this.
        with suppress(OSError):
            lock_file.unlink()
        lock.release()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure of the disk into an `InputError`."""
    try:
        yield
    except OSError as error:
        cause = "a file is in the way of a folder" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"cannot write here: {cause or error}", path) from None


def replace_file(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` if all goes well. A link stays a link."""
    target = Path(os.path.realpath(path))
    with writing(path), _draft_beside(target) as draft:
        yield draft
        _flush(draft)
        _put_in_place(draft, target)


def replace_files(contents: Mapping[Path, bytes], obsolete: Iterable[Path] = ()) -> None:
    """Replaces the files and then removes the obsolete ones, each in order.

    Nothing changes until all the contents are on the disk. From then on, a Ctrl-C waits for the end.
    """
    drafts = {path: _draft_name(path) for path in contents}
    steps: list[tuple[Path, Path | None]] = [*drafts.items(), *((path, None) for path in obsolete)]
    try:
        for path, draft in drafts.items():
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                _write(draft, contents[path])
        try:
            _commit(steps)
        except KeyboardInterrupt:
            _commit(steps)
            raise
    finally:
        _discard(drafts.values())


def _commit(steps: Iterable[tuple[Path, Path | None]]) -> None:
    for path, draft in steps:
        with writing(path):
            if draft is None:
                path.unlink(missing_ok=True)
            elif draft.exists():
                _put_in_place(draft, path)


def write_new_files(contents: Mapping[Path, bytes]) -> list[Path]:
    """Write all the files, or none if one of them exists with other contents.

    The first file arrives last, so that it never refers to one that is missing.
    """
    missing = {path: content for path, content in reversed([*contents.items()]) if not os.path.lexists(path)}
    refuse_to_overwrite(
        path for path in contents if not (path.is_file() and path.read_bytes() == contents[path])
    )
    try:
        replace_files(missing)
    except InputError:
        _discard(missing)
        raise
    return list(contents)


def refuse_to_overwrite(paths: Iterable[Path], cause: str = _EXISTS) -> None:
    """Raises if any of the paths is taken, even by a broken link."""
    for path in filter(os.path.lexists, paths):
        raise InputError(cause, path)


def is_unused(folder: Path) -> bool:
    """Whether it is missing, or holds no file but our lock and what a failed write left."""
    if not folder.is_dir():
        return not os.path.lexists(folder)
    return all(
        path.name.endswith((LOCK_SUFFIX, DRAFT_SUFFIX))
        or (path.is_dir() and not path.is_symlink() and is_unused(path))
        for path in folder.iterdir()
    )


def discard_drafts(folder: Path) -> None:
    """Removes what a killed process left half written. Only for a folder that we have locked."""
    _discard(folder.glob(f".*{DRAFT_SUFFIX}"))


def _draft_name(path: Path) -> Path:
    return path.with_name(f".{uuid.uuid4().hex}{DRAFT_SUFFIX}")


@contextmanager
def _draft_beside(path: Path) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_name(path)
    try:
        yield draft
    finally:
        _discard([draft])


def _write(draft: Path, content: bytes) -> None:
    draft.write_bytes(content)
    _flush(draft)


def _flush(draft: Path) -> None:
    """Some file systems report a full disk only now, and a power cut must not leave an empty file."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())


def _put_in_place(draft: Path, path: Path) -> None:
    if path.is_file():
        # A private file stays private. Not every file system has permissions.
        with suppress(OSError):
            shutil.copymode(path, draft)
    draft.replace(path)


def _discard(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
