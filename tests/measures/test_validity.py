import random
from itertools import permutations, product

import pytest

from planners.pddl.literals import Literal, Role, action_from
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_action, parse_domain, parse_problem
from planners.pddl.values import Action, And, Atom, Domain, Problem, State, Step, TypedName
from planners.validation import validate
from schema_forge.measures import action_f1, domain_f1, valid_in_reference

ROOMS = parse_domain("""
(define (domain rooms) (:requirements :typing) (:types room key)
  (:predicates (at ?r - room) (door ?a ?b - room) (lies ?k - key ?r - room) (has ?k - key))
  (:action go :parameters (?from ?to - room)
    :precondition (and (at ?from) (door ?from ?to)) :effect (and (at ?to) (not (at ?from))))
  (:action take :parameters (?k - key ?r - room)
    :precondition (and (at ?r) (lies ?k ?r)) :effect (and (has ?k) (not (lies ?k ?r)))))""")
ERRAND = parse_problem(
    """(define (problem errand) (:domain rooms) (:objects a b c - room gold iron - key)
    (:init (at a) (door a b) (door b c) (lies gold c) (lies iron c)) (:goal (has gold)))""",
    ROOMS,
)


def domain_for(plan):
    """Actions with as many parameters as the steps have, and no hint of what they mean."""
    lists = {step.action: [TypedName(f"?v{index}") for index in range(len(step.args))] for step in plan}
    return Domain("any", actions={name: Action(name, tuple(names)) for name, names in lists.items()})


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("(go a b) (go b c) (take gold c)", True),
        ("(go b a) (go c b) (take c gold)", True),
        ("(go a b) (go c b) (take gold c)", False),  # one matching for the whole plan
        ("(go iron a b) (go gold b c) (take gold c c)", True),
        ("(go b) (go c) (take gold)", True),
        ("(go b) (go c) (take c)", False),  # either key could be meant
        ("(go a b) (go b c) (take iron c)", False),
        ("(go a b) (take gold c)", False),
        ("(fly c) (take gold c)", False),
        ("", False),
    ],
)
def test_plans_with_their_own_parameter_lists(text, valid):
    plan = parse_plan(text.replace(") (", ")\n("))
    assert valid_in_reference(plan, domain_for(plan), ROOMS, ERRAND) is valid


def valid_by_trying_everything(plan, reference, problem):
    def matchings(name, own):
        theirs = len(reference.actions[name].parameters)
        if own <= theirs:
            return [dict(zip(order, range(own), strict=True)) for order in permutations(range(theirs), own)]
        return [dict(enumerate(order)) for order in permutations(range(own), theirs)]

    def works(chosen):
        state = problem.init
        for step in plan:
            places = range(len(reference.actions[step.action].parameters))
            given = chosen[step.action]
            values = [[step.args[given[place]]] if place in given else problem.objects for place in places]
            here = Problem("here", problem.objects, state, And())
            verdicts = [validate(reference, here, (Step(step.action, args),)) for args in product(*values)]
            outcomes = {verdict.states[-1] for verdict in verdicts if verdict.valid}
            if len(outcomes) != 1:
                return False
            (state,) = outcomes
        return problem.goal in state

    sizes = {step.action: len(step.args) for step in plan}
    options = [matchings(name, size) for name, size in sizes.items()]
    return any(works(dict(zip(sizes, chosen, strict=True))) for chosen in product(*options))


def random_case(rng):
    def atom(terms):
        name, arity = rng.choice([("p", 1), ("q", 1), ("r", 2)])
        return Atom(name, tuple(rng.choices(terms, k=arity)))

    def action(name):
        names = ["?x", "?y", "?z"][: rng.randint(1, 3)]
        roles = [Role.ADDS, *rng.choices(list(Role), [3, 1, 2, 1], k=rng.randint(0, 3))]
        return action_from(name, map(TypedName, names), [Literal(role, atom(names)) for role in roles])

    objects = ["a", "b", "c"]
    predicates = {"p": (TypedName("?x"),), "q": (TypedName("?x"),), "r": (TypedName("?x"), TypedName("?y"))}
    reference = Domain("random", predicates=predicates, actions={name: action(name) for name in "fg"})
    init = frozenset(atom(objects) for _ in range(8))
    sizes = {name: rng.randint(1, 3) for name in "fg"}
    plan = tuple(Step(name, tuple(rng.choices(objects, k=sizes[name]))) for name in rng.choices("fg", k=3))
    return plan, reference, Problem("random", dict.fromkeys(objects, "object"), State(init), atom(objects))


def test_validity_equals_trying_every_matching():
    verdicts = []
    for seed in range(400):
        plan, reference, problem = random_case(random.Random(seed))
        verdicts.append(valid_in_reference(plan, domain_for(plan), reference, problem))
        assert verdicts[-1] == valid_by_trying_everything(plan, reference, problem), seed
    assert 40 < sum(verdicts) < 360


@pytest.mark.parametrize("reachable", [True, False])
def test_long_parameter_lists_are_not_permuted(reachable):
    names, objects = [f"?v{index}" for index in range(12)], [f"o{index}" for index in range(13)]
    needs = [Literal(Role.NEEDS, Atom("has", (name,))) for name in names]
    build = action_from("build", map(TypedName, names), [*needs, Literal(Role.ADDS, Atom("built"))])
    reference = Domain("kit", actions={"build": build})
    init = frozenset(Atom("has", (name,)) for name in objects)
    problem = Problem(
        "kit", dict.fromkeys(objects, "object"), State(init), Atom("built" if reachable else "sold")
    )
    plan = (Step("build", tuple(objects)),)
    assert valid_in_reference(plan, domain_for(plan), reference, problem) is reachable


def test_f1_ignores_names_and_order_and_counts_roles():
    right = ROOMS.actions["go"]
    renamed = "(:action go :parameters (?to ?from) :precondition (and (door ?to ?from) (at ?to)) :effect {})"
    assert action_f1(parse_action(renamed.format("(and (not (at ?to)) (at ?from))")), right) == 1
    assert action_f1(parse_action(renamed.format("(at ?from)")), right) == pytest.approx(6 / 7)
    assert action_f1(parse_action(renamed.format("(not (at ?from))")), right) == pytest.approx(4 / 7)


def test_an_unmatched_variable_does_not_hit_its_namesake():
    right = parse_action(
        "(:action a :parameters (?x) :precondition (and (p ?x) (q ?x) (r ?x)) :effect (and))"
    )
    own = parse_action(
        "(:action a :parameters (?x ?y) :precondition (and (p ?y) (q ?y) (r ?x)) :effect (and))"
    )
    assert action_f1(own, right) == pytest.approx(2 / 3)


def test_a_missing_action_counts_nothing():
    assert domain_f1(Domain("half", actions={"go": ROOMS.actions["go"]}), ROOMS) == 0.5
