"""`schema-forge combine`: count, list and export the solvable sets of recorded replies."""

from __future__ import annotations

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from planners.errors import InputError
from schema_forge.cli.common import ANSWER_IS_NO, EXISTING, FILE, FOLDER, SECONDS, json_option, print_json
from schema_forge.cli.worker_options import worker_options

if TYPE_CHECKING:
    from schema_forge.candidates.values import Library
    from schema_forge.combiner.best import RankedSet
    from schema_forge.support.parallel import Workers
    from schema_forge.task.values import Task

EXPORTED_BY_DEFAULT = 10


@click.command("combine")
@click.argument("task_path", metavar="TASK", type=EXISTING)
@click.option("--responses", type=FILE, required=True, help="The recorded replies.")
@click.option(
    "--problem", "problems", type=EXISTING, multiple=True, help="A problem, in PDDL or as tables. Repeatable."
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    help=f"List this many solvable sets, best first.  [default: {EXPORTED_BY_DEFAULT} with --out]",
)
@click.option("--out", type=FOLDER, help="Write the listed sets as PDDL into this new or empty folder.")
@click.option("--time-limit", type=SECONDS, default=60, help="Seconds for counting, and again for listing.")
@worker_options
@json_option
def command(
    task_path: Path,
    responses: Path,
    problems: tuple[Path, ...],
    top: int | None,
    out: Path | None,
    time_limit: float,
    workers: Workers,
    as_json: bool,
) -> None:
    """Count, list and export the schema sets that solve a task.

    A set takes one candidate for each action, from the replies as given: no repair, no semantic filter.
    A derived fact has its commonest definition. With no solvable set, the exit code is 1.
    """
    from schema_forge.combiner.counting import count_sets
    from schema_forge.combiner.voted import voted_family

    task, library = _load(task_path, problems, responses)
    family = voted_family(task.vocabulary, library)
    if out:
        from schema_forge.combiner.export import check_unused

        check_unused(out)
    counts = count_sets(family, task.problems, time_limit=time_limit, workers=workers)
    summary = asdict(counts) | {
        "candidates": {action: len(own) for action, own in library.candidates.items()},
        "rejected": len(library.rejections),
    }
    if top or out:
        from schema_forge.combiner.best import best_sets
        from schema_forge.combiner.export import export_sets

        top = top or EXPORTED_BY_DEFAULT
        ranking = best_sets(family, task.problems, top=top, distinct_plans=False, time_limit=time_limit)
        listed = [each for each in ranking.sets if len(each.plans) == len(task.problems)]
        summary |= {"best": [_described(each) for each in listed], "best_complete": ranking.complete}
        if out:
            export_sets(listed, task.problems, out)
    print_json(summary) if as_json else click.echo(_in_words(summary, out))
    if not counts.solvable and not summary.get("best"):
        sys.exit(ANSWER_IS_NO)


def _load(task_path: Path, problems: tuple[Path, ...], responses: Path) -> tuple[Task, Library]:
    from schema_forge.candidates.building import build_library
    from schema_forge.candidates.definitions import with_definitions
    from schema_forge.candidates.eligibility import votes
    from schema_forge.llm.log import read_replies
    from schema_forge.task.loading import load_task

    task = load_task(task_path, problems)
    if task.prose_problems:
        cause = f"`combine` calls no model, so it cannot read {', '.join(task.prose_problems)} as prose"
        raise InputError(f"{cause}; give each problem in PDDL with --problem (`run` writes them)", task_path)
    if not task.problems:
        raise InputError("the task has no problem to solve; list one, or give it with --problem", task_path)
    counted = votes(read_replies(responses), task)
    library = build_library(task, counted, repair=False)
    task, _ = with_definitions(task, counted, repair=False)
    for name in task.undefined:
        click.echo(f"warning: no reply defines {name}, so it is never true", err=True)
    for action, candidates in library.candidates.items():
        if not candidates:
            click.echo(f"warning: {action} has no usable reply, and is left out", err=True)
    return task, library


def _described(ranked: RankedSet) -> dict[str, object]:
    plans = {name: [str(step) for step in plan] for name, plan in ranked.plans.items()}
    return {"cost": round(ranked.cost, 6), "candidates": ranked.picks, "plans": plans}


def _in_words(summary: dict[str, Any], out: Path | None) -> str:
    width = len(f"{summary['sets']:,}")
    lines = [
        f"{name:<10} {summary[name]:>{width},}" for name in ("sets", "reachable", "solvable", "undecided")
    ]
    candidates = ", ".join(f"{action} {count}" for action, count in summary["candidates"].items())
    lines.append(f"\nCandidates: {candidates}. Schemas rejected: {summary['rejected']}.")
    if summary["undecided"] or summary["maybe_reachable"]:
        lines.append("Not every set was decided, so these are lower bounds. Try a higher --time-limit.")
    elif not summary["solvable"]:
        lines.append(
            "No set solves every problem. `run` also tries repaired schemas, and explains what fails."
        )
    if summary.get("best"):
        lines.append("\nrank   cost  steps  candidate of each action, from 0")
    for rank, each in enumerate(summary.get("best", ()), 1):
        steps, picks = sum(map(len, each["plans"].values())), " ".join(map(str, each["candidates"].values()))
        lines.append(f"{rank:>4} {each['cost']:>6.2f} {steps:>6}  {picks}")
    if summary.get("best_complete") is False:
        lines.append("The search for the best sets was cut short: others may be as good or better.")
    if out and summary["best"]:
        lines.append(f"\nWritten to {out}")
    return "\n".join(lines)
