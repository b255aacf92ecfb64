import pickle
import shlex
import sys

import psutil
import pytest

from planners.errors import InputError, PlannerError
from planners.pddl.plans import parse_plan
from planners.solving import (
    Command,
    Engine,
    FastDownward,
    Kairos,
    Outcome,
    Status,
    default_planner,
    fast_downward,
    memory,
)
from tests.pddl.tasks import DETOUR, DOMAIN, PLAN, PROBLEM, STEPS, TOLLS, RandomTask, endless, parsed

SOLVED = Outcome(Status.SOLVED, STEPS)
OWN_BUILD = fast_downward.bundled_binaries().parents[2]
ONE_WAY = PROBLEM.replace("(at box hull)", "(and (at box hull) (at red ayr))")
needs_kairos = pytest.mark.skipif(sys.platform != "linux", reason="Kairos has wheels for Linux only")


def many_boxes(count=25):
    boxes = [f"box{i}" for i in range(count)]
    facts = " ".join(f"(at {box} ayr)" for box in boxes)
    return f"""(define (problem many) (:objects red - van ayr hull - town {" ".join(boxes)} - parcel)
      (:init (at red ayr) (road ayr hull) (road hull ayr) {facts})
      (:goal (forall (?p - parcel) (at ?p hull))))"""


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
    assert len(FastDownward().solve(*parsed(DOMAIN, many_boxes())).plan) >= 99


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


@needs_kairos
@pytest.mark.parametrize("optimal", [False, True])
def test_kairos(optimal):
    planner = pickle.loads(pickle.dumps(Kairos(optimal)))
    assert planner.solve(*parsed()) == SOLVED
    assert planner.solve(*parsed(DOMAIN, ONE_WAY)) == Outcome(Status.UNSOLVABLE)
    assert planner.solve(*parsed(TOLLS, DETOUR)).plan == parse_plan("(go a b) (go b c)")
    assert planner.solve(*parsed(*endless()), time_limit=0.3).status is Status.GAVE_UP


@needs_kairos
@pytest.mark.parametrize("seed", range(12))
def test_kairos_agrees_with_fast_downward(seed):
    task = RandomTask(seed, unions=True)
    first, second = (kind(optimal=True).solve(task.domain, task.problem) for kind in (Kairos, FastDownward))
    assert (first.status, len(first.plan or ())) == (second.status, len(second.plan or ()))


@needs_kairos
def test_a_plan_that_kairos_did_not_prove_optimal_counts_only_without_optimal():
    assert len(Kairos().solve(*parsed(DOMAIN, many_boxes())).plan) >= 99
    assert Kairos(optimal=True).solve(*parsed(DOMAIN, many_boxes()), time_limit=1).status is Status.GAVE_UP


@needs_kairos
def test_the_default_is_the_first_planner_that_is_installed(monkeypatch):
    assert default_planner() == FastDownward()
    monkeypatch.setitem(sys.modules, "up_fast_downward", None)
    assert default_planner(optimal=True) == Kairos(optimal=True)
    assert FastDownward(build=OWN_BUILD).solve(*parsed()) == SOLVED
    monkeypatch.setitem(sys.modules, "kairos", None)
    for make in (default_planner, FastDownward, Kairos):
        with pytest.raises(PlannerError, match="pip install"):
            make()


@pytest.mark.parametrize("kind", [FastDownward, pytest.param(Kairos, marks=needs_kairos)])
def test_running_out_of_memory_proves_nothing(monkeypatch, kind):
    monkeypatch.setenv(memory.VARIABLE, "5")
    outcome = kind().solve(*parsed(*endless()))
    assert outcome.status is Status.GAVE_UP
    assert "memory" in outcome.reason


def test_the_memory_of_a_planners_children_counts(monkeypatch):
    monkeypatch.setenv(memory.VARIABLE, "80")
    child = "import time; held = b'x' * 100_000_000; time.sleep(60)"
    outcome = script(f"import subprocess; subprocess.run([sys.executable, '-c', {child!r}])").solve(*parsed())
    assert outcome.status is Status.GAVE_UP
    assert "memory limit of 80 MB" in outcome.reason


def test_the_default_memory_limit_is_half_of_the_machine_or_container(monkeypatch, tmp_path):
    monkeypatch.delenv(memory.VARIABLE, raising=False)
    monkeypatch.setattr(memory, "CONTAINER_LIMITS", [tmp_path / "absent", tmp_path / "limit"])
    for text, megabytes in (("max\n", psutil.virtual_memory().total // 2**21), (f"{2**29}\n", 256)):
        (tmp_path / "limit").write_text(text, encoding="ascii")
        assert memory.memory_limit().megabytes == megabytes


@pytest.mark.parametrize("text", ["0", "-1", "4 GB", "9" * 30])
def test_a_memory_limit_that_makes_no_sense(monkeypatch, text):
    monkeypatch.setenv(memory.VARIABLE, text)
    with pytest.raises(InputError, match="whole number of megabytes"):
        FastDownward().solve(*parsed())
