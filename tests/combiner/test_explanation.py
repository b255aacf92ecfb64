import sys

import pytest

from planners.diagnosis.obstacles import Obstacle
from schema_forge.combiner.explanation import UNKNOWN, explain
from schema_forge.task.values import Task
from tests.combiner.worlds import action, domain_of, problem_of
from tests.pddl.blocked import CLOSING, HOIST, POST, ROOF, WIRING, cargo
from tests.pddl.tasks import parsed

HOUSE = domain_of(
    "(in ?room) (door ?from ?to) (locked ?room) (key) (coin) (cake) (tea)",
    action("go", "(in ?a) (door ?a ?b) (not (locked ?b))", "(in ?b) (not (in ?a))", "?a ?b"),
    action("unlock", "(key)", "(not (locked ?room))", "?room"),
    action("buy-cake", "(coin)", "(cake) (not (coin))"),
    action("buy-tea", "(coin)", "(tea) (not (coin))"),
)
DOORS = "(in hall) (door hall den) (door den hall) (door den loft) (door loft den)"


def why(init, goal):
    return explain(HOUSE, problem_of(HOUSE, f"{DOORS} {init}", goal, "hall den loft"))


def test_a_goal_out_of_reach_is_traced_to_its_cause():
    found = why("(locked den) (coin)", "(cake) (in loft)")
    assert found.goal == ("(in loft)",)
    assert found.message.splitlines() == [
        "The goal needs (in loft), which no sequence of actions brings about.",
        "(in loft) depends on (in den).",
        "(go hall den) would give (in den), but it needs (not (locked den)).",
        "(unlock den) would give (not (locked den)), but it needs (key).",
        "(key) does not hold at the start, and no action gives it.",
    ]


def test_a_goal_that_no_action_gives_is_named():
    assert why("", "(key)").obstacles == (Obstacle("(key)"),)


def test_goals_that_compete_are_named_with_the_step_that_spoils_one():
    found = why("(coin)", "(in den) (cake) (tea)")
    assert found.goal == ("(cake)", "(tea)")
    assert "(buy-cake) undoes (coin), which (buy-tea) still needs." in found.message


def test_a_problem_with_a_plan_gets_no_invented_cause():
    found = why("(coin)", "(cake)")
    assert (found.goal, found.obstacles) == ((), ())


needs_kairos = pytest.mark.skipif(sys.platform != "linux", reason="Kairos has wheels for Linux only")


@needs_kairos
@pytest.mark.parametrize(
    ("task", "goal", "said"),
    [
        ((HOIST, cargo(rating=5)), ["(aboard iron)"], ["(weight iron) is 8 and (rating) is 5"]),
        (
            (HOIST, cargo(charge=4)),
            ["(aboard tea)", "(aboard iron)", "(aboard salt)"],
            ["needs (>= (charge) 2), but (charge) is 0", "(plug) needs (cabled)"],
        ),
        ((POST, CLOSING), ["(sent)"], ["deadline", "(not (open)) at time 22"]),
        ((WIRING, ROOF), ["(signed roof)"], ["(mend roof) needs (not (live roof))", "from (solar roof)"]),
    ],
    ids=["capacity", "resource", "deadline", "derived"],
)
def test_the_limit_that_blocks_a_task_is_named(task, goal, said):
    explanation = explain(*parsed(*task))
    assert list(explanation.goal) == goal
    assert [each for each in said if each not in explanation.message] == []


@needs_kairos
def test_two_limits_that_each_block_the_way_are_found_together():
    domain, problem = parsed(HOIST, cargo(rating=0, charge=0))
    assert "Numeric conditions are in the way" in explain(domain, problem).message


@needs_kairos
def test_a_limit_is_told_in_the_users_words_and_never_made_up():
    domain, problem = parsed(HOIST, cargo(rating=5))
    task = Task(vocabulary=domain, actions={}, meanings={"rating": "the tonnes that the hook can bear"})
    assert "(rating): the tonnes that the hook can bear" in explain(domain, problem, task).message
    assert explain(*parsed(HOIST, cargo()), task) is UNKNOWN
