import pickle
import shlex
import sys

import pytest

from planners.errors import InputError, PlannerError
from planners.pddl.plans import parse_plan
from planners.solving import Command, Engine, FastDownward, Outcome, Status, fast_downward
from tests.pddl.tasks import DETOUR, DOMAIN, PLAN, PROBLEM, STEPS, TOLLS, endless, parsed

SOLVED = Outcome(Status.SOLVED, STEPS)
OWN_BUILD = fast_downward.bundled_binaries().parents[2]
ONE_WAY = PROBLEM.replace("(at box hull)", "(and (at box hull) (at red ayr))")


def script(code):
    return Command((sys.executable, "-c", f"import os, sys, time; {code}", "{plan}"))


@pytest.mark.parametrize(
    "planner", [FastDownward(), FastDownward(optimal=True), FastDownward(build=OWN_BUILD)]
)
def test_fast_downward(planner):
    assert pickle.loads(pickle.dumps(planner)).solve(*parsed()) == SOLVED
    assert planner.solve(*parsed(DOMAIN, ONE_WAY)) == Outcome(Status.UNSOLVABLE)
    assert planner.solve(*parsed(TOLLS, DETOUR)).plan == parse_plan("(go a b) (go b c)")


def test_a_goal_that_is_out_of_reach_or_already_holds():
    assert (
        FastDownward().solve(*parsed(DOMAIN, PROBLEM.replace("(road ayr hull)", ""))).status
        is Status.UNSOLVABLE
    )
    assert FastDownward().solve(*parsed(DOMAIN, PROBLEM.replace("(at box hull)", "(at box ayr)"))).plan == ()


@pytest.mark.parametrize("seconds", [0, 0.2])
def test_quicker_searches_take_over_where_optimal_search_is_too_slow(monkeypatch, seconds):
    monkeypatch.setattr(fast_downward, "TRIAL_SECONDS", seconds)
    boxes = [f"box{i}" for i in range(25)]
    facts = " ".join(f"(at {box} ayr)" for box in boxes)
    problem = f"""(define (problem many) (:objects red - van ayr hull - town {" ".join(boxes)} - parcel)
      (:init (at red ayr) (road ayr hull) (road hull ayr) {facts})
      (:goal (forall (?p - parcel) (at ?p hull))))"""
    assert len(FastDownward().solve(*parsed(DOMAIN, problem)).plan) >= 99


def test_running_out_of_time_proves_nothing():
    outcome = FastDownward().solve(*parsed(*endless()), time_limit=0.7)
    assert outcome == Outcome(Status.GAVE_UP, reason="it reached the time limit of 0.7 s")


def test_a_folder_that_is_no_build_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"fast-downward\.py"):
        FastDownward(build=tmp_path)


def test_a_unified_planning_engine_gets_names_that_it_accepts():
    positive = DOMAIN.replace("(at ?v ?t) (not (full ?v))", "(at ?v ?t)")
    outcome = Engine("pyperplan").solve(*parsed(positive, PROBLEM.replace("box", "parcel")))
    assert outcome.plan == parse_plan(PLAN.replace("box", "parcel"))


@pytest.mark.parametrize(("name", "said"), [("none", "installed: .*pyperplan"), ("pyperplan", "negative")])
def test_an_engine_that_cannot_serve_is_refused(name, said):
    with pytest.raises(InputError, match=said):
        Engine(name).solve(*parsed())


def test_a_real_planner_command():
    words = [sys.executable, str(OWN_BUILD / "fast-downward.py"), "--plan-file", "{plan}", "--alias", "lama"]
    planner = Command.parse(shlex.join(words))
    assert planner.solve(*parsed()) == SOLVED
    assert planner.solve(*parsed(DOMAIN, ONE_WAY)).status is Status.GAVE_UP


def test_a_command_may_print_its_plan_and_have_a_relative_path(tmp_path, monkeypatch):
    (tmp_path / "my planner.py").write_text(f"print('thinking'); print({PLAN!r})", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert Command.parse(shlex.join([sys.executable, "my planner.py"])).solve(*parsed()) == SOLVED


def test_an_anytime_planner_keeps_its_last_whole_plan():
    save = "open(sys.argv[1] + '.{}', 'w').write({!r}); ".format
    planner = script(save(1, PLAN) + save(2, PLAN[:25]) + "time.sleep(60)")
    assert planner.solve(*parsed(), time_limit=1.5) == SOLVED


@pytest.mark.parametrize(
    ("planner", "said"),
    [
        (script("print('(drive red ayr hull)')"), "returned a plan that does not work"),
        (script("open(sys.argv[1], 'w').write('(drive red')"), "cannot be read"),
        (script("sys.exit('no licence')"), "exit code 1\n  no licence"),
        (Command(("no-such-planner",)), "cannot start no-such-planner"),
    ],
)
def test_a_planner_that_fails(planner, said):
    with pytest.raises(PlannerError, match=said):
        planner.solve(*parsed())


@pytest.mark.parametrize("text", ["", "ff 'open", "ff {domain} {problem} > {plan}"])
def test_a_command_that_makes_no_sense(text):
    with pytest.raises(InputError):
        Command.parse(text)


def test_no_key_reaches_a_planner(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANY_NAME"):
        monkeypatch.setenv(name, "made-up-secret")
    planner = script(f"assert 'made-up-secret' not in os.environ.values(); print({PLAN!r})")
    assert planner.solve(*parsed()) == SOLVED
