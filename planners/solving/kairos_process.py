"""A script that runs Kairos, and writes its best plan so far and then its status to files."""

import sys
import threading
from pathlib import Path

import kairos

# The owner of this process keeps the clock. Without a timeout, Kairos would stop after 30 seconds.
NO_TIMEOUT = 1e9
# Kairos counts its states' memory itself, so this ends a search at the same state on any machine.
MEGABYTES_TO_SHORTEN = 16


def answer(mode: str, megabytes: int, domain_file: str, problem_file: str, plan_file: str) -> str:
    """PROVEN_OPTIMAL, UNGUIDED, or else the name of the library's status and what it says of it.

    `mode` says what to improve: "metric", "steps" briefly, "proof" of the fewest steps, or nothing after
    the "first" plan.
    """
    try:
        problem = kairos.load_problem(problem_file, kairos.load_domain(domain_file))
    except kairos.PddlError as error:
        return f"INVALID_INPUT {error}"
    counts_steps = threading.Event()

    def start(anytime: bool = True, limit: int = megabytes) -> kairos.Search:
        return kairos.Planner().start(  # type: ignore[no-untyped-call]
            problem,
            anytime=anytime,
            threads=1,  # With more, the plan differs from run to run.
            timeout=NO_TIMEOUT,
            memory_limit_mb=limit,
            stop_after_no_improvement=None,
            on_plan=lambda plan, *_: save(plan, plan_file),
            on_log=lambda _level, _channel, line: counts_steps.set() if line.endswith("costs unit") else None,
        )

    search = start(mode != "first", min(megabytes, MEGABYTES_TO_SHORTEN) if mode == "steps" else megabytes)
    if mode == "steps" and search.wait().status.name in ("OUT_OF_MEMORY", "GROUNDING_TOO_LARGE"):
        search = start(anytime=False)
    if mode == "metric" and search.wait_first(NO_TIMEOUT) is not None and counts_steps.is_set():
        # Fewer steps are of no use, unless that is what the metric comes to. Only its result tells.
        search.stop()
        if not is_unguided(search.wait()):
            search = start()
    result = search.wait()
    if result.plan is not None:
        save(result.plan, plan_file)
        if is_unguided(result):
            return "UNGUIDED"
        if result.stop_reason == kairos.StopReason.PROVEN_OPTIMAL:
            return "PROVEN_OPTIMAL"
    return " ".join([result.status.name, *(note.message for note in result.diagnostics)])


def is_unguided(result: kairos.SolveResult) -> bool:
    """For some metrics it minimises the number of steps instead, and says so only in a note."""
    return any("does not guide the search" in note.message for note in result.diagnostics)


def save(plan: kairos.Plan, plan_file: str) -> None:
    """This process may be ended at any moment, and must leave a whole plan."""
    draft = Path(f"{plan_file}.draft")
    draft.write_text(str(plan), encoding="utf-8")
    draft.replace(plan_file)


if __name__ == "__main__":
    wanted, memory, domain, problem, plan, answer_file = sys.argv[1:]
    status = answer(wanted, int(memory), domain, problem, plan)
    Path(answer_file).write_text(status, encoding="utf-8")
