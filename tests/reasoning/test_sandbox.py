"""Programs are pointed only at a file and a loopback server that the test made."""

import pytest

from schema_forge.reasoning.sandbox import Execution, program_in, run_program


@pytest.mark.parametrize(
    ("reply", "output"),
    [
        ("Here:\n```python\nprint(6 * 7)\n```\nIt prints\n```\n41\n```", "42"),
        ("```py\nprint(1)\n```\nBetter:\n```python\nimport math\nmath.isqrt(49)", "7"),
        ("print('a')", "a"),
    ],
)
def test_a_program_is_found_and_run(reply, output):
    assert run_program(program_in(reply)) == Execution(output)


def test_no_file_is_read_or_written(tmp_path):
    mine = tmp_path / "mine.txt"
    mine.write_text("private", encoding="utf-8")
    for code in (
        f"print(open({str(mine)!r}).read())",
        f"from pathlib import Path\nPath({str(mine)!r}).write_text('x')",
    ):
        run = run_program(code)
        assert run.error
        assert not run.output
    assert mine.read_text(encoding="utf-8") == "private"


def test_there_is_no_network_and_no_environment(scripted, monkeypatch):
    monkeypatch.setenv("MY_KEY", "private")
    server = scripted("hi")
    assert (
        "ModuleNotFound"
        in run_program(f"import urllib.request as r\nr.urlopen({server.url!r}, b'{{}}')").error
    )
    assert "ModuleNotFound" in run_program("import socket").error
    assert "private" not in str(run_program("import os\nprint(os.getenv('MY_KEY'))"))
    assert not server.calls


@pytest.mark.parametrize(
    ("code", "seconds", "error"),
    [
        ("while True: pass", 0.2, "out of time"),
        ("x = 'a' * 10**9", 20, "out of memory"),
        ("while True: print('a' * 1000)", 0.5, "out of"),
        ("import time\ntime.sleep(1000)", 20, "printed nothing"),
        ("1 / 0", 20, "ZeroDivisionError"),
    ],
)
def test_limits_hold(code, seconds, error):
    assert error in run_program(code, seconds).error


def test_a_program_gives_the_same_output_each_time():
    code = "import random, time\nprint(random.random(), time.time(), {'a', 'b', 'c'})"
    assert run_program(code) == run_program(code) != Execution()
