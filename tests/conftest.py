import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import schema_forge  # noqa: F401  (switches telemetry off before a test imports onnxruntime)

pytest_plugins = ["tests.servers"]

# A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def suites():
    """The folder of public suites, which is not part of this repository."""
    folder = os.environ.get("SCHEMA_FORGE_SUITES")
    if not folder:
        pytest.skip("SCHEMA_FORGE_SUITES is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def forge():
    """Runs the command in a process of its own, as a user does, and holds it to showing no traceback."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "schema_forge", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
