"""What the method makes of replies that are wrong in known ways."""

import random
import re
from dataclasses import replace

import pytest

from planners.pddl.literals import literals_of
from planners.pddl.reader import parse_action, parse_problem, read_domain
from planners.pddl.values import Atom
from planners.pddl.writer import write_action, write_domain, write_problem
from planners.validation import validate
from schema_forge.candidates.building import build_library
from schema_forge.elicitation.per_action.feedback import findings
from schema_forge.examples import EXAMPLES, FOLDER
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.measures import domain_f1, valid_in_reference
from schema_forge.pipeline import forge
from schema_forge.settings import Settings
from schema_forge.task.loading import load_task

SYMBOLIC = Settings(top=1, without=frozenset({"encoder", "names"}))
SAIL = """(:action sail :parameters (?a ?b - port) :precondition (docked ?a)
  :effect (and (docked ?b) (not (docked ?a))))"""
LOAD = """(:action load :parameters (?c - car ?p - port)
  :precondition (and (parked ?c ?p) (docked ?p) (deck-free))
  :effect (and (aboard ?c) (not (parked ?c ?p)) (not (deck-free))))"""
UNLOAD = """(:action unload :parameters (?c - car ?p - port) :precondition (and (aboard ?c) (docked ?p))
  :effect (and (parked ?c ?p) (deck-free) (not (aboard ?c))))"""


def replies(*texts):
    return [Reply(parse_action(text).name, "m", sample, text) for sample, text in enumerate(texts)]


def without(text, *parts):
    for part in parts:
        assert part in text
        text = text.replace(part, "", 1)
    return text


def is_right(result):
    return all(
        literals_of(result.domain.actions[action.name]) == literals_of(action)
        for action in map(parse_action, (SAIL, LOAD, UNLOAD))
    )


def test_agreeing_replies_give_a_confident_plan(ferry):
    result = forge(ferry, replies(*[SAIL, LOAD, UNLOAD] * 10), SYMBOLIC)
    assert is_right(result)
    assert result.plans["two-cars"].mark == "confident"


def test_a_drafted_task_gets_no_confident_plan(ferry):
    result = forge(replace(ferry, drafted=True), replies(*[SAIL, LOAD, UNLOAD] * 10), SYMBOLIC)
    assert result.plans["two-cars"].mark == "doubtful"


def test_identical_samples_of_one_model_add_no_confidence(ferry):
    one, ten = (forge(ferry, replies(*[SAIL, LOAD, UNLOAD] * n), SYMBOLIC).plans["two-cars"] for n in (1, 10))
    assert ten.confidence == pytest.approx(one.confidence)
    assert ten.rests_on.startswith("10 replies of 1 model; ")
    assert not ten.doubts


def test_terse_descriptions_and_faulty_replies_lower_the_confidence_and_the_plan_says_so(ferry):
    given = replies(SAIL, LOAD, UNLOAD)
    plain = forge(ferry, given, SYMBOLIC).plans["two-cars"]
    terse = forge(replace(ferry, actions=dict.fromkeys(ferry.actions, "")), given, SYMBOLIC).plans["two-cars"]
    faulty = forge(ferry, replies(SAIL, LOAD.replace("(aboard", "(abord"), UNLOAD), SYMBOLIC).plans[
        "two-cars"
    ]
    assert plain.confidence > max(terse.confidence, faulty.confidence)
    assert "few words" in terse.rests_on
    assert "faulty" in faulty.rests_on


def test_the_answer_may_be_a_schema_that_nobody_wrote(ferry):
    loads = [without(LOAD, part) for part in ("(docked ?p)", "(not (parked ?c ?p))", "(not (deck-free))")]
    settings = replace(SYMBOLIC, without=SYMBOLIC.without | {"invariants"})
    assert is_right(forge(ferry, replies(SAIL, UNLOAD, *loads), settings))


@pytest.mark.parametrize("forgotten", [["(not (deck-free))"], ["(not (parked ?c ?p))"]])
def test_other_actions_supply_what_every_reply_forgot(ferry, forgotten):
    given = replies(*[SAIL, without(LOAD, *forgotten), UNLOAD] * 10, without(UNLOAD, "(docked ?p)"))
    assert is_right(forge(ferry, given, SYMBOLIC))
    assert not is_right(forge(ferry, given, replace(SYMBOLIC, without=SYMBOLIC.without | {"invariants"})))
    assert findings(ferry, given)["load"].notes


def test_against_identical_replies_an_invariant_is_a_doubt_that_the_plan_survives(ferry):
    result = forge(ferry, replies(*[SAIL, without(LOAD, "(not (deck-free))"), UNLOAD] * 10), SYMBOLIC)
    belief, plan = result.beliefs["load"], result.plans["two-cars"]
    assert set(belief.likely) == set(belief.readings[0].parts)
    assert "deletes (deck-free)" in [str(each.part) for each in plan.precautions]
    assert [step.action for step in plan.steps if step.action != "sail"] == ["load", "unload"] * 2


