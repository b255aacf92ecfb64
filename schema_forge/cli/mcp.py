"""`schema-forge mcp`."""

import signal
from contextlib import chdir

import click


@click.command("mcp")
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False),
    default=".",
    help="Start in this folder, for a client that cannot set it.",
)
def command(folder: str) -> None:
    """Serve an agent over the Model Context Protocol, on standard input and output.

    The agent runs tasks, writes the replies itself, and checks, solves and reviews. No model is called, and
    nothing outside the folder is read or written.
    """
    from schema_forge.mcp_server.tools import build_server

    # An exception would wait for the SDK's read of standard input. The workers clean up after themselves.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    with chdir(folder):
        build_server().run("stdio")
