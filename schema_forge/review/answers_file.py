"""Adds and removes the last answer in the file's text, so that the user's edits and comments stay."""

import os
import re
import textwrap
from pathlib import Path

import yaml

from planners.errors import InputError
from planners.files import read_text
from schema_forge.support.storage import replace_file
from schema_forge.task.answers import FORMAT, entries_in, entry_of, is_blank
from schema_forge.task.values import Answer
from schema_forge.task.yaml_nodes import read_yaml

HEADER = f"""\
# Your answers from `schema-forge review`. Every run of this task honours them.
# Edit or delete them as you like. `shown` and `edition` let later runs tell what you were looking at.
format: {FORMAT}
"""


def append_answer(path: Path, answer: Answer) -> None:
    before, indent, after = _around_end(path)
    entry = yaml.safe_dump([entry_of(answer)], sort_keys=False, allow_unicode=True, width=10_000)
    _save(path, before + textwrap.indent(entry, indent) + after)


def remove_last_answer(path: Path) -> None:
    if not (entries := entries_in(path)):
        raise InputError("there is no answer to undo")
    before, _, after = _around_end(path)
    lines = before.splitlines(keepends=True)
    start = _dash_line(lines, entries[-1].line)
    remarks = [line for line in lines[start:] if line.lstrip().startswith("#")]
    _save(path, "".join([*lines[:start], *remarks, after]))


def _around_end(path: Path) -> tuple[str, str, str]:
    """The text up to the end of the list of answers, the indent of its dashes, and the text after it."""
    text = read_text(path) if path.exists() else ""
    text += "\n" * (text[-1:] not in ("", "\n"))
    if is_blank(path):
        return f"{text}{HEADER}answers:\n", "", ""
    lines, root = text.splitlines(keepends=True), read_yaml(path)
    section = next(((key, value) for key, value in root.pairs() if key.text().lower() == "answers"), None)
    if root.is_braced or (section and section[1].items() and not section[1].is_dashed):
        raise root.error("to add answers here, write them as a list with a dash before each")
    if section is None:
        return f"{text}answers:\n", "", ""
    key, entries = section
    if entries.items():
        first = lines[_dash_line(lines, entries.items()[0].line)]
        end, indent = entries.end_line - 1, first[: first.index("-")]
    else:
        # The list may have been emptied as `[]`.
        lines[key.line - 1] = re.sub(r":[^#\n]*", ": ", lines[key.line - 1], count=1).rstrip() + "\n"
        end, indent = key.line, lines[key.line - 1].removesuffix(lines[key.line - 1].lstrip())
    return "".join(lines[:end]), indent, "".join(lines[end:])


def _dash_line(lines: list[str], entry_line: int) -> int:
    return next(index for index in reversed(range(entry_line)) if lines[index].lstrip().startswith("-"))


def _save(path: Path, text: str) -> None:
    replace_file(path, text.replace("\n", os.linesep).encode())