def test_a_repair_is_no_surer_than_its_cause(ferry):
    forgetful = without(LOAD, "(not (deck-free))")
    given = replies(*[SAIL, UNLOAD] * 10, *[forgetful] * 4, *[without(forgetful, "(aboard ?c)")] * 6)
    belief = forge(ferry, given, SYMBOLIC).beliefs["load"]
    probability = {str(part): chance for part, chance in belief.probability.items()}
    assert 0.35 < probability["deletes (deck-free)"] <= probability["adds (aboard ?c)"]


def test_a_doubtful_condition_is_given_up_for_a_plan_and_the_plan_says_so(ferry):
    stuck = UNLOAD.replace("(docked ?p)", "(docked ?p) (not (docked ?p))").replace(
        "(not (docked ?p))", "(parked ?c ?p)"
    )
    settings = replace(SYMBOLIC, without=SYMBOLIC.without | {"invariants"}, assume_solvable=True)
    plan = forge(ferry, replies(*[SAIL, LOAD] * 10, *[stuck] * 7, *[UNLOAD] * 3), settings).plans["two-cars"]
    assert plan.mark == "doubtful"
    assert str(plan.doubts[0].part) == "needs (parked ?c ?p)"


def test_an_agreed_condition_is_given_up_only_for_a_plan_that_is_known_to_exist(ferry):
    problem = ferry.problems[0]
    jammed = replace(
        ferry, problems=(replace(problem, init=problem.init.changed(deletes=[Atom("deck-free")])),)
    )
    lenient = without(LOAD, "(deck-free)")
    given = replies(*[SAIL, LOAD, UNLOAD] * 19, lenient)
    assert forge(jammed, given, replace(SYMBOLIC, assume_solvable=True)).plans
    result = forge(jammed, given, SYMBOLIC)
    why = result.unsolved["two-cars"]
    assert not result.plans
    assert why.proved
    assert "deck-free" in why.explanation
    assert len(why.changes) == 1


DOORS = """\
types: [room]
predicates: [(at ?r - room), (door ?a ?b - room), (dark ?r - room), (lamp-on)]
actions: [go, light, go-blind]
problems: p.pddl
"""
GO = """(:action go :parameters (?a ?b - room) :precondition (and (at ?a) (door ?a ?b))
  :effect (and (at ?b) (not (at ?a))))"""
LIGHT = "(:action light :effect (lamp-on))"
ROOMS = (
    "(define (problem p) (:domain d) (:objects a b - room) (:init (at a) (door a b) (dark b)) (:goal (at b)))"
)


def test_a_plan_takes_a_cheap_precaution(task_from):
    task = task_from(DOORS, **{"p.pddl": ROOMS})
    wary = GO.replace("(door ?a ?b)", "(door ?a ?b) (lamp-on)")
    result = forge(task, replies(*[GO] * 8, *[wary] * 2, *[LIGHT] * 10), replace(SYMBOLIC, top=2))
    assert [[step.action for step in each.plans["p"].steps] for each in result.solutions] == [
        ["light", "go"],
        ["go"],
    ]
    assert [str(each.part) for each in result.plans["p"].precautions] == ["needs (lamp-on)"]
    assert "go-blind has no usable reply" in result.notes[0]


def test_an_action_leaves_a_case_to_its_variant(task_from):
    task = task_from(DOORS, **{"p.pddl": ROOMS})
    blind = GO.replace("go", "go-blind").replace("(door ?a ?b)", "(door ?a ?b) (dark ?b)")
    result = forge(task, replies(*[GO, blind, LIGHT] * 10), SYMBOLIC)
    assert [step.action for step in result.plans["p"].steps] == ["go-blind"]


def test_a_quantified_effect_survives_its_many_forms(task_from):
    task = task_from(DOORS, **{"p.pddl": ROOMS.replace("(:goal (at b))", "(:goal (not (dark b)))")})
    forms = ["(not (dark ?r))", "(when (dark ?r) (not (dark ?r)))", "(when (not (at ?r)) (not (dark ?r)))"]
    lights = [f"(:action light :effect (and (lamp-on) (forall (?r - room) {form})))" for form in forms]
    result = forge(task, replies(*lights, lights[0]), SYMBOLIC)
    assert result.solutions[0].cost == 0
    assert "(forall (?r - room) (not (dark ?r)))" in write_action(result.domain.actions["light"])


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_bundled_examples_come_out_valid(name):
    task, reference = load_task(FOLDER / name), read_domain(FOLDER / name / "reference/domain.pddl")
    result = forge(task, read_replies(FOLDER / name / "responses.jsonl"), Settings())
    for problem in task.problems:
        assert valid_in_reference(result.plans[problem.name].steps, result.domain, reference, problem)
        assert all(
            validate(each.domain, problem, each.plans[problem.name].steps).valid for each in result.solutions
        )


