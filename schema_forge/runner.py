"""A whole run, with its edges: files in, models asked, files out."""

import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import InputError
from planners.pddl.names import pddl_name
from schema_forge.drafting.completion import Drafted, complete_task, open_task
from schema_forge.drafting.panel import Panel, Recording
from schema_forge.drafting.proposals import missing_predicates
from schema_forge.drafting.writing import task_files
from schema_forge.hashing import digest
from schema_forge.output import LOG, REPORT, RESULT, OutputFolder, result_files
from schema_forge.pipeline import forge
from schema_forge.replies.log import read_replies
from schema_forge.replies.rows import append_row, read_rows, reopen_rows
from schema_forge.replies.values import Reply
from schema_forge.result.record import Origin
from schema_forge.result.values import Result
from schema_forge.settings import Settings
from schema_forge.task.loading import task_file, with_answers
from schema_forge.task.values import Task

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.sampling.values import Approach

DRAFTED = "drafted"


@dataclass(frozen=True)
class Job:
    """What to run. With `responses`, no model is asked. With no `out`, nothing is written.

    `approach` varies how the models are asked to reason.
    """

    task: Path
    problems: tuple[Path, ...] = ()
    out: Path | None = None
    responses: Path | None = None
    choice: "ModelChoice | None" = None
    samples: int | None = None
    approach: "Callable[[Task], Approach] | None" = None
    settings: Settings = field(default_factory=Settings)


@dataclass(frozen=True)
class _Stamp:
    """Each row that we write has a format number, and those that a user brings have none."""

    format: int | None = None


def default_folder(task: Path) -> Path:
    """Named after the task's folder, or after its file if that has a name of its own."""
    file = task_file(task).resolve()
    return Path("out") / (pddl_name(file.parent.name if file.stem == "task" else file.stem) or "task")


def execute(job: Job) -> Result:
    task = open_task(job.task, job.problems)
    recorded = read_replies(job.responses) if job.responses else None
    folder = _prepare(job.out, job, task) if job.out else None
    start = time.perf_counter()
    drafted, replies = (
        _ask(task, job) if recorded is None else (complete_task(task, Recording(recorded)), recorded)
    )
    sampling = time.perf_counter() - start
    result = forge(with_answers(drafted.task, job.task), replies, job.settings)
    result = replace(
        with_drafting_notes(result, drafted, replies), seconds={"sampling": sampling, **result.seconds}
    )
    if folder:
        _log_all(replies, folder.path / LOG)
        moved = (f"you had edited a file of the last run; it is now {path}" for path in folder.edited)
        result = replace(result, notes=(*result.notes, *moved))
        folder.write(result_files(result, _origin(job, folder.path, replies)) | drafted_files(drafted))
    return result


def with_drafting_notes(result: Result, drafted: Drafted, replies: Sequence[Reply]) -> Result:
    proposals = map(str, missing_predicates(drafted.task, replies))
    return replace(result, notes=(*drafted.readback, *result.notes, *proposals))


def reply_hash(reply: Reply) -> str:
    return digest(reply.action, reply.model, reply.sample, reply.text, reply.request)


def _prepare(out: Path, job: Job, task: Task) -> OutputFolder:
    """Whatever stands in the way is found before a model is paid."""
    folder, log = OutputFolder(out), out / LOG
    expected = ["domain.pddl", RESULT, REPORT]
    for name in (*(problem.name for problem in task.problems), *task.prose_problems):
        expected += [f"problems/{name}.pddl", f"plans/{name}.plan"]
    folder.claim(expected, [job.task, *job.problems])
    copies_replies = job.responses and log.exists() and not log.samefile(job.responses)
    if copies_replies and any(row.format is None for row in read_rows(log, _Stamp)):
        raise InputError("the run would add replies to this file of yours; choose another --out", log)
    folder.retire()
    return folder


def _ask(task: Task, job: Job) -> tuple[Drafted, list[Reply]]:
    """The completed task, and every reply that it and its schemas rest on."""
    # The model layer takes a while to import, and a replay has no use for it.
    from schema_forge.feedback import findings
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.sampling.schemas import sample_schemas

    choice = job.choice or ModelChoice()
    panel = Panel(choice.models(), choice.asker(job.out / LOG if job.out else None), seed=job.settings.seed)
    drafted = complete_task(task, panel)
    # An explicit number of samples is the whole bill, so nothing is then sent back for revision.
    review = partial(findings, drafted.task) if job.samples is None else None
    approach = {"approach": job.approach(drafted.task)} if job.approach else {}
    schemas = sample_schemas(
        drafted.task,
        panel.models,
        panel.asker,
        samples=job.samples,
        seed=panel.seed,
        review=review,
        **approach,
    )
    return drafted, panel.replies + schemas


def drafted_files(drafted: Drafted) -> dict[str, str]:
    """The completed task, for the user to correct and run."""
    files = task_files(drafted.task) if drafted.readback else {}
    return {f"{DRAFTED}/{name}": text for name, text in files.items()}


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
        optimal=getattr(settings.planner, "optimal", False),
        calibration=settings.calibration,
    )
