import json
import re
from pathlib import Path

import pytest

from schema_forge.examples import FOLDER
from schema_forge.llm.asker import Asker
from schema_forge.llm.choice import ModelChoice
from schema_forge.reasoning.approaches import across_trajectories, from_router
from schema_forge.reasoning.kinds.keyed import KeyedQuestion
from schema_forge.reasoning.procedures import Speaker
from schema_forge.reasoning.rounds import Solver, answer_all
from schema_forge.reasoning.search import Searched
from schema_forge.reasoning.trained import Card, TrainedPlanner, lesson
from schema_forge.reasoning.trajectories import ANALYSES, SELF_CHECK, TRAJECTORIES, WRITE_PROGRAM
from schema_forge.task.loading import load_task

PRODUCT = KeyedQuestion("q", "What is 6 times 7?", "42", is_maths=True)


def answer(server, method):
    (model,) = ModelChoice(("m",), server.url).models()
    return answer_all([PRODUCT], Solver(Speaker(model), method=method, rounds=0), Asker())[0].last


def test_there_are_twelve_and_the_shorter_come_first():
    assert [len(each.modules) for each in TRAJECTORIES.values()] == [1] * 2 + [2] * 6 + [3] * 4


def test_every_module_in_turn(scripted):
    server = scripted("Six sevens.", "1 / 0", "print(6 + 7)", "It adds: incorrect", "print(6 * 7)")
    last = answer(server, TRAJECTORIES["rewrite-program-check"])
    assert (last.correct, last.tokens.total) == (True, 5 * 120)
    assert "Six sevens." in server.calls[1].prompt
    assert "ZeroDivisionError" in server.calls[2].prompt
    assert "It printed: 13" in server.calls[3].prompt
    assert "It adds" in server.calls[4].prompt


def test_a_long_output_does_not_fill_the_next_prompt(scripted):
    server = scripted("print('7' * 50_000)", "correct")
    answer(server, TRAJECTORIES["program-check"])
    assert "777" in server.calls[1].prompt
    assert len(server.calls[1].prompt) < 2000


def test_a_self_check_that_passes_ends_the_attempt(scripted):
    server = scripted("Answer: 41", "Is it wrong? No, it is correct.")
    assert not answer(server, TRAJECTORIES["steps-check"]).correct
    assert len(server.calls) == 2


def specialist(call):
    """Multiplies only by program, names capitals only after rewriting, always greets, and never flies."""
    question = call.prompt.partition("\n")[0]
    if "why does that way suit it" in call.prompt:
        return "It fits."
    if SELF_CHECK in call.prompt or ANALYSES["decompose"] in call.prompt:
        return "correct"
    if ANALYSES["rewrite"] in call.prompt:
        return "Put plainly."
    found = "unsure"
    if "times" in question and WRITE_PROGRAM in call.prompt:
        return "print({} * {})".format(*re.findall(r"\d+", question))
    if "Greet" in question or ("capital" in question and "Put plainly." in call.prompt):
        found = "hello"
    return f"print('{found}')" if WRITE_PROGRAM in call.prompt else f"Answer: {found}"


def rows(numbers, countries):
    products = [{"question": f"What is {n} times 13?", "answer": n * 13} for n in numbers]
    return products + [{"question": f"Name the capital of {name}.", "answer": "hello"} for name in countries]


def test_search_then_route(cli, scripted, write_rows):
    others = [{"question": "Greet me.", "answer": "hello"}, {"question": "Fly.", "answer": "up"}]
    learning = write_rows("a.jsonl", *rows([2, 3, 4], ["Peru", "Chad", "Laos", "Cuba"]), *others)
    server = scripted(specialist)
    searched = cli("reason", "search", learning, "--samples", 1, *server.options, "--json")
    assert searched == {
        "questions": 9,
        "winners": {"rewrite-steps": 4, "program": 3},
        "used_answer_key": True,
    }
    first = json.loads(Path("searched.jsonl").read_text(encoding="utf-8").partition("\n")[0])
    assert sorted(first["trials"].values()) == [1] * 4 + [2] * 5 + [3] * 3
    assert (first["successes"]["program"], first["explanation"]) == (3, "It fits.")

    later = write_rows("b.jsonl", *rows([2, 9], ["Mali"]))
    fixed, router = cli("reason", "evaluate", later, *server.options, "--json")["runs"]
    assert (fixed["label"], fixed["tally"]["questions"]) == ("best fixed (rewrite-program)", 2)
    assert router["tally"]["solved_by_round"] == [2]
    assert "117" in cli("reason", later, "--router", "searched.jsonl", *server.options)


FOUND = Searched(
    "What is 2 times 3?", "program-check", {}, {}, "", "It computes.", "", "print(6 * 7)", "correct"
)


@pytest.mark.parametrize(
    ("kind", "script", "trajectory"),
    [
        ("external", [lesson(FOUND, "external")[1], "print(42)", "correct"], "program-check"),
        ("external", ["Trajectory: guess", "Answer: 42"], "steps"),
        ("internalised", [lesson(FOUND, "internalised")[1]], "program-check"),
    ],
)
def test_what_a_planner_is_taught_is_what_gets_read(scripted, kind, script, trajectory):
    server = scripted(*script)
    (model,) = ModelChoice(("planner",), server.url).models()
    last = answer(server, TrainedPlanner(Card(kind, "base", "steps"), model))
    assert (last.correct, last.trajectory, len(server.calls)) == (True, trajectory, len(script))
    assert server.calls[0].prompt == lesson(FOUND, kind)[0].replace(FOUND.question, PRODUCT.text)


def test_run_can_draw_across_trajectories_or_from_the_router(tmp_path, write_rows):
    assert len({across_trajectories()("sail", sample) for sample in range(12)}) == 12
    won = {"decompose-steps": 1}
    name = write_rows(
        "s.jsonl", {"question": "?", "trajectory": "decompose-steps", "successes": won, "trials": won}
    )
    assert from_router(load_task(FOLDER / "ferry"), tmp_path / name)("sail", 0).startswith("Answer in turn")
