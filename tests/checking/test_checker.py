import json
import random
import shlex
import sys
from dataclasses import replace

import pytest
from distributed import Client, LocalCluster

import schema_forge
from planners.pddl.reader import parse_action, parse_problem, read_domain
from planners.pddl.writer import write_action
from planners.validation import validate
from schema_forge.checking.answers import CheckerError
from schema_forge.checking.loop import verify
from schema_forge.examples import CHECKER_EXAMPLE, FOLDER, copy_example
from schema_forge.llm.log import read_replies
from schema_forge.pipeline import study
from schema_forge.settings import Settings
from schema_forge.support.parallel import Workers
from schema_forge.task.loading import load_task
from schema_forge.task.values import NO_EVIDENCE

QUICK = {"without": frozenset({"encoder"}), "top": 3}
REAL = read_domain(FOLDER / CHECKER_EXAMPLE / "reference/domain.pddl")
PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def pottery(tmp_path):
    copy_example(CHECKER_EXAMPLE, tmp_path)
    return tmp_path


def run(folder, **options):
    return schema_forge.run(folder, responses=folder / "responses.jsonl", jobs=1, **QUICK, **options)


def judge(domain, *keys, asked=None):
    def checker(problem, plan):
        if asked is not None:
            asked.append(plan)
        outcome = validate(domain, problem, plan)
        said = {"states": [list(map(str, state)) for state in outcome.states[1:]]}
        if failure := outcome.failure:
            said["step"] = failure.index + 1 if failure.step else "end"
            fact = failure.missing[0]
            said["because"] = str(fact.body) if hasattr(fact, "body") else f"(not {fact})"
        return outcome.valid, {key: said.get(key) for key in keys}

    return checker


def script(folder, text):
    (folder / "judge.py").write_text(text, encoding="utf-8")
    return f"{PYTHON} {shlex.quote(str(folder / 'judge.py'))}"


@pytest.mark.parametrize(
    "keys", [(), ("step",), ("because",), ("step", "because"), ("states",), ("step", "states")]
)
def test_the_missing_rule_is_found_from_whatever_the_checker_gives(pottery, keys):
    result = run(pottery, checker=judge(REAL, *keys))
    plan = result.plans["one-mug"]
    assert plan.verified
    assert validate(REAL, result.task.problems[0], plan.steps).valid
    assert 2 <= result.checker_calls <= 4
    assert "is possible only when the pot is dry" in result.learned[0].words


def test_a_second_run_repeats_no_call_and_the_next_problem_starts_from_it(forge, pottery):
    command = ["run", ".", "--responses", "responses.jsonl", "--json", "--checker", f"{PYTHON} simulator.py"]
    first, second = (forge(*command, cwd=pottery) for _ in range(2))
    assert "refused step 2, (glaze mug): the potter will not" in first.stderr
    records = [json.loads(each.stdout) for each in (first, second)]
    assert [(each["checker_calls"], each["plans"][0]["verified"]) for each in records] == [
        (2, True),
        (0, True),
    ]
    (pottery / "one-mug.pddl").rename(pottery / "gone.pddl")
    task = (pottery / "task.yaml").read_text(encoding="utf-8")
    (pottery / "task.yaml").write_text(task.replace("one-mug", "tea-set"), encoding="utf-8")
    result = run(pottery)
    assert validate(REAL, result.task.problems[0], result.plans["tea-set"].steps).valid
    assert result.evidence.verdicts[0].message == "the potter will not glaze mug now"


def test_a_run_on_a_cluster_makes_the_same_calls_and_gives_the_same_plans(tmp_path):
    def checked(folder, **options):
        copy_example(CHECKER_EXAMPLE, folder)
        result = run(folder, checker=f"{PYTHON} {shlex.quote(str(folder / 'simulator.py'))}", **options)
        assert result.plans["one-mug"].verified
        return result.solutions, (folder / "verdicts.jsonl").read_bytes()

    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 100}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        workers = Workers(scheduler=cluster.scheduler_address)
        assert checked(tmp_path / "there", workers=workers) == checked(tmp_path / "here")
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


@pytest.mark.parametrize("said", [False, {"step": 1}, {"step": "end"}])
def test_no_refused_plan_is_asked_again_or_returned(pottery, said):
    asked = []
    for _ in range(2):
        result = run(pottery, checker=lambda _, plan: asked.append(plan) or said, checker_calls=3)
        assert result.checker_calls <= 3
        returned = {plan.steps for each in result.solutions for plan in each.plans.values()}
        assert returned.isdisjoint(asked)
    assert len(set(asked)) == len(asked) > 1


