"""A script that cleans up after a process that was killed while a planner ran for it.

Its argument is the scratch folder. Each line of its input names the planner's process, or is empty if none
is running. However its owner ends, the input closes, and the janitor clears what is left. It starts with
every planner and is seldom needed, so it imports next to nothing until then.
"""

import os
import sys


def kill_planner(leader: int, is_running: bool) -> None:
    """End the leader's process group, and its descendants, which a wrapper may have put in another."""
    import signal
    from contextlib import suppress

    if is_running:
        import psutil

        with suppress(psutil.Error):
            for process in (root := psutil.Process(leader), *root.children(recursive=True)):
                with suppress(psutil.Error):
                    process.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def clean_up(folder: str, leader: str) -> None:
    import shutil
    import site

    if leader:
        site.main()  # Python was started with -S.
        kill_planner(int(leader), is_running=True)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    if "--detach" in sys.argv and sys.platform != "win32" and os.fork():
        os._exit(0)
    last = ["", *sys.stdin][-1].strip()
    if last or os.access(sys.argv[1], os.F_OK):
        clean_up(sys.argv[1], last)
