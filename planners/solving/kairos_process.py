"""A script that runs Kairos, and writes its best plan so far and then its status to files."""

import sys
from pathlib import Path

import kairos

PATIENCE_SECONDS = 1.0
# The owner of this process keeps the clock. Without a timeout, Kairos would stop after 30 seconds.
NO_TIMEOUT = 1e9


def answer(optimal: bool, megabytes: int, domain_file: str, problem_file: str, plan_file: str) -> str:
    """PROVEN_OPTIMAL, or else the name of the library's status and what it says of it."""
    try:
        problem = kairos.load_problem(problem_file, kairos.load_domain(domain_file))
    except kairos.PddlError as error:
        return f"INVALID_INPUT {error}"
    search = kairos.Planner().start(  # type: ignore[no-untyped-call]
        problem,
        anytime=True,
        threads=1,  # With more, the plan differs from run to run.
        timeout=NO_TIMEOUT,
        memory_limit_mb=megabytes,
        stop_after_no_improvement=None if optimal else PATIENCE_SECONDS,
        on_plan=lambda plan, *_: save(plan, plan_file),
    )
    result = search.wait()
    if result.plan is not None:
        save(result.plan, plan_file)
        # For some metrics it minimises the number of steps instead, and says so only in a note.
        is_guided = not any("does not guide the search" in note.message for note in result.diagnostics)
        if result.stop_reason == kairos.StopReason.PROVEN_OPTIMAL and is_guided:
            return "PROVEN_OPTIMAL"
    return " ".join([result.status.name, *(note.message for note in result.diagnostics)])


def save(plan: kairos.Plan, plan_file: str) -> None:
    """This process may be ended at any moment, and must leave a whole plan."""
    draft = Path(f"{plan_file}.draft")
    draft.write_text(str(plan), encoding="utf-8")
    draft.replace(plan_file)


if __name__ == "__main__":
    wants_optimal, memory, domain, problem, plan, answer_file = sys.argv[1:]
    status = answer(wants_optimal == "True", int(memory), domain, problem, plan)
    Path(answer_file).write_text(status, encoding="utf-8")