def test_a_finished_action_never_changes(pottery):
    glaze = "(:action glaze :parameters (?p - pot) :precondition (and (shaped ?p)) :effect (and (glazed ?p)))"
    text = (pottery / "task.yaml").read_text(encoding="utf-8")
    text = f'{text}examples: [{{action: "{glaze}"}}]\n'
    (pottery / "task.yaml").write_text(text, encoding="utf-8")
    asked = []
    result = run(pottery, checker=judge(REAL, "step", "because", asked=asked), checker_calls=3)
    assert {each.domain.actions["glaze"] for each in result.solutions} == {parse_action(glaze)}
    assert asked[0] not in {plan.steps for each in result.solutions for plan in each.plans.values()}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("raise KeyError('kiln')", "exit code 1(?s:.*)KeyError"),
        ("raise SystemExit(7)", "exit code 7"),
        ("import time; time.sleep(60)", "no verdict on one-mug in 1 s"),
        ("print('fine, I guess')", "not a JSON object"),
        ("print('{\"step\": 99}'); raise SystemExit(1)", "`step` must be from 1 to 4"),
        ("print('{\"step\": 1}')", "accepts the plan, and yet"),
        ('print(\'{"step": 1, "because": "(wet mug)"}\'); raise SystemExit(1)', "wet"),
        ("print('{\"states\": [[3]]}')", "not a fact"),
    ],
)
def test_a_failing_checker_is_named_with_its_cause(pottery, text, cause):
    with pytest.raises(CheckerError, match=cause):
        run(pottery, checker=script(pottery, text), time_limit=1 if "sleep" in text else 30)
    assert not (pottery / "verdicts.jsonl").exists()


def test_a_checker_that_contradicts_itself_loses_no_verdict(pottery):
    answers = iter([{"step": 2}, {"step": 1}])
    with pytest.raises(CheckerError, match=r"contradicts itself.*\(shape mug\)"):
        run(pottery, checker=lambda *_: next(answers))
    assert run(pottery, checker=judge(REAL, "step")).checker_calls == 1


