"""A small reference domain, and the ways in which models get it wrong."""

import json

DOMAIN = """(define (domain porter) (:requirements :typing) (:types room crate)
  (:predicates (at ?r - room) (door ?a ?b - room) (lies ?c - crate ?r - room) (held ?c - crate) (free))
  {})"""
WALK = """(:action walk :parameters (?from ?to - room)
    :precondition (and (at ?from) (door ?from ?to)) :effect (and (at ?to) (not (at ?from))))"""
LIFT = """(:action lift :parameters (?c - crate ?r - room) :precondition (and (at ?r) (lies ?c ?r) (free))
    :effect (and (held ?c) (not (lies ?c ?r)) (not (free))))"""
DROP = """(:action drop :parameters (?c - crate ?r - room) :precondition (and (at ?r) (held ?c))
    :effect (and (lies ?c ?r) (free) (not (held ?c))))"""
GREEDY_LIFT = """(:action lift :parameters (?where - room ?box - crate)
    :precondition (and (at ?where) (lies ?box ?where) (free))
    :effect (and (held ?box) (not (lies ?box ?where))))"""
PROBLEM = """(define (problem two-crates) (:domain porter) (:objects hall yard attic - room red blue - crate)
  (:init (at hall) (free) (door hall yard) (door yard hall) (lies red hall) (lies blue hall))
  (:goal (and (lies red yard) (lies blue yard))))"""
TASK = """name: porter
description: A porter carries crates, one at a time.
types: {room: object, crate: object}
predicates:
  (at ?r - room): the porter is in the room
  (door ?a ?b - room): a door leads from ?a to ?b
  (lies ?c - crate ?r - room): the crate lies in the room
  (held ?c - crate): the porter holds the crate
  (free): the porter holds nothing
actions:
  walk: The porter walks through a door into the next room.
  lift: The empty-handed porter lifts a crate from the floor of the room.
  drop: The porter puts the crate down in the room.
problems: [two-crates.pddl]
"""


def domain_text(*actions):
    return DOMAIN.format("\n".join(actions))


REFERENCE = domain_text(WALK, LIFT, DROP)


def write_case(folder, lifts=(LIFT, LIFT, LIFT, GREEDY_LIFT)):
    """A task folder with a reference, and as many replies for each action as there are `lifts`."""
    rows = [
        {"action": action, "model": f"model-{sample % 2}", "sample": sample // 2, "text": text}
        for sample, lift in enumerate(lifts)
        for action, text in {"walk": WALK, "lift": lift, "drop": DROP}.items()
    ]
    (folder / "reference").mkdir(parents=True, exist_ok=True)
    files = {
        "task.yaml": TASK,
        "two-crates.pddl": PROBLEM,
        "reference/domain.pddl": REFERENCE,
        "responses.jsonl": "".join(json.dumps(row) + "\n" for row in rows),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
