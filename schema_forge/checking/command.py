"""A checker that is a command. It runs as a planner does: with no shell, no key, and a time limit."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

from planners.errors import PlannerError
from planners.pddl.mistakes import quoted
from planners.pddl.values import Domain, Plan, Problem
from planners.pddl.writer import write_plan, write_problem
from planners.solving.command import filled, split_command
from planners.solving.limits import LimitReached, OutOfTime
from planners.solving.planner import PLAN_FILE, PROBLEM_FILE
from planners.solving.workspace import MAX_OUTPUT_BYTES, Finished, open_workspace
from schema_forge.checking.answers import CheckerError

# Python, Java and Node end with 1 when they crash, which would pass for a refusal.
_CRASHES = (
    "Traceback (most recent call last)",
    "SyntaxError:",
    "Exception in thread",
    "\n    at ",
    "No module named",
)


def checker_arguments(text: str) -> tuple[str, ...]:
    return split_command(text, "checker", ("{problem}", "{plan}"))


@dataclass(frozen=True)
class CommandChecker:
    """It starts in the current folder, and has `seconds` for each plan."""

    arguments: tuple[str, ...]
    vocabulary: Domain
    seconds: float

    def __call__(self, problem: Problem, plan: Plan) -> tuple[bool, dict[str, object]]:
        with open_workspace(self.seconds) as workspace, tempfile.TemporaryFile() as log:
            workspace.write(PROBLEM_FILE, write_problem(problem, self.vocabulary))
            workspace.write(PLAN_FILE, write_plan(plan))
            command = [filled(word, workspace.folder) for word in self.arguments]
            try:
                finished = workspace.run(command, cwd=Path.cwd(), errors=log)
            except OutOfTime:
                cause = f"gave no verdict on {problem.name} in {self.seconds:g} s"
                raise CheckerError(f"the checker {cause}; if it needs longer, raise --time-limit") from None
            except (LimitReached, PlannerError) as error:
                raise CheckerError(f"the checker failed: {error}") from None
            log.seek(max(0, log.seek(0, 2) - MAX_OUTPUT_BYTES))
            errors = log.read().decode("utf-8", errors="replace")
        output = finished.output.lstrip("\ufeff").strip()
        said = _last_object(output) if output else {}
        has_crashed = finished.code and not said and any(each in errors for each in _CRASHES)
        if has_crashed or finished.code not in (0, 1):
            raise CheckerError(str(Finished(finished.code, f"{output}\n{errors}").crash("the checker")))
        if said is None:
            raise CheckerError(
                f'the checker printed "{quoted(output)}", which is not a JSON object; '
                "other text belongs on standard error"
            )
        if said.get("works", not finished.code) != (not finished.code):
            raise CheckerError(f"the checker's `works` contradicts its exit code, {finished.code}")
        return not finished.code, said


def _last_object(output: str) -> dict[str, object] | None:
    """The object that the output ends with. Lines of a log may come before it."""
    for text in (output, output[output.rfind("\n{") + 1 :]):
        try:
            said = json.loads(text)
        except (ValueError, RecursionError):
            continue
        return said if isinstance(said, dict) else None
    return None
