import json
from dataclasses import replace

import pytest

from planners.errors import InputError
from schema_forge.candidates.eligibility import basis_of, votes
from schema_forge.examples import FOLDER
from schema_forge.llm.log import ReplyLog, read_replies
from schema_forge.llm.replies import Reply, Tokens
from schema_forge.task.loading import load_task

ROW = '{"action": "load", "model": "m", "sample": 0, "text": "caf\u00e9 \u2028 ok"}'
READ = Reply("load", "m", 0, "caf\u00e9 \u2028 ok")


def ours(request, **fields):
    return replace(Reply("load", "m", 0, f"text of {request}", request=request, basis="first"), **fields)


@pytest.mark.parametrize(
    "content",
    [ROW, f"\ufeff{ROW}\r\n", f"\n \n{ROW}\n\n", ROW[:-1] + ', "cost": 3}', ROW.replace(" 0,", ' "0",')],
)
def test_files_as_users_save_them(tmp_path, content):
    path = tmp_path / "r.jsonl"
    path.write_bytes(content.encode())
    assert read_replies(path) == [READ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"action": "load", "model": "m", "sample": 0}', "text"),
        ('{"action": "load", "model": "m", "sample": 0, "text": 4}', "text"),
        ("[1]", "object"),
        ('{"action": "load"', "whole JSON object"),
        ("[" * 100_000, "object"),
        (ROW[:-1] + ', "format": 2}', "upgrade"),
    ],
    ids=range(6),
)
def test_a_bad_row_is_named_by_its_line(tmp_path, line, cause):
    path = tmp_path / "r.jsonl"
    path.write_text(f"{ROW}\n\n{line}\n{ROW}\n", encoding="utf-8")
    with pytest.raises(InputError, match=rf"r\.jsonl:3: .*{cause}"):
        read_replies(path)


def test_a_crash_at_any_byte_costs_only_that_row(tmp_path):
    path = tmp_path / "r.jsonl"
    first, second = ours("a"), ours("b", text='\u00e9\U0001f600"\n', tokens=Tokens(10, 2))
    log = ReplyLog(path)
    log.add(first)
    start = path.stat().st_size
    log.add(second)
    whole = path.read_bytes()
    for end in range(start, len(whole) + 1):
        path.write_bytes(whole[:end])
        kept = [first, second] if end >= len(whole) - 1 else [first]
        assert read_replies(path) == kept
        ReplyLog(path).add(ours("c"))
        assert read_replies(path) == [*kept, ours("c")]


def test_another_kind_of_file_is_not_appended_to(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes", encoding="utf-8")
    with pytest.raises(InputError):
        ReplyLog(path)
    assert path.read_text(encoding="utf-8") == "my notes"


def test_written_rows_hold_the_fixed_keys(tmp_path):
    ReplyLog(tmp_path / "new" / "r.jsonl").add(ours("a"))
    row = json.loads((tmp_path / "new" / "r.jsonl").read_bytes())
    assert row.keys() >= {
        "action",
        "model",
        "sample",
        "text",
        "kind",
        "request",
        "corrects",
        "tokens",
        "format",
    }


def test_a_users_rows_count_in_their_order_and_copies_once():
    rows = [replace(READ, sample=1), READ, replace(READ, text="another")]
    assert votes(rows * 3) == rows
    assert votes([replace(ours("a"), request=None), ours("a"), ours("a")]) == [ours("a")]


def test_a_chain_of_corrections_is_one_vote():
    last = ours("d", kind="revision", corrects="b")
    rows = [ours("a"), ours("b", kind="repair", corrects="a"), ours("c", kind="repair", corrects="a"), last]
    assert votes(rows) == [last]


def test_other_kinds_and_outdated_replies_do_not_count():
    task = load_task(FOLDER / "ferry")
    current = ours("b", basis=basis_of(task, "load"))
    assert votes([current, ours("a"), ours("c", action="sail"), replace(current, kind="draft")], task) == [
        current
    ]
