"""The `schema-forge` command: finds the subcommand, and turns our errors into exit codes."""

import atexit
import gc
import importlib
import io
import signal
import sys
from typing import Any

import click

from planners.errors import InputError, ServiceError
from schema_forge.support.errors import WaitingForUser

BAD_INPUT = 2
SERVICE_FAILED = 3
WAITING = 4
INTERRUPTED = 130
ALLOCATIONS_PER_COLLECTION = 100_000

# Each is a module beside this one, imported only when it is needed.
COMMANDS = (
    "run",
    "plan",
    "init",
    "draft",
    "review",
    "check",
    "solve",
    "compare",
    "combine",
    "score",
    "bench",
    "train",
    "calibrate",
    "strategy",
    "reason",
    "mcp",
)


class Commands(click.Group):
    def __call__(self, *args: Any, **options: Any) -> Any:
        """Runs as the whole process. Our values form few cycles, yet looking for them took a tenth of it."""
        gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
        atexit.register(gc.freeze)
        return super().__call__(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            _fail(str(error), BAD_INPUT)
        except ServiceError as error:
            _fail(str(error), SERVICE_FAILED)
        except WaitingForUser as waiting:
            click.echo(waiting, err=True)
            sys.exit(WAITING)
        except BrokenPipeError:
            raise
        except OSError as error:
            _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), BAD_INPUT)
        except KeyboardInterrupt:
            _fail("interrupted", INTERRUPTED)


def _fail(message: str, exit_code: int) -> None:
    click.echo(f"error: {message}", err=True)
    sys.exit(exit_code)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="schema-forge")
def main() -> None:
    """From a task described in words to a PDDL domain and ranked plans."""
    # Ending as after Ctrl-C also ends the worker processes.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A console that cannot show a letter of the user's text should not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
