"""Parts that depend on each other are decided together, with the problems as evidence."""

from dataclasses import replace
from itertools import cycle

import pytest

from encoder_training.corpus.loading import load_corpus
from planners.pddl.writer import write_action
from schema_forge.llm.replies import Reply
from schema_forge.pipeline import forge, study
from tests.core.test_method import SYMBOLIC, replies

LIFT = """\
types: [floor]
predicates: [(at ?f - floor), (over ?a ?b - floor), (under ?a ?b - floor), (near ?a ?b - floor),
  (lit ?f - floor), (unlit ?f - floor), (safe ?f - floor), (cabled ?a ?b - floor)]
actions: [rise]
problems: p.pddl
"""
SHAFT = """(define (problem p) (:domain d) (:objects a b c d - floor)
  (:init (at a) (over b a) (over c b) (over d c) (under a b) (under b c) (under c d)
    (near a b) (near b a) (near b c) (near c b) (near c d) (near d c) (lit b) (lit c) (lit d) (unlit a)
    (safe c) (safe b) (safe d) (safe a))
  (:goal (at d)))"""


@pytest.fixture
def lift(task_from):
    return task_from(LIFT, **{"p.pddl": SHAFT})


def rises(*conditions):
    text = """(:action rise :parameters (?from ?to - floor) :precondition (and (at ?from) {})
      :effect (and (at ?to) (not (at ?from))))"""
    return replies(*map(text.format, conditions))


def needs(task, given):
    belief = study(task, given, SYMBOLIC).beliefs["rise"]
    return {str(part) for part in belief.likely if part.role.is_condition} - {"needs (at ?from)"}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("(over ?to ?from)", "(under ?from ?to)"),
        ("(near ?to ?from)", "(near ?from ?to)"),
        ("(lit ?to)", "(not (unlit ?to))"),
    ],
)
def test_conditions_that_mean_the_same_pool_their_votes(lift, one, other):
    assert needs(lift, rises(*[one, other] * 3, *[""] * 6)) == {f"needs {one}"}


def test_two_forms_that_cannot_hold_together_are_not_both_taken(lift):
    given = rises(*["(over ?to ?from)"] * 5, *["(over ?from ?to)"] * 4, "(near ?from ?to)")
    assert needs(lift, given) == {"needs (over ?to ?from)"}


def test_an_action_is_never_more_lenient_than_every_reply(lift):
    assert (
        len(needs(lift, rises(*["(over ?to ?from)", "(near ?from ?to)", "(lit ?to)", "(safe ?to)"] * 5))) == 1
    )


def test_a_fact_that_never_holds_goes_first_but_only_for_a_plan_that_must_exist(lift):
    given = rises(*["(cabled ?from ?to) (over ?to ?from)"] * 10)
    assert not forge(lift, given, SYMBOLIC).plans
    assert len(forge(lift, given, replace(SYMBOLIC, assume_solvable=True)).plans["p"].steps) == 3


def test_a_problem_may_state_types_as_facts(task_from):
    task = task_from(
        "types: [floor]\npredicates: [(at ?f), (floor ?f)]\nactions: [rise]\nproblems: p.pddl",
        **{
            "p.pddl": """(define (problem p) (:domain d) (:objects a b roof)
              (:init (at a) (floor a) (floor b)) (:goal (at b)))"""
        },
    )
    assert forge(task, rises(""), SYMBOLIC).plans
    assert "needs (floor ?to)" in needs(task, rises(""))


def test_a_plan_that_skips_the_action_meant_for_its_goal_is_suspect(task_from):
    task = task_from(
        "types: {item: object, loaf: item}\npredicates: [(has ?i - item), (hot)]\n"
        "actions: [take, bake]\nproblems: p.pddl",
        **{"p.pddl": "(define (problem p) (:domain d) (:objects rye - loaf) (:init) (:goal (has rye)))"},
    )
    take = "(:action take :parameters (?i - item) :effect (has ?i))"
    bake = "(:action bake :parameters (?l - loaf) :precondition (hot) :effect (has ?l))"
    plan = forge(task, replies(take, bake), SYMBOLIC).plans["p"]
    assert (plan.mark, "skips an action" in plan.rests_on) == ("doubtful", True)


def test_identical_correct_replies_come_out_unchanged():
    for copies, entry in zip(cycle([10, 1]), load_corpus()):
        given = [
            Reply(each.name, "m", n, write_action(each)) for each in entry.schemas for n in range(copies)
        ]
        for belief in study(entry.tasks[1], given, SYMBOLIC).beliefs.values():
            assert set(belief.likely) == set(belief.readings[0].parts), entry.domain.name
