"""The options that choose a planner."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from schema_forge.cli.common import EXISTING

if TYPE_CHECKING:
    from planners.solving import Planner


def planner_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options to a command, which receives their result as `planner`."""

    @click.option("--optimal", is_flag=True, help="Find a shortest, or cheapest, plan.")
    @click.option(
        "--fast-downward", type=EXISTING, help="Your own Fast Downward: its folder or its fast-downward.py."
    )
    @click.option("--engine", metavar="NAME", help="Plan with this unified-planning engine.")
    @click.option(
        "--planner-command",
        metavar="COMMAND",
        help="Plan with this command. {domain}, {problem} and {plan} stand for the files.",
    )
    @wraps(command)
    def with_planner(
        optimal: bool,
        fast_downward: Path | None,
        engine: str | None,
        planner_command: str | None,
        **others: Any,
    ) -> None:
        command(planner=_chosen(optimal, fast_downward, engine, planner_command), **others)

    return with_planner


def _chosen(optimal: bool, build: Path | None, engine: str | None, command: str | None) -> Planner:
    from planners import solving

    if sum(choice is not None for choice in (build, engine, command)) > 1:
        raise click.UsageError("give only one of --fast-downward, --engine and --planner-command")
    if command is not None and optimal:
        raise click.UsageError("--optimal cannot reach into a --planner-command; use that planner's option")
    if command is not None:
        return solving.Command.parse(command)
    if engine is not None:
        return solving.Engine(engine, optimal)
    return solving.default_planner(optimal) if build is None else solving.FastDownward(optimal, build)
