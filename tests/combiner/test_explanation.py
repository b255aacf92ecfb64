from planners.diagnosis.obstacles import Obstacle
from schema_forge.combiner.explanation import explain
from tests.combiner.worlds import action, domain_of, problem_of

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
