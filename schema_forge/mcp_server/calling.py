"""Hands a tool's call to a worker, and turns its error into a tool error."""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import anyio
from mcp.server.mcpserver.exceptions import ToolError


async def call(job: str, **arguments: object) -> dict[str, Any]:
    """Runs the function of this name in `jobs`. The planners' scratch files stay under our folder too."""
    try:
        scratch = TemporaryDirectory(prefix=".schema-forge-", dir=Path.cwd(), ignore_cleanup_errors=True)
    except OSError as error:
        raise ToolError(f"cannot write in the server's folder: {error.strerror}") from None
    with scratch:
        outcome_file = Path(scratch.name, "outcome.json")
        # With -P, no file in the user's folder passes for a module.
        command = [sys.executable, "-P", "-m", f"{__package__}.worker", str(outcome_file)]
        environment = {**os.environ, "TMPDIR": scratch.name}
        async with await anyio.open_process(
            command, stdout=sys.stderr, stderr=None, env=environment
        ) as worker:
            assert worker.stdin is not None
            await worker.stdin.send(json.dumps([job, arguments]).encode() + b"\n")
            await worker.wait()
        if worker.returncode:
            raise ToolError(f"the call ended with exit code {worker.returncode}; see the server's log")
        outcome = json.loads(outcome_file.read_bytes())
    if "error" in outcome:
        raise ToolError(outcome["error"])
    return dict(outcome["result"])