def renamed_run(folder, tmp_path, seed):
    """Runs the symbolic steps with every symbol under a random name, and undoes the names in the result."""
    task = load_task(folder)
    library = build_library(task, read_replies(folder / "responses.jsonl"))
    schemas = [
        (vote.model, each.schema)
        for own in library.candidates.values()
        for each in own
        for vote in each.votes
    ]
    vocabulary = task.vocabulary
    variables = sorted({parameter.name for _, schema in schemas for parameter in schema.parameters})
    symbols = {*vocabulary.types, *vocabulary.constants, *vocabulary.predicates, *task.actions, *task.objects}
    numbers = random.Random(seed).sample(range(10**6, 10**7), len(symbols) + len(variables))
    new = {
        old: f"{'?' * old.startswith('?')}s{n}"
        for old, n in zip([*sorted(symbols), *variables], numbers, strict=True)
    }

    def rename(text, names):
        return re.sub(r"(?<![:\w-])\??[\w-]+", lambda word: names.get(word[0], word[0]), text)

    (tmp_path / "d.pddl").write_text(
        rename(write_domain(vocabulary), new).rstrip()[:-1]
        + "".join(f"(:action {new[action]} :effect ())" for action in task.actions)
        + ")",
        encoding="utf-8",
    )
    renamed = load_task(tmp_path / "d.pddl")
    problems = [
        parse_problem(rename(write_problem(each, vocabulary), new), renamed.vocabulary)
        for each in task.problems
    ]
    given = [
        Reply(new[schema.name], model, 0, rename(write_action(schema), new)) for model, schema in schemas
    ]
    result = forge(replace(renamed, problems=tuple(problems)), given, SYMBOLIC)
    old = {name: symbol for symbol, name in new.items()}
    # Variables get their names from the replies, so only their places are compared.
    actions = [
        re.sub(
            r"\?\w+",
            lambda v, a=action: f"?{[p.name for p in a.parameters].index(v[0])}",
            write_action(action),
        )
        for action in result.domain.actions.values()
    ]
    return rename(" ".join(" ".join(actions).split()), old), len(result.plans)


@pytest.mark.parametrize("name", EXAMPLES)
def test_renaming_every_symbol_changes_nothing(name, tmp_path):
    assert renamed_run(FOLDER / name, tmp_path, 1) == renamed_run(FOLDER / name, tmp_path, 2)


def test_renaming_changes_nothing_in_the_suite(suites, tmp_path):
    for log in sorted(suites.glob("dark/*/responses.jsonl")):
        assert renamed_run(log.parent, tmp_path, 1) == renamed_run(log.parent, tmp_path, 2)


def test_the_method_beats_the_published_pipeline(suites):
    valid, scores = 0, []
    for log in suites.glob("dark/*/responses.jsonl"):
        task, reference = load_task(log.parent), read_domain(log.parent / "reference/domain.pddl")
        result = forge(task, read_replies(log), Settings(top=1, assume_solvable=True))
        valid += valid_in_reference(result.plans["p0"].steps, result.domain, reference, task.problems[0])
        scores.append(domain_f1(result.domain, reference))
    assert valid >= 4
    assert sum(scores) / len(scores) >= 0.86


def test_a_problem_known_to_have_a_plan_refutes_a_doubt_that_would_leave_it_none(ferry):
    empty_only = SAIL.replace(":precondition (docked ?a)", ":precondition (and (docked ?a) (deck-free))")
    given = replies(*[SAIL, LOAD, UNLOAD] * 8, *[empty_only] * 2)
    unasserted = forge(ferry, given, SYMBOLIC).plans["two-cars"]
    result = forge(ferry, given, replace(SYMBOLIC, assume_solvable=True))
    before, after = unasserted.doubts[0], result.plans["two-cars"].doubts[0]
    assert str(before.part) == str(after.part) == "needs (deck-free)"
    assert after.risk / (1 - after.risk) == pytest.approx(0.1 * before.risk / (1 - before.risk))
    assert result.beliefs["sail"].reason(after.part) == "two-cars would otherwise have no plan"


def test_a_doubt_that_another_plan_survives_is_not_refuted(ferry):
    strict = LOAD.replace(":precondition (and", ":precondition (and (not (aboard ?c))")
    given = replies(*[SAIL, LOAD, UNLOAD] * 8, *[strict] * 2)
    chances = [
        forge(ferry, given, replace(SYMBOLIC, assume_solvable=each)).beliefs["load"].probability
        for each in (False, True)
    ]
    assert chances[0] == chances[1]


def test_a_run_names_a_number_that_a_problem_forgot(tmp_path):
    (tmp_path / "p.pddl").write_text(
        """(define (problem p) (:domain d) (:objects a b c)
        (:init (at a) (road a b) (road b c) (road a c) (= (km a b) 1) (= (km b c) 1)) (:goal (at c)))"""
    )
    (tmp_path / "d.pddl").write_text(
        """(define (domain d) (:predicates (at ?x) (road ?x ?y)) (:functions (km ?x ?y) (total-cost))
        (:action go :parameters (?x ?y) :precondition (and (at ?x) (road ?x ?y))
         :effect (and (at ?y) (not (at ?x)) (increase (total-cost) (km ?x ?y)))))"""
    )
    result = forge(load_task(tmp_path / "d.pddl", [tmp_path / "p.pddl"]), [], SYMBOLIC)
    assert result.notes == ("p: (km a c) has no value, which rules out any go that needs it.",)
