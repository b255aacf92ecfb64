"""One call, in a process of its own: a search then holds up no ping, and can be cancelled."""

import json
import os
import shutil
import signal
import sys
import threading
from pathlib import Path

from planners.errors import ForgeError
from schema_forge.mcp_server import jobs


def main(outcome_file: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A Ctrl-C ends the server, and this process with it.
    name, arguments = json.loads(sys.stdin.readline())
    threading.Thread(target=_end_with_server, args=(outcome_file.parent,), daemon=True).start()
    try:
        outcome = {"result": getattr(jobs, name)(**arguments)}
    except ForgeError as error:
        # A text that was passed is named by its role, without the scratch folder.
        outcome = {"error": str(error).replace(f"{outcome_file.parent}{os.sep}", "")}
    except OSError as error:
        outcome = {"error": f"{error.filename}: {error.strerror}" if error.filename else str(error)}
    outcome_file.write_text(json.dumps(outcome), encoding="utf-8")


def _end_with_server(scratch: Path) -> None:
    """The server holds our input open, so that closes however the server ends."""
    os.read(sys.stdin.fileno(), 1)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
