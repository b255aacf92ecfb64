"""Where a stored result came from: what `review` needs to take its run up again."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from planners.errors import InputError
from planners.files import MEGABYTE, read_text
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_domain
from planners.pddl.values import Domain, Problem
from planners.pddl.writer import write_domain
from planners.solving import Ending, Engine, FastDownward, Kairos, Planner
from schema_forge.candidates.eligibility import basis_of, outdated
from schema_forge.combiner.earlier_plans import EarlierPlan
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.scoring.calibration import Calibration
from schema_forge.settings import Settings
from schema_forge.support.hashing import digest
from schema_forge.task.answers import edition_of
from schema_forge.task.values import Task

FORMAT = 1
MAX_RESULT_BYTES = 500 * MEGABYTE
# The fields that `Origin` and `Settings` share as they are.
_PLAIN_SETTINGS = ("top", "alpha", "seed", "time_limit", "calibration", "assume_solvable")


@dataclass(frozen=True)
class Origin:
    """Paths start from the result's folder, and `replies` are hashes of rows in its log.

    `wording` is a hash of what the models were told, and `editions` holds a hash of each problem. Where
    problems have a metric, `posed` holds their hashes with it, and `domains` the text of each rank's domain.
    These spare improving the plans again.
    """

    task: str
    problems: tuple[str, ...]
    replies: tuple[str, ...]
    top: int
    alpha: float
    seed: int
    time_limit: float
    planner: str
    encoder: str | None = None
    without: tuple[str, ...] = ()
    optimal: bool = False
    calibration: Calibration | None = None
    assume_solvable: bool = False
    wording: str = ""
    editions: Mapping[str, str] = field(default_factory=dict)
    domains: tuple[str, ...] = ()
    posed: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(
        cls, folder: Path, files: Sequence[Path], task: Task, replies: Sequence[Reply], settings: Settings
    ) -> "Origin":
        """`files` are the task's file and then the problems given with it."""
        task_file, *problems = (_relative(path, folder) for path in files)
        encoder = getattr(settings.scorer, "folder", None)
        return cls(
            task_file,
            tuple(problems),
            tuple(map(reply_hash, replies)),
            planner=settings.planner.name,
            encoder=_relative(encoder, folder) if encoder else None,
            without=tuple(sorted(settings.without)),
            optimal=getattr(settings.planner, "optimal", False),
            wording=_wording(task),
            **_plain_settings(settings),
        )

    def planned_in(self, domains: Iterable[Domain], problems: Iterable[Problem]) -> "Origin":
        posed = {each.name: _posed(each) for each in problems if each.metric}
        return replace(self, domains=tuple(map(write_domain, domains)) if posed else (), posed=posed)

    def settings(self, folder: Path, planner: Planner) -> Settings:
        if planner.name != self.planner:
            raise InputError(
                f"the run planned with {self.planner}; give the same planner option again", folder
            )
        if self.optimal and isinstance(planner, FastDownward | Kairos | Engine):
            planner = replace(planner, optimal=True)
        settings = Settings(planner=planner, without=frozenset(self.without))
        settings = settings.with_encoder(folder / self.encoder if self.encoder else None)
        return replace(settings, **_plain_settings(self))

    def replies_in(self, log: Path) -> list[Reply]:
        """The log may hold the replies of other runs too."""
        logged = {reply_hash(reply): reply for reply in read_replies(log)} if self.replies else {}
        if missing := sum(key not in logged for key in self.replies):
            raise InputError(f"{missing} of the result's replies are no longer here; run the task again", log)
        return [logged[key] for key in self.replies]

    def is_reworded(self, task: Task, replies: Sequence[Reply]) -> bool:
        """For a result that was stored without its `wording`, only the replies can tell."""
        return self.wording != _wording(task) if self.wording else bool(outdated(replies, task))


@dataclass(frozen=True)
class _StoredPlan:
    rank: int
    problem: str
    steps: tuple[str, ...]
    precautions: tuple[object, ...] = ()
    ending: Ending | None = None


@dataclass(frozen=True)
class _StoredResult:
    format: int
    plans: tuple[_StoredPlan, ...] = ()
    origin: Origin | None = None


def read_origin(path: Path) -> tuple[Origin, dict[str, tuple[str, ...]]]:
    """The origin of a `result.json`, and the steps of its top plans."""
    stored, origin = _read(path)
    return origin, {plan.problem: plan.steps for plan in stored.plans if plan.rank == 1}


def read_earlier(path: Path, task: Task) -> dict[str, tuple[EarlierPlan, ...]]:
    """The plans of a `result.json`, in the order of `Result.as_earlier`."""
    stored, origin = _read(path)
    domains = {rank: parse_domain(text) for rank, text in enumerate(origin.domains, 1)}
    unchanged = {each.name for each in task.problems if origin.posed.get(each.name) == _posed(each)}
    plans: dict[str, tuple[EarlierPlan, ...]] = {}
    for each in sorted(stored.plans, key=lambda plan: bool(plan.precautions)):
        steps = parse_plan("\n".join(each.steps), timed=any(step[:1] != "(" for step in each.steps))
        # An edited problem may allow a cheaper plan.
        is_known = each.problem in unchanged and each.rank in domains
        plan = EarlierPlan(steps, each.ending, domains[each.rank]) if is_known else EarlierPlan(steps)
        plans[each.problem] = (*plans.get(each.problem, ()), plan)
    return plans


def _read(path: Path) -> tuple[_StoredResult, Origin]:
    if not path.is_file():
        raise InputError(f"the folder holds no {path.name}; give the --out folder of a run", path.parent)
    try:
        stored = msgspec.json.decode(read_text(path, MAX_RESULT_BYTES), type=_StoredResult)
    except msgspec.DecodeError as error:
        raise InputError(f"this is not the result of a run ({error}); run the task again", path) from None
    if stored.format > FORMAT or stored.origin is None:
        raise InputError("this release cannot take the result up again; run the task again", path)
    return stored, stored.origin


def reply_hash(reply: Reply) -> str:
    return digest(reply.action, reply.model, reply.sample, reply.text, reply.request)


def _plain_settings(source: Settings | Origin) -> dict[str, Any]:
    return {name: getattr(source, name) for name in _PLAIN_SETTINGS}


def _posed(problem: Problem) -> str:
    return digest(edition_of(problem), repr(problem.metric))


def _wording(task: Task) -> str:
    return digest([basis_of(task, action) for action in task.actions if action not in task.kept])


def _relative(path: Path, folder: Path) -> str:
    """Relative where it can be, so that a project can move as a whole."""
    path, start = path.resolve(), folder.resolve()
    return Path(os.path.relpath(path, start) if path.anchor == start.anchor else path).as_posix()
