"""`run` as users call it."""

import json

import pytest

import schema_forge
from planners.errors import InputError
from schema_forge.examples import FOLDER
from schema_forge.support import parallel


def replay(folder, out, **options):
    return schema_forge.run(folder, responses=folder / "responses.jsonl", out=out, **options)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def jam(folder):
    problem = folder / "two-cars.pddl"
    problem.write_text(problem.read_text(encoding="utf-8").replace("(docked island)", ""), encoding="utf-8")


def test_run_writes_files_that_other_tools_accept(forge, ferry_folder, tmp_path):
    out = tmp_path / "my results"
    done = forge(
        "run",
        ferry_folder,
        "--responses",
        ferry_folder / "responses.jsonl",
        "--out",
        out,
        "--json",
        cwd=tmp_path,
    )
    record = json.loads(done.stdout)
    assert (done.returncode, record["format"], record["solved"]) == (0, 1, True)
    assert record == json.loads((out / "result.json").read_text(encoding="utf-8"))
    assert len({tuple(plan["steps"]) for plan in record["plans"]}) == len(record["plans"])
    problem = out / "problems/two-cars.pddl"
    for plan in record["plans"]:
        assert plan["mark"] in ("confident", "doubtful")
        assert forge("check", out / plan["domain_file"], problem, out / plan["plan_file"]).returncode == 0
    assert forge("solve", out / "domain.pddl", problem).returncode == 0
    assert (
        len((out / "responses.jsonl").read_text(encoding="utf-8").splitlines()) == record["counts"]["replies"]
    )


def test_no_plan_is_exit_1_and_leaves_no_stale_plan(forge, ferry_folder, tmp_path):
    replay(ferry_folder, tmp_path / "out")
    jam(ferry_folder)
    done = forge(
        "run", ferry_folder, "--responses", ferry_folder / "responses.jsonl", "--out", tmp_path / "out"
    )
    assert done.returncode == 1
    assert "proved unsolvable" in done.stdout
    assert "the ferry is at" in done.stdout
    assert not list((tmp_path / "out").rglob("*.plan"))


def test_a_failed_run_keeps_the_last_one_apart(forge, ferry_folder, tmp_path):
    out = tmp_path / "out"
    replay(ferry_folder, out)
    plan = (out / "plans/two-cars.plan").read_bytes()
    for _ in range(2):
        done = forge(
            "run",
            ferry_folder,
            "--responses",
            out / "responses.jsonl",
            "--out",
            out,
            "--planner-command",
            "no-such-planner {domain} {problem} {plan}",
        )
        assert done.returncode == 3
        assert not (out / "plans").exists()
        assert (out / "previous/plans/two-cars.plan").read_bytes() == plan
    replay(ferry_folder, out)
    assert not (out / "previous").exists()


def test_the_users_files_are_never_lost(ferry_folder, tmp_path):
    out = tmp_path / "out"
    (out / "plans").mkdir(parents=True)
    (out / "plans/mine.plan").write_bytes(b"mine")
    replay(ferry_folder, out)
    (out / "domain.pddl").write_bytes(b"edited")
    result = replay(ferry_folder, out)
    files = contents(out)
    assert (files["plans/mine.plan"], files["edited/1/domain.pddl"]) == (b"mine", b"edited")
    assert files["domain.pddl"].startswith(b"(define")
    assert "edited" in result.notes[-1]


def test_a_file_that_we_did_not_write_is_not_replaced(ferry_folder, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/domain.pddl").write_bytes(b"mine")
    with pytest.raises(InputError, match="would replace"):
        replay(ferry_folder, tmp_path / "out")
    assert contents(tmp_path / "out") == {"domain.pddl": b"mine"}


def test_the_result_does_not_depend_on_the_workers(monkeypatch):
    started, in_processes = [], parallel._in_processes
    monkeypatch.setattr(parallel, "WORTH_STARTING_SECONDS", -1)
    monkeypatch.setattr(parallel, "_in_processes", lambda *args: started.append(args) or in_processes(*args))
    alone = replay(FOLDER / "greenhouse", None, jobs=1)
    assert not started
    assert replay(FOLDER / "greenhouse", None, jobs=2).solutions == alone.solutions
    assert started


def test_a_live_run_is_resumed_and_replayed(forge, scripted, ferry_folder, tmp_path):
    reference = (ferry_folder / "reference/domain.pddl").read_text(encoding="utf-8")
    server = scripted(lambda call: reference)
    live = schema_forge.run(ferry_folder, out=tmp_path / "out", model="m", base_url=server.url)
    asked = len(server.calls)
    assert not live.unsolved
    assert (
        schema_forge.run(ferry_folder, out=tmp_path / "out", model="m", base_url=server.url).domain
        == live.domain
    )
    assert (
        schema_forge.run(ferry_folder, responses=tmp_path / "out/responses.jsonl").solutions == live.solutions
    )
    assert len(server.calls) == asked


def test_a_scorer_of_ones_own(ferry_folder):
    class Short:
        def score(self, task, schemas):
            return [-len(schema.parameters) for schema in schemas]

    result = replay(ferry_folder, None, scorer=Short())
    assert result.study.scores["load"][0] == -2


@pytest.mark.parametrize("seconds", ["nan", "inf", "0"])
def test_a_time_limit_must_be_a_positive_number(forge, ferry_folder, seconds):
    done = forge(
        "solve",
        ferry_folder / "reference/domain.pddl",
        ferry_folder / "two-cars.pddl",
        "--time-limit",
        seconds,
    )
    assert done.returncode == 2
    assert "--time-limit" in done.stderr


def test_every_public_name_is_there():
    assert all(getattr(schema_forge, name) for name in schema_forge.__all__)
