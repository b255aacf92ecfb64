"""A small laundry, and logs of random work in it."""

import random
from itertools import product

from planners.pddl.reader import parse_domain, parse_problem
from planners.pddl.values import Step
from planners.validation import validate

DOMAIN = parse_domain("""(define (domain laundry) (:types shirt room)
 (:predicates (in ?r - room) (at ?s - shirt ?r - room) (held ?s - shirt) (dirty ?s - shirt)
  (clean ?s - shirt) (tub ?r - room) (free))
 (:action go :parameters (?from - room ?to - room) :precondition (in ?from)
  :effect (and (not (in ?from)) (in ?to)))
 (:action take :parameters (?s - shirt ?r - room) :precondition (and (in ?r) (at ?s ?r) (free))
  :effect (and (held ?s) (not (at ?s ?r)) (not (free))))
 (:action put :parameters (?s - shirt ?r - room) :precondition (and (in ?r) (held ?s))
  :effect (and (not (held ?s)) (at ?s ?r) (free)))
 (:action wash :parameters (?s - shirt ?r - room)
  :precondition (and (in ?r) (held ?s) (tub ?r) (dirty ?s))
  :effect (and (clean ?s) (not (dirty ?s)))))""")
PROBLEM_TEXT = """(define (problem monday) (:domain laundry)
 (:objects red blue - shirt hall cellar attic - room)
 (:init (in hall) (at red attic) (at blue hall) (dirty red) (dirty blue) (tub cellar) (free))
 (:goal (clean red)))"""
PROBLEM = parse_problem(PROBLEM_TEXT, DOMAIN)
TASK = """name: laundry
types: [shirt, room]
predicates:
  (in ?r - room): we are in the room
  (at ?s - shirt ?r - room): the shirt lies in the room
  (held ?s - shirt): we hold the shirt
  (dirty ?s - shirt): the shirt is dirty
  (clean ?s - shirt): the shirt is clean
  (tub ?r - room): the room has a tub
  (free): our hands are free
actions:
  (go ?from - room ?to - room): Walk to a room.
  (take ?s - shirt ?r - room): Pick a shirt up.
  (put ?s - shirt ?r - room): Put a shirt down.
  (wash ?s - shirt ?r - room): Wash a shirt.
problems: [monday.pddl]
"""
ROOMS = ["hall", "cellar", "attic"]
STEPS = [Step("go", (a, b)) for a, b in product(ROOMS, ROOMS) if a != b]
STEPS += [Step(a, (s, r)) for a, s, r in product(["take", "put", "wash"], ["red", "blue"], ROOMS)]


def walk(seed, length=25):
    chance, plan, problem = random.Random(seed), [], PROBLEM
    for _ in range(length):
        runs = ((step, validate(DOMAIN, problem, (*plan, step)).states) for step in STEPS)
        plan.append(chance.choice([step for step, states in runs if len(states) == len(plan) + 2]))
    return tuple(plan)


def states_of(plan):
    return [set(state) for state in validate(DOMAIN, PROBLEM, plan).states]


def facts(state):
    return " ".join(map(str, sorted(state)))


def trajectory(plan, states=None):
    first, *later = states or states_of(plan)
    steps = (f"(:action {step})\n(:state {facts(state)})" for step, state in zip(plan, later, strict=True))
    return f"(:trajectory\n(:state {facts(first)})\n" + "\n".join(steps) + ")\n"


def write_task(folder, name, text, options="", task=TASK):
    (folder / "monday.pddl").write_text(PROBLEM_TEXT)
    (folder / name).write_text(text)
    (folder / "task.yaml").write_text(f"{task}examples:\n  - {{trace: {name}{options}}}\n")
    return folder
