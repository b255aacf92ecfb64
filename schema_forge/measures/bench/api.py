"""`bench`, as a function."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec

from planners.errors import InputError
from planners.pddl.mistakes import quoted
from schema_forge.measures.bench.options import Options
from schema_forge.measures.bench.running import arms_of, run_suite
from schema_forge.measures.bench.suite import REPLIES_FILE, load_suite
from schema_forge.measures.bench.summary import Summary
from schema_forge.measures.bench.tables import write_summary
from schema_forge.scoring.scorer import Scorer
from schema_forge.settings import Settings
from schema_forge.suite import FOLDER
from schema_forge.support.bench_choices import ALL, METHODS, STUDIES
from schema_forge.support.parallel import Workers
from schema_forge.support.storage import locked, replace_files


def bench(
    suite: Path | str | None = None,
    *,
    tasks: str | Sequence[str] = (),
    methods: str | Sequence[str] = METHODS,
    studies: str | Sequence[str] = (),
    responses: str = REPLIES_FILE,
    samples: int | None = None,
    seeds: int = 1,
    seed: int = 0,
    out: Path | str | None = None,
    scorer: Scorer | str | None = None,
    encoder: Path | str | None = None,
    calibration: Path | str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    **settings: Any,
) -> Summary:
    """Measure the product and its baselines as `schema-forge bench` does, by default on the bundled suite.

    Files are written only if `out` is given. Other keywords are fields of `Settings`, such as `time_limit`.
    """
    if not methods or seeds < 1 or (samples is not None and samples < 1):
        raise InputError("give at least one method, one seed and one sample")
    options = Options(Settings(**settings), _path(encoder), _path(calibration), scorer)
    cases = load_suite(_path(suite) or FOLDER, _listed(tasks), responses)
    arms = arms_of(cases, _chosen(methods, METHODS), _chosen(studies, STUDIES), samples)
    folder = _path(out)
    with locked(folder) if folder else nullcontext():
        summary = run_suite(cases, arms, range(seed, seed + seeds), options, Workers(jobs, scheduler), folder)
        if folder:
            _save(summary, folder)
    return summary


def _path(path: Path | str | None) -> Path | None:
    return None if path is None else Path(path)


def _listed(names: str | Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _chosen(names: str | Sequence[str], offered: Sequence[str]) -> Sequence[str]:
    chosen = _listed(names)
    if unknown := [name for name in chosen if name not in (*offered, ALL)]:
        raise InputError(f"{quoted(unknown[0])} is not one of {', '.join(offered)} or {ALL}")
    return offered if ALL in chosen else chosen


def _save(summary: Summary, out: Path) -> None:
    record = msgspec.json.format(msgspec.json.encode(summary)) + b"\n"
    tables = f"{write_summary(summary, details=True)}\n".encode()
    replace_files({out / "bench-summary.json": record, out / "bench-tables.md": tables})
    if find_spec("matplotlib") is None:
        logging.getLogger(__name__).warning(
            "warning: no plots were drawn; install Schema Forge with its `plots` extra"
        )
        return
    from schema_forge.measures.bench.plots import save_plots

    save_plots(summary, out)
