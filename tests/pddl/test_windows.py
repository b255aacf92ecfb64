import random
from functools import partial

import pytest

from planners.pddl.plans import parse_plan
from planners.pddl.writer import write_domain, write_problem
from planners.solving import FastDownward, windows
from planners.solving.incumbent import Incumbent
from planners.solving.planner import DOMAIN_FILE, PROBLEM_FILE
from planners.solving.sas import parse_sas
from planners.solving.workspace import open_workspace
from tests.pddl.tasks import parsed

ERRANDS = """(define (domain errands) (:types cart stop) (:functions (far ?a ?b - stop) (total-cost))
  (:predicates (at ?c - cart ?s - stop) (served ?s - stop))
  (:action go :parameters (?c - cart ?a ?b - stop) :precondition (at ?c ?a)
    :effect (and (not (at ?c ?a)) (at ?c ?b) {} (increase (total-cost) (far ?a ?b))))
  (:action serve :parameters (?c - cart ?s - stop) :precondition (at ?c ?s) :effect (served ?s)))"""


def errands(extra=""):
    chance, stops = random.Random(0), [f"s{number}" for number in range(7)]
    far = " ".join(f"(= (far {a} {b}) {chance.randint(1, 50)})" for a in stops for b in stops)
    problem = f"""(define (problem p) (:objects a b - cart {" ".join(stops)} - stop)
      (:init (at a s0) (at b s1) {far}) (:goal (and {" ".join(f"(served {each})" for each in stops)}))
      (:metric minimize (total-cost)))"""
    return parsed(ERRANDS.format(extra), problem)


@pytest.fixture
def workspace():
    with open_workspace(60) as opened:
        yield opened


def translated(workspace, domain, problem):
    workspace.write(DOMAIN_FILE, write_domain(domain))
    workspace.write(PROBLEM_FILE, write_problem(problem, domain))
    FastDownward()._translate(workspace)
    return (workspace.folder / "output.sas").read_text()


def test_a_task_is_written_as_the_translator_wrote_it(workspace):
    text = translated(workspace, *errands())
    task = parse_sas(text)
    assert task.text(task.init, task.goal, task.operators) == text


def test_conditional_effects_are_left_alone(workspace):
    assert parse_sas(translated(workspace, *errands("(when (served ?a) (served ?b))"))) is None


def test_windows_keep_a_plan_valid_and_make_it_cheaper(workspace):
    task = errands()
    sas, best = parse_sas(translated(workspace, *task)), Incumbent(*task)
    roundabout = [f"(go a s{number} s{number + 1}) (serve a s{number + 1})" for number in range(6)]
    best.offer(parse_plan(" ".join(["(serve a s0)", *roundabout]).replace(") (", ")\n(")))
    before, offer, failures = best.cost, best.offer, []
    best.offer = lambda plan: failures.append(offer(plan))
    windows.WindowSearch(sas, partial(FastDownward()._search_window, workspace)).improve(best, patience=6)
    assert failures and not any(failures)
    assert best.cost < before
