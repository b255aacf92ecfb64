import json
import shlex

import pytest
from click.testing import CliRunner

from planners.files import read_text
from planners.pddl.plans import parse_plan
from planners.pddl.reader import read_domain
from planners.validation import validate
from schema_forge.cli import main
from schema_forge.examples import EXAMPLES
from schema_forge.llm.relay import reply_file
from schema_forge.task.loading import load_task
from tests.drafting.ferry import FERRY, GOOD, PROBLEM, STORY, Drafter, answer, stage_of

PLAN = "(sail island mainland)\n(load taxi mainland)\n(sail mainland island)\n(unload taxi island)\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.txt").write_text(STORY, encoding="utf-8")
    (tmp_path / "taxi.txt").write_text(PROBLEM, encoding="utf-8")
    return tmp_path


def invoke(*arguments, exit_code=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result


@pytest.mark.parametrize("name", EXAMPLES)
def test_init_copies_an_example_whose_reference_plans_are_valid(name, here):
    files = json.loads(invoke("init", "demo", "--example", name, "--json").stdout)["files"]
    assert all((here / file).is_file() for file in files)
    reference, task = read_domain(here / "demo/reference/domain.pddl"), load_task("demo")
    assert (list(reference.actions), reference.predicates) == (list(task.actions), task.vocabulary.predicates)
    for problem in task.problems:
        plan = parse_plan(read_text(here / f"demo/reference/{problem.name}.plan"))
        assert validate(reference, problem, plan).valid


def test_init_repeats_but_never_overwrites(here):
    invoke("init", "demo")
    invoke("init", "demo")
    (here / "demo/two-cars.pddl").write_text("mine", encoding="utf-8")
    (here / "demo/task.yaml").unlink()
    assert "two-cars.pddl: this file exists" in invoke("init", "demo", exit_code=2).stderr
    assert read_text(here / "demo/two-cars.pddl") == "mine"
    assert not (here / "demo/task.yaml").exists()


def test_draft_writes_a_task_that_runs(scripted, here):
    server = scripted(answer)
    assert "taxi stands at island" in invoke("draft", "story.txt", *server.options, "--per-action").stdout
    assert (
        "exists already" in invoke("draft", "story.txt", *server.options, "--per-action", exit_code=2).stderr
    )
    assert len(server.calls) == 25
    invoke("run", ".", "--out", "out", "--samples", 3, *server.options, "--per-action")
    assert read_text(here / "out/plans/story.plan") == PLAN
    assert not any(stage_of(call.prompt) for call in server.calls[25:])


def test_run_takes_a_story_and_resumes_and_replays_it(scripted, here):
    server = scripted(answer)
    live = ["run", "story.txt", "--samples", 3, *server.options, "--per-action"]
    assert "taxi stands at island" in invoke(*live).stdout
    calls = len(server.calls)
    invoke(*live)
    invoke("run", "story.txt", "--responses", "out/story/responses.jsonl", "--out", "again")
    assert len(server.calls) == calls
    assert (
        read_text(here / "out/story/plans/story.plan") == read_text(here / "again/plans/story.plan") == PLAN
    )
    assert list(load_task("again/drafted").actions) == ["sail", "load", "unload"]


def test_a_finished_domain_takes_a_prose_problem_without_sampling(scripted, here):
    server = scripted(answer)
    invoke(
        "run",
        FERRY / "reference/domain.pddl",
        "--problem",
        "taxi.txt",
        "--out",
        "out",
        *server.options,
        "--per-action",
    )
    assert {stage_of(call.prompt) for call in server.calls} == {"objects", "facts"}
    assert read_text(here / "out/plans/taxi.plan") == PLAN


def test_a_replay_without_drafts_says_what_to_do():
    replay = ["run", FERRY, "--problem", "taxi.txt", "--responses", FERRY / "responses.jsonl"]
    assert "hold no draft of the objects of taxi" in invoke(*replay, exit_code=2).stderr


def test_a_replay_adds_nothing_to_the_users_own_replies(here):
    invoke("init", "demo")
    before = read_text(here / "demo/responses.jsonl")
    (here / "other.jsonl").write_text(before.replace("model-written-sample", "other"), encoding="utf-8")
    invoke("run", "demo", "--responses", "other.jsonl", "--out", "demo", exit_code=2)
    assert read_text(here / "demo/responses.jsonl") == before


def test_a_drafted_goal_that_holds_at_the_start_waits_for_the_user(scripted, here, monkeypatch):
    monkeypatch.setitem(
        GOOD, "facts", "start: (parked taxi island) (docked island)\ngoal: (parked taxi island)"
    )
    server = scripted(answer)
    assert (
        "holds at the start"
        in invoke("run", "story.txt", *server.options, "--per-action", exit_code=4).stderr
    )
    assert all(stage_of(call.prompt) for call in server.calls)
    invoke("run", "story.txt", "--responses", "out/story/responses.jsonl", "--out", "again", exit_code=4)
    assert load_task("out/story/drafted").problems
    assert not list(here.rglob("*.plan"))


def test_the_embedded_models_draft_waits_for_the_user(here, monkeypatch):
    class Proposer(Drafter):
        def schema_request(self, task, action):
            raise AssertionError("nothing is sampled for a draft that nobody has checked")

    monkeypatch.setattr("schema_forge.llm.choice.ModelChoice.models", lambda _: [Proposer()])
    said = invoke("run", "story.txt", exit_code=4).stderr
    assert all(words in said for words in ("taxi stands at island", "run out/story/drafted", "--relay"))
    assert list(load_task("out/story/drafted").actions) == ["sail", "load", "unload"]


AT_ONCE = f"""```pddl
{read_text(FERRY / "reference/domain.pddl")}```
```pddl
(define (problem any) (:domain ferry) (:objects taxi - car mainland island - port)
  (:init (parked taxi mainland) (docked island) (deck-free)) (:goal (parked taxi island)))
```
```notes
S1: sail: docked
S2: load: deck-free; unload: aboard
S3-S5: problem
```"""


def paste(folder, text):
    (prompt,) = (each for each in (folder / "relay").glob("*.prompt.md") if not reply_file(each).exists())
    reply_file(prompt).write_text(text, encoding="utf-8")
    return read_text(prompt)


def test_a_story_takes_one_paste_and_is_replayed_and_reviewed(here):
    invoke("run", "story.txt", "--relay", exit_code=4)
    assert "[S5] Get the taxi to the island." in paste(here / "out/story", AT_ONCE)
    result = json.loads(invoke("run", "story.txt", "--relay", "--json").stdout)
    assert (result["not_modelled"], len(result["sentences"]), result["counts"]["replies"]) == ([], 5, 1)
    invoke("run", "story.txt", "--responses", "out/story/responses.jsonl", "--out", "again")
    assert (
        read_text(here / "out/story/plans/story.plan") == read_text(here / "again/plans/story.plan") == PLAN
    )
    assert json.loads(invoke("review", "again", "--json").stdout)["plans"]["story"]["mark"] == "doubtful"


def test_a_faulty_draft_goes_back_with_its_fault(here):
    invoke("draft", "story.txt", "--relay", exit_code=4)
    paste(here, AT_ONCE.replace("(docked island)", "(moored island)"))
    invoke("draft", "story.txt", "--relay", exit_code=4)
    assert "moored is not declared" in paste(here, AT_ONCE)
    invoke("draft", "story.txt", "--relay")
    assert list(load_task(here).actions) == ["sail", "load", "unload"]


def test_a_second_reply_checks_the_schemas_of_a_draft(scripted, here):
    server = scripted(AT_ONCE)
    assert json.loads(invoke("run", "story.txt", *server.options, "--json").stdout)["counts"]["replies"] == 2
    assert "(parked taxi mainland)" in server.calls[1].prompt
    assert len(server.calls) == 2


def test_a_problem_that_the_vocabulary_cannot_express_is_refused(scripted):
    server = scripted(AT_ONCE + "\ninexpressible: by noon")
    said = invoke(
        "run", FERRY / "reference/domain.pddl", "--problem", "taxi.txt", *server.options, exit_code=2
    )
    assert "by noon" in said.stderr


def test_the_command_that_init_prints_ends_in_a_verified_plan(forge, tmp_path):
    printed = forge("init", "my pots", "--example", "pottery", cwd=tmp_path).stdout.splitlines()[1]
    _, *arguments = shlex.split(printed.partition(":")[2])
    assert "verified" in forge(*arguments, cwd=tmp_path).stdout
