"""Times functions, and commands as whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

Value = TypeVar("Value")

FORGE = (sys.executable, "-m", "schema_forge")


class Timed(NamedTuple):
    """`cpu` includes finished child processes. Unlike `wall`, it holds on a busy machine too."""

    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:,.2f} s ({self.cpu:,.2f} s of CPU)"


def timed(work: Callable[[], Value]) -> tuple[Timed, Value]:
    def cpu() -> float:
        return time.process_time() + os.times().children_user + os.times().children_system

    wall_before, cpu_before = time.perf_counter(), cpu()
    value = work()
    return Timed(time.perf_counter() - wall_before, cpu() - cpu_before), value


def output_of(*command: object, folder: Path | None = None, check: bool = True) -> bytes:
    return subprocess.run(list(map(str, command)), capture_output=True, cwd=folder, check=check).stdout
