"""What each tool does. Every path passes through `confinement` before it is used."""

import tempfile
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from planners.errors import InputError
from planners.files import read_text
from schema_forge.llm.relay import FOLDER, MAX_REPLY_BYTES, PROMPT_SUFFIX, RepliesAwaited, reply_file
from schema_forge.mcp_server.confinement import file_inside, inside, result_inside, save_texts, task_inside
from schema_forge.mcp_server.summaries import Record, planned, summary, without_blanks
from schema_forge.support.errors import WaitingForUser
from schema_forge.support.storage import replace_files

if TYPE_CHECKING:
    from schema_forge.review.corrections import Correction
    from schema_forge.review.session import Review

MAX_MISTAKES = 20


def run(
    task: str,
    files: Mapping[str, str],
    problems: Sequence[str],
    out: str | None,
    replies: Mapping[str, str],
    assume_solvable: bool,
    time_limit: float,
) -> Record:
    from schema_forge import api
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.runner import default_folder

    save_texts(files)
    file, given = task_inside(task), [inside(problem) for problem in problems]
    folder = inside(out or default_folder(file))
    _save_replies(replies, folder)
    try:
        result = api.run(
            file,
            out=folder,
            problems=given,
            model=ModelChoice(relay=True),
            assume_solvable=assume_solvable,
            time_limit=time_limit,
        )
    except RepliesAwaited as awaited:
        return {
            "status": "needs_replies",
            "next": "Answer each prompt as it asks. Call `run` again with the same arguments and `replies`.",
            "prompts": {_prompt_name(prompt): read_text(prompt) for prompt in awaited.prompts},
        }
    except WaitingForUser as waiting:
        return _draft_to_check(waiting, folder)
    return summary(result, folder)


def _prompt_name(prompt: Path) -> str:
    return prompt.name.removesuffix(PROMPT_SUFFIX)


def _save_replies(replies: Mapping[str, str], folder: Path) -> None:
    prompts = {_prompt_name(prompt): prompt for prompt in (folder / FOLDER).glob(f"*{PROMPT_SUFFIX}")}
    for name, text in replies.items():
        if name not in prompts:
            raise InputError(f"there is no prompt '{name}'; call `run` without replies to get them", folder)
        if not text.strip():
            raise InputError(f"the reply to {name} is empty")
        if len(text.encode()) > MAX_REPLY_BYTES:
            raise InputError(f"the reply to {name} is larger than the limit of {MAX_REPLY_BYTES:,} bytes")
    replace_files({reply_file(prompts[name]): text.encode() for name, text in replies.items()})


def _draft_to_check(waiting: WaitingForUser, folder: Path) -> Record:
    from schema_forge.runner import DRAFTED

    files = sorted(filter(Path.is_file, (folder / DRAFTED).rglob("*")))
    return {
        "status": "check_draft",
        "next": "Correct the draft with your user. Call `run` with it as `files`, in a new folder.",
        "message": str(waiting),
        "draft": {file.relative_to(folder / DRAFTED).as_posix(): read_text(file) for file in files},
    }


def check(domain: str, problem: str | None, plan: str | None) -> Record:
    from schema_forge.measures.checking import check_files

    given = {"domain": domain, "problem": problem, "plan": plan}
    files = {role: _as_file(source, role) for role, source in given.items() if source is not None}
    report = check_files(files["domain"], files.get("problem"), files.get("plan"))
    if plan is not None and report.verdict is None and not report.errors:
        raise InputError("a plan can be checked only against a problem; give that too")
    roles = {file: role for role, file in reversed(files.items())}
    mistakes = [
        without_blanks(source=roles[file], line=each.line, severity=each.severity)
        | {"message": each.message, "fix": each.fix}
        for file, found in report.mistakes.items()
        for each in found
    ]
    mistakes.sort(key=lambda mistake: mistake["severity"] == "warning")
    failure = report.verdict and report.verdict.failure
    return without_blanks(
        valid=report.valid,
        mistakes=mistakes[:MAX_MISTAKES],
        mistakes_left_out=len(mistakes[MAX_MISTAKES:]) or None,
        cost=report.verdict.cost if report.verdict and report.valid else None,
        failing_step=failure.index + 1 if failure and failure.step else None,
        failure=failure and failure.message,
    )


def solve(domain: str, problem: str | Mapping[str, Any], time_limit: float) -> Record:
    from schema_forge.daily import plan
    from schema_forge.task.loading import DOMAIN_FILE

    if _is_text(domain):
        rules = _as_file(domain, "domain")
    else:
        in_result = inside(Path(domain, DOMAIN_FILE))
        rules = task_inside(in_result if in_result.is_file() else domain)
    if not isinstance(problem, str):
        return planned(plan(rules, problem, time_limit=time_limit))
    posed = _as_file(problem, "problem") if _is_text(problem) else inside(problem)
    return planned(plan(rules, posed, time_limit=time_limit))


def _is_text(source: str) -> bool:
    return not source.strip() or "\n" in source or source.lstrip().startswith(("(", ";"))


def _as_file(source: str, role: str) -> Path:
    """A path, or else text, which goes to the call's scratch folder."""
    if not _is_text(source):
        return file_inside(source)
    file = Path(tempfile.gettempdir(), f"{role}.pddl")
    file.write_text(source, encoding="utf-8")
    return file


def review(
    out: str,
    count: int,
    problem: str | None,
    step: int | None,
    full: bool,
    words: str | None,
    reply: str | None,
) -> Record:
    from schema_forge.review.entries import choice_records
    from schema_forge.review.session import Review

    if reply is not None and words is None:
        raise InputError("give the same `words` again with `reply`")
    if (problem is None) != (step is None) and (words is None or problem is None):
        raise InputError("give `problem` and `step` together")
    session = Review(result_inside(out))
    if words is not None:
        return _correction(session.correction(words, problem, step), reply, count)
    if problem is None or step is None:
        return _with_questions(session, count, full)
    objections = session.objections(problem, step)
    return without_blanks(
        objections=choice_records(objections[:count]), objections_left_out=len(objections[count:]) or None
    )


def _correction(correction: "Correction", reply: str | None, count: int) -> Record:
    from schema_forge.review.corrections import Proposal

    if reply is None:
        advice = "If none of `nearest` is what your user means, answer `prompt` and call again with `reply`."
        return without_blanks(
            nearest=correction.record(Proposal(), count)["nearest"], next=advice, prompt=correction.prompt
        )
    record = correction.record(correction.read(reply), count)
    advice = "Read each rule's `words` to your user. If they agree, give its `answer` to the tool `answer`."
    return without_blanks(
        rules=record["rules"], remark=record["remark"] or None, next=advice if record["rules"] else None
    )


def answer(out: str, entry: Mapping[str, object] | None, undo: bool) -> Record:
    from schema_forge.review.session import Review

    if undo == (entry is not None):
        raise InputError("give either `entry` or `undo`")
    session = Review(result_inside(out))
    if entry is None:
        session.undo()
    else:
        session.answer(entry)
    learned = [rule.words for rule in session.result.learned]
    return _with_questions(session, count=1, full=False) | without_blanks(learned=learned)


def _with_questions(session: "Review", count: int, full: bool) -> Record:
    from schema_forge.review.entries import review_record

    record = review_record(session.result, islice(session.questions(), count))
    return summary(session.result, session.folder, full) | {
        key: record[key] for key in ("answers", "questions")
    }
