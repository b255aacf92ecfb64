import re
import signal
import sys
import threading

import pytest

from planners.solving import (
    Ending,
    FastDownward,
    Interrupted,
    Kairos,
    best_so_far,
    default_planner,
    fast_downward,
    hasty,
    incumbent,
)
from planners.solving.limits import CalledOff
from planners.solving.workspace import open_workspace
from planners.validation import validate
from tests.pddl.tasks import DOMAIN, parsed
from tests.pddl.test_planners import many_boxes

needs_kairos = pytest.mark.skipif(sys.platform != "linux", reason="Kairos has wheels for Linux only")
TOUR = """(define (domain tour) (:predicates (at ?a) (seen ?a)) (:functions (far ?a ?b) (total-cost))
  (:action go :parameters (?a ?b) :precondition (and (at ?a) (not (seen ?b)))
    :effect (and (not (at ?a)) (at ?b) (seen ?b) (increase (total-cost) (far ?a ?b)))))"""
KITCHEN = """(define (domain kitchen) (:predicates (hot) (baked)) (:functions (total-cost) (jam))
  (:action preheat :parameters () :effect (and (hot) (increase (total-cost) 1)))
  (:action stir :parameters () :precondition (< (jam) 3) :effect (increase (jam) 1))
  (:action bake :parameters () :precondition (not (baked)) :effect (and (baked) {})))"""
SUPPER = """(define (problem supper) (:objects a b) (:init (= (total-cost) 0) (= (jam) 0)) (:goal (baked))
  (:metric {}))"""


def tour(towns):
    far = (
        f"(= (far t{a} t{b}) {(a * 37 + b * b * 11 + a * b) % 89 + 1})"
        for a in range(towns)
        for b in range(towns)
    )
    problem = f"""(define (problem p) (:objects {" ".join(f"t{i}" for i in range(towns))})
      (:init (at t0) (seen t0) {" ".join(far)}) (:goal (forall (?t) (seen ?t)))
      (:metric minimize (total-cost)))"""
    return parsed(TOUR, problem)


def cost(task, outcome):
    return validate(*task, outcome.plan).cost


@pytest.mark.parametrize(
    "planner", [default_planner(), FastDownward(build=fast_downward.bundled_binaries().parents[2])]
)
def test_the_race_ends_with_a_proof(monkeypatch, planner):
    monkeypatch.setattr(fast_downward, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(incumbent, "MIN_PATIENCE_SECONDS", 30)
    task = tour(7)
    outcome = planner.solve(*task)
    assert (outcome.ending, cost(task, outcome)) == (
        Ending.OPTIMAL,
        cost(task, FastDownward(True).solve(*task)),
    )


def test_a_search_says_whether_it_stalled_or_ran_out_of_time(monkeypatch):
    task = tour(30)
    monkeypatch.setattr(fast_downward, "TRIAL_SECONDS", 0)
    assert default_planner().solve(*task, time_limit=3).ending is Ending.TIME_LIMIT
    assert hasty(default_planner()).solve(*task).ending is None
    monkeypatch.setattr(incumbent, "MAX_SECONDS_FOR_LENGTH", 0)
    monkeypatch.setattr(incumbent, "PATIENCE_FACTOR", 0)
    monkeypatch.setattr(incumbent, "MIN_PATIENCE_SECONDS", 0.1)
    assert default_planner().solve(*task).ending is Ending.STALLED


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a signal")
@pytest.mark.parametrize("planner", [FastDownward, pytest.param(Kairos, marks=needs_kairos)])
def test_ctrl_c_keeps_the_best_plan(monkeypatch, request, planner):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    task, offer, pressed = tour(30), incumbent.Incumbent.offer, threading.Lock()

    def offer_and_interrupt(self, plan):
        failure = offer(self, plan)
        if pressed.acquire(blocking=False):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return failure

    monkeypatch.setattr(fast_downward, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(incumbent.Incumbent, "offer", offer_and_interrupt)
    outcome = best_so_far(planner(), *task, 60)
    assert (outcome.ending, len(outcome.plan)) == (Ending.INTERRUPTED, 29)
    pressed.release()
    with pytest.raises(Interrupted):
        planner().solve(*task)


@needs_kairos
@pytest.mark.parametrize(
    ("effect", "metric", "best"),
    [
        ("(when (not (hot)) (increase (total-cost) 5))", "minimize (total-cost)", 1),
        ("(when (< (jam) 2) (increase (total-cost) 5))", "minimize (total-cost)", 0),
        ("", "maximize (jam)", 3),
    ],
)
def test_kairos_minimises_the_metric_and_not_the_steps(monkeypatch, effect, metric, best):
    monkeypatch.setattr(incumbent, "MIN_PATIENCE_SECONDS", 30)
    task = parsed(KITCHEN.format(effect), SUPPER.format(metric))
    outcome = Kairos().solve(*task)
    assert (cost(task, outcome), outcome.ending) == (best, Ending.OPTIMAL)


def test_a_slower_machine_gets_the_same_plan(monkeypatch):
    task = parsed(DOMAIN, many_boxes(5))
    usual, run = FastDownward().solve(*task), FastDownward._run

    def slowly(self, workspace, search, collect=None):
        search = re.sub(r"max_time=([\d.]+)", lambda found: f"max_time={float(found[1]) / 4:.4f}", search)
        return run(self, workspace, search, collect)

    monkeypatch.setattr(FastDownward, "_run", slowly)
    assert FastDownward().solve(*task) == usual


def test_patience_is_counted_in_processor_time(monkeypatch):
    monkeypatch.setattr(incumbent, "MIN_PATIENCE_SECONDS", 0.4)
    task = tour(3)
    best = incumbent.Incumbent(*task)
    best.offer(hasty(default_planner()).solve(*task).plan)
    with open_workspace(30) as workspace:
        best.stopwatches.append(workspace.stopwatch)
        workspace.run([sys.executable, "-S", "-c", "import time; time.sleep(0.9)"])
        assert not best.is_over()
        with pytest.raises(CalledOff):
            workspace.run([sys.executable, "-S", "-c", "while True: pass"], collect=best.is_over)


@needs_kairos
def test_without_a_metric_kairos_stops_by_its_work_and_not_by_the_clock(monkeypatch):
    monkeypatch.setattr(incumbent, "SECONDS_WITHOUT_METRIC", 1000)
    task = parsed(DOMAIN, many_boxes(24))
    first, second = (Kairos().solve(*task, time_limit=60) for _ in range(2))
    assert first.plan == second.plan and first.ending is Ending.STALLED
