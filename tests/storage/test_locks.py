import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from planners.errors import InputError
from schema_forge.examples import FOLDER
from schema_forge.support.storage import locked, locked_file

FERRY = FOLDER / "ferry"
QUESTIONS = [FERRY / "reference/domain.pddl", FERRY / "two-cars.pddl"]
BUSY = "another Schema Forge command is writing here"
HOLD = """
import pathlib, sys
from schema_forge.support.storage import locked
with locked(pathlib.Path(sys.argv[1])):
    print("held", flush=True)
    sys.stdin.read()
"""


def enter(folder):
    with locked(folder):
        pass


def test_a_lock_is_for_one_thread_and_leaves_nothing(tmp_path):
    out = tmp_path / "new/out"
    with locked(out):
        enter(out / "../out")
        with ThreadPoolExecutor() as pool, pytest.raises(InputError, match=BUSY):
            pool.submit(enter, out).result()
    assert list(out.iterdir()) == []


def test_the_lock_of_a_killed_process_does_not_block(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLD, tmp_path], **pipes) as holder:
        assert holder.stdout.readline().strip() == b"held"
        with pytest.raises(InputError, match=BUSY):
            enter(tmp_path)
        holder.kill()
    enter(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_no_two_hold_a_lock_that_changes_hands_quickly(tmp_path):
    def try_once(_):
        try:
            with locked(tmp_path):
                (tmp_path / "mine").touch(exist_ok=False)
                (tmp_path / "mine").unlink()
        except InputError as error:
            assert BUSY in str(error)
            return False
        return True

    with ThreadPoolExecutor(4) as pool:
        assert any(list(pool.map(try_once, range(400))))


PAYING = {
    "run": (["run", FERRY, "--out"], locked),
    "draft": (["draft", FERRY / "task.yaml", "--out"], locked),
    "reason": (["reason", *QUESTIONS, "--log"], locked_file),
    "search": (["reason", "search", *QUESTIONS, "--log"], locked_file),
    "strategy": (["strategy", *QUESTIONS, "--out"], locked_file),
}


@pytest.mark.parametrize(("arguments", "lock"), PAYING.values(), ids=PAYING)
def test_nothing_is_bought_for_a_place_that_is_busy_or_not_writable(
    arguments, lock, forge, scripted, tmp_path
):
    server = scripted("a reply")
    with lock(tmp_path / "out"):
        busy = forge(*arguments, "out", *server.options, cwd=tmp_path)
    assert (busy.returncode, BUSY in busy.stderr) == (2, True)
    (tmp_path / "file").touch()
    blocked = forge(*arguments, "file/out", *server.options, cwd=tmp_path)
    assert (blocked.returncode, "cannot write here" in blocked.stderr) == (2, True)
    assert not server.calls


def test_bench_keeps_out_of_a_busy_folder(forge, tmp_path):
    with locked(tmp_path):
        done = forge("bench", FERRY, "--out", tmp_path)
    assert (done.returncode, BUSY in done.stderr) == (2, True)


def test_a_full_disk_is_found_on_entering(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        enter(tmp_path)
    assert list(tmp_path.iterdir()) == []
