"""A script that cleans up after a process that was killed while a planner ran for it.

Its argument is the scratch folder. Each line of its input names the process group that is running, or is
empty if none is. However its owner ends, the input closes, and the janitor clears what is left.
"""

import os
import sys


def clean_up(folder: str, group: str) -> None:
    import contextlib
    import shutil

    if group:
        with contextlib.suppress(OSError):
            kill_group(int(group))
    shutil.rmtree(folder, ignore_errors=True)


def kill_group(leader: int) -> None:
    if sys.platform == "win32":
        import subprocess

        subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader)], capture_output=True, check=False)
    else:
        import signal

        os.killpg(leader, signal.SIGKILL)


if __name__ == "__main__":
    if "--detach" in sys.argv and sys.platform != "win32" and os.fork():
        os._exit(0)
    last = ["", *sys.stdin][-1].strip()
    if os.access(sys.argv[1], os.F_OK):
        clean_up(sys.argv[1], last)
