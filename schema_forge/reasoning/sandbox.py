"""Runs a model's program in Monty, an interpreter in its own process that has no files and no network."""

import re
from dataclasses import dataclass
from datetime import datetime

from planners.errors import ServiceError
from schema_forge.llm.thinking import without_thinking
from schema_forge.support.extras import require

MAX_SECONDS = 5.0
MAX_MEMORY_BYTES = 200_000_000
MAX_OUTPUT_BYTES = 100_000
MAX_ERROR_CHARACTERS = 300
# A program's output goes into later prompts, which must be the same when a run is resumed.
REPEATABLE = {"datetime": datetime(2025, 1, 1), "random_start": {"seed": 0}, "sleep": "zero"}

_BLOCK = re.compile(r"```(\w*)[ \t]*\n(.*?)(?:```|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Execution:
    """`output` is what was printed, or else the value of the last line."""

    output: str = ""
    error: str | None = None


def program_in(reply: str) -> str:
    """The last Python block, or else the first block, or else the whole reply."""
    text = without_thinking(reply)
    blocks: list[tuple[str, str]] = _BLOCK.findall(text)
    python = [code for language, code in blocks if language.lower().startswith("py")]
    return python[-1] if python else blocks[0][1] if blocks else text


def run_program(code: str, seconds: float = MAX_SECONDS) -> Execution:
    monty = require("pydantic_monty", "reasoning")
    printed = monty.CollectString(max_bytes=MAX_OUTPUT_BYTES)
    limits = {"max_feed_duration_secs": seconds, "max_memory": MAX_MEMORY_BYTES}
    try:
        # With no mount, `os` handler or external function, nothing outside the interpreter can be reached.
        with (
            monty.Monty(request_timeout=2 * seconds + 5) as pool,
            pool.checkout(limits=limits, os_policy=REPEATABLE) as session,
        ):
            value = session.feed_run(code, print_callback=printed)
    except monty.MontyError as error:
        return Execution(error=_reason(error))
    except (OSError, RuntimeError) as error:
        raise ServiceError(f"the sandbox for programs could not start: {error}") from None
    output = printed.output.strip() or ("" if value is None else str(value)[:MAX_OUTPUT_BYTES])
    return Execution(output) if output else Execution(error="the program printed nothing")


def _reason(error: Exception) -> str:
    """A limit's own message holds measurements, which differ from run to run."""
    message = str(error)
    if message.startswith("TimeoutError") or getattr(error, "timed_out", False):
        return "the program ran out of time"
    if message.startswith("MemoryError"):
        return "the program ran out of memory"
    return message[:MAX_ERROR_CHARACTERS]
