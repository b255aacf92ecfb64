"""How much memory a planner may hold. It is measured from outside, as macOS and Windows enforce no ulimit.

Most planners are done before the first look, so psutil is imported only then.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from planners.errors import InputError

VARIABLE = "SCHEMA_FORGE_PLANNER_MB"
MEGABYTE = 2**20
# A container's limit, under cgroups version 2 and version 1.
CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))


@dataclass(frozen=True)
class MemoryLimit:
    """The user's `chosen` megabytes, or half of what the machine or the container has."""

    chosen: int | None

    @cached_property
    def megabytes(self) -> int:
        return self.chosen or _total_bytes() // 2 // MEGABYTE

    def breach(self, leader: int) -> str:
        """Why the process and its descendants must stop, or nothing."""
        import psutil

        held = _resident_bytes(leader)
        if held > self.megabytes * MEGABYTE:
            return f"it reached the memory limit of {self.megabytes} MB ({VARIABLE} sets it)"
        # Planners that run side by side could fill the machine, each within its own limit.
        if not self.chosen and held > psutil.virtual_memory().available:
            return f"it ran out of memory at {held // MEGABYTE} MB, more than the machine had left"
        return ""


def memory_limit() -> MemoryLimit:
    if not (chosen := os.environ.get(VARIABLE, "").strip()):
        return MemoryLimit(None)
    if not (chosen.isdecimal() and len(chosen) < 10 and int(chosen)):
        raise InputError(f"{VARIABLE} must be a whole number of megabytes, such as 4000")
    return MemoryLimit(int(chosen))


def _total_bytes() -> int:
    import psutil

    totals = [psutil.virtual_memory().total]
    for path in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # The file says "max" where there is no limit.
            totals.append(int(path.read_text(encoding="ascii")))
    return min(totals)


def _resident_bytes(leader: int) -> int:
    import psutil

    held = 0
    with suppress(psutil.Error):
        for process in (root := psutil.Process(leader), *root.children(recursive=True)):
            with suppress(psutil.Error):
                held += process.memory_info().rss
    return held
