"""The solver, the encoding, and what a repair concludes from an answer."""

import json
import random
from dataclasses import replace
from itertools import product

import pytest

from planners.pddl.literals import Literal, Role
from planners.pddl.reader import parse_domain, parse_formula, parse_problem
from planners.pddl.values import And, Atom, Step
from planners.semantics import World
from planners.validation import validate
from schema_forge.evidence.circuit import FALSE, TRUE, Circuit
from schema_forge.evidence.editing import with_variable
from schema_forge.evidence.encoding import Run
from schema_forge.evidence.maxsat import MaxSat
from schema_forge.evidence.telling import ENOUGH_STEPS, telling_examples
from schema_forge.evidence.traces import Trace, moves_of, parameter_names
from schema_forge.inference.beliefs import Belief, parts_of
from schema_forge.review.news import News
from schema_forge.review.obvious import is_obvious
from schema_forge.review.session import Review
from schema_forge.task.values import PlanExample
from tests.review.worlds import run

GARDEN = """\
name: garden
types: {hand: object, spot: object, thing: object, tint: object, pear: thing, ladder: thing, saw: thing}
predicates:
  (stands ?h - hand ?s - spot): the hand stands at the spot
  (path ?a - spot ?b - spot): a path leads from ?a to ?b
  (grows ?p - pear ?s - spot): the pear grows at the spot
  (lies ?t - thing ?s - spot): the thing lies at the spot
  (holds ?h - object ?t - object): ?h holds ?t
  (tinted ?p - pear ?t - tint): the pear is marked with the tint
  (washed ?p - pear): the pear is washed
actions:
  walk: Walk along a path.
  shake: Shake a pear from its tree.
  lift: Pick a thing up.
  wash: Wash a pear.
problems: [noon.pddl]
"""
NOON = """(define (problem noon) (:domain garden)
  (:objects ann - hand gate tree - spot bosc - pear steps - ladder red blue - tint)
  (:init (stands ann gate) (path gate tree) (path tree gate) (grows bosc tree) (lies steps gate)
         (tinted bosc red))
  (:goal (and (washed bosc) (tinted bosc red))))"""
ACTIONS = {
    "walk": "(?h - hand ?a ?b - spot) :precondition (and (stands ?h ?a) (path ?a ?b)) "
    ":effect (and (stands ?h ?b) (not (stands ?h ?a)))",
    "shake": "(?h - hand ?p - pear ?s - spot) :precondition (and (stands ?h ?s) (grows ?p ?s)) "
    ":effect (and (holds ?h ?p) (not (grows ?p ?s)))",
    "lift": "(?h - hand ?t - thing ?s - spot) :precondition (and (stands ?h ?s) (lies ?t ?s)) "
    ":effect (and (holds ?h ?t) (not (lies ?t ?s)))",
    "wash": "(?h - hand ?p - pear) :precondition (holds ?h ?p) :effect (washed ?p)",
}


