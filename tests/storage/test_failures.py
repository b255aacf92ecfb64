"""Each write is made to fail at each of its steps in turn."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest

from planners.errors import InputError
from schema_forge.result.folder import MANIFEST, RESULT, OutputFolder
from schema_forge.support import storage
from schema_forge.support.jsonl import append_row, read_rows, reopen_rows

OLD = {RESULT: "old result", "domain.pddl": "old domain", "plans/a.plan": "old a", "plans/b.plan": "old b"}
NEW = {RESULT: "new result", "domain.pddl": "new domain", "plans/a.plan": "new a", "more/c.plan": "new c"}
FAULTS = ["full", "interrupt", "kill"]


class Killed(BaseException):
    pass


@contextmanager
def failing(fault, step):
    """Fails the step-th change to the disk. After a kill, no later change happens either."""
    steps, struck = count(), []

    def guarded(function, before_failing=lambda *_: None):
        def call(*arguments, **options):
            if next(steps) == step:
                struck.append(True)
                before_failing(*arguments)
                full = OSError(errno.ENOSPC, "No space left on device")
                raise {"full": full, "interrupt": KeyboardInterrupt(), "kill": Killed()}[fault]
            if struck and fault == "kill":
                raise Killed
            return function(*arguments, **options)

        return call

    def unlink_but_spare_the_lock(path, **options):
        (unlink if path.name.endswith(storage.LOCK_SUFFIX) else guarded(unlink))(path, **options)

    write, unlink = Path.write_bytes, Path.unlink
    with pytest.MonkeyPatch.context() as patch, suppress(InputError, KeyboardInterrupt, Killed):
        patch.setattr(Path, "write_bytes", guarded(write, lambda path, content: write(path, content[:3])))
        patch.setattr(Path, "unlink", unlink_but_spare_the_lock)
        for name in ("replace", "mkdir", "rmdir"):
            patch.setattr(Path, name, guarded(getattr(Path, name)))
        patch.setattr(os, "fsync", guarded(lambda _: None))
        yield struck


def each_failure(fault, folder, act):
    """Yields after `act` has failed at a step, each time from the folder as it was at first."""
    start = shutil.copytree(folder, folder.with_name("start"))
    for step in count():
        with failing(fault, step) as struck:
            act()
        if not struck:
            assert step > 2
            return
        yield
        shutil.rmtree(folder)
        shutil.copytree(start, folder)


def texts(folder, hidden=False):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {
        path.relative_to(folder).as_posix(): path.read_text()
        for path in files
        if hidden or not path.name.startswith(".")
    }


def whole(files, folder):
    return files.items() <= texts(folder).items()


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_result_survives_a_failed_run_and_the_next(fault, out):
    def run():
        folder = OutputFolder(out)
        folder.retire()
        folder.write(NEW)

    OutputFolder(out).write(OLD)
    for _ in each_failure(fault, out, run):
        assert whole(OLD, out) or whole(OLD, out / "previous") or whole(NEW, out)
        OutputFolder(out).retire()
        assert texts(out / "previous") in (OLD, NEW)
        OutputFolder(out).write(NEW)
        assert texts(out, hidden=True) == NEW


@pytest.mark.parametrize("fault", FAULTS)
def test_a_result_that_is_rewritten_in_place_is_never_cut_or_missing(fault, out):
    OutputFolder(out).write(OLD)
    for _ in each_failure(fault, out, lambda: OutputFolder(out).write(NEW)):
        found = texts(out)
        assert all(text in (OLD.get(name), NEW.get(name)) for name, text in found.items())
        assert OLD.keys() & NEW.keys() <= found.keys()
        assert found[RESULT] == OLD[RESULT] or whole(NEW, out)
        assert fault != "interrupt" or found in (OLD, NEW)


@pytest.mark.parametrize("fault", FAULTS)
def test_an_edited_file_survives(fault, out):
    OutputFolder(out).write(OLD)
    (out / "domain.pddl").write_text("mine")
    for _ in each_failure(fault, out, lambda: OutputFolder(out).retire()):
        OutputFolder(out).write(NEW)
        assert texts(out) == NEW | {"edited/1/domain.pddl": "mine"}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_replaced_file_is_old_or_new(fault, out):
    (out / "file").write_text("old text")
    for _ in each_failure(fault, out, lambda: storage.replace_file(out / "file", b"new text")):
        assert texts(out, hidden=fault != "kill") in ({"file": "old text"}, {"file": "new text"})


@pytest.mark.parametrize("fault", FAULTS)
def test_new_files_can_be_written_again_after_a_failure(fault, out):
    contents = {out / name: text.encode() for name, text in NEW.items()}
    for _ in each_failure(fault, out, lambda: storage.write_new_files(contents)):
        assert texts(out) == NEW or (RESULT not in texts(out) and (fault == "kill" or storage.is_unused(out)))
        storage.write_new_files(contents)
        assert texts(out) == NEW


@pytest.mark.skipif(os.name == "nt", reason="needs links and permissions")
def test_a_replaced_file_keeps_its_link_and_its_permissions(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    storage.replace_file(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_bytes() == b"new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_a_row_that_does_not_fit_leaves_the_log_as_it_was(tmp_path):
    script = """
import resource, sys, pathlib, pytest
from planners.errors import InputError
from schema_forge.support.jsonl import append_row
log = pathlib.Path(sys.argv[1])
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
append_row(log, {"text": "first"})
for size in (200, 200_000):
    with pytest.raises(InputError, match="cannot write"):
        append_row(log, {"text": "x" * size})
append_row(log, {"text": "last"})
"""
    subprocess.run([sys.executable, "-B", "-c", script, tmp_path / "log"], check=True)
    assert [row["text"] for row in read_rows(tmp_path / "log", dict)] == ["first", "last"]


def test_a_log_that_is_cut_at_any_byte_goes_on(tmp_path):
    log = tmp_path / "log"
    append_row(log, {"text": "first"})
    start = log.stat().st_size
    append_row(log, {"text": 'é 😀 "\n\\', "numbers": [-1.5e-07, 12], "flags": [True, False, None]})
    content = log.read_bytes()
    for size in range(start, len(content) - 1):
        log.write_bytes(content[:size])
        reopen_rows(log, dict)
        append_row(log, {"text": "last"})
        assert [row["text"] for row in read_rows(log, dict)] == ["first", "last"]
