"""Times each feature as a command, in Python and over MCP, on a bundled example and on ten times as much.

python -m benchmarks.commands
"""

import json
import os
import shlex
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

import schema_forge as forge
from benchmarks.timing import FORGE, least_cpu, output_of
from schema_forge.examples import copy_example
from schema_forge.support.tables import markdown_table

REPEATS = 2
TIMES = 10
DOMAIN, PROBLEM, PLAN = "reference/domain.pddl", "two-cars.pddl", "reference/two-cars.plan"
COMMANDS = {
    "run": "run . --responses responses.jsonl --out out",
    "check": f"check {DOMAIN} {PROBLEM} {PLAN}",
    "solve": f"solve {DOMAIN} {PROBLEM}",
    "plan": "plan out today.json",
    "review": "review out --json",
    "compare": f"compare out/domain.pddl {DOMAIN} {PROBLEM}",
    "combine": "combine . --responses responses.jsonl",
    "score": "score . responses.jsonl",
    "bench": "bench .",
}

Features = dict[str, Callable[[], object]]


def prepare(times: int) -> None:
    """So many times the example's cars and replies, in the working folder."""
    copy_example("ferry", Path())
    cars = [f"car{number}" for number in range(2 * times)]
    start, goal = (" ".join(f"(parked {car} {port})" for car in cars) for port in ("mainland", "island"))
    trip = "(sail island mainland)\n(load {0} mainland)\n(sail mainland island)\n(unload {0} island)\n"
    tables = {
        "car": [{"name": car, "parked": "mainland", "goal parked": "island"} for car in cars],
        "port": [{"name": "island", "docked": True}, {"name": "mainland"}],
        "world": {"deck-free": True},
    }
    replies = [json.loads(line) for line in Path("responses.jsonl").read_bytes().splitlines()] * times
    texts = {
        PROBLEM: f"(define (problem many) (:objects {' '.join(cars)} - car island mainland - port)"
        f" (:init (docked island) (deck-free) {start}) (:goal (and {goal})))",
        PLAN: "".join(map(trip.format, cars)),
        "today.json": json.dumps(tables),
        "responses.jsonl": "".join(f"{json.dumps(row | {'sample': n})}\n" for n, row in enumerate(replies)),
    }
    for name, text in texts.items():
        Path(name).write_text(text, encoding="utf-8")


def commands() -> Features:
    return {name: partial(output_of, *FORGE, *shlex.split(line)) for name, line in COMMANDS.items()}


def functions() -> Features:
    domain, planner = forge.read_domain(DOMAIN), forge.default_planner()
    return {
        "run": lambda: forge.run(".", responses="responses.jsonl"),
        "check": lambda: forge.check_files(DOMAIN, PROBLEM, PLAN),
        "solve": lambda: planner.solve(domain, forge.read_problem(PROBLEM, domain)),
        "plan": lambda: forge.plan("out", "today.json"),
        "review": lambda: list(forge.Review("out").questions()),
        "compare": lambda: forge.compare(
            forge.read_domain("out/domain.pddl"),
            domain,
            {"p": forge.read_problem(PROBLEM, domain)},
            planner,
            60,
        ),
        "bench": lambda: forge.bench("."),
    }


def tools(call: Callable[..., Any]) -> Features:
    folders = (f"relayed-{number}" for number in count())

    def run() -> None:
        """All its calls, with the reference as each reply."""
        out, reply = next(folders), Path(DOMAIN).read_text(encoding="utf-8")
        found = call("run", task=".", out=out)
        while "prompts" in found:
            found = call("run", task=".", out=out, replies=dict.fromkeys(found["prompts"], reply))

    return {
        "run": run,
        "check": lambda: call("check", domain=DOMAIN, problem=PROBLEM, plan=PLAN),
        "solve": lambda: call("solve", domain=DOMAIN, problem=PROBLEM),
        "plan": lambda: call("solve", domain="out", problem="today.json"),
        "review": lambda: call("review", out="out"),
    }


def timings() -> list[dict[str, float]]:
    def seconds(features: Features) -> dict[str, float]:
        return {name: least_cpu(work, REPEATS) for name, work in features.items()}

    found = [seconds(commands()), seconds(functions())]
    server = StdioServerParameters(command=sys.executable, args=[*FORGE[1:], "mcp"], env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:

        def call(tool: str, **arguments: object) -> Any:
            result = portal.call(client.call_tool, tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        return [*found, seconds(tools(call))]


def main() -> None:
    sizes = []
    for times in (1, TIMES):
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            prepare(times)
            sizes.append(timings())
    columns = list(zip(*sizes, strict=True))
    rows = [
        [f"`{name}`", *(", ".join(f"{each[name]:.2f}" for each in own if name in each) for own in columns)]
        for name in COMMANDS
    ]
    print(markdown_table(["CPU seconds: small, large", "command", "Python", "MCP"], rows))


if __name__ == "__main__":
    main()
