"""Fast Downward. It is under the GPL, so it is only ever run as a process, never imported."""

from __future__ import annotations

import sys
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import InputError, PlannerError
from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.pddl.requirements import CLASSICAL, Feature, features_of, ordered
from planners.pddl.values import Domain, Problem
from planners.solving.kairos import Kairos
from planners.solving.limits import OutOfMemory
from planners.solving.planner import DOMAIN_FILE, PLAN_FILE, PROBLEM_FILE, Outcome, Planner, Status

if TYPE_CHECKING:
    from planners.solving.workspace import Finished, Workspace

TASK_FILE = "output.sas"
UNSUPPORTED = 34
PROVED_UNSOLVABLE = (10, 11)
INCOMPLETE = (12, 13)
OUT_OF_MEMORY = (20, 22, 24, -9)
OUT_OF_TIME = (21, 23)

TRIAL_SECONDS = 1.0
MAX_TRIAL_BYTES = 5_000_000

# Each search has a place for its time limit. The last two use LAMA's heuristics.
_LAMA = "let(hlm, landmark_sum(lm_reasonable_orders_hps(lm_rhw())), let(hff, ff(), %s))"
OPTIMAL = "astar(lmcut(), max_time={})"
WEIGHTED = _LAMA % "lazy_wastar([hff, hlm], preferred=[hff, hlm], w=2, max_time={})"
GREEDY = _LAMA % "lazy_greedy([hff, hlm], preferred=[hff, hlm], cost_type=one, max_time={})"


@dataclass(frozen=True)
class FastDownward(Planner):
    """By default, optimal and then weighted search get a second each, and greedy search the rest.

    `build` is the `fast-downward.py` of the user's own build, or its folder. With `hands_over`, as from
    `default_planner`, Kairos gets the tasks that Fast Downward does not support.
    """

    optimal: bool = False
    build: Path | None = None
    hands_over: bool = field(default=False, compare=False)
    supported = CLASSICAL | {Feature.DERIVED}

    def __post_init__(self) -> None:
        if self.build is None:
            bundled_binaries()
        elif not _driver_script(self.build).is_file():
            raise InputError("there is no fast-downward.py here", self.build)

    @property
    def name(self) -> str:
        return "Fast Downward"

    def for_task(self, domain: Domain, problem: Problem) -> Planner:
        if not self.hands_over or not (lacking := features_of(domain, problem) - self.supported):
            return self
        if find_spec("kairos") is None:
            engine = "enhsp" if lacking == {Feature.NUMERIC} else "aries"
            raise PlannerError(
                f"no installed planner supports {' and '.join(ordered(lacking))}: pip install kairos-planner "
                f"(Linux), or pip install unified-planning up-{engine} and add --engine {engine}"
            )
        return Kairos(self.optimal)

    def search(self, workspace: Workspace, domain: Domain, problem: Problem) -> Outcome:
        translated = self._translate(workspace)
        if translated.code:
            return self._outcome(translated, workspace)
        if self.optimal:
            return self._search(workspace, OPTIMAL.format("infinity"))
        # On a large task, merely starting a search outlasts a trial.
        is_small = (workspace.folder / TASK_FILE).stat().st_size <= MAX_TRIAL_BYTES
        for trial in (OPTIMAL, WEIGHTED) if is_small else ():
            seconds = min(TRIAL_SECONDS, workspace.seconds_left / 4)
            with suppress(OutOfMemory):
                outcome = self._search(workspace, trial.format(f"{seconds:.3f}"))
                if outcome.status is not Status.GAVE_UP:
                    return outcome
        return self._search(workspace, GREEDY.format("infinity"))

    def _translate(self, workspace: Workspace) -> Finished:
        if self.build:
            return workspace.run([*_driver(self.build), "--translate", DOMAIN_FILE, PROBLEM_FILE])
        # The driver script would double the cost of a call, so the bundled parts are run without it.
        command = [sys.executable, "-S", "-m", "fast_downward.translate", DOMAIN_FILE, PROBLEM_FILE]
        return workspace.run(command, env={"PYTHONPATH": str(bundled_binaries())})

    def _search(self, workspace: Workspace, configuration: str) -> Outcome:
        program = [*_driver(self.build), TASK_FILE] if self.build else [str(bundled_binaries() / "downward")]
        finished = workspace.run([*program, "--search", configuration], stdin=TASK_FILE)
        if finished.code == UNSUPPORTED and "lmcut" in configuration:  # It refuses `when` and `forall`.
            return self._search(workspace, configuration.replace("lmcut", "hmax"))
        return self._outcome(finished, workspace)

    def _outcome(self, finished: Finished, workspace: Workspace) -> Outcome:
        if (workspace.folder / PLAN_FILE).exists():
            return Outcome(Status.SOLVED, parse_plan(read_text(workspace.folder / PLAN_FILE)))
        exhausted = finished.code in INCOMPLETE and "Completely explored state space" in finished.output
        if exhausted or finished.code in PROVED_UNSOLVABLE:
            return Outcome(Status.UNSOLVABLE)
        if finished.code in OUT_OF_MEMORY:
            return Outcome(Status.GAVE_UP, reason="it ran out of memory")
        if finished.code in INCOMPLETE + OUT_OF_TIME:
            return Outcome(Status.GAVE_UP, reason="its search stopped early")
        raise finished.crash(self.name)


def _driver_script(build: Path) -> Path:
    return build / "fast-downward.py" if build.is_dir() else build


def _driver(build: Path) -> list[str]:
    script = _driver_script(build).absolute()
    return [sys.executable, str(script)] if script.suffix == ".py" else [str(script)]


def bundled_binaries() -> Path:
    package = find_spec("up_fast_downward")
    if package is None or package.origin is None:
        raise PlannerError(
            "Fast Downward is not installed: pip install up-fast-downward. On Linux on ARM, where that has "
            "no wheel, use default_planner(), or your own build with FastDownward(build=...)"
        )
    return Path(package.origin).parent / "downward" / "builds" / "release" / "bin"
