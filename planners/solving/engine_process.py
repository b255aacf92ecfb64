"""A script that runs one unified-planning engine, and writes its plan and its status to files."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from unified_planning.engines import OptimalityGuarantee
from unified_planning.io import PDDLReader
from unified_planning.plans import TimeTriggeredPlan
from unified_planning.shortcuts import get_environment


def answer(name: str, optimal: bool, domain_file: str, problem_file: str, plan_file: str) -> str:
    """The name of the library's status, or REFUSED and the cause."""
    factory = get_environment().factory
    installed = [known for known in factory.engines if factory.engine(known).is_oneshot_planner()]
    if name not in installed:
        plain = ", ".join(known for known in installed if "[" not in known) or "none"
        return f"REFUSED unified-planning has no engine {name}; installed: {plain}"
    if optimal and not factory.engine(name).satisfies(OptimalityGuarantee.SOLVED_OPTIMALLY):
        return f"REFUSED the engine {name} does not promise optimal plans"
    problem = PDDLReader().parse_problem(domain_file, problem_file)
    with factory.OneshotPlanner(name=name) as planner:
        if lacking := problem.kind.features - planner.supported_kind().features:
            return f"REFUSED the engine {name} lacks {', '.join(sorted(lacking)).lower().replace('_', ' ')}"
        result = planner.solve(problem)
    if result.plan is not None:
        Path(plan_file).write_text("".join(f"{line}\n" for line in lines(result.plan)), encoding="utf-8")
    return str(result.status.name)


def lines(plan: Any) -> Iterator[str]:
    def written(step: Any) -> str:
        return f"({' '.join([step.action.name, *map(str, step.actual_parameters)])})"

    if isinstance(plan, TimeTriggeredPlan):
        for start, step, duration in sorted(plan.timed_actions, key=lambda timed: timed[0]):
            yield f"{float(start):.9f}: {written(step)}" + (
                "" if duration is None else f" [{float(duration):.9f}]"
            )
    else:
        yield from map(written, plan.actions)


if __name__ == "__main__":
    engine, wants_optimal, domain, problem, plan, answer_file = sys.argv[1:]
    status = answer(engine, wants_optimal == "True", domain, problem, plan)
    Path(answer_file).write_text(status, encoding="utf-8")
