"""How much memory a planner may hold. It is measured from outside, as macOS and Windows enforce no ulimit."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from planners.errors import InputError

VARIABLE = "SCHEMA_FORGE_PLANNER_MB"
MEGABYTE = 2**20
# A container's limit, under cgroups version 2 and version 1.
CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))


@dataclass(frozen=True, slots=True)
class MemoryLimit:
    megabytes: int
    is_default: bool

    def breach(self, leader: int) -> str:
        """Why the process and its descendants must stop, or nothing."""
        held = _resident_bytes(leader)
        if held > self.megabytes * MEGABYTE:
            return f"it reached the memory limit of {self.megabytes} MB ({VARIABLE} sets it)"
        # Planners that run side by side could fill the machine, each within its own limit.
        if self.is_default and held > psutil.virtual_memory().available:
            return f"it ran out of memory at {held // MEGABYTE} MB, more than the machine had left"
        return ""


def memory_limit() -> MemoryLimit:
    """The user's limit, or half of what the machine or the container has."""
    if not (chosen := os.environ.get(VARIABLE, "").strip()):
        return MemoryLimit(_total_bytes() // 2 // MEGABYTE, is_default=True)
    if not (chosen.isdecimal() and len(chosen) < 10 and int(chosen)):
        raise InputError(f"{VARIABLE} must be a whole number of megabytes, such as 4000")
    return MemoryLimit(int(chosen), is_default=False)


def _total_bytes() -> int:
    totals = [psutil.virtual_memory().total]
    for path in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # The file says "max" where there is no limit.
            totals.append(int(path.read_text(encoding="ascii")))
    return min(totals)


def _resident_bytes(leader: int) -> int:
    held = 0
    with suppress(psutil.Error):
        for process in (root := psutil.Process(leader), *root.children(recursive=True)):
            with suppress(psutil.Error):
                held += process.memory_info().rss
    return held
