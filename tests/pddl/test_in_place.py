import json
from dataclasses import replace

import schema_forge
from planners.pddl.in_place import written_in_place
from planners.pddl.reader import parse_action, parse_domain

OWN = """; The orchard (north field)
(define (domain Orchard) ; since spring
  (:predicates (ripe ?t) (picked ?t)   ; lined up on purpose
               (pressed ?t))
  ;; do not touch
  (:action PICK :parameters (?t) :precondition (ripe ?t) :effect (picked ?t))
  ; The fruit of a tree is pressed, once.
  (:action press :parameters () ; ask Mo (the foreman
    :effect ()))
; the end
"""
PRESS = """(:action press :parameters (?t) :precondition (and (picked ?t) (not (pressed ?t)))
  :effect (and (pressed ?t) {}))"""


def filled(text, cost=""):
    domain = parse_domain(text)
    domain = replace(domain, actions={**domain.actions, "press": parse_action(PRESS.format(cost))})
    return domain, written_in_place(text, domain, {"pick"})


def test_only_the_unfinished_action_and_its_needs_are_written():
    domain, text = filled(OWN, "(increase (total-cost) 2)")
    assert parse_domain(text) == domain
    assert [line for line in OWN.splitlines() if line not in text.splitlines()] == OWN.splitlines()[7:9]
    assert "; ask Mo (the foreman" in text
    assert "(:requirements :negative-preconditions :action-costs)" in text
    assert "(:functions (total-cost) - number)" in text


def test_a_shorthand_covers_the_requirements():
    own = OWN.replace("  (:predicates", "  (:requirements :adl)\n  (:predicates")
    assert "(:requirements :adl)" in filled(own)[1]


def test_names_that_planners_cannot_read_are_not_passed_on():
    assert filled(OWN.replace("ripe", "mûr"))[1] is None


def test_a_run_keeps_the_text_and_a_second_run_adds_nothing(tmp_path):
    files = {
        "domain.pddl": OWN,
        "p.pddl": "(define (problem p) (:objects ash) (:init (ripe ash)) (:goal (pressed ash)))",
        "r.jsonl": json.dumps({"model": "m", "sample": 0, "action": "press", "text": PRESS.format("")}),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    problems = [tmp_path / "p.pddl"]
    schema_forge.run(
        tmp_path / "domain.pddl", problems=problems, responses=tmp_path / "r.jsonl", out=tmp_path / "a"
    )
    schema_forge.run(tmp_path / "a/domain.pddl", problems=problems, out=tmp_path / "b")
    first, second = ((tmp_path / name / "domain.pddl").read_text(encoding="utf-8") for name in "ab")
    assert first.startswith(OWN[: OWN.index("\n")])
    assert OWN[OWN.index("  (:predicates") : OWN.index("  (:action press")] in first
    assert first.partition("; schema-forge:")[0] == second.partition("; schema-forge:")[0]
    assert first.count("; schema-forge:") == second.count("; schema-forge:") == 2
