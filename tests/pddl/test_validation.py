import pytest

from planners.pddl.plans import parse_plan
from planners.pddl.values import Atom, Not
from planners.validation import validate
from tests.pddl.tasks import DETOUR, DOMAIN, PROBLEM, STEPS, TOLLS, parsed


def test_a_valid_plan_has_its_states_and_cost():
    domain, problem = parsed()
    verdict = validate(domain, problem, STEPS)
    assert (verdict.valid, verdict.cost, verdict.states[0]) == (True, 3, problem.init)
    assert sorted(map(str, verdict.states[3])) == ["(at box hull)", "(at red hull)", "(road ayr hull)"]


def test_the_first_failing_step_and_all_that_it_misses():
    failure = validate(*parsed(), (STEPS[0], *STEPS)).failure
    assert (failure.index, failure.step) == (1, STEPS[0])
    assert failure.missing == (Atom("at", ("box", "ayr")), Not(Atom("full", ("red",))))


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        ("", "the goal is not reached after 0 steps: it needs (at box hull)"),
        ("(drvie red ayr hull)", "there is no action drvie; write drive"),
        ("(drive red ayr)", "takes 3 arguments, not 2"),
        ("(drive red ayr hul)", "there is no object hul; write hull"),
        ("(drive box ayr hull)", "?v must have the type van, but box has parcel"),
    ],
)
def test_why_a_plan_fails(plan, said):
    assert said in validate(*parsed(), parse_plan(plan)).failure.message


def test_the_add_wins():
    task = parsed(DOMAIN, PROBLEM.replace("(road", "(road ayr ayr) (road"))
    assert validate(*task, parse_plan("(drive red ayr ayr)") + STEPS).valid


def test_a_false_forall_is_shown_by_its_instances():
    task = parsed(DOMAIN, PROBLEM.replace("(at box hull)", "(forall (?x - thing) (at ?x hull))"))
    assert validate(*task, STEPS[:2]).failure.missing == (Atom("at", ("box", "hull")),)


def test_costs():
    assert validate(*parsed(TOLLS, DETOUR), parse_plan("(go a c)")).cost == 9
    unpriced = parsed(TOLLS, DETOUR.replace("(= (toll a c) 9)", ""))
    assert "(toll a c), no value" in validate(*unpriced, parse_plan("(go a c)")).failure.message


def test_many_quantified_variables_are_not_tried_in_every_combination():
    towns = " ".join(f"t{i}" for i in range(40))
    route = "(exists (?a ?b ?c ?d ?e ?f - town) (and (road ?a ?b) (road ?b ?c) (road ?d ?e) (road ?e ?f)))"
    problem = PROBLEM.replace("ayr hull - town", f"ayr hull {towns} - town").replace("(at box hull)", route)
    assert not validate(*parsed(DOMAIN, problem), ()).valid
