"""The files that hold a result."""

from pathlib import Path

import msgspec

from planners.pddl.writer import write_plan, write_problem
from schema_forge.result.domain_file import domain_text
from schema_forge.result.folder import REPORT, RESULT
from schema_forge.result.origin import Origin
from schema_forge.result.page.rendering import render_report
from schema_forge.result.record import result_record, solution_folder
from schema_forge.result.values import Result


def result_files(result: Result, origin: Origin | None = None, out: Path | None = None) -> dict[str, str]:
    """The text of each file, by its path within the folder `out`."""
    files = {
        f"problems/{each.name}.pddl": write_problem(each, result.domain) for each in result.task.problems
    }
    for rank, solution in enumerate(result.solutions, 1):
        folder = solution_folder(rank)
        files[f"{folder}domain.pddl"] = domain_text(result, solution.domain)
        files |= {
            f"{folder}plans/{name}.plan": write_plan(plan.steps) for name, plan in solution.plans.items()
        }
    origin = origin and origin.planned_in((each.domain for each in result.solutions), result.task.problems)
    record = msgspec.json.format(msgspec.json.encode(result_record(result, origin))).decode()
    return files | {REPORT: render_report(result, out), RESULT: record + "\n"}