def garden(folder, doubted=""):
    """One reply of four gives `wash` a further object, and the `doubted` condition on it."""
    (folder / "task.yaml").write_text(GARDEN, encoding="utf-8")
    (folder / "noon.pddl").write_text(NOON, encoding="utf-8")
    rows = []
    for (action, body), sample in product(ACTIONS.items(), range(4)):
        if doubted and (action, sample) == ("wash", 0):
            body = body.replace("pear)", f"pear ?x - {doubted})")
            body = body.replace("(holds ?h ?p)", "(and (holds ?h ?p) (holds ?h ?x))")
        text = f"(:action {action} :parameters {body})"
        rows.append({"action": action, "model": f"m{sample}", "sample": sample, "text": text})
    (folder / "replies.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    run(folder, folder / "out")
    return Review(folder / "out")


def actions(plan):
    return [step.action for step in plan.steps]


def rejected(step, because):
    return {"problem": "noon", "works": False, "step": step, "because": because}


@pytest.mark.parametrize("seed", range(30))
def test_the_solver_stays_optimal_as_its_formula_grows(seed):
    chance, solver, hard = random.Random(seed), MaxSat(), []
    weights = {variable: chance.randint(1, 9) for variable in range(1, 9)}
    for variable, weight in weights.items():
        solver.add_clause([-variable], weight=weight)
    for _ in range(8):
        hard.append([each * chance.choice([1, 1, 1, -1]) for each in chance.sample(list(weights), 3)])
        solver.add_clause(hard[-1])
        models = ({*each} for each in product(*([each, -each] for each in weights)))
        costs = [sum(weights.get(each, 0) for each in m) for m in models if all(m & {*c} for c in hard)]
        model = solver.optimum(float("inf"))
        assert sum(weights.get(each, 0) for each in model) == min(costs)


def garden_domain():
    schemas = " ".join(f"(:action {name} :parameters {body})" for name, body in ACTIONS.items())
    predicates = " ".join(line.split(":")[0] for line in GARDEN.splitlines() if line.startswith("  ("))
    types = "(:types pear ladder saw - thing hand spot thing tint)"
    domain = parse_domain(f"(define (domain garden) {types} (:predicates {predicates}) {schemas})")
    return domain, parse_problem(NOON, domain)


@pytest.mark.parametrize(
    "text",
    [
        "(exists (?t - thing) (holds ann ?t))",
        "(forall (?t - thing) (or (holds ann ?t) (exists (?s - spot) (grows ?t ?s))))",
        "(exists (?t - thing) (and (stands ann tree) (lies ?t gate)))",
        "(forall (?t - saw) (holds ann ?t))",
    ],
)
def test_a_quantifier_is_encoded_rightly_in_any_order_of_times(text):
    domain, problem = garden_domain()
    lines = ("lift ann steps gate", "walk ann gate tree", "shake ann bosc tree", "walk ann tree gate")
    plan = tuple(Step(action, tuple(args)) for action, *args in map(str.split, lines))
    beliefs = {name: Belief(name, domain, each.parameters) for name, each in domain.actions.items()}
    switches = {name: dict.fromkeys(parts_of(each), TRUE) for name, each in domain.actions.items()}
    trace = Trace(problem, moves_of(plan, parameter_names(domain.actions.values())), And(), True, "test")
    encoded, formula = Run(Circuit(), switches, beliefs, trace), parse_formula(text)
    states, world = validate(domain, problem, plan).states, World(domain, problem)
    for time in random.Random(0).choices(range(len(states)), k=30):
        assert encoded.holds(formula, {}, time) == (TRUE if world.holds(formula, states[time], {}) else FALSE)


def test_an_action_that_does_less_than_believed_may_prepare_another(tmp_path):
    review = garden(tmp_path)
    before = review.result
    assert actions(before.plans["noon"]) == ["walk", "shake", "wash"]
    after = review.answer(rejected(3, "(not (holds ann bosc))"))
    assert (
        'Our guess: "shake" does not make it true that the hand holds the pear.' in News(before, after).rules
    )
    result = review.answer({"problem": "noon", "solvable": True})
    assert actions(result.plans["noon"]) == ["walk", "shake", "lift", "wash"]
    assert result.domain.actions["lift"] == before.domain.actions["lift"]


def test_a_fact_may_be_wiped_by_a_step_that_does_not_name_all_its_objects(tmp_path):
    result = garden(tmp_path).answer(rejected("end", "(not (tinted bosc red))"))
    (rule,) = result.learned
    assert rule.included and "for every tint, the pear is not marked with that tint" in rule.words


def test_a_fact_that_nothing_can_change_stops_an_earlier_step(tmp_path):
    review = garden(tmp_path)
    plan = review.result.plans["noon"].steps
    result = review.answer(rejected(3, "(not (path gate tree))"))
    assert not validate(result.domain, result.task.problems[0], plan).valid


def test_words_find_a_fact_about_objects_that_the_step_does_not_name(tmp_path):
    review = garden(tmp_path)
    nearest = review.correction("the steps do not lie at the tree", "noon", 3).nearest[0]
    assert nearest.words == "steps does not lie at tree"
    wash = review.answer(nearest.answer).domain.actions["wash"]
    needs = {part.atom.predicate for part in parts_of(wash) if part.role.is_condition}
    assert needs == {"holds", "lies", "stands"}


def test_an_object_out_of_place_comes_after_sensible_reasons(tmp_path):
    words = [each.words for each in garden(tmp_path).correction("holds", "noon", 3).nearest]
    assert words.index("ann does not hold steps") < words.index("bosc does not hold ann")


def test_a_step_may_need_a_kind_of_object_that_the_problem_lacks(tmp_path):
    review = garden(tmp_path)
    (nearest, *_) = review.correction("it must also name some saw", "noon", 2).nearest
    assert nearest.words == "it must also name some saw, and there is none"
    assert "noon" in review.answer(nearest.answer).unsolved


def test_a_doubt_names_the_kind_of_object_that_it_is_about(tmp_path):
    review = garden(tmp_path, doubted="saw")
    assert "although there is no saw" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert 'Is "wash" possible only when the hand holds some saw?' in [q.text for q in review.questions()]


def test_a_brisk_review_leaves_the_alternatives_for_later(tmp_path):
    review = garden(tmp_path, doubted="ladder")
    review.is_brisk, ranks = True, len(review.result.solutions)
    answer = {"action": "walk", "condition": "(path ?b ?a)", "holds": False}
    assert len(review.answer(answer).solutions) == 1 < ranks
    assert len(review.complete().solutions) == ranks
    assert (tmp_path / "out/alternatives/2/domain.pddl").exists()


def test_a_doubt_that_only_repeats_an_effect_is_not_asked(tmp_path):
    result = garden(tmp_path).result
    lift, variable = with_variable(result.beliefs["lift"], "?saw", "saw")
    hand = lift.likeliest.parameters[0].name
    result = replace(result, beliefs={**result.beliefs, "lift": lift})
    assert is_obvious(result, "lift", Literal(Role.ADDS, Atom("holds", (hand, variable))))
    assert not is_obvious(result, "lift", Literal(Role.DELETES, Atom("holds", (hand, variable))))


def test_many_examples_are_cut_to_those_that_tell_something():
    domain, problem = garden_domain()
    walk, lift = Step("walk", ("ann", "gate", "tree")), Step("lift", ("ann", "steps", "gate"))
    good = [PlanExample(problem, (walk,) * 50, True, str(number)) for number in range(20)]
    late = PlanExample(problem, (walk, lift), True, "late")
    bad = PlanExample(problem, (*[walk] * 1000, lift), False, "bad")
    *kept, cut = telling_examples(domain, [*good, late, bad])
    assert kept == [*good[: ENOUGH_STEPS // 50], late]
    assert cut.plan == (*[walk] * ENOUGH_STEPS, lift)