def test_the_checker_gets_no_key(pottery, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    checker = script(pottery, "import os, json; print(json.dumps({'message': ' '.join(os.environ)}))")
    names = run(pottery, checker=checker).evidence.verdicts[0].message.split()
    assert "PATH" in names
    assert "OPENAI_API_KEY" not in names


@pytest.mark.parametrize("name", ["ferry", "bike-shop"])
def test_a_world_that_differs_from_the_replies_in_any_one_way_is_learned(name):
    chance, real = random.Random(0), read_domain(FOLDER / name / "reference/domain.pddl")
    task = replace(load_task(FOLDER / name), signatures={n: a.parameters for n, a in real.actions.items()})
    studied = study(task, read_replies(FOLDER / name / "responses.jsonl"), Settings(**QUICK))
    for _ in range(3):
        belief = studied.beliefs[chance.choice(list(task.actions))]
        spoilt = {**studied.beliefs, belief.action: belief.revised({chance.choice(belief.likely): 0.01})}
        checker = judge(real, "step", "states")
        result = verify(replace(studied, beliefs=spoilt), NO_EVIDENCE, Settings(**QUICK), checker, 15)
        for problem in task.problems:
            assert result.plans[problem.name].verified
            assert validate(real, problem, result.plans[problem.name].steps).valid


def written(folder, task, problem, *schemas):
    (folder / "task.yaml").write_text(task + "problems: [day.pddl]\n", encoding="utf-8")
    (folder / "day.pddl").write_text(f"(define (problem day) (:domain d) {problem})", encoding="utf-8")
    rows = ({"action": each.split()[1], "model": "m", "sample": 0, "text": each} for each in schemas)
    (folder / "responses.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return folder


def test_a_signature_has_its_names_types_and_order_and_keeps_other_objects(tmp_path):
    task = """
name: d
types: [van, site, driver]
predicates: {(at ?v - van ?s - site): '', (drives ?d - driver ?v - van): ''}
functions: {(km ?a - site ?b - site): '', (total-cost): ''}
actions: {(go ?to - site ?truck - van ?from - site): A van with a driver moves.}
"""
    problem = """(:objects v w - van a b - site d - driver) (:goal (at v b)) (:metric minimize (total-cost))
      (:init (at v a) (drives d v) (= (km a b) 3) (= (total-cost) 0))"""
    reply = """(:action go :parameters (?d - driver ?v - van ?from ?to - site)
      :precondition (and (at ?v ?from) (drives ?d ?v))
      :effect (and (not (at ?v ?from)) (at ?v ?to) (increase (total-cost) (km ?from ?to))))"""
    result = run(written(tmp_path, task, problem, reply))
    text = " ".join(write_action(result.domain.actions["go"]).split())
    assert result.domain.actions["go"].parameters == result.task.signatures["go"]
    assert "(exists (?d - driver) (and (drives ?d ?truck)))" in text
    assert "(km ?from ?to)" in text
    assert list(map(str, result.plans["day"].steps)) == ["(go b v a)"]


@pytest.mark.parametrize("by_checker", [False, True])
def test_a_reason_is_tied_to_the_objects_of_its_step(tmp_path, by_checker):
    task = """
name: d
types: [lamp, circuit]
predicates: {(lit ?l - lamp): '', (live ?c - circuit): '', (wired ?l - lamp ?c - circuit): ''}
actions: {light: Light a lamp., power: Power a circuit.}
"""
    problem = "(:objects desk - lamp east west - circuit) (:init (wired desk west)) (:goal (lit desk))"
    light = "(:action light :parameters (?l - lamp) :effect (lit ?l))"
    power = "(:action power :parameters (?c - circuit) :effect (live ?c))"
    folder, reason = (
        written(tmp_path, task, problem, light, power),
        {"step": 1, "because": "(not (live west))"},
    )
    if by_checker:
        result = run(folder, checker=lambda _, plan: len(plan) > 1 or reason)
    else:
        answer = {"problem": "day", "plan": ["(light desk)"], "works": False, **reason}
        (folder / "answers.yaml").write_text(json.dumps({"answers": [answer]}), encoding="utf-8")
        result = run(folder)
    text = f"(define (problem next) (:domain d) {problem.replace('(:init', '(:init (live east)')})"
    other, steps = parse_problem(text, result.domain), result.plans["day"].steps
    assert list(map(str, steps)) == ["(power west)", "(light desk)"]
    assert not validate(result.domain, other, steps[1:]).valid
    assert [rule.action for rule in result.learned] == ["light"]
    assert any("exists" in str(part).lower() for part in result.beliefs["light"].probability)


def real_domain(folder, *schemas):
    actions = {each.name: each for each in map(parse_action, schemas)}
    return replace(load_task(folder).vocabulary, actions=actions)


@pytest.mark.parametrize("signature", ["?a - nurse ?b - nurse", "?b - nurse ?a - nurse"])
def test_the_checker_tells_which_of_two_parameters_the_replies_meant(tmp_path, signature):
    task = f"""
name: d
types: [nurse]
predicates: {{(trained ?n - nurse): '', (rested ?n - nurse): '', (ready ?n - nurse): ''}}
actions: {{(train {signature}): A nurse is trained.}}
"""
    problem = "(:objects ann bo cy di - nurse) (:init (trained di)) (:goal (and (trained ann) (trained bo)))"
    reply = "(:action train :parameters (?n - nurse) :precondition (not (trained ?n)) :effect (trained ?n))"
    rule = ":precondition (and (trained ?a) (not (trained ?b))) :effect (trained ?b)"
    folder = written(tmp_path, task, problem, reply)
    real = real_domain(folder, f"(:action train :parameters ({signature}) {rule})")
    result = run(folder, checker=judge(real, "step"), checker_calls=6)
    assert result.plans["day"].verified
    later = run(folder)
    assert later.domain == result.domain
    assert validate(later.domain, later.task.problems[0], result.plans["day"].steps).valid


def test_a_missed_goal_is_explained_by_a_value_that_a_later_step_ends(tmp_path):
    task = """
name: d
types: [door, colour]
predicates: {(painted ?d - door ?c - colour): '', (smooth ?d - door): ''}
actions: {(paint ?d - door ?c - colour): Paint a door., (sand ?d - door): Sand a door.}
"""
    problem = "(:objects d - door red - colour) (:init) (:goal (and (painted d red) (smooth d)))"
    paint = "(:action paint :parameters (?d - door ?c - colour) :effect (painted ?d ?c))"
    sand = "(:action sand :parameters (?d - door) :effect (and (smooth ?d) {}))"
    folder = written(tmp_path, task, problem, paint, sand.format(""))
    real = real_domain(folder, paint, sand.format("(forall (?c - colour) (not (painted ?d ?c)))"))
    result = run(folder, checker=judge(real, "step"), checker_calls=6)
    assert result.plans["day"].verified
    assert "(not (painted ?d ?old))" in write_action(result.domain.actions["sand"])
