"""A scratch folder and limits for a planner's processes, none of which outlives the call."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import IO

from planners.errors import PlannerError
from planners.pddl.mistakes import quoted
from planners.solving import janitor
from planners.solving.limits import CalledOff, LimitReached, OutOfMemory, OutOfTime
from planners.solving.memory import MemoryLimit, memory_limit
from planners.solving.stopwatch import Stopwatch

MAX_OUTPUT_BYTES = 5_000_000
LINES_SHOWN = 8
WATCH_SECONDS = 0.05
WATCHES_PER_READING = 4
_PARENT = os.getppid()
_INHERITED = re.compile(
    r"PATH|PATHEXT|HOME|USER|LANG|LC_\w+|(DY)?LD_LIBRARY_PATH|PYTHON(PATH|HOME)|\w+_HOME|CLASSPATH"
    r"|SYSTEMROOT|COMSPEC|USERPROFILE|APPDATA|LOCALAPPDATA"
)


@dataclass(frozen=True, slots=True)
class Finished:
    code: int
    output: str

    def crash(self, planner: str) -> PlannerError:
        last_lines = map(quoted, self.output.strip().splitlines()[-LINES_SHOWN:])
        return PlannerError("\n  ".join((f"{planner} failed with exit code {self.code}", *last_lines)))


@dataclass(frozen=True)
class Workspace:
    folder: Path
    deadline: float
    memory: MemoryLimit
    janitor_input: IO[bytes]
    stopwatch: Stopwatch = field(default_factory=Stopwatch)

    @property
    def seconds_left(self) -> float:
        """No time is left to a worker whose pool's owner has died."""
        if _is_worker() and os.getppid() != _PARENT:
            return 0.0
        return max(0.0, self.deadline - time.monotonic())

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, encoding="utf-8")

    def run(
        self,
        command: Sequence[str],
        stdin: str | None = None,
        env: Mapping[str, str] = {},
        cwd: Path | None = None,
        errors: IO[bytes] | None = None,
        collect: Callable[[], bool] | None = None,
    ) -> Finished:
        """Run a command in the folder, without a shell. `stdin` names a file there.

        With `errors`, standard error goes there and not into the output. `collect` picks up an anytime
        search's plans, while it runs and once after. It ends the search by returning True.
        """
        source = self.folder / stdin if stdin else Path(os.devnull)
        scratch = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.folder))
        with source.open("rb") as given, tempfile.TemporaryFile(dir=self.folder) as log:
            try:
                process = subprocess.Popen(
                    command,
                    cwd=cwd or self.folder,
                    env={**_environment(), **scratch, **env},
                    stdin=given,
                    stdout=log,
                    stderr=errors or log,
                    start_new_session=True,
                )
            except OSError as error:
                raise PlannerError(f"cannot start {command[0]}: {error.strerror}") from None
            self._supervise(process, collect)
            log.seek(max(0, log.seek(0, os.SEEK_END) - MAX_OUTPUT_BYTES))
            return Finished(process.returncode, log.read().decode("utf-8", errors="replace"))

    def _supervise(self, process: subprocess.Popen[bytes], collect: Callable[[], bool] | None) -> None:
        # Waiting with a timeout polls, and would add up to 50 ms to every call.
        finished = threading.Event()
        limits: list[LimitReached] = []

        def watch() -> None:
            try:
                self._watch(process.pid, finished, collect)
            except LimitReached as limit:
                limits.append(limit)
            finally:
                if not finished.is_set():
                    _kill(process)

        watchdog = threading.Thread(target=watch, daemon=True)
        try:
            self.janitor_input.write(b"%d\n" % process.pid)
            self.stopwatch.start()
            watchdog.start()
            process.wait()
        finally:
            finished.set()
            _kill(process)
            process.wait()
            if watchdog.is_alive():
                watchdog.join()  # It may be halfway through the planner's descendants.
            self.stopwatch.stop()
            self.janitor_input.write(b"\n")
            if collect:
                collect()
        if process.returncode and limits:
            raise limits[0]
        if process.returncode and not self.seconds_left:
            raise OutOfTime

    def _watch(self, leader: int, finished: threading.Event, collect: Callable[[], bool] | None) -> None:
        for watches in count(1):
            if finished.wait(min(self.seconds_left, WATCH_SECONDS)):
                return
            if watches % WATCHES_PER_READING == 0:
                self.stopwatch.read(leader)
                if breach := self.memory.breach(leader):
                    raise OutOfMemory(breach)
            if not self.seconds_left:
                raise OutOfTime
            if collect and collect():
                raise CalledOff


@contextmanager
def open_workspace(time_limit: float) -> Iterator[Workspace]:
    deadline, memory = time.monotonic() + time_limit, memory_limit()
    # A pool kills its workers with all their descendants, so a worker's janitor must not be one.
    detach = ["--detach"] if _is_worker() else []
    scratch = tempfile.TemporaryDirectory(prefix="schema-forge-", ignore_cleanup_errors=True)
    command = [sys.executable, "-P", "-S", janitor.__file__, scratch.name, *detach]
    with (
        subprocess.Popen(
            command,
            bufsize=0,
            env=_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        ) as watcher,
        scratch,
    ):
        assert watcher.stdin is not None
        yield Workspace(Path(scratch.name), deadline, memory, watcher.stdin)


def _is_worker() -> bool:
    """A pool's worker has that slow import behind it, and no other process needs it."""
    multiprocessing = sys.modules.get("multiprocessing")
    return multiprocessing is not None and multiprocessing.parent_process() is not None


def _kill(process: subprocess.Popen[bytes]) -> None:
    janitor.kill_planner(process.pid, is_running=process.returncode is None)


def _environment() -> dict[str, str]:
    """What a program needs to start. A key can be in a variable of any name, so the rest stays behind."""
    return {name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)}
