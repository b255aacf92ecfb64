"""A whole run, with its edges: files in, models asked, files out."""

import os
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from planners.pddl.names import pddl_name
from schema_forge.output import LOG, REPORT, RESULT, OutputFolder, result_files
from schema_forge.pipeline import forge
from schema_forge.replies.log import read_replies
from schema_forge.replies.rows import append_row, digest, reopen_rows
from schema_forge.replies.values import Reply
from schema_forge.result.record import Origin
from schema_forge.result.values import Result
from schema_forge.settings import Settings
from schema_forge.task.loading import load_task, task_file
from schema_forge.task.values import Task

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice


@dataclass(frozen=True)
class Job:
    """What to run. With `responses`, no model is asked. With no `out`, nothing is written."""

    task: Path
    problems: tuple[Path, ...] = ()
    out: Path | None = None
    responses: Path | None = None
    choice: "ModelChoice | None" = None
    samples: int | None = None
    trajectories: bool = False
    router: Path | None = None
    settings: Settings = field(default_factory=Settings)


def default_folder(task: Path) -> Path:
    """Named after the task's folder, or after its file if that has a name of its own."""
    file = task_file(task).resolve()
    return Path("out") / (pddl_name(file.parent.name if file.stem == "task" else file.stem) or "task")


def execute(job: Job) -> Result:
    task = load_task(job.task, job.problems)
    recorded = read_replies(job.responses) if job.responses else None
    folder = OutputFolder(job.out) if job.out else None
    if folder:
        expected = ["domain.pddl", RESULT, REPORT]
        for name in (*(problem.name for problem in task.problems), *task.prose_problems):
            expected += [f"problems/{name}.pddl", f"plans/{name}.plan"]
        folder.claim(expected, [job.task, *job.problems])
        folder.retire()
    start = time.perf_counter()
    replies = _sample(task, job) if recorded is None else recorded
    sampling = time.perf_counter() - start
    result = forge(task, replies, job.settings)
    result = replace(result, seconds={"sampling": sampling, **result.seconds})
    if folder:
        _log_all(replies, folder.path / LOG)
        moved = (f"you had edited a file of the last run; it is now {path}" for path in folder.edited)
        result = replace(result, notes=(*result.notes, *moved))
        folder.write(result_files(result, _origin(job, folder.path, replies)))
    return result


def reply_hash(reply: Reply) -> str:
    return digest(reply.action, reply.model, reply.sample, reply.text, reply.request)


def _sample(task: Task, job: Job) -> list[Reply]:
    # The model layer takes a while to import, and a replay has no use for it.
    from schema_forge.feedback import findings
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.sampling.schemas import sample_schemas

    choice = job.choice or ModelChoice()
    asker = choice.asker(job.out / LOG if job.out else None)
    # An explicit number of samples is the whole bill, so nothing is then sent back for revision.
    review = partial(findings, task) if job.samples is None else None
    sample = partial(
        sample_schemas,
        task,
        choice.models(),
        asker,
        samples=job.samples,
        seed=job.settings.seed,
        review=review,
    )
    if not (job.router or job.trajectories):
        return sample()
    from schema_forge.reasoning.approaches import across_trajectories, from_router

    return sample(approach=from_router(task, job.router) if job.router else across_trajectories())


def _log_all(replies: Sequence[Reply], log: Path) -> None:
    """Adds the replies that the log lacks, so that the folder holds all that its result rests on."""
    logged = Counter(map(reply_hash, reopen_rows(log, Reply)))
    for reply in replies:
        logged[key := reply_hash(reply)] -= 1
        if logged[key] < 0:
            append_row(log, reply)


def _origin(job: Job, folder: Path, replies: Sequence[Reply]) -> Origin:
    def located(path: Path) -> str:
        """Relative where it can be, so that a project can move as a whole."""
        path, start = path.resolve(), folder.resolve()
        return Path(os.path.relpath(path, start) if path.anchor == start.anchor else path).as_posix()

    settings = job.settings
    encoder = getattr(settings.scorer, "folder", None)
    return Origin(
        task=located(task_file(job.task)),
        problems=tuple(map(located, job.problems)),
        replies=tuple(map(reply_hash, replies)),
        top=settings.top,
        alpha=settings.alpha,
        seed=settings.seed,
        time_limit=settings.time_limit,
        planner=settings.planner.name,
        encoder=located(encoder) if encoder else None,
        without=tuple(sorted(settings.without)),
    )
