import json
import re
import sys

import pytest

from schema_forge.llm.relay import reply_file
from schema_forge.task.answers import read_answers
from schema_forge.task.loading import load_task
from tests.review.worlds import GOOD, SCHEMAS, castle, run

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def terminal(tmp_path):
    run(castle(tmp_path), tmp_path / "out")
    children = []

    def start(*options):
        arguments = ["-m", "schema_forge", "review", "out", *options]
        children.append(pexpect.spawn(sys.executable, arguments, cwd=tmp_path, encoding="utf-8", timeout=60))
        children[-1].expect_exact("> ")
        return children[-1]

    yield start
    for child in children:
        child.close(force=True)


def say(child, words):
    child.sendline(words)
    child.expect_exact("\n> ")
    return child.before


def finish(child):
    child.expect(pexpect.EOF)
    child.close()
    assert (child.exitstatus, "Traceback" in child.before) == (0, False)
    return child.before


def test_a_plan_is_corrected_undone_and_accepted(terminal, tmp_path):
    child = terminal()
    assert "1. climb from hall to attic" in child.before
    assert "a step from 1 to 1" in say(child, "7")
    assert 'Why is "climb from hall to attic" impossible' in say(child, "1")
    assert "1. it is not true that the guest carries torch" in say(child, "not carrying the torch")
    assert "2. take: torch in shed" in say(child, "1")
    assert "1. climb from hall to attic" in say(child, "u")
    say(child, "1")
    assert "not kept" in say(child, "(not (carries moon))")
    say(child, "1")
    say(child, "(not (carries torch))")
    assert "accepted every plan" in say(child, "y")
    child.sendline("q")
    assert "night: 4 steps, confident" in finish(child)
    assert (tmp_path / "out/plans/night.plan").read_text(encoding="utf-8").split() == GOOD.split()


@pytest.mark.parametrize("key", ["c", "d"])
def test_leaving_at_any_moment_loses_nothing(terminal, tmp_path, key):
    # A second doubt, so that a question is still open after the first answer.
    wary = SCHEMAS["take"].replace("(in ?r)", "(in ?r) (not (dark ?r))")
    with (tmp_path / "replies.jsonl").open("a", encoding="utf-8") as log:
        print(
            json.dumps({"action": "take", "model": "m", "sample": 4, "text": f"(:action take {wary})"}),
            file=log,
        )
    run(tmp_path, tmp_path / "out")
    child = terminal()
    assert "y yes   n no" in say(child, "?")
    say(child, "?")
    child.sendcontrol(key)
    assert "1 answer in" in finish(child)
    assert [answer.holds for answer in read_answers(tmp_path / "answers.yaml", load_task(tmp_path))] == [None]


def test_a_model_is_asked_only_to_read_prose(terminal, scripted):
    server = scripted(lambda call: re.search(r"(\d+)\. it is not true that the guest carries", call.last)[1])
    child = terminal(*server.options)
    say(child, "1")
    assert server.calls == []
    assert "Do you mean: it is not true that the guest carries torch?" in say(child, "I have no light")
    assert "2. take: torch in shed" in say(child, "y")
    assert len(server.calls) == 1


def test_a_plan_can_be_rejected_without_knowing_where(terminal):
    child = terminal()
    say(child, "n")
    assert "night has a new plan" in say(child, "?")


def test_a_sentence_is_relayed_and_confirmed(terminal, tmp_path):
    child = terminal("--relay")
    assert "Save its reply as" in say(child, "Nobody climbs without a light")
    (prompt,) = (tmp_path / "out/relay").iterdir()
    rule = '{"rules": [{"action": "climb", "condition": "(carries ?l)"}]}'
    reply_file(prompt).write_text(rule, encoding="utf-8")
    assert 'Do you mean: "climb" is possible only when the guest carries some lamp?' in say(child, "y")
    assert 'Learned: "climb" is possible only when' in say(child, "y")
