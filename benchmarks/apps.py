"""Runs tasks with numbers, derived facts or times from recorded replies. Kairos judges the plans.

    python -m benchmarks.apps FOLDER [--thirds] [--time-limit SECONDS]

Each task of the folder has `responses.jsonl`, `impossible.pddl`, and in `reference/` its `domain.pddl` and
`best.json`, the least known cost of each problem. With `--thirds`, each reply lacks a different third of its
conditions.
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import kairos

from planners.pddl.formulas import conjoin, conjuncts
from planners.pddl.reader import parse_domain
from planners.pddl.values import Plan
from planners.pddl.writer import write_domain, write_plan
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.pipeline import forge
from schema_forge.settings import Settings
from schema_forge.task.loading import load_task

TOLERANCE = 1.1


def without_thirds(replies: Sequence[Reply]) -> Iterator[Reply]:
    for number, reply in enumerate(replies):
        domain, seen, actions = parse_domain(reply.text), 0, {}
        for name, action in domain.actions.items():
            conditions = list(conjuncts(action.precondition))
            kept = (each for place, each in enumerate(conditions, seen) if place % 3 != number % 3)
            actions[name] = replace(action, precondition=conjoin(kept))
            seen += len(conditions)
        yield replace(reply, text=write_domain(replace(domain, actions=actions)))


def cost_by_kairos(folder: Path, problem: str, plan: Plan) -> float | None:
    """None if the plan is invalid in the reference."""

    texts = (each.read_text() for each in (folder / "reference/domain.pddl", folder / f"{problem}.pddl"))
    verdict = kairos.validate_plan(*texts, kairos.parse_plan(write_plan(plan)))
    if not verdict.valid:
        return None
    return float(verdict.metric) if load_task(folder).minimize else len(plan)


def measure(folder: Path, thirds: bool, settings: Settings) -> Iterator[tuple[bool, bool]]:
    """Prints a line for each problem, and yields whether its plan is valid, and near the best."""
    replies = read_replies(folder / "responses.jsonl")
    replies = list(without_thirds(replies)) if thirds else replies
    start = time.perf_counter()
    result = forge(load_task(folder), replies, settings)
    print(f"{folder.name} ({time.perf_counter() - start:.1f} s)")
    for name, best in json.loads((folder / "reference/best.json").read_text()).items():
        cost = cost_by_kairos(folder, name, result.plans[name].steps) if name in result.plans else None
        print(f"  {name}: {'no valid plan' if cost is None else f'cost {cost:g}'}, best {best:g}")
        yield cost is not None, cost is not None and cost <= TOLERANCE * best
    start = time.perf_counter()
    why = forge(load_task(folder, [folder / "impossible.pddl"]), replies, settings).unsolved.get("impossible")
    verdict = f"{why.verdict}: {' '.join(why.explanation.split())}" if why else "HAS A PLAN"
    print(f"  impossible ({time.perf_counter() - start:.1f} s): {verdict}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--thirds", action="store_true")
    parser.add_argument("--time-limit", type=float, default=Settings().time_limit)
    given = parser.parse_args()
    settings = Settings(time_limit=given.time_limit)
    tasks = sorted(each.parent for each in given.folder.glob("*/task.yaml"))
    rows = [row for task in tasks for row in measure(task, given.thirds, settings)]
    valid, near = map(sum, zip(*rows, strict=True))
    print(f"{valid} of {len(rows)} plans are valid, and {near} are within a tenth of the best.")


if __name__ == "__main__":
    main()
