"""However a planner's owner ends, no process and no file is left."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.pddl.tasks import endless, saved

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these signals are POSIX")

SOLVE = ("-m", "schema_forge", "solve", "--optimal")
IN_WORKERS = """
import sys
from pathlib import Path
from joblib import Parallel, delayed, parallel_config
from planners.pddl.reader import read_domain, read_problem
from planners.solving import FastDownward
domain = read_domain(Path(sys.argv[1]))
problem = read_problem(Path(sys.argv[2]), domain)
with parallel_config("loky", idle_worker_timeout=1):
    Parallel(n_jobs=2)(delayed(FastDownward(optimal=True).solve)(domain, problem) for _ in range(2))
"""
BUSY_AND_IDLE = """
import sys
from pathlib import Path
from planners.pddl.reader import read_domain, read_problem
from planners.solving import FastDownward
from schema_forge.support.parallel import Workers, spread
domain = read_domain(Path(sys.argv[1]))
problem = read_problem(Path(sys.argv[2]), domain)
def work(kind):
    Path(f"began-{kind}").touch()
    if kind == "planning":
        FastDownward(optimal=True).solve(domain, problem)
    while kind == "busy":
        pass
spread(work, ["planning", "busy", "idle"], Workers(jobs=3), seconds_each=9)
"""


def processes_in(scratch):
    """Planners work in a folder under `scratch`, and janitors have it as their argument."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if any(str(scratch) in text for text in (process.cwd(), *process.cmdline())):
                found.append(process.name())
    return found


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.fixture
def start(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    files = saved(tmp_path, *endless())[:2]
    started = []

    def run(*arguments):
        command = [sys.executable, *arguments, *map(str, files)]
        environment = {**os.environ, "TMPDIR": str(scratch)}
        # A test run in the background inherits an ignored Ctrl-C.
        hear = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
        started.append(
            subprocess.Popen(command, env=environment, start_new_session=True, preexec_fn=hear, cwd=tmp_path)
        )
        return started[-1], scratch

    yield run
    for owner in started:
        with suppress(OSError):
            os.killpg(owner.pid, signal.SIGKILL)
        owner.wait()


def is_clean(scratch):
    return not processes_in(scratch) and not list(scratch.glob("schema-forge-*"))


def test_a_planner_ends_though_its_folder_went_before_its_owner(start):
    owner, scratch = start(*SOLVE)
    assert eventually(lambda: "downward" in processes_in(scratch))
    shutil.rmtree(scratch)
    owner.kill()
    assert eventually(lambda: is_clean(scratch))


@pytest.mark.parametrize(
    ("arguments", "searches", "ending"),
    [
        (SOLVE, 1, "SIGINT"),
        (SOLVE, 1, "SIGTERM"),
        ((*SOLVE, "--engine", "fast-downward-opt"), 1, "SIGKILL"),
        (("-c", IN_WORKERS), 2, "SIGINT"),
        (("-c", IN_WORKERS), 2, "SIGTERM"),
    ],
    ids=["Ctrl-C", "terminated", "engine killed", "Ctrl-C with workers", "terminated with workers"],
)
def test_a_signal(start, arguments, searches, ending):
    owner, scratch = start(*arguments)
    assert eventually(lambda: processes_in(scratch).count("downward") == searches)
    owner.send_signal(getattr(signal, ending))
    assert owner.wait(30) != 0
    assert eventually(lambda: is_clean(scratch))


def test_a_time_out_ends_the_planners_children_too(start, tmp_path):
    wrapper = "import subprocess; subprocess.run(['sleep', '60'], start_new_session=True)"
    command = shlex.join([sys.executable, "-c", wrapper])
    owner, scratch = start("-m", "schema_forge", "solve", "--time-limit", "0.5", "--planner-command", command)
    assert owner.wait(30) == 1
    assert eventually(lambda: is_clean(scratch))
    assert {path.name for path in tmp_path.rglob("*")} == {
        "scratch",
        "domain.pddl",
        "problem.pddl",
        "my.plan",
    }


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def test_no_worker_outlives_a_kill(start, tmp_path):
    owner, scratch = start("-c", BUSY_AND_IDLE)
    assert eventually(
        lambda: "downward" in processes_in(scratch) and len(list(tmp_path.glob("began-*"))) == 3
    )
    descendants = psutil.Process(owner.pid).children(recursive=True)
    owner.kill()
    assert eventually(lambda: not any(map(is_alive, descendants)))
    assert eventually(lambda: is_clean(scratch))
