"""Reads and writes `(:trajectory (:state FACTS) (:action (STEP)) (:state FACTS) ...)`."""

import re
from collections.abc import Iterator
from pathlib import Path

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.mistakes import quoted
from planners.pddl.values import Step
from schema_forge.task.log_values import Log, Observation
from schema_forge.task.logs.entries import EntryReader, words_of

_COMMENT = re.compile(r";.*")
_SECTION = re.compile(r"\(\s*:([\w-]*)")
_STEP = re.compile(r"\s*(?:\([^()]*\)|[^()]+)\s*")
_FORM = "a trace is (:trajectory (:state FACTS) (:action (STEP)) (:state FACTS) ...)"


def read_trajectories(path: Path, reader: EntryReader, is_partial: bool) -> list[Log]:
    """A file may hold several. A state may be left out."""
    text = _COMMENT.sub("", read_text(path))
    heads = list(_SECTION.finditer(text))
    if not heads or heads[0][1].lower() != "trajectory" or text[: heads[0].start()].strip():
        raise InputError(f"{_FORM}, or a table of events in a .csv or .xlsx file", path)
    cases: list[tuple[list[Step], list[Observation | None]]] = []
    for head, following in zip(heads, [*heads[1:], None], strict=True):
        kind, body = head[1].lower(), text[head.end() : following.start() if following else None]
        is_last = following is None or following[1].lower() == "trajectory"
        try:
            body = _opened(body, (kind != "trajectory") + is_last)
            if kind == "trajectory" and not body.strip():
                cases.append(([], [None]))
            elif kind in ("state", "init"):
                if cases[-1][1][-1] is not None:
                    raise InputError("two states follow each other; put the action between them")
                cases[-1][1][-1] = reader.state(body, is_partial)
            elif kind == "action" and _STEP.fullmatch(body) and (words := words_of(body)):
                cases[-1][0].append(reader.step(words[0], words[1:]))
                cases[-1][1].append(None)
            else:
                raise InputError(f"'(:{quoted(kind + body)}' cannot be read; {_FORM}")
        except InputError as error:
            raise InputError(error.cause, path, text.count("\n", 0, head.start()) + 1) from None
    return [
        Log(
            f"{path.name}, trajectory {number}" if len(cases) > 1 else path.name,
            tuple(steps),
            tuple(Observation() if each is None else each for each in states),
        )
        for number, (steps, states) in enumerate(cases, 1)
    ]


def _opened(body: str, brackets: int) -> str:
    """Without the brackets that close the section, and perhaps the trajectory."""
    if (surplus := body.count(")") - body.count("(")) != brackets:
        fix = "remove a )" if surplus > brackets else "a ) is missing, or the file is cut off"
        raise InputError(f"the brackets do not match here; {fix}")
    for _ in range(brackets):
        body, _, rest = body.rpartition(")")
        if rest.strip():
            raise InputError(f"'{quoted(rest.strip())}' stands outside any state or action; remove it")
    return body


def write_trajectory(log: Log) -> str:
    return "(:trajectory\n" + "\n".join(_sections(log)) + ")\n"


def _sections(log: Log) -> Iterator[str]:
    first, *later = log.states
    if log.problem and not first:
        first = Observation(log.problem.init.facts, values=log.problem.init.values)
    for state, step in zip([first, *later], [*log.steps, None], strict=True):
        if state:
            entries = [*map(str, sorted(state.true)), *(f"(not {each})" for each in sorted(state.false))]
            entries += (f"(= {term} {value:f})" for term, value in state.values.items())
            yield f"(:state {' '.join(entries)})"
        if step:
            yield f"(:action {step})"
