from dataclasses import replace

import pytest

from planners import validation
from planners.errors import InputError
from planners.grounding import grounder
from planners.partial_steps import complete_plan
from planners.pddl.dynamics import dynamics_of
from planners.pddl.formulas import connected_components
from planners.pddl.reader import parse_domain, parse_problem
from planners.pddl.requirements import CLASSICAL, Feature, features_of
from planners.pddl.values import Domain, Step
from planners.search.portfolio import quick_plan
from planners.solving import Command

DOMAIN = parse_domain("""(define (domain trail) (:predicates (at ?a) (path ?a ?b) (open ?a ?b))
  (:action hike :parameters (?a ?b) :precondition (and (at ?a) (path ?a ?b) (open ?a ?b))
   :effect (and (at ?b) (not (at ?a)))))""")
PROBLEM = parse_problem(
    """(define (problem p) (:domain trail) (:objects hut lake peak)
    (:init (at hut) (path hut lake) (path hut peak) (path lake peak) (open hut lake) (open lake peak))
    (:goal (and (at peak) (not (at hut)))))""",
    DOMAIN,
)
NO_NEGATION = CLASSICAL - {Feature.NEGATION}


def test_features_come_from_the_domain_and_the_goal():
    assert features_of(DOMAIN) == {Feature.STRIPS}
    assert features_of(DOMAIN, PROBLEM) == {Feature.STRIPS, Feature.NEGATION}


@pytest.mark.parametrize(
    ("owner", "attribute", "stage", "run"),
    [
        (validation, "SUPPORTED", "the validator", lambda: validation.validate(DOMAIN, PROBLEM, ())),
        (Command, "supported", "mine", lambda: Command(("mine",)).solve(DOMAIN, PROBLEM)),
    ],
)
def test_a_stage_refuses_a_feature_that_it_does_not_declare(monkeypatch, owner, attribute, stage, run):
    monkeypatch.setattr(owner, attribute, NO_NEGATION)
    with pytest.raises(InputError, match=f"{stage} does not support :negative-preconditions"):
        run()


def test_the_built_in_search_gives_up_on_a_feature_that_it_does_not_declare(monkeypatch):
    monkeypatch.setattr(grounder, "SUPPORTED", NO_NEGATION)
    assert (
        quick_plan(DOMAIN, PROBLEM).reason == "the built-in search does not support :negative-preconditions"
    )


def test_a_predicate_that_is_not_basic_is_neither_static_nor_pruned(monkeypatch):
    def steps():
        return grounder.Grounder.of(DOMAIN, PROBLEM).ground(0).size

    assert dynamics_of(DOMAIN, DOMAIN.actions.values()).static == {"=", "path", "open"}
    assert steps() == 2
    monkeypatch.setattr(Domain, "basic_predicates", {"at", "path"})
    assert dynamics_of(DOMAIN, DOMAIN.actions.values()).static == {"=", "path"}
    assert steps() == 3
    shut = replace(PROBLEM, init=PROBLEM.init.changed(deletes=[f for f in PROBLEM.init if "open" in str(f)]))
    assert grounder.Grounder.of(DOMAIN, shut).ground(0).size == 3


def test_partial_steps_are_completed_to_a_valid_plan():
    hike = DOMAIN.actions["hike"]
    plan = complete_plan([(hike, {}), (hike, {"?b": "peak"})], DOMAIN, PROBLEM)
    assert plan == (Step("hike", ("hut", "lake")), Step("hike", ("lake", "peak")))
    assert complete_plan([(hike, {"?b": "peak"})], DOMAIN, PROBLEM) is None


def test_components_follow_chains_of_shared_variables():
    assert connected_components(["ab", "x", "", "cd", "bc"], set) == [["x"], [""], ["ab", "cd", "bc"]]
