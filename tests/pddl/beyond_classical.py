"""Small tasks with numbers, derived facts and time."""

from planners.pddl.reader import parse_domain, parse_problem

TANKS = (
    """(define (domain tanks) (:types tank)
  (:predicates (pipe ?a ?b - tank) (flushed ?a - tank))
  (:functions (level ?a - tank) (room ?a - tank) (total-cost))
  (:action pump :parameters (?a ?b - tank)
    :precondition (and (pipe ?a ?b) (>= (level ?a) 0.1) (<= (+ (level ?b) 0.1) (room ?b)))
    :effect (and (decrease (level ?a) 0.1) (increase (level ?b) 0.1) (increase (total-cost) 0.5)
      (when (not (flushed ?b)) (increase (total-cost) 2))))
  (:action flush :parameters (?a - tank) :precondition (= (level ?a) 0)
    :effect (and (flushed ?a) (increase (total-cost) 1))))""",
    """(define (problem p) (:domain tanks) (:objects a b c - tank)
  (:init (pipe a b) (pipe b a) (pipe a c) (= (level a) 0.5) (= (level b) 0) (= (room a) 1) (= (room b) 0.3))
  (:goal (= (level b) 0.3)) (:metric minimize (total-cost)))""",
)
GRID = (
    """(define (domain grid) (:types node) (:constants mains - node)
  (:predicates (wire ?a ?b - node) (closed ?a ?b - node) (live ?a - node) (safe ?a - node) (fixed ?a - node))
  (:derived (live ?a - node) (or (= ?a mains) (exists (?b - node) (and (closed ?b ?a) (live ?b)))))
  (:derived (safe ?a - node) (not (live ?a)))
  (:action close :parameters (?a ?b - node) :precondition (wire ?a ?b) :effect (closed ?a ?b))
  (:action open :parameters (?a ?b - node) :precondition (closed ?a ?b) :effect (not (closed ?a ?b)))
  (:action fix :parameters (?a - node) :precondition (safe ?a) :effect (fixed ?a)))""",
    """(define (problem p) (:domain grid) (:objects x y - node)
  (:init (wire mains x) (wire x y) (closed mains x) (closed x y) (closed y x))
  (:goal (and (fixed x) (live y))))""",
)
KILN = (
    """(define (domain kiln) (:types pot jug)
  (:predicates (cheap) (hot) (fired ?p - (either pot jug)) (glazed ?p - (either pot jug)))
  (:functions (wall ?p - (either pot jug)) (gas))
  (:durative-action heat :parameters () :duration (and (>= ?duration 1) (<= ?duration 9))
    :condition (at start (and (cheap) (not (hot))))
    :effect (and (at start (hot)) (at end (not (hot))) (at end (increase (gas) (* 2 ?duration)))))
  (:durative-action fire :parameters (?p - (either pot jug)) :duration (= ?duration (/ (wall ?p) 3))
    :condition (and (over all (hot)) (forall (?j - jug) (at start (imply (glazed ?j) (fired ?j)))))
    :effect (and (at end (fired ?p)) (when (at start (fired ?p)) (at end (glazed ?p))))))""",
    """(define (problem p) (:domain kiln) (:objects p - pot j - jug)
  (:init (= (wall p) 10) (= (wall j) 6) (= (gas) 0) (at 2 (cheap)) (at 4.5 (not (cheap))))
  (:goal (and (glazed p) (fired j))) (:metric minimize (+ (total-time) (gas))))""",
)
PLANS = {
    TANKS: "(flush b)\n(pump a b)\n(pump a b)\n(pump a b)",
    GRID: "(open mains x)\n(fix x)\n(close mains x)",
    KILN: "3: (heat) [8]\n3: (fire p) [3.333]\n4: (fire j) [2]\n7: (fire p) [3.333]",
}


def read(task):
    domain = parse_domain(task[0])
    return domain, parse_problem(task[1], domain)
