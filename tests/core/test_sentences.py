"""Each of the user's sentences is tied to rules, or listed as not modelled."""

import json

import pytest

import schema_forge
from schema_forge.examples import EXAMPLES, FOLDER
from tests.core.test_verdicts import LOAD, SAIL, UNLOAD

TASK = """\
description: A ferry takes cars between ports. {extra}
predicates: [(parked ?c - car ?p - port), (docked ?p - port), (aboard ?c - car), (deck-free)]
actions:
  sail: The ferry sails to another port.
  load: A parked car drives aboard. The deck must be free.
  unload: The car drives off.
problems: two-cars.pddl
"""


@pytest.fixture
def replay(ferry_folder):
    def arguments(notes="", extra=""):
        (ferry_folder / "task.yaml").write_text(TASK.format(extra=extra), encoding="utf-8")
        rows = (
            {"action": None, "model": f"m{n}", "sample": 0, "text": f"{SAIL}\n{LOAD}\n{UNLOAD}\n{notes}"}
            for n in range(10)
        )
        (ferry_folder / "r.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        return {"task": ferry_folder, "responses": ferry_folder / "r.jsonl", "out": ferry_folder / "out"}

    return arguments


def test_notes_tie_each_sentence_to_its_rules(replay):
    options = replay("```notes\nS1-S2: background\n- **S4**: load: deck-free\n```")
    assert schema_forge.run(**options).plans["two-cars"].mark == "confident"
    record = json.loads((options["out"] / "result.json").read_bytes())
    assert record["not_modelled"] == []
    assert record["sentences"][3] == {
        "text": "The deck must be free.",
        "rules": [
            {"action": "load", "literal": "precondition (deck-free)"},
            {"action": "load", "literal": "effect (not (deck-free))"},
        ],
        "missing": None,
    }


@pytest.mark.parametrize(
    ("extra", "notes"),
    [
        ("It never sails in fog.", "S2: missing: no predicate for the weather"),
        ("It never sails in fog.", "S2: sail: foggy, aboard"),
        ("A crossing must end within 15 minutes.", ""),
        ("A crossing must end within 15 minutes.", "S2: sail: docked"),
        ("We want the cheapest plan.", ""),
        ("We want the cheapest plan.", "S2: background"),
    ],
)
def test_what_is_not_modelled_leads_every_output_and_no_plan_is_confident(forge, replay, extra, notes):
    options = replay(notes, extra)
    done = forge("run", options["task"], "--responses", options["responses"], "--out", options["out"])
    record = json.loads((options["out"] / "result.json").read_bytes())
    page = (options["out"] / "report.html").read_text(encoding="utf-8")
    assert record["not_modelled"] == [extra]
    assert {plan["mark"] for plan in record["plans"]} == {"doubtful"}
    assert extra in done.stdout.splitlines()[1]
    assert page.index("Not modelled") < page.index('id="plans"')


def test_what_is_not_modelled_travels_with_the_domain(replay):
    options = replay(extra="We want the cheapest plan.")
    first = schema_forge.run(**options)
    again = schema_forge.run(options["out"] / "domain.pddl", problems=[options["task"] / "two-cars.pddl"])
    assert again.not_modelled == ["We want the cheapest plan."]
    assert again.plans["two-cars"].confidence == pytest.approx(first.plans["two-cars"].confidence, abs=0.001)


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_bundled_examples_raise_no_alarm(name):
    assert schema_forge.run(FOLDER / name, responses=FOLDER / name / "responses.jsonl").not_modelled == []


@pytest.mark.parametrize(
    ("effect", "gaps"), [("", ["It costs the toll."]), ("(increase (total-cost) (toll))", [])]
)
def test_a_cost_in_words_needs_a_cost_in_its_action(tmp_path, effect, gaps):
    task = "predicates: [(across)]\nfunctions: [(toll), (total-cost)]\n"
    task += "actions: {cross: Cross. It costs the toll.}"
    (tmp_path / "task.yaml").write_text(task, encoding="utf-8")
    row = {
        "action": "cross",
        "model": "m",
        "sample": 0,
        "text": f"(:action cross :effect (and (across) {effect}))",
    }
    (tmp_path / "r.jsonl").write_text(json.dumps(row), encoding="utf-8")
    assert schema_forge.run(tmp_path, responses=tmp_path / "r.jsonl").not_modelled == gaps
