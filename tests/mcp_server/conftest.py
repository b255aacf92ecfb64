import os
import sys
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

import schema_forge
from schema_forge.examples import copy_example


class Agent:
    """The SDK's client, on a server in a process of its own."""

    def __init__(self, portal, client, folder):
        self.portal, self.client, self.folder = portal, client, folder

    def call(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert not result.is_error, result.content[0].text
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error, result.structured_content
        return result.content[0].text

    def finished_run(self, name):
        """The ferry, run from its recorded replies. Returns the folder of the result."""
        task = self.folder / name
        copy_example("ferry", task)
        schema_forge.run(task, responses=task / "responses.jsonl", out=self.folder / f"{name}-out")
        return f"{name}-out"


@contextmanager
def _connected(folder, mode):
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "schema_forge", "mcp"], cwd=folder, env=dict(os.environ)
    )
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server, mode=mode, read_timeout_seconds=120)) as client,
    ):
        yield Agent(portal, client, folder)


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home") / "project"
    copy_example("ferry", folder / "ferry")
    with _connected(folder, "auto") as connected:
        yield connected


@pytest.fixture
def handshake_agent(tmp_path):
    """A client of the protocol's versions that have a handshake and pings."""
    with _connected(tmp_path, "legacy") as connected:
        yield connected
