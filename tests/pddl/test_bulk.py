import random

import pytest

from planners.pddl import reader
from planners.pddl.reader import inspect_problem, parse_domain, read_domain, read_problem
from planners.pddl.reading.bulk import take_bulk
from schema_forge.measures.checking import check_files
from tests.pddl.tasks import DOMAIN, PLAN, PROBLEM

MINE = parse_domain("""(define (domain mine) (:types shaft - place cart) (:constants yard - place)
  (:predicates (at ?c - cart ?p - place) (lit) (safe ?p - place)) (:functions (depth ?s - shaft) (total-cost))
  (:derived (safe ?p - place) (lit))
  (:action move :parameters (?c - cart ?s - shaft)
    :effect (and (at ?c ?s) (increase (total-cost) (depth ?s)))))""")
CLEAN = """(define (problem p) (:domain mine) ; a comment (with brackets
  (:objects North south - shaft
    c1 c2 - cart spare)
  (:INIT (at c1 north) (at c2 yard) (lit) ; ) another
    (= (depth north) 12.5) (= (depth south) -3) (= (total-cost) 0))
  (:goal (and (at c1 south) (safe north))) (:metric minimize (depth south)))"""
NOISE = [
    "(",
    ")",
    "-",
    "c1",
    "yard",
    "north",
    "cart",
    "c.1",
    "3",
    "(safe yard)",
    "(not (lit))",
    "(= (depth north) 1)",
    ";",
]


def test_a_clean_problem_is_read_in_bulk():
    bulk, _ = take_bulk(CLEAN, MINE)
    assert (len(bulk.objects), len(bulk.facts), sorted(bulk.values.values())) == (5, 3, [-3, 12.5])


@pytest.mark.parametrize("seed", range(4))
def test_reading_in_bulk_changes_nothing(monkeypatch, seed):
    chance = random.Random(seed)
    for _ in range(150):
        words = CLEAN.split(" ")
        for _ in range(chance.randrange(3)):
            at = chance.randrange(len(words))
            words[at : at + chance.randrange(2)] = chance.sample(NOISE, chance.randrange(2))
        text = " ".join(words)
        monkeypatch.setattr(reader, "BULK_CHARACTERS", 0)
        quick = inspect_problem(text, MINE)
        monkeypatch.setattr(reader, "BULK_CHARACTERS", 10**9)
        assert quick == inspect_problem(text, MINE), text


def test_a_path_may_be_a_string(tmp_path):
    paths = [tmp_path / name for name in ("d.pddl", "p.pddl", "plan")]
    for path, text in zip(paths, (DOMAIN, PROBLEM, PLAN), strict=True):
        path.write_text(text, encoding="utf-8")
    domain = read_domain(str(paths[0]))
    assert read_problem(str(paths[1]), domain) == read_problem(paths[1], domain)
    assert check_files(*map(str, paths)) == check_files(*paths)
