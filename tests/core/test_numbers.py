"""Numbers, derived facts and times, from the replies to the result."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from planners.errors import InputError
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_domain, parse_formula, parse_problem
from planners.pddl.writer import write_action, write_formula
from planners.solving import default_planner
from schema_forge.candidates.reading import read_reply
from schema_forge.cli import main
from schema_forge.elicitation.drafting.at_once import read_draft
from schema_forge.llm.replies import Reply
from schema_forge.measures.comparison import Agreement, compare
from schema_forge.pipeline import forge, study
from schema_forge.result.domain_file import domain_text
from schema_forge.settings import Settings
from schema_forge.task.loading import load_task, load_with_examples
from schema_forge.task.values import NO_EVIDENCE, Evidence, PlanExample, RuleAnswer, Task

SETTINGS = Settings(without=frozenset({"encoder"}), time_limit=10)

BARGE = """
types: [quay]
predicates: {"(moored ?q - quay)": "", "(icy ?q - quay)": ""}
functions: {"(diesel)": "", "(thirst ?q - quay)": "", "(toll ?a - quay ?b - quay)": "", "(total-cost)": ""}
actions: {steam: The barge steams to another quay.}
minimize: (total-cost)
problems: [trip.pddl]
"""
TRIP = """(define (problem trip) (:objects a b c - quay)
(:init (moored a) (= (diesel) 9) (= (thirst a) 1) (= (thirst b) 2) (= (thirst c) 3)
  (= (toll a c) 100) (= (toll a b) 10) (= (toll b c) 10))
(:goal (moored c)))"""

GRID = """
types: [house]
predicates: {"(plant ?h - house)": "", "(cable ?a - house ?b - house)": "", "(fused ?h - house)": ""}
derived: {"(live ?h - house)": a plant or a fused house on a cable from a live one}
actions: {fuse: Put a fuse in.}
problems: [street.pddl]
"""
STREET = """(define (problem street) (:objects a b c - house)
(:init (plant a) (cable a b) (cable b c)) (:goal (live c)))"""
FUSE = "(:action fuse :parameters (?h - house) :effect (fused ?h))"
LIVE = """(:derived (live ?h - house)
  (or (plant ?h) (exists (?g - house) (and (cable ?g ?h) (live ?g) (fused ?h)))))"""
LIVE_IN_TWO = """(:derived (live ?x - house) (plant ?x))
(:derived (live ?x - house) (and (fused ?x) (live ?y) (cable ?y ?x)))"""
LIVE_WITH_FUSED_SOURCE = LIVE.replace("(fused ?h)", "(fused ?h) (fused ?g)")

DYE = """
types: [cloth]
predicates: {"(washed ?c - cloth)": "", "(dyed ?c - cloth)": ""}
actions: {wash: "", dye: ""}
durative: true
problems: [bolt.pddl]
"""
BOLT = "(define (problem bolt) (:objects silk - cloth) (:init) (:goal (dyed silk)))"


def steam(
    fuel="(>= (diesel) (thirst ?to))", cost="(toll ?from ?to)", burn="(decrease (diesel) (thirst ?to))"
):
    return f"""(:action steam :parameters (?from ?to - quay) :precondition (and (moored ?from) {fuel})
    :effect (and (not (moored ?from)) (moored ?to) {burn} (increase (total-cost) {cost})))"""


def dyeing(time="over all", minutes=5):
    return f"""(:durative-action wash :parameters (?c - cloth) :duration (= ?duration 2)
      :condition (and) :effect (at end (washed ?c)))
    (:durative-action dye :parameters (?c - cloth) :duration (= ?duration {minutes})
      :condition {f"({time} (washed ?c))" if time else "(and)"} :effect (at end (dyed ?c)))"""


def replies(*texts):
    return [Reply(None, "m", sample, text) for sample, text in enumerate(texts)]


def believed(task, action, *texts):
    return study(task, replies(*texts), SETTINGS).beliefs[action]


@pytest.fixture
def barge(task_from):
    return task_from(BARGE, **{"trip.pddl": TRIP})


@pytest.fixture
def grid(task_from):
    return task_from(GRID, **{"street.pddl": STREET})


@pytest.fixture
def dye(task_from):
    return task_from(DYE, **{"bolt.pddl": BOLT})


def test_rearranged_conditions_and_effects_pool(barge):
    belief = believed(
        barge,
        "steam",
        steam(),
        steam("(<= (thirst ?to) (diesel))", burn="(assign (diesel) (- (diesel) (thirst ?to)))"),
        steam("(not (< (- (diesel) (thirst ?to)) 0))").replace("?to", "?y").replace("?from", "?x"),
    )
    assert set(belief.support.values()) == {1.0}
    assert len(belief.support) == 6


def test_an_action_has_one_amount_where_replies_differ(barge):
    belief = believed(barge, "steam", *(steam(burn=f"(decrease (diesel) {n})", cost=n) for n in (2, 3)))
    text = write_action(belief.likeliest)
    assert (text.count("decrease"), text.count("total-cost")) == (1, 1)


def test_a_misspelt_function_is_mended_and_an_undeclared_one_rejected(barge):
    mended, faulty = (
        read_reply(barge, each)["steam"] for each in replies(steam("(>= (deisel) 1)"), steam("(>= (coal) 1)"))
    )
    assert "(>= (diesel) 1)" in write_formula(mended.schema.precondition)
    assert "coal is not declared" in faulty.reason


def test_the_cheapest_plan_has_its_cost_and_the_rival_cost_as_a_doubt(barge):
    plan = forge(barge, replies(steam(), steam(), steam(cost=7)), SETTINGS).plans["trip"]
    assert (len(plan.steps), plan.cost) == (2, 20)
    assert [write_formula(each.part.formula) for each in plan.cost_doubts] == ["(increase (total-cost) 7)"]


@pytest.mark.parametrize(("toll", "cost", "price"), [(21, 21, 1), (100, 20, 0)])
def test_caution_shows_its_price_and_pays_no_more_than_it_gains(task_from, toll, cost, price):
    trip = TRIP.replace("100", str(toll)).replace("(moored a)", "(moored a) (icy b)")
    texts = [steam()] * 4 + [steam("(>= (diesel) (thirst ?to)) (not (icy ?to))")]
    plan = forge(task_from(BARGE, **{"trip.pddl": trip}), replies(*texts), SETTINGS).plans["trip"]
    assert (plan.cost, plan.price) == (cost, price)


def test_the_search_gives_up_a_doubtful_bound_only_for_a_problem_known_to_have_a_plan(barge):
    texts = replies(steam("(>= (diesel) 50)"), steam("(>= (diesel) 50)"), steam(""))
    assert forge(barge, texts, SETTINGS).unsolved["trip"].alternative == 2
    assert forge(barge, texts, replace(SETTINGS, assume_solvable=True)).plans["trip"].cost == 20


def test_an_example_chooses_between_amounts_and_spares_the_agreed_condition(barge):
    example = PlanExample(barge.problems[0], parse_plan("(steam a b)\n(steam b c)"), True, "here")
    texts = replies(*[steam(burn="(decrease (diesel) 8)")] * 2, steam())
    text = write_action(forge(barge, texts, SETTINGS, Evidence((example,))).domain.actions["steam"])
    assert "(decrease (diesel) (thirst ?to))" in text
    assert "(>= (diesel) (thirst ?to))" in text


def test_a_bad_example_does_not_cost_a_numeric_problem_its_plan(barge):
    example = PlanExample(barge.problems[0], parse_plan("(steam a b)\n(steam b c)"), False, "here")
    problem = replace(example.problem, init=example.problem.init.changed(parse_formula("(icy b)").parts))
    evidence = Evidence((replace(example, problem=problem),))
    result = forge(replace(barge, problems=(problem,)), replies(steam(), steam()), SETTINGS, evidence)
    assert result.plans["trip"].cost == 100


def test_an_answer_replaces_the_cost(barge):
    (cost,) = parse_formula("(increase (total-cost) 7)", effect=True).parts
    evidence = Evidence(answers=(RuleAnswer("steam", cost, False, True),))
    assert forge(barge, replies(steam(), steam()), SETTINGS, evidence).plans["trip"].cost == 7


def test_definitions_pool_and_a_rival_is_a_doubt_that_travels(grid, tmp_path):
    texts = replies(*(FUSE + each for each in (LIVE_WITH_FUSED_SOURCE, LIVE, LIVE_IN_TWO)))
    result = forge(grid, texts, SETTINGS)
    (tmp_path / "settled.pddl").write_text(domain_text(result, result.domain))
    again = forge(load_task(tmp_path / "settled.pddl", [tmp_path / "street.pddl"]), [], SETTINGS)
    for plan in (result.plans["street"], again.plans["street"]):
        assert len(plan.steps) == 2
        assert [each.probability for each in plan.definition_doubts] == [pytest.approx(1 / 3.5, abs=1e-5)]
        assert plan.mark == "doubtful"


@pytest.mark.parametrize("rule", ["", "(:derived (live ?h - house) (not (live ?h)))"])
def test_a_derived_predicate_without_a_usable_definition_is_missing(grid, rule):
    result = forge(grid, replies(FUSE + rule), SETTINGS)
    assert result.missing_actions == ["live"]
    assert not result.unsolved["street"].proved


def test_a_problem_may_not_state_a_derived_fact(task_from):
    with pytest.raises(InputError, match="live is derived"):
        task_from(GRID, **{"street.pddl": STREET.replace("(plant a)", "(live a)")})


def test_times_of_one_condition_pool_and_the_duration_is_voted_on(dye):
    texts = dyeing("at start", 7), dyeing("over all"), dyeing(""), dyeing("", 6), dyeing("")
    text = write_action(believed(dye, "dye", *texts).likeliest)
    assert "(over all (washed ?c))" in text
    assert ":duration (= ?duration 5)" in text


def test_a_schedule_is_written_shown_and_read_again(dye, tmp_path):
    rows = (
        {"action": None, "model": "m", "sample": n, "text": dyeing(minutes=m)}
        for n, m in enumerate((5, 5, 7))
    )
    (tmp_path / "r.jsonl").write_text("\n".join(map(json.dumps, rows)))
    out = tmp_path / "out"
    ran = CliRunner().invoke(
        main, ["run", str(tmp_path), "--responses", str(tmp_path / "r.jsonl"), "--out", str(out)]
    )
    assert ran.exit_code == 0, ran.output
    plan = json.loads((out / "result.json").read_text())["plans"][0]
    assert plan["steps"][0] == "0.000: (wash silk) [2.000]"
    assert "(time 0 to 2)" in ran.output
    assert "we assumed that its duration is not 7." in ran.output
    assert plan["cost"] == pytest.approx(7, abs=0.1)
    assert "precondition (= ?duration 7)" in [each["literal"] for each in plan["doubts"]]
    again = forge(load_task(out / "domain.pddl", [tmp_path / "bolt.pddl"]), [], SETTINGS)
    assert again.plans["bolt"].confidence == pytest.approx(plan["confidence"], abs=0.01)


def with_example(tmp_path, steps, valid):
    example = f"examples: [{{problem: bolt.pddl, plan: {json.dumps(steps)}, valid: {valid}}}]"
    (tmp_path / "task.yaml").write_text(DYE + example)
    return load_with_examples(tmp_path)


def test_example_schedules_correct_the_domain(dye, tmp_path):
    task, evidence = with_example(tmp_path, ["0: (wash silk) [2]", "3: (dye silk) [7]"], True)
    result = forge(task, replies(dyeing(), dyeing(), dyeing(minutes=7)), SETTINGS, evidence)
    assert "(= ?duration 7)" in write_action(result.domain.actions["dye"])
    task, evidence = with_example(tmp_path, ["0: (dye silk) [5]"], False)
    result = forge(task, replies(*[dyeing("")] * 4, dyeing()), SETTINGS, evidence)
    assert [step.action for step in result.plans["bolt"].steps] == ["wash", "dye"]


def test_an_example_schedule_that_no_domain_meets_is_refused(dye, tmp_path):
    task, evidence = with_example(tmp_path, ["0: (wash silk) [2]", "3: (dye silk) [9]"], True)
    with pytest.raises(InputError, match="found no domain"):
        forge(task, replies(dyeing()), SETTINGS, evidence)


def test_an_answer_without_a_time_gets_one(dye):
    (washed,) = parse_formula("(washed ?c)").parts
    evidence = Evidence(answers=(RuleAnswer("dye", washed, True, True),))
    schema = forge(dye, replies(dyeing("")), SETTINGS, evidence).domain.actions["dye"]
    assert write_formula(schema.precondition) == "(and (at start (washed ?c)))"


def finding(task, ours, theirs):
    one, other = (forge(task, replies(text), SETTINGS, NO_EVIDENCE).domain for text in (ours, theirs))
    problem = task.problems[0]
    return compare(one, other, {"p": problem}, default_planner(), 10).problems["p"].domain_plans.finding


def test_compare_follows_numbers(barge):
    assert finding(barge, steam(), steam("(<= (thirst ?to) (diesel))")) is Agreement.AGREES
    assert finding(barge, steam(), steam(burn="(decrease (diesel) 7)")) is Agreement.DIFFERS


def test_compare_follows_definitions(grid):
    assert finding(grid, FUSE + LIVE_WITH_FUSED_SOURCE, FUSE + LIVE) is Agreement.AGREES
    assert finding(grid, FUSE + LIVE, FUSE + LIVE_WITH_FUSED_SOURCE) is Agreement.DIFFERS


def test_compare_follows_times(dye):
    assert finding(dye, dyeing(), dyeing().replace("?c", "?x")) is Agreement.AGREES
    assert finding(dye, dyeing(), dyeing(minutes=6)) is Agreement.DIFFERS


def test_a_drafted_definition_is_left_to_the_vote_and_the_objective_joins_the_task():
    domain = f"""(define (domain grid) (:types house) (:predicates (plant ?h - house) (cable ?a ?b - house)
      (fused ?h - house)
      (live ?h - house)) ; ?h has power
      (:functions (spent)) {LIVE} {FUSE})"""
    problem = STREET.replace("(:init", "(:init (= (spent) 4)")[:-1] + " (:metric minimize (spent)))"
    assert parse_problem(problem, parse_domain(domain)).metric
    story = Task(replace(parse_domain(domain), predicates={}, functions={}, actions={}, derived=()), {})
    task = read_draft(f"```pddl\n{domain}\n```\n```pddl\n{problem}\n```", story, {"street": "text"}, {}).task
    assert (task.derived, task.vocabulary.derived, task.minimize) == ({"live": "?h has power"}, (), "(spent)")
