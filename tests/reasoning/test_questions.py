import json
import math
import re

import pytest

from planners.errors import InputError
from schema_forge.combiner.planning import find_plan
from schema_forge.examples import FOLDER
from schema_forge.reasoning.generators import generate
from schema_forge.reasoning.kinds.game24 import Game24Question
from schema_forge.reasoning.kinds.keyed import KeyedQuestion
from schema_forge.reasoning.loading import load_questions
from schema_forge.support.storage import write_new_files


@pytest.mark.parametrize(
    ("key", "reply", "correct"),
    [
        ("6*Y - 12*X", "Answer: 6Y - 12X days", True),
        ("6*Y - 12*X", "**Answer:** **6(Y \u2212 2X)** days, which is 2 periods earlier.", True),
        ("6*Y - 12*X", "**Final Answer:**\n\\[\nt = 6Y - 12X \\text{ days}\n\\]", True),
        ("6*Y - 12*X", "So \\(\\boxed{\\frac{12Y - 24X}{2}}\\) days.\nHope this helps!", True),
        ("6*Y - 12*X", "To cover 1/4 of the city, it takes $6Y-12X$ days.", True),
        ("6*Y - 12*X", "Answer: 6Y - 12X\nNo, wait.\nAnswer: 6Y - 6X", False),
        ("6*Y - 12*X", "<think>Answer: 6Y - 12X</think>Answer: 1.5Y", False),
        ("x**2 - 1", "Answer: (x - 1)*(x + 1)", True),
        ("3/4", "The answer is 0.75.", True),
        ("1200", "Answer: $1,200", True),
        ("16807", "Answer: 7 to the power of 5 is 16807.", True),
        ("5", "Answer: 5\nWe checked it, and the answer is correct.", True),
        ("5", "The answer is right.\n\nSo it takes **5 days**.", True),
        ("5", "Answer: Subtract the part (p) from the whole (w).\n9 - 4 = 5\nThat leaves 5 pens.", True),
        ("x + y", "Answer: simply x + y\nThat took 2 steps.", True),
        ("5", "Answer: about 6\nI first thought of 5", False),
        ("5", "Answer: -5", False),
        ("5", "Answer: 5 or 6", False),
        ("5", "Answer: 5!", False),
        ("5", "Answer: " + "(" * 5000, False),
        ("5", "", False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_maths_is_compared_by_value(key, reply, correct):
    assert KeyedQuestion("q", "?", key, is_maths=True).check(reply).correct is correct


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("Answer: The tank holds 1/4 of its load after **9 hours**.", "9"),
        ("**State the answer:**\n - It holds 1/4 of its load at 9 hours.", "9"),
        ("Answer: It holds that much after 12 hours.", "12"),
        ("Answer: 12 hours less 3 minutes", "12"),
        ("Answer: The time is 12 hours and not 9", "12"),
    ],
)
def test_a_sentence_that_repeats_the_question_is_read_for_what_it_adds(reply, answer):
    question = "A tank is full after 12 hours. When does it hold 1/4 of its load?"
    assert KeyedQuestion("q", question, is_maths=True).check(reply).answer == answer


@pytest.mark.parametrize(
    ("key", "reply", "correct"),
    [
        ("Nile", "Answer: **The nile**.", True),
        ("Nile", "Answer: not the Nile", False),
        ("C", "Answer: C++", False),
    ],
)
def test_text_is_compared_by_its_words(key, reply, correct):
    check = KeyedQuestion("q", "?", key).check(reply)
    assert check.correct is correct


@pytest.mark.parametrize(
    ("answer", "feedback"),
    [
        ("8 / (3 - 8/3) = 24", ""),
        ("24 = 8 \u00f7 [3 \u2212 \\frac{8}{3}]", ""),
        ("8 x 3", "It uses 3, 8, not"),
        ("8 + 8 + 3 + 3", "is 22, not 24"),
        ("8 / (3 - 3) + 8", "divides by zero"),
        ("8 ** 8 ** 3 ** 3", "not made of"),
        ("-" * 400 + "(" * 90 + "8", "not made of"),
        ("impossible", "No answer"),
    ],
    ids=range(8),
)
def test_the_game_of_24_is_computed_exactly(answer, feedback):
    check = Game24Question("q", (3, 3, 8, 8)).check(f"Answer: {answer}")
    assert check.correct is (not feedback)
    assert feedback in check.feedback


def test_an_action_is_compared_with_its_reference_only_in_a_benchmark():
    sail = "(:action sail :parameters (?a ?b - port) :precondition (docked ?a) :effect (docked ?b))"
    keyed, keyless = (load_questions([FOLDER / "ferry"], with_keys)[0] for with_keys in (True, False))
    right = (FOLDER / "ferry" / "reference" / "domain.pddl").read_text(encoding="utf-8")
    assert [keyed.check(reply).correct for reply in (right, sail, "No.")] == [True, False, False]
    assert [keyless.check(reply).correct for reply in (right, sail, "No.")] == [None, None, False]


def load_rows(tmp_path, *rows, with_keys=True):
    (tmp_path / "q.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return load_questions([tmp_path / "q.jsonl"], with_keys)


def test_the_kind_of_a_row_follows_from_its_answer(tmp_path):
    answers = [0, 2.5, "6*Y - 12*X", "Paris", "2024-01-02", "10:30", "Apollo 11", "H2O", True]
    questions = load_rows(tmp_path, *({"question": "?", "answer": answer} for answer in answers))
    assert [question.is_maths for question in questions] == [True] * 3 + [False] * 6
    assert all(
        question.check(f"Answer: {key}").correct for question, key in zip(questions, answers, strict=True)
    )


def test_no_key_is_loaded_outside_a_benchmark(tmp_path):
    (question,) = load_rows(tmp_path, {"question": "?", "answer": 4}, with_keys=False)
    assert (question.uses_key, question.check("Answer: 5").correct) == (False, None)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"prompt": "?"}, 'q.jsonl:1: .*"question"'),
        ({"question": "?"}, 'no "answer"'),
        ({"numbers": [1]}, "length"),
    ],
)
def test_a_bad_row(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        load_rows(tmp_path, row)


def generated(folder, kind, count, size):
    write_new_files({folder / name: text.encode() for name, text in generate(kind, count, size).items()})
    return load_questions([folder], with_keys=True)


@pytest.mark.parametrize("kind", ["blocksworld", "crt", "game24"])
def test_generators_are_seeded_and_never_repeat(tmp_path, kind):
    assert generate(kind, 5, seed=1) == generate(kind, 5, seed=1) != generate(kind, 5, seed=2)
    assert len({question.text for question in generated(tmp_path, kind, 12, 3)}) == 12


def test_generated_towers_need_a_plan_and_have_one(tmp_path):
    for question in generated(tmp_path, "blocksworld", 6, 4):
        plan = find_plan(question.domain, question.problem).plan
        assert plan
        assert question.check("\n".join(map(str, plan))).correct


def test_generated_growth_has_the_right_key(tmp_path):
    for question in generated(tmp_path, "crt", 30, 3):
        word, period, total, share = re.search(
            r"(\w+) in area.* (\d)X.* (\d)Y.*1/(\d+)", question.text
        ).groups()
        periods = round(
            math.log(int(share), {"doubles": 2, "triples": 3, "quadruples": 4, "fivefold": 5}[word])
        )
        assert question.check(f"Answer: {total}Y - {periods}({period}X)").correct


def test_asking_for_more_questions_than_exist():
    with pytest.raises(InputError, match="only 4 different"):
        generate("blocksworld", 5, size=2)
