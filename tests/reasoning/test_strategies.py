from pathlib import Path

import pytest

from benchmarks.reasoning_replay import Suite
from schema_forge.reasoning.generators import BLOCKSWORLD
from tests.servers import completion, fault

PROBLEM = """(define (problem p) (:domain blocksworld) (:objects a b)
  (:init (hand-empty) (on a b) (clear a) (on-table b)) (:goal (on b a)))"""
RIGHT = "(unstack a b)\n(put-down a)\n(pick-up b)\n(stack b a)"
WRONG = "(unstack a b)\n(pick-up b)\n(stack b a)"
FILES = ("domain.pddl", "p.pddl")


@pytest.fixture(autouse=True)
def _files(tmp_path):
    for name, text in zip((*FILES, "advice.md"), (BLOCKSWORLD, PROBLEM, "Unstack everything."), strict=True):
        (tmp_path / name).write_text(text, encoding="utf-8")


def test_feedback_holds_the_prompt_the_attempt_the_step_and_the_state(cli, scripted):
    server = scripted("I give up.", WRONG, RIGHT)
    (run,) = cli("reason", *FILES, "--strategy", "advice.md", *server.options, "--json")["runs"]
    assert run["tally"]["solved_by_round"] == [0, 0, 1, 1, 1]
    assert run["answers"][0]["rounds"][-1]["answer"] == RIGHT
    told = server.calls[2].prompt
    for part in (
        ":goal",
        "Unstack everything.",
        WRONG,
        "step 2, (pick-up b)",
        "(clear b) (holding a) (on-table b)",
    ):
        assert part in told
    assert "I give up." not in told
    assert "solved in round 2" in cli("reason", *FILES, "--strategy", "advice.md", *server.options)
    assert len(server.calls) == 3


def test_repetition_asks_the_same_again_up_to_four_times(cli, scripted):
    server = scripted(WRONG)
    assert "not solved in 5" in cli("reason", *FILES, "--correction", "repeat", *server.options, code=1)
    assert len({call.prompt for call in server.calls}) == 1
    assert len({call.body["seed"] for call in server.calls}) == 5


def test_the_valid_prefix_is_kept(cli, scripted):
    server = scripted(WRONG, "(put-down a)\n(stack b a)", "(stack a b)", "(pick-up b)\n(stack b a)")
    found = cli("solve", *FILES, "--correction", "prefix", *server.options, "--json")
    assert found["plan"] == RIGHT.split("\n")
    assert "(holding a)" in server.calls[1].prompt
    assert "step 1, (stack a b)" in server.calls[3].prompt


def test_solve_with_a_model_that_fails(cli, scripted):
    assert "may still exist" in cli("solve", *FILES, "--rounds", 1, *scripted(WRONG).options, code=1)
    assert "401" in cli("solve", *FILES, "--seed", 1, *scripted(fault(401)).options, code=3)
    assert "--optimal" in cli("solve", *FILES, "--optimal", *scripted(RIGHT).options, code=2)


def test_an_answer_key_is_used_only_in_a_benchmark_and_said_to_be(cli, scripted, write_rows):
    questions = write_rows("q.jsonl", {"question": "Six sevens?", "answer": 42})
    server = scripted("Answer: 41\x1b[2J", "Answer: 42")
    plain = cli("reason", questions, *server.options)
    assert "q-1: unchecked: 41" in plain
    assert ("\x1b" not in plain, "key was used" not in plain, len(server.calls)) == (True, True, 1)
    measured = cli("reason", questions, "--benchmark", *server.options)
    assert "0, 100, 100" in measured
    assert "key was used" in measured
    assert "42" not in server.calls[1].prompt


def test_where_a_reply_was_cut_off_is_not_its_answer(cli, scripted, write_rows):
    server = scripted(completion("First take 6", "length"), completion("Answer: 42\nBecause", "length"))
    assert "unchecked: 42" in cli(
        "reason", write_rows("q.jsonl", {"question": "Six sevens?"}), *server.options
    )
    assert "cut off" in server.calls[1].prompt


def test_the_best_of_several_strategies_is_kept_and_pays_for_itself(cli, scripted):
    drafts = iter(["Guess.", "Clear the way first.", "Hope."])

    def script(call):
        if call.body["model"] == "strong":
            assert RIGHT in call.prompt
            assert "Likely mistakes" in call.prompt
            return completion(next(drafts), usage=(0, 1000))
        helped = "Clear the way" in call.prompt or "That attempt failed" in call.prompt
        return completion(RIGHT if helped else WRONG, usage=(0, 100))

    where = ("--base-url", scripted(script).url)
    write = ("strategy", *FILES, "p.pddl", "--model", "strong", "--solver", "weak", "--candidates", 3, *where)
    assert "Clear the way first." in cli(*write, "--out", "s.md")
    answer = ("reason", *FILES, "--strategy", "s.md", "--compare", "--model", "weak", *where)
    assert "give a --price" in cli(*answer)
    compared = cli(*answer, "--price", "weak", 0, 10_000, "--price", "strong", 0, 50_000, "--json")
    assert [run["tally"]["cost_per_solved"] for run in compared["runs"]] == [2, 1]
    assert compared["payback"] == {"outlay": 3 * 50 + 3 * 1, "questions": 153}
    assert "exists already" in cli(*write, "--out", "advice.md", code=2)
    assert Path("advice.md").read_text(encoding="utf-8") == "Unstack everything."


def test_an_empty_strategy_is_a_failure(cli, scripted):
    assert "no strategy came back" in cli("strategy", *FILES, *scripted("").options, code=3)


def test_the_published_runs_come_out_of_our_code(suites):
    suite = Suite(suites / "gap")
    assert suite.agreement(raw=False) == 1320
    assert suite.agreement(raw=True) >= 1295
    tallies = {run.label: run.tally for run in suite.replay("main", raw=False).runs}
    plain = tallies["o1-mini no_strategy feedback"]
    assert (plain.percent_by_round, plain.tokens.reasoning) == ([30, 40, 54, 66, 68], 1_006_272)
