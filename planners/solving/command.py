"""Any planner that has a command line."""

from __future__ import annotations

import os
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from planners.errors import InputError, PlannerError
from planners.files import read_text
from planners.pddl.mistakes import quoted
from planners.pddl.plans import parse_plan, printed_plan
from planners.pddl.requirements import Feature, is_temporal
from planners.pddl.values import Plan
from planners.solving.limits import LimitReached
from planners.solving.outcome import Outcome, Status
from planners.solving.planner import DOMAIN_FILE, PLAN_FILE, PROBLEM_FILE, Attempt, Planner
from planners.validation import validate

_FILES = {"{domain}": DOMAIN_FILE, "{problem}": PROBLEM_FILE, "{plan}": PLAN_FILE}
_PLAN_FILES = (f"{PLAN_FILE}*", "*.soln", "*.plan", "plan")
_NO_PLAN = re.compile(r"^.*(no (solution|plan)|unsolvable|without finding a solution).*$", re.I | re.M)


@dataclass(frozen=True)
class Command(Planner):
    """`{domain}`, `{problem}` and `{plan}` stand for the files. No shell takes part.

    The plan may be in a file or in the output. A command can only give up: we cannot tell its proofs.
    """

    arguments: tuple[str, ...]
    supported = frozenset(Feature)

    @classmethod
    def parse(cls, text: str) -> Command:
        return cls(split_command(text, "planner", ("{domain}", "{problem}")))

    @property
    def name(self) -> str:
        return Path(self.arguments[0]).name

    def search(self, attempt: Attempt) -> Outcome:
        workspace, domain, problem = attempt.workspace, attempt.domain, attempt.problem
        timed = is_temporal(domain, problem)
        try:
            finished = workspace.run([filled(word, workspace.folder) for word in self.arguments])
        except (LimitReached, KeyboardInterrupt):
            # An anytime planner leaves good plans on disk, perhaps beside one that was cut off.
            for path in _plan_files(workspace.folder):
                plan = printed_plan(path.read_text(encoding="utf-8", errors="replace"), domain, timed)
                if validate(domain, problem, plan).valid:
                    attempt.offer(plan)
                    break
            raise
        if plan := self._saved_plan(workspace.folder, timed) or printed_plan(finished.output, domain, timed):
            return Outcome(Status.SOLVED, plan)
        if said := _NO_PLAN.search(finished.output):
            return Outcome(Status.GAVE_UP, reason=f'it said "{quoted(said[0].strip())}"')
        if finished.code:
            raise finished.crash(self.name)
        return Outcome(Status.GAVE_UP, reason="it neither wrote a plan to {plan} nor printed one")

    def _saved_plan(self, folder: Path, timed: bool) -> Plan:
        try:
            return next((parse_plan(read_text(path), path.name, timed) for path in _plan_files(folder)), ())
        except InputError as error:
            raise PlannerError(f"{self.name} wrote a plan that cannot be read: {error}") from None


def split_command(text: str, kind: str, files: tuple[str, ...]) -> tuple[str, ...]:
    """Split as a shell would. If the text has none of the placeholders in `files`, they go last."""
    try:
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise InputError(f"cannot read the {kind} command: {str(error).lower()}") from None
    if not words:
        raise InputError(f"the {kind} command is empty")
    if operator := next((word for word in words if word in ("|", ">", ">>", "<", "&&", "||", ";")), None):
        raise InputError(f"no shell runs the {kind} command, so {operator} does nothing; use a script")
    if not any(each in text for each in files):
        words += files
    return (_anchored(words[0], is_program=True), *map(_anchored, words[1:]))


def _anchored(word: str, is_program: bool = False) -> str:
    """The planner runs in a scratch folder, so the user's relative paths are made absolute."""
    has_folder = "/" in word or os.sep in word
    is_path = has_folder or (not is_program and "." in word)
    return str(Path(word).absolute()) if is_path and os.access(word, os.F_OK) else word


def filled(word: str, folder: Path) -> str:
    for placeholder, name in _FILES.items():
        word = word.replace(placeholder, str(folder / name))
    return word


def _plan_files(folder: Path) -> list[Path]:
    """Best first: anytime planners number their ever better plans."""
    found = {path for pattern in _PLAN_FILES for path in folder.glob(pattern) if path.is_file()}
    return sorted(found, key=lambda path: (len(path.name), path.name), reverse=True)
