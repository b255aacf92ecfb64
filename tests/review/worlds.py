"""Small tasks on disk, with their recorded replies."""

import json

from planners.pddl.plans import parse_plan
from planners.validation import validate
from schema_forge.runner import Job, execute
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL

QUICK = Settings(top=3, workers=SERIAL, without=frozenset({"encoder"}))

TASK = """\
name: castle
types: [room, lamp]
predicates:
  (in ?r - room): the guest is in the room
  (door ?a - room ?b - room): a door leads from ?a to ?b
  (dark ?r - room): the room is dark
  (lies ?l - lamp ?r - room): the lamp lies in the room
  (carries ?l - lamp): the guest carries the lamp
actions:
  walk: Walk to the next room.
  climb: Climb into a dark room.
  take: Take a lamp.
problems: [night.pddl]
"""
PROBLEM = """(define (problem night) (:domain castle)
  (:objects hall shed attic - room torch - lamp)
  (:init (in hall) (door hall shed) (door shed hall) (door hall attic) (dark attic) {lamp})
  (:goal (in attic)))"""
MOVE = ":effect (and (in ?to) (not (in ?from)))"
ROOMS = ":parameters (?from ?to - room)"
SCHEMAS = {
    "walk": f"{ROOMS} :precondition (and (in ?from) (door ?from ?to) (not (dark ?to))) {MOVE}",
    "climb": f"{ROOMS} :precondition (and (in ?from) (door ?from ?to) (dark ?to)) {MOVE}",
    "take": ":parameters (?l - lamp ?r - room) :precondition (and (in ?r) (lies ?l ?r)) "
    ":effect (and (carries ?l) (not (lies ?l ?r)))",
}
# No reply knows that climbing needs a lamp.
GOOD = "(walk hall shed) (take torch shed) (walk shed hall) (climb hall attic torch)"


def varied(body, sample):
    """One reply leaves a doubt about walking."""
    return body if sample else body.replace("(not (dark ?to))", "(not (dark ?to)) (door ?to ?from)")


def castle(folder, *examples, **schemas):
    """Writes the task. A schema of None leaves its action without a reply."""
    folder.mkdir(exist_ok=True)
    listed = "".join(f"  - {example}\n" for example in examples)
    (folder / "task.yaml").write_text(TASK + (f"examples:\n{listed}" if examples else ""), encoding="utf-8")
    (folder / "night.pddl").write_text(PROBLEM.format(lamp="(lies torch shed)"), encoding="utf-8")
    (folder / "no-lamp.pddl").write_text(PROBLEM.format(lamp=""), encoding="utf-8")
    rows = [
        {
            "action": action,
            "model": "m",
            "sample": sample,
            "text": f"(:action {action} {varied(body, sample)})",
        }
        for action, body in (SCHEMAS | schemas).items()
        for sample in range(4 if body else 0)
    ]
    (folder / "replies.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return folder


def example(plan, valid=True):
    return f'{{problem: night.pddl, plan: "{plan}", valid: {valid}}}'


def run(folder, out=None):
    return execute(Job(folder, out=out, responses=folder / "replies.jsonl", settings=QUICK))


def steps(result):
    return " ".join(map(str, result.plans["night"].steps))


def verdicts(result, plan):
    """Whether the plan works, in the best domain and in each alternative."""
    return {
        validate(each.domain, result.task.problems[0], parse_plan(plan)).valid for each in result.solutions
    }


KILN = """\
name: kiln
types: [pot]
predicates:
  (fired ?p - pot): the pot is fired
  (cooled ?p - pot): the pot is cool
functions:
  (wood): kg of wood
  (weight ?p - pot): kg that the pot weighs
  (total-cost): euros spent
actions:
  (fire ?p - pot): Fire a pot.
  (cool ?p - pot): Let a fired pot cool.
durative: true
minimize: (total-cost)
problems: [day.pddl]
"""
KILN_DAY = """(define (problem day) (:domain kiln) (:objects mug - pot)
  (:init (= (wood) 6) (= (weight mug) 9) (= (total-cost) 0)) (:goal (cooled mug)))"""
KILN_REPLY = """(:durative-action fire :parameters (?p - pot) :duration (= ?duration 30)
  :condition (at start (>= (wood) 5))
  :effect (and (at start (decrease (wood) 5)) (at end (fired ?p)) (at end (increase (total-cost) 7))))
(:durative-action cool :parameters (?p - pot) :duration (= ?duration 10)
  :condition (at start (fired ?p)) :effect (at end (cooled ?p)))"""


def kiln(folder):
    """Runs a task with numbers and time, into `out`."""
    (folder / "task.yaml").write_text(KILN, encoding="utf-8")
    (folder / "day.pddl").write_text(KILN_DAY, encoding="utf-8")
    row = {"action": None, "model": "m", "sample": 0, "text": KILN_REPLY}
    (folder / "replies.jsonl").write_text(json.dumps(row) + "\n", encoding="utf-8")
    return run(folder, folder / "out")
