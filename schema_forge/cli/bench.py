"""`schema-forge bench`: run and measure a folder of tasks."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from schema_forge.cli.common import (
    ALPHA,
    EXISTING_FOLDER,
    FOLDER,
    FiniteRange,
    json_option,
    print_json,
    seed_option,
)
from schema_forge.cli.encoder_options import calibration_option, encoder_option
from schema_forge.cli.locks import lock_folder
from schema_forge.cli.planner_options import planner_options
from schema_forge.cli.worker_options import worker_options

if TYPE_CHECKING:
    from schema_forge.measures.bench.summary import Summary
    from schema_forge.support.parallel import Workers

METHODS = ("schema-forge", "one-reply", "majority", "consensus", "published", "solvable-set", "closest")
STUDIES = ("ablations", "replies", "impossible", "review")
ALL = "all"


@click.command()
@click.argument("suite", metavar="SUITE_DIR", type=EXISTING_FOLDER)
@click.option(
    "--task", "patterns", multiple=True, metavar="GLOB", help="Only tasks of this name. Repeatable."
)
@click.option(
    "--method",
    "methods",
    type=click.Choice([*METHODS, ALL]),
    multiple=True,
    default=METHODS,
    help="A line of the main table. Repeatable.",
)
@click.option(
    "--study",
    "studies",
    type=click.Choice([*STUDIES, ALL]),
    multiple=True,
    help="A further table. Repeatable.",
)
@click.option(
    "--samples", type=click.IntRange(min=1), help="Draw this many replies for each action.  [default: all]"
)
@click.option(
    "--seeds", type=click.IntRange(1, 1000), default=1, help="Repeat with this many seeds, from --seed on."
)
@seed_option
@click.option("--alpha", type=ALPHA, help="The product's filter, as in `run`.")
@click.option(
    "--time-limit", type=FiniteRange(0, 86_400, min_open=True), help="Seconds for one search, as in `run`."
)
@click.option("--out", type=FOLDER, help="Keep the rows, tables, JSON and plots here, and resume from them.")
@click.option("--details", is_flag=True, help="Also show each task, and how well confidences are calibrated.")
@encoder_option
@calibration_option
@planner_options
@worker_options
@json_option
def command(
    suite: Path,
    patterns: tuple[str, ...],
    methods: tuple[str, ...],
    studies: tuple[str, ...],
    samples: int | None,
    seeds: int,
    seed: int,
    out: Path | None,
    details: bool,
    encoder: Path | None,
    calibration: Path | None,
    workers: Workers,
    as_json: bool,
    **choices: Any,
) -> None:
    """Measure the product and its baselines on a folder of tasks.

    Each task is a folder with a task.yaml, recorded replies in responses.jsonl, and reference/domain.pddl.
    No model is called.
    """
    from schema_forge.measures.bench.options import Options
    from schema_forge.measures.bench.running import arms_of, run_suite
    from schema_forge.measures.bench.suite import load_suite
    from schema_forge.measures.bench.tables import write_summary
    from schema_forge.settings import Settings

    cases = load_suite(suite, patterns)
    arms = arms_of(
        cases, METHODS if ALL in methods else methods, STUDIES if ALL in studies else studies, samples
    )
    settings = Settings(**{name: value for name, value in choices.items() if value is not None})
    options = Options(settings, encoder, calibration)
    if out:
        lock_folder(out)
    summary = run_suite(cases, arms, range(seed, seed + seeds), options, workers, out)
    if out:
        _save(summary, out)
    if as_json:
        print_json(summary)
    else:
        click.echo(write_summary(summary, details))


def _save(summary: Summary, out: Path) -> None:
    import msgspec

    from schema_forge.measures.bench.tables import write_summary
    from schema_forge.support.storage import replace_files

    record = msgspec.json.format(msgspec.json.encode(summary)) + b"\n"
    tables = f"{write_summary(summary, details=True)}\n".encode()
    replace_files({out / "bench-summary.json": record, out / "bench-tables.md": tables})
    if find_spec("matplotlib") is None:
        click.echo("warning: no plots were drawn; install Schema Forge with its `plots` extra", err=True)
        return
    from schema_forge.measures.bench.plots import save_plots

    save_plots(summary, out)
