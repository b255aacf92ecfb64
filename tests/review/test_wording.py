from dataclasses import replace

import pytest

from planners.pddl.reader import parse_action, parse_formula
from planners.pddl.values import Atom, Domain, Step, TypedName
from schema_forge.result.assumptions import assumption_of
from schema_forge.result.obstacles import remedies_in_words, why_in_words
from schema_forge.task.values import Task
from schema_forge.task.wording import fact_in_words, formula_in_words, step_in_words
from tests.review.worlds import PROBLEM, SCHEMAS, castle, run

CART, YARD, OTHER = TypedName("?c", "cart"), TypedName("?y", "yard"), TypedName("?z", "yard")


def task_with(name, meaning, *parameters):
    vocabulary = Domain("d", predicates={name: parameters}, functions={"load": (CART,), "limit": ()})
    return Task(vocabulary, {}, meanings={name: meaning, "load": "kg on the cart"}, spellings={"a": "Ann's"})


@pytest.mark.parametrize(
    ("name", "meaning", "parameters", "words", "negated"),
    [
        (
            "full",
            "This predicate indicates that the cart is full.",
            [CART],
            "Ann's is full",
            "Ann's is not full",
        ),
        ("full", "Is this cart full?", [CART], "Ann's is full", "Ann's is not full"),
        ("full", "NEW ----------", [CART], "Ann's is full", "Ann's is not full"),
        ("inside", "be in a place", [CART, YARD], "Ann's is in b", "Ann's is not in b"),
        ("full", "", [CART], "Ann's is full", "Ann's is not full"),
        ("rolls", "the cart can roll", [CART], "Ann's can roll", "Ann's cannot roll"),
        ("oily", "the oil can is full", [], "the oil can is full", "it is not true that the oil can is full"),
        ("has_wheels", "", [CART], "Ann's has wheels", "it is not true that Ann's has wheels"),
        ("cart-at", "", [CART, YARD], "Ann's is at b", "Ann's is not at b"),
        ("way", "yard 1 is next to yard 2", [YARD, OTHER], "Ann's is next to b", "Ann's is not next to b"),
        (
            "on",
            "True if ?K is in yard ?y, making it safe",
            [CART, YARD],
            "Ann's is in b",
            "Ann's is not in b",
        ),
        (
            "bare",
            "there is no hay on the cart",
            [CART],
            "there is no hay on Ann's",
            "there is some hay on Ann's",
        ),
        (
            "set",
            "the cart is oiled and dry",
            [CART],
            "Ann's is oiled and dry",
            "it is not true that Ann's is oiled and dry",
        ),
    ],
)
def test_meanings_come_as_people_write_them(name, meaning, parameters, words, negated):
    task, fact = task_with(name, meaning, *parameters), Atom(name, ("a", "b")[: len(parameters)])
    assert (fact_in_words(task, fact), fact_in_words(task, fact, holds=False)) == (words, negated)


def test_numbers_are_in_words():
    task = task_with("full", "", CART)
    condition = parse_formula("(not (<= (+ (load b) 2.5) (limit)))")
    assert formula_in_words(task, condition) == "the kg on b plus 2.5 is more than the limit"
    effect = parse_formula("(decrease (load b) (* 2 (- (limit) 1)))", effect=True)
    assert formula_in_words(task, effect) == "the kg on b goes down by 2 times (the limit minus 1)"


def test_a_step_says_where_it_goes():
    schema = parse_action(
        "(:action roll :parameters (?c - cart ?y ?z - yard) :precondition (and (at ?c ?y) (way ?y ?z))"
        " :effect (and (at ?c ?z) (not (at ?c ?y))))"
    )
    task, step = task_with("at", "", CART, YARD), Step("roll", ("a", "barn", "mill"))
    assert step_in_words(task, schema, step) == "roll: Ann's from barn to mill"
    assert step_in_words(task, replace(schema, effect=Atom("x"), precondition=Atom("x")), step) == (
        "roll: cart Ann's, yard barn, yard mill"
    )


def test_a_doubt_names_its_step_and_what_follows(tmp_path):
    climb = SCHEMAS["climb"].replace("(dark ?to)", "(dark ?to) (carries ?l)")
    castle(tmp_path, climb=climb.replace("room)", "room ?l - lamp)"))
    replies = tmp_path / "replies.jsonl"
    # One reply has `take` give nothing.
    replies.write_text(replies.read_text().replace("(and (carries ?l)", "(and", 1))
    result = run(tmp_path)
    plan = result.plans["night"]
    told = {
        str(assumption_of(result.task, result.domain, result.task.problems[0], plan.steps, each))
        for each in plan.doubts
    }
    assert (
        "Step 2 (take: torch in shed): we assumed that afterwards the guest carries torch. "
        "If not, step 4 fails." in told
    )


def test_no_plan_is_told_in_words_with_the_fact_that_the_start_lacks(tmp_path):
    castle(tmp_path)
    (tmp_path / "night.pddl").write_text(
        PROBLEM.format(lamp="").replace("(door hall attic)", ""), encoding="utf-8"
    )
    result = run(tmp_path)
    assert "(" not in "".join(why_in_words(result, "night"))
    (remedy, *_) = remedies_in_words(result, "night")
    assert remedy in ("a door leads from hall to attic", "a door leads from shed to attic")
