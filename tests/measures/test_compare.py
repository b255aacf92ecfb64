import json
import random
from dataclasses import replace
from itertools import product

import pytest

from planners.pddl.literals import Literal, Role, action_from, literals_of
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_domain, parse_problem
from planners.pddl.values import And, Atom, Domain, Problem, State, Step, TypedName
from planners.solving import FastDownward
from planners.validation import holds, validate
from schema_forge.measures.comparison import Agreement, check_plans, compare
from schema_forge.measures.divergence import divergence, original_plan
from schema_forge.measures.f1 import parameter_partners
from tests.measures.worlds import DROP, GREEDY_LIFT, LIFT, PROBLEM, REFERENCE, WALK, domain_text

RIGHT = parse_domain(REFERENCE)
TWO_CRATES = parse_problem(PROBLEM, RIGHT)


@pytest.fixture
def files(tmp_path):
    texts = {"domain": domain_text(WALK, GREEDY_LIFT, DROP), "reference": REFERENCE, "problem": PROBLEM}
    for name, text in texts.items():
        (tmp_path / f"{name}.pddl").write_text(text, encoding="utf-8")
    return [tmp_path / f"{name}.pddl" for name in texts]


def test_the_command_shows_the_literal_and_a_plan_that_exploits_it(forge, files):
    done = forge("compare", *files)
    assert done.returncode == 0
    assert "F1 0.970; 2 of 3 actions are exact." in done.stdout
    assert "missing  deletes (free)" in done.stdout
    assert "cannot be taken: it needs (free)" in done.stdout
    assert "Every plan of the reference works in the domain." in done.stdout


def test_json_gives_a_plan_that_works_in_the_domain(forge, files):
    report = json.loads(forge("compare", *files, "--json").stdout)
    (problem,) = report["problems"].values()
    plan = parse_plan("\n".join(problem["domain_plans"]["plan"]))
    assert validate(parse_domain(files[0].read_text(encoding="utf-8")), TWO_CRATES, plan).valid
    assert report["actions"]["lift"]["missing"] == ["deletes (free)"]


def test_a_file_that_is_no_domain_is_named(forge, files):
    done = forge("compare", files[2], files[1])
    assert done.returncode == 2
    assert "problem.pddl" in done.stderr


def test_a_difference_is_found_though_the_first_plan_works():
    no_doors = parse_domain(domain_text(WALK.replace("(door ?from ?to)", ""), LIFT, DROP))
    check = check_plans(no_doors, RIGHT, TWO_CRATES, FastDownward(optimal=True), 30)
    assert check.finding is Agreement.DIFFERS
    assert "door" in check.reason


def test_a_missing_action_and_parameters_that_only_one_side_has():
    brief = """(:action walk :parameters (?to - room) :precondition (and)
        :effect (and (forall (?r - room) (not (at ?r))) (at ?to)))"""
    found = compare(parse_domain(domain_text(brief, LIFT)), RIGHT, {"p": TWO_CRATES}, FastDownward(), 30)
    assert found.actions["drop"].notes == ("the domain has no such action",)
    assert found.problems["p"].domain_plans.finding is Agreement.NO_PLAN
    assert found.problems["p"].reference_plans.reason.endswith("there is no such action")
    walks = check_plans(parse_domain(domain_text(brief, LIFT, DROP)), RIGHT, TWO_CRATES, FastDownward(), 30)
    assert walks.finding is Agreement.DIFFERS


def test_a_predicate_may_have_two_arities():
    def with_lock(signature, atom):
        walk = WALK.replace("(door ?from ?to)", f"(door ?from ?to) (not {atom})")
        return parse_domain(
            domain_text(walk, LIFT, DROP).replace("(:predicates", f"(:predicates {signature}")
        )

    one, other = with_lock("(locked)", "(locked)"), with_lock("(locked ?r - room)", "(locked ?to)")
    assert check_plans(one, other, TWO_CRATES, FastDownward(), 30).finding is Agreement.AGREES


def test_what_f1_does_not_see_is_noted():
    either = WALK.replace("(and (at ?from) (door", "(or (at ?from) (door").replace("?to - room", "?to")
    text = domain_text(either, LIFT, DROP).replace(
        "(at ?r - room) (door ?a ?b - room)", "(at ?r) (door ?a ?b)"
    )
    walk = compare(parse_domain(text), RIGHT, {}, FastDownward(), 30).actions["walk"]
    assert walk.f1 == 1
    assert "?to has the type object, and room in the reference" in walk.notes
    assert "only the domain has (or (at ?from) (door ?from ?to))" in walk.notes


def reachable(domains, problem):
    """Every tuple of states, with a plan to it. A domain that refused a step has None."""

    def after(domain, state, step):
        verdict = state is not None and validate(domain, replace(problem, init=state, goal=And()), (step,))
        return verdict.states[-1] if verdict and verdict.valid else None

    steps = [
        Step(name, args)
        for name, action in domains[0].actions.items()
        for args in product(problem.objects, repeat=len(action.parameters))
    ]
    plans = {(problem.init,) * len(domains): ()}
    queue = list(plans)
    for states in queue:
        for step in steps:
            reached = tuple(after(domain, state, step) for domain, state in zip(domains, states, strict=True))
            if reached[0] is not None and reached not in plans:
                plans[reached] = (*plans[states], step)
                queue.append(reached)
    return plans


@pytest.mark.parametrize("seed", range(40))
def test_divergence_has_a_plan_exactly_when_the_domains_differ(seed):
    rng = random.Random(seed)
    variable = TypedName("?x")
    choices = [
        Literal(role, atom) for role in Role for atom in (Atom("p", ("?x",)), Atom("q", ("?x",)), Atom("r"))
    ]
    actions = {name: action_from(name, [variable], rng.sample(choices, 3)) for name in "fgh"}
    changed = action_from("f", [variable], sorted(literals_of(actions["f"]) ^ {rng.choice(choices)}))
    one = Domain("one", predicates={"p": (variable,), "q": (variable,), "r": ()}, actions=actions)
    other = replace(one, actions={**actions, "f": changed})
    problem = Problem(
        "p", {"a": "object", "b": "object"}, State(frozenset([Atom("q", ("a",))])), Atom("p", ("a",))
    )
    assert parameter_partners(changed, actions["f"], one) == {"?x": "?x"}

    differs = any(
        problem.goal in ours and problem.goal not in (theirs or ())
        for ours, theirs in reachable([one, other], problem)
    )
    both, apart = divergence(one, other, problem)
    plans = [
        plan for (state,), plan in reachable([both], apart).items() if holds(apart.goal, state, both, apart)
    ]

    assert bool(plans) == differs
    for plan in plans[:3]:
        assert validate(one, problem, original_plan(plan, one)).valid
        assert not validate(other, problem, original_plan(plan, one)).valid
