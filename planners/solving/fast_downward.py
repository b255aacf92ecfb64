"""Fast Downward. It is under the GPL, so it is only ever run as a process, never imported."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from planners.errors import InputError, PlannerError
from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.pddl.requirements import CLASSICAL, Feature, features_of, ordered
from planners.pddl.values import Domain, Plan, Problem
from planners.solving.kairos import Kairos
from planners.solving.limits import LimitReached, OutOfMemory, OutOfTime
from planners.solving.outcome import Ending, Outcome, Status
from planners.solving.planner import DOMAIN_FILE, PLAN_FILE, PROBLEM_FILE, Attempt, Planner

if TYPE_CHECKING:
    from planners.solving.workspace import Finished, Workspace

Found = TypeVar("Found", Outcome, Outcome | None)

TASK_FILE = "output.sas"
UNSUPPORTED = 34
PROVED_UNSOLVABLE = (10, 11)
INCOMPLETE = (12, 13)
OUT_OF_MEMORY = (20, 22, 24, -9)
SOLVED_BUT_OUT_OF_MEMORY = (1, 3)
OUT_OF_TIME = (21, 23)

# It makes many objects and few cycles, so Python's collector and its clean-up at exit only cost time.
_TRANSLATOR = """import gc, os, runpy
gc.set_threshold(1_000_000)
runpy.run_module("fast_downward.translate", run_name="__main__")
os._exit(0)"""

GLANCE_SECONDS = 0.02
TRIAL_SECONDS = 0.8
# Optimal search seldom finishes where plans are longer, so its share falls steeply, and then to nothing.
SHORT_PLAN_STEPS = 20
LONG_PLAN_STEPS = 32
PILOT_SECONDS = 0.06
# A search that is this much slower than its work should take is ended by the clock after all.
MAX_SLOWNESS = 20
PROOF_SECONDS = 5
WINDOWS_BEFORE_PROOF = 20


@dataclass(frozen=True)
class Trial:
    """A search that is bounded by work, so that its plan is the same on a slower machine.

    Work is the states evaluated times the bytes of the translated task. On a task over `max_bytes`, merely
    starting would outlast the trial.
    """

    configuration: str
    work_per_second: float
    max_bytes: int


# Each search has a place for its time limit.
OPTIMAL = Trial("astar(lmcut(), max_time={})", 4e8, 1_000_000)
GLANCE = replace(OPTIMAL, max_bytes=15_000)
GLANCE_AT_COSTS = replace(OPTIMAL, max_bytes=50_000)
WEIGHTED = Trial(
    "let(hlm, landmark_sum(lm_reasonable_orders_hps(lm_rhw())), let(hff, ff(),"
    " lazy_wastar([hff, hlm], preferred=[hff, hlm], w=2, max_time={})))",
    3e9,
    50_000,
)
PATTERNS = "astar(ipdb(max_time=1), max_time={})"


def _lama(suffix: str, costs: str, search: str) -> str:
    landmarks = "landmark_sum(lm_reasonable_orders_hps(lm_rhw()), pref=false)"
    return (
        f"let(hlm{suffix}, eval_modify_costs({landmarks}, cost_type={costs}),"
        f" let(hff{suffix}, eval_modify_costs(ff(), cost_type={costs}), {search}))"
    )


_FIRST = "lazy_greedy([hff1, hlm1], preferred=[hff1, hlm1], cost_type=one, reopen_closed=false)"
_LATER = ", ".join(
    ["lazy_greedy([hff2, hlm2], preferred=[hff2, hlm2], reopen_closed=false)"]
    + [f"lazy_wastar([hff2, hlm2], preferred=[hff2, hlm2], w={weight})" for weight in (5, 3, 2, 1)]
)
# The driver's aliases, spelt out for the bundled version. The user's own build knows its own spelling.
ALIASES = {
    "lama-first": _lama("1", "one", _FIRST),
    "lama": _lama("1", "one", _lama("2", "plusone", f"iterated([{_FIRST}, {_LATER}], repeat_last=true)")),
}


@dataclass(frozen=True)
class FastDownward(Planner):
    """By default, a plan is improved while that pays if there is a metric, and otherwise briefly shortened.

    `build` is the `fast-downward.py` of the user's own build, or its folder. With `hands_over`, as from
    `default_planner`, Kairos gets the tasks that Fast Downward does not support, and races it on those with
    a metric. If it is `content`, a metric makes no difference to its effort.
    """

    optimal: bool = False
    build: Path | str | None = None
    hands_over: bool = field(default=False, compare=False)
    content: bool = False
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
        return Kairos(self.optimal, self.content)

    def search(self, attempt: Attempt) -> Outcome:
        workspace = attempt.workspace
        translated = self._translate(workspace)
        if translated.code:
            return self._outcome(translated, workspace)
        if self.optimal:
            return _proved(
                self._outcome(self._run(workspace, OPTIMAL.configuration.format("infinity")), workspace)
            )
        if attempt.problem.metric and not self.content:
            return _proved(self._within(workspace, GLANCE_AT_COSTS, TRIAL_SECONDS / 10)) or self._race(
                attempt
            )
        return _proved(self._within(workspace, GLANCE, GLANCE_SECONDS)) or self._find_and_shorten(attempt)

    def _find_and_shorten(self, attempt: Attempt) -> Outcome:
        workspace = attempt.workspace
        first = self._within(workspace, WEIGHTED, GLANCE_SECONDS) or self._outcome(
            self._run(workspace, "lama-first"), workspace
        )
        if not first.plan or len(first.plan) > LONG_PLAN_STEPS or attempt.offer(first.plan):
            return first
        seconds = TRIAL_SECONDS * min(1, SHORT_PLAN_STEPS / len(first.plan)) ** 4
        return _proved(self._within(workspace, OPTIMAL, seconds)) or first

    def _within(self, workspace: Workspace, trial: Trial, seconds: float) -> Outcome | None:
        """The plan or proof that the search has after so many seconds' worth of work.

        Only the clock stops Fast Downward. So an answer that took more work is dropped, and a search that
        was stopped too soon is repeated.
        """
        size = (workspace.folder / TASK_FILE).stat().st_size
        allowed, clock = seconds * trial.work_per_second / size, min(seconds, PILOT_SECONDS)
        while size <= trial.max_bytes and 0 < clock <= MAX_SLOWNESS * seconds:
            try:
                finished = self._run(workspace, trial.configuration.format(f"{clock:.3f}"))
            except OutOfMemory:
                break
            outcome = self._outcome(finished, workspace)
            evaluated = sum(map(int, re.findall(r"Evaluated (\d+) state", finished.output)))
            if evaluated > allowed or finished.code in OUT_OF_MEMORY:
                break
            if outcome.status is not Status.GAVE_UP:
                return outcome
            clock *= max(1.5, 1.1 * allowed / max(evaluated, 1))
        return None

    def _race(self, attempt: Attempt) -> Outcome:
        """LAMA, Kairos, and optimal search on the whole plan and on its parts."""
        from planners.solving.race import race

        best, workspace = attempt.best, attempt.workspace
        rivals: list[Callable[[], Outcome]] = [partial(self._prove, attempt)]
        if self.hands_over and find_spec("kairos"):
            rivals.append(partial(Kairos().improve, best, workspace.seconds_left))
        return race(best, partial(self._lama, attempt), rivals)

    def _lama(self, attempt: Attempt) -> Outcome:
        workspace = attempt.workspace

        def collect() -> bool:
            for path in workspace.folder.glob(f"{PLAN_FILE}.*"):
                if "; cost" in (text := read_text(path)):  # This line ends a plan.
                    attempt.offer(parse_plan(text))
                    path.unlink()
            return attempt.best.is_over()

        finished = self._run(workspace, "lama", collect)
        if attempt.best.plan is None:
            return self._outcome(finished, workspace)
        if finished.code in OUT_OF_MEMORY or finished.code in SOLVED_BUT_OUT_OF_MEMORY:
            return Outcome(Status.SOLVED, ending=Ending.MEMORY_LIMIT)
        # Each of its searches is complete, but only those that reopen states prove that no plan is cheaper.
        last = finished.output.rpartition("Starting search")[2]
        is_proved = last.startswith(": lazy_wastar") and _is_exhausted(last)
        return Outcome(Status.SOLVED, ending=Ending.OPTIMAL if is_proved else Ending.STALLED)

    def _prove(self, attempt: Attempt) -> Outcome:
        """Two tries at an optimal plan. After each, windows of the best plan are planned again."""
        from planners.solving.sas import parse_sas
        from planners.solving.windows import WindowSearch
        from planners.solving.workspace import open_workspace

        best, text = attempt.best, (attempt.workspace.folder / TASK_FILE).read_text(encoding="utf-8")
        task = parse_sas(text) if len(text) <= OPTIMAL.max_bytes else None
        proofs = (OPTIMAL.configuration.format(TRIAL_SECONDS), PATTERNS.format(PROOF_SECONDS))
        with open_workspace(attempt.workspace.seconds_left) as own, suppress(LimitReached):
            best.stopwatches.append(own.stopwatch)
            windows = task and WindowSearch(task, partial(self._search_window, own))
            for search, patience in zip(proofs, (WINDOWS_BEFORE_PROOF, math.inf), strict=True):
                if len(best.plan or ()) <= LONG_PLAN_STEPS:
                    own.write(TASK_FILE, text)
                    outcome = self._outcome(self._run(own, search, best.is_over), own)
                    if outcome.status is not Status.GAVE_UP:
                        return _proved(outcome)
                if windows:
                    windows.improve(best, patience)
        return Outcome(Status.GAVE_UP)

    def _search_window(self, workspace: Workspace, task: str, search: str) -> tuple[Plan | None, bool]:
        if not workspace.seconds_left:
            raise OutOfTime
        workspace.write(TASK_FILE, task)
        outcome = self._outcome(self._run(workspace, search), workspace)
        return outcome.plan, outcome.status is not Status.GAVE_UP

    def _translate(self, workspace: Workspace) -> Finished:
        if self.build:
            return workspace.run([*_driver(self.build), "--translate", DOMAIN_FILE, PROBLEM_FILE])
        # The driver script would double the cost of a call, so the bundled parts are run without it.
        command = [sys.executable, "-S", "-c", _TRANSLATOR, DOMAIN_FILE, PROBLEM_FILE]
        return workspace.run(command, env={"PYTHONPATH": str(bundled_binaries())})

    def _run(self, workspace: Workspace, search: str, collect: Callable[[], bool] | None = None) -> Finished:
        """`search` is a configuration, or one of the `ALIASES`."""
        (workspace.folder / PLAN_FILE).unlink(missing_ok=True)
        if not self.build:
            command = [str(bundled_binaries() / "downward"), "--search", ALIASES.get(search, search)]
            command += ["--internal-previous-portfolio-plans", "0"] if search == "lama" else []
        elif search in ALIASES:
            command = [*_driver(self.build), "--alias", search, TASK_FILE]
        else:
            command = [*_driver(self.build), TASK_FILE, "--search", search]
        finished = workspace.run(command, stdin=TASK_FILE, collect=collect)
        # These two heuristics refuse conditional effects and axioms.
        if (
            finished.code == UNSUPPORTED
            and (plainer := re.sub(r"(lmcut|ipdb)\(.*?\)", "hmax()", search)) != search
        ):
            return self._run(workspace, plainer, collect)
        return finished

    def _outcome(self, finished: Finished, workspace: Workspace) -> Outcome:
        if (workspace.folder / PLAN_FILE).exists():
            return Outcome(Status.SOLVED, parse_plan(read_text(workspace.folder / PLAN_FILE)))
        exhausted = finished.code in INCOMPLETE and _is_exhausted(finished.output)
        if exhausted or finished.code in PROVED_UNSOLVABLE:
            return Outcome(Status.UNSOLVABLE)
        if finished.code in OUT_OF_MEMORY:
            return Outcome(Status.GAVE_UP, reason="it ran out of memory")
        if finished.code in INCOMPLETE + OUT_OF_TIME:
            return Outcome(Status.GAVE_UP, reason="its search stopped early")
        raise finished.crash(self.name)


def _proved(outcome: Found) -> Found:
    """The outcome of an optimal search."""
    return replace(outcome, ending=Ending.OPTIMAL) if outcome and outcome.plan is not None else outcome


def _is_exhausted(output: str) -> bool:
    return "Completely explored state space" in output or "no plan with cost" in output


def _driver_script(build: Path | str) -> Path:
    return Path(build, "fast-downward.py") if Path(build).is_dir() else Path(build)


def _driver(build: Path | str) -> list[str]:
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
