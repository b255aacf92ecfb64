"""The processor time of a planner's processes. Unlike the clock, it is the same on a busy machine."""

import time
from contextlib import suppress


class Stopwatch:
    """Times processes that run one after another."""

    def __init__(self) -> None:
        self.seconds = self._before = self._last_read = 0.0

    def start(self) -> None:
        self._before, self._last_read = self.seconds, time.monotonic()

    def read(self, leader: int) -> None:
        import psutil

        with suppress(psutil.Error):
            root = psutil.Process(leader)
            times = [process.cpu_times() for process in (root, *root.children(recursive=True))]
            used = sum(each.user + each.system + each.children_user for each in times)
            self.seconds, self._last_read = max(self.seconds, self._before + used), time.monotonic()

    def stop(self) -> None:
        """A process that has ended cannot be asked, so the clock stands in for its last moments."""
        self.seconds += time.monotonic() - self._last_read
