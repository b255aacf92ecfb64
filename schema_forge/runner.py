"""A whole run, with its edges: files in, models asked, files out."""

import shlex
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from planners.errors import InputError
from planners.pddl.names import pddl_name
from planners.validation import validate
from schema_forge.checking.answers import Checker
from schema_forge.checking.store import verdicts_file, with_feedback
from schema_forge.elicitation.drafting.completion import Drafted, complete_task, open_task
from schema_forge.elicitation.drafting.draft_sampler import Recording
from schema_forge.elicitation.drafting.proposals import missing_predicates
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.pipeline import forge, study, tokens_by_model
from schema_forge.result.files import result_files
from schema_forge.result.folder import LOG, REPORT, RESULT, OutputFolder
from schema_forge.result.origin import Origin, reply_hash
from schema_forge.result.values import Result, Study
from schema_forge.settings import Settings
from schema_forge.support import defaults
from schema_forge.support.errors import WaitingForUser
from schema_forge.support.jsonl import append_row, read_rows, reopen_rows
from schema_forge.support.storage import locked
from schema_forge.task.answers import edition_of
from schema_forge.task.loading import task_file, with_answers
from schema_forge.task.problems import ProblemSource, named_sources
from schema_forge.task.values import CheckerVerdict, Evidence, Task
from schema_forge.task.writing import task_files

if TYPE_CHECKING:
    from schema_forge.elicitation.per_action.values import Approach
    from schema_forge.llm.choice import ModelChoice

DRAFTED = "drafted"

Reviser = Callable[[Sequence[CheckerVerdict]], list[Reply]]


@dataclass(frozen=True)
class Job:
    """What to run. With `responses`, no model is asked. With no `out`, nothing is written.

    `approach` varies how the models are asked to reason, and implies `per_action`.
    """

    task: Path
    problems: tuple[ProblemSource, ...] = ()
    out: Path | None = None
    responses: Path | None = None
    choice: "ModelChoice | None" = None
    samples: int | None = None
    approach: "Callable[[Task], Approach] | None" = None
    settings: Settings = field(default_factory=Settings)
    per_action: bool = False
    checker: Checker | str | None = None
    checker_calls: int = defaults.CHECKER_CALLS


@dataclass(frozen=True)
class _Stamp:
    """Each row that we write has a format number, and those that a user brings have none."""

    format: int | None = None


def default_folder(task: Path) -> Path:
    """Named after the task's folder, or after its file if that has a name of its own."""
    file = task_file(task).resolve()
    return Path("out") / (pddl_name(file.parent.name if file.stem == "task" else file.stem) or "task")


def execute(job: Job) -> Result:
    task, examples = open_task(job.task, job.problems)
    evidence = with_answers(examples, task, job.task)
    recorded = read_replies(job.responses) if job.responses else None
    if recorded is None and not (job.choice and job.choice.is_named) and _logs_suffice(task, evidence):
        job = replace(job, settings=replace(job.settings, without=job.settings.without | {"encoder"}))
        recorded = []
    with locked(job.out) if job.out else nullcontext():
        return _execute(job, task, evidence, recorded, _prepare(job.out, job, task) if job.out else None)


def _logs_suffice(task: Task, evidence: Evidence) -> bool:
    """Whether they show each action at work. They teach no numbers and no definitions, and read no prose."""
    needs_model = task.vocabulary.functions or task.undefined or task.prose_problems
    return bool(evidence.logs) and not needs_model and task.actions.keys() <= evidence.observed | {*task.kept}


def _execute(
    job: Job, task: Task, evidence: Evidence, recorded: list[Reply] | None, folder: OutputFolder | None
) -> Result:
    start = time.perf_counter()
    revise = None
    if recorded is None:
        drafted, evidence, replies, revise = _ask(task, evidence, job, folder)
    else:
        drafted, replies = complete_task(task, Recording(recorded)), recorded
        _stop_if_misread(task, evidence, drafted, folder, by_embedded_model=False)
        evidence = with_feedback(evidence, drafted.task, job.task)
    sampling = time.perf_counter() - start
    result = _forged(job, drafted.task, replies, evidence, revise)
    result = replace(annotated(result, drafted, replies), seconds={"sampling": sampling, **result.seconds})
    if folder:
        _log_all(replies, folder.path / LOG)
        moved = (f"you had edited a file of the last run; it is now {path}" for path in folder.edited)
        result = replace(result, notes=(*moved, *result.notes))
        # A mapping has no file, so review takes it up from the PDDL that the run writes.
        files = [task_file(job.task)]
        for name, each in named_sources(job.problems):
            files.append(each if isinstance(each, Path) else folder.path / f"problems/{name}.pddl")
        save(folder, result, drafted, Origin.of(folder.path, files, result.task, replies, job.settings))
    return result


