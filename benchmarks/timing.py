"""Times functions, and commands as whole processes."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import psutil

Value = TypeVar("Value")

FORGE = (sys.executable, "-m", "schema_forge")
# Every process, ours or a peer's, starts from compiled bytecode, as it does after `pip install`.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Timed(NamedTuple):
    """`cpu` includes child processes. Unlike `wall`, it holds on a busy machine too."""

    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:,.2f} s ({self.cpu:,.2f} s of CPU)"


def timed(work: Callable[[], Value]) -> tuple[Timed, Value]:
    wall_before, cpu_before = time.perf_counter(), time.process_time() + children_cpu()
    value = work()
    return Timed(time.perf_counter() - wall_before, time.process_time() + children_cpu() - cpu_before), value


def least_cpu(work: Callable[[], object], repeats: int) -> float:
    return min(timed(work)[0].cpu for _ in range(repeats))


def children_cpu() -> float:
    """Of those that have ended, and of those that still run."""
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = ended.ru_utime + ended.ru_stime
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(child.cpu_times()[:4])
    return seconds


def output_of(*command: object, folder: Path | None = None, check: bool = True) -> bytes:
    return subprocess.run(list(map(str, command)), capture_output=True, cwd=folder, check=check).stdout
