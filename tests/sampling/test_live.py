"""The live path of `run`, in a process of its own."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from schema_forge.examples import FOLDER
from schema_forge.llm.log import read_replies
from tests.servers import HANG, fault

FERRY = FOLDER / "ferry"
RIGHT = (FERRY / "reference" / "domain.pddl").read_text(encoding="utf-8")
LAMP = """name: lamp
predicates: {(lit): the lamp is on}
actions: {switch-on: Turn the lamp on.}
problems: [dark.pddl]
"""
DARK = "(define (problem dark) (:domain lamp) (:init) (:goal (lit)))"


def test_a_real_server(forge, real_server, tmp_path):
    (tmp_path / "task.yaml").write_text(LAMP, encoding="utf-8")
    (tmp_path / "dark.pddl").write_text(DARK, encoding="utf-8")
    options = ("--out", tmp_path / "out", "--samples", 1, "--max-reply-tokens", 12, *real_server.options)
    assert forge("run", tmp_path, *options).returncode == 3  # twelve tokens hold no schema
    replies = read_replies(tmp_path / "out" / "responses.jsonl")
    # If the model only repeats itself, the second repair would be the same request, and is not sent.
    repairs = 1 if replies[1].text == replies[0].text else 2
    assert [reply.kind for reply in replies] == ["schema", *["repair"] * repairs]
    assert all(reply.tokens.prompt > 100 and 0 < reply.tokens.completion <= 12 for reply in replies)
    assert not any(reply.tokens.estimated for reply in replies)


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_stopped_run_loses_nothing_and_the_next_asks_for_the_rest(forge, scripted, tmp_path, name):
    # Four requests hang at once only after the five before them have been answered and logged.
    all_hang = threading.Event()
    hanging = scripted(*[RIGHT] * 5, *[HANG] * 3, lambda call: all_hang.set() or HANG)
    run = ["run", str(FERRY), "--out", str(tmp_path), "--samples", "4", "--per-action"]
    with subprocess.Popen([sys.executable, "-m", "schema_forge", *run, *hanging.options]) as process:
        reached = all_hang.wait(120)
        process.send_signal(getattr(signal, name))
        process.wait(60)
    assert reached
    assert len(read_replies(tmp_path / "responses.jsonl")) == 5
    server = hanging.restart(RIGHT)
    assert forge(*run, *server.options).returncode == 0
    assert len(server.calls) == 12 - 5


def test_a_refused_key_ends_the_run_and_is_in_no_file(forge, scripted, tmp_path):
    key = "sk-made-up-0123456789"
    server = scripted(f"{RIGHT} {key}", fault(401, f"Incorrect key: {key}"), HANG)
    options = ("--out", tmp_path, "--api-key-env", "MY_KEY", *server.options)
    done = forge("run", FERRY, *options, env={**os.environ, "MY_KEY": key}, timeout=120)
    assert done.returncode == 3
    assert "MY_KEY" in done.stderr
    written = [path.read_text(encoding="utf-8") for path in tmp_path.rglob("*") if path.is_file()]
    assert "[key]" in "".join(written)
    assert key not in "".join([done.stdout, done.stderr, *written])