def _forged(job: Job, task: Task, replies: list[Reply], evidence: Evidence, revise: Reviser | None) -> Result:
    """The replies that a checker's refusals bring are added to `replies`."""
    if job.checker is None:
        return forge(task, replies, job.settings, evidence)
    from schema_forge.checking.loop import verify

    def restudy(refusals: Sequence[CheckerVerdict]) -> Study:
        replies.extend(revise(refusals) if revise else ())
        return study(task, replies, job.settings)

    studied, store = study(task, replies, job.settings), verdicts_file(job.task)
    return verify(
        studied, evidence, job.settings, job.checker, job.checker_calls, store, restudy if revise else None
    )


def annotated(result: Result, drafted: Drafted, replies: Sequence[Reply]) -> Result:
    """With what was drafted, what the vocabulary seems to lack, and what the replies cost."""
    notes = (*drafted.readback, *result.notes, *map(str, missing_predicates(drafted.task, replies)))
    return replace(result, notes=notes, tokens=tokens_by_model(replies))


def save(folder: OutputFolder, result: Result, drafted: Drafted, origin: Origin) -> Origin:
    """Writes the result's files, and returns its origin with the problems as they now are."""
    origin = replace(origin, editions={each.name: edition_of(each) for each in result.task.problems})
    folder.write(result_files(result, origin, folder.path) | _drafted_files(drafted, result.evidence))
    return origin


def _stop_if_misread(
    task: Task, evidence: Evidence, drafted: Drafted, folder: OutputFolder | None, by_embedded_model: bool
) -> None:
    """Hands the draft to the user where a plan for it would probably be a plan for something else."""
    trivial = [
        problem.name
        for problem in drafted.task.problems
        if problem.name in drafted.translated and validate(drafted.task.vocabulary, problem, ()).valid
    ]
    if trivial:
        cause = f"The goal of {', '.join(trivial)} holds at the start, so the text was probably misread."
    elif by_embedded_model and (drafted.translated or not task.actions):
        cause = "The embedded model misreads most stories, so nothing was planned yet."
    else:
        return
    if folder:
        folder.write(_drafted_files(drafted, evidence))
        place = shlex.quote(str(folder.path / DRAFTED))
        advice = f"Check and correct the draft in {place}, then: schema-forge run {place}"
    else:
        advice = "Give `out` to get the draft as files, which you can correct and run."
    if by_embedded_model:
        advice += (
            "\nA stronger model drafts better: give --model, or --relay to use a chat window with no key."
        )
    raise WaitingForUser("\n\n".join([*drafted.readback, f"{cause}\n{advice}"]))


def _prepare(out: Path, job: Job, task: Task) -> OutputFolder:
    """Whatever stands in the way is found before a model is paid."""
    folder, log = OutputFolder(out), out / LOG
    expected = ["domain.pddl", RESULT, REPORT]
    for name in (*(problem.name for problem in task.problems), *task.prose_problems):
        expected += [f"problems/{name}.pddl", f"plans/{name}.plan"]
    folder.claim(expected, [job.task, *(each for each in job.problems if isinstance(each, Path))])
    copies_replies = job.responses and log.exists() and not log.samefile(job.responses)
    if copies_replies and any(row.format is None for row in read_rows(log, _Stamp)):
        raise InputError("the run would add replies to this file of yours; choose another --out", log)
    folder.retire()
    return folder


def _ask(
    task: Task, evidence: Evidence, job: Job, folder: OutputFolder | None
) -> tuple[Drafted, Evidence, list[Reply], Reviser | None]:
    """The completed task, the evidence with what is stored for it, all replies, and any way to ask again."""
    # The model layer takes a while to import, and a replay has no use for it.
    from schema_forge.elicitation.asking import Elicitor
    from schema_forge.llm.choice import ModelChoice

    choice = job.choice or ModelChoice()
    asker = choice.asker(job.out / LOG if job.out else None)
    elicitor = Elicitor(choice.models(), asker, job.settings, job.per_action or bool(job.approach))
    drafted, drafts = elicitor.draft(task)
    _stop_if_misread(task, evidence, drafted, folder, elicitor.is_embedded)
    evidence = with_feedback(evidence, drafted.task, job.task)
    approach = job.approach(drafted.task) if job.approach else None
    replies = drafts + elicitor.schemas(drafted, evidence, job.samples, approach)
    revise = next((each.revise_refused for each in elicitor.samplers if each.can_revise), None)
    return drafted, evidence, replies, revise


def _drafted_files(drafted: Drafted, evidence: Evidence) -> dict[str, str]:
    """The completed task, for the user to correct and run."""
    files = task_files(drafted.task, evidence) if drafted.readback else {}
    return {f"{DRAFTED}/{name}": text for name, text in files.items()}


def _log_all(replies: Sequence[Reply], log: Path) -> None:
    """Adds the replies that the log lacks, so that the folder holds all that its result rests on."""
    logged = Counter(map(reply_hash, reopen_rows(log, Reply)))
    for reply in replies:
        logged[key := reply_hash(reply)] -= 1
        if logged[key] < 0:
            append_row(log, reply)
