import json

import pytest

from tests.pddl.tasks import DOMAIN, PLAN, PROBLEM, endless, saved

SWAPPED = "; my plan\n(drive red ayr hull)\n(load box red ayr)\n"


def test_check_valid_files(forge, tmp_path):
    files = saved(tmp_path)
    assert forge("check", files[0]).stdout == "The PDDL is valid: 0 errors, 0 warnings.\n"
    done = forge("check", *files)
    assert (done.returncode, done.stdout, done.stderr) == (0, "The plan is valid: 3 steps, cost 3.\n", "")


def test_check_reports_the_mistakes_of_every_file(forge, tmp_path):
    files = saved(
        tmp_path,
        DOMAIN.replace("(road ?a ?b))", "(raod ?a ?b))"),
        PROBLEM.replace("x hull", "x hul"),
        "(load",
    )
    done = forge("check", *files)
    assert done.returncode == 2
    assert (
        f"{files[0]}:7: error: the predicate raod is not declared\n    (raod ?a ?b)\n    fix: write road"
        in done.stderr
    )
    report = json.loads(forge("check", *files, "--json").stdout)
    assert not report["valid"]
    assert [(m["file"], m["line"]) for m in report["mistakes"]] == list(
        zip(map(str, files), (7, 5, 1), strict=True)
    )


def test_check_an_invalid_plan(forge, tmp_path):
    files = saved(tmp_path, plan=SWAPPED)
    done = forge("check", *files)
    assert done.returncode == 1
    assert f"{files[2]}:3: step 2, (load box red ayr), cannot be taken: it needs (at red ayr)" in done.stdout
    failure = json.loads(forge("check", *files, "--json").stdout)["failure"]
    assert (failure["step"], failure["line"], failure["missing"]) == (2, 3, ["(at red ayr)"])


def test_check_says_what_it_took_from_a_reply(forge, tmp_path):
    done = forge("check", *saved(tmp_path, plan=f"My plan:\n```\n{PLAN}```\nDone."))
    assert done.returncode == 0
    assert "as a reply, and took 3 steps from lines 3 to 5" in done.stdout


def test_solve_prints_a_plan_file(forge, tmp_path):
    files = saved(tmp_path)[:2]
    assert forge("solve", *files).stdout == PLAN + "; cost = 3\n"
    answer = json.loads(forge("solve", *files, "--optimal", "--json").stdout)
    assert (answer["status"], answer["plan"], answer["cost"]) == ("solved", PLAN.splitlines(), 3)


def test_solve_explains_why_there_is_no_plan(forge, tmp_path):
    done = forge("solve", *saved(tmp_path, problem=PROBLEM.replace("(road ayr hull)", ""))[:2])
    assert done.returncode == 1
    assert "proved the problem unsolvable" in done.stdout
    assert "(at box hull)" in done.stdout


def test_solve_gives_up(forge, tmp_path):
    done = forge("solve", *saved(tmp_path, *endless())[:2], "--time-limit", "0.3", "--json")
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "gave-up")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (("--planner-command", "no-such-planner"), 3),
        (("--planner-command", "ff", "--engine", "pyperplan"), 2),
        (("--planner-command", "ff", "--optimal"), 2),
    ],
)
def test_solve_with_a_planner_that_cannot_serve(forge, tmp_path, options, code):
    assert forge("solve", *saved(tmp_path)[:2], *options).returncode == code
