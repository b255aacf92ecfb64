from dataclasses import replace

import pytest

from planners.errors import InputError
from planners.pddl.values import MINIMISE_COST, Atom, Step, TypedName
from schema_forge.task.loading import load_task, load_with_examples
from schema_forge.task.values import Evidence, SolvableExample
from schema_forge.task.wording import fact_in_words
from schema_forge.task.writing import write_task

TASK = """\
name: lamps
types: {lamp: device, room: object}
constants: {hall: room}
predicates:
  (lit ?l - lamp): the lamp shines
  (in ?l - lamp ?r - room): ?l is in ?r
actions:
  on: Light a lamp.
  no:
problems: [one.pddl]
"""
PROBLEM = "(define (problem x) (:domain other) (:objects a - lamp) (:init (in a hall)) (:goal (lit a)))"
FILES = {"one.pddl": PROBLEM}
ON = "(:action on :parameters (?l - lamp) :effect (lit ?l))"


def test_a_clean_task(task_from):
    task = task_from(TASK, **FILES)
    assert task.actions == {"on": "Light a lamp.", "no": ""}
    assert task.vocabulary.types == {"lamp": "device", "room": "object", "device": "object"}
    assert [(problem.name, problem.objects) for problem in task.problems] == [("one", {"a": "lamp"})]
    assert fact_in_words(task, Atom("lit", ("a",))) == "a shines"
    assert fact_in_words(task, Atom("in", ("a", "hall"))) == "a is in hall"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("name:", "\ufeffName:"),
        ("  on:", "  On:"),
        ("  no:", "  no: ~"),
        ("{lamp: device, room: object}", "[lamp - device, room]"),
        ("{lamp: device, room: object}", "{device: [lamp], room: }"),
        ("  on: Light a lamp.\n  no:", "  - on: Light a lamp.\n  - no"),
        ("(lit ?l - lamp)", "LIT ?l -Lamp"),
        ("[one.pddl]", "./one.pddl"),
        ("[one.pddl]", "[one.pddl, one.pddl]\nexamples:"),
    ],
)
def test_a_task_as_people_type_it(task_from, old, new):
    assert task_from(TASK.replace(old, new), **FILES) == task_from(TASK, **FILES)


def test_names_are_respelt_for_planners(task_from):
    task = task_from(
        "predicates: [(Café open)]\nactions: {Open the Café: ''}\nproblems: my day.txt",
        **{"my day.txt": "Go."},
    )
    assert list(task.vocabulary.predicates) == ["cafe-open"]
    assert task.spellings["open-the-cafe"] == "open the café"
    assert task.prose_problems == {"my-day": "Go."}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("actions:", "action:", "task.yaml:7: unknown key 'action'; write actions, or"),
        ("name: lamps", "name: lamps\nname: again", "task.yaml:2: 'name' stands twice"),
        ("  no:", "  ON:", "task.yaml:9: the action on stands twice"),
        ("?r - room", "?r - rooom", "task.yaml:6: .*rooom is not declared; write room"),
        ("room: object", "room: object, device: lamp", "task.yaml:2: .*its own ancestor"),
        ("Light a lamp.", "Note: lights", "task.yaml:8: this is not valid YAML"),
        ("one.pddl", "two.pddl", "task.yaml:10: there is no file 'two.pddl'"),
        ("name: lamps", "model: gpt-4o", "unknown key 'model'"),
        ("name: lamps", "base_url: http://127.0.0.1:9", "unknown key 'base_url'"),
        ("name: lamps", "name: " + "[" * 50 + "]" * 50, "limits"),
        ("name: lamps", "name: &a [x]\ndescription: [" + "*a," * 500 + "]", "limits"),
        ("name: lamps", "examples: [{problem: one.pddl}]", "an example is"),
        ("name: lamps", "examples: [{problem: one.pddl, plan: (on a), valid: maybe}]", "true or false"),
        (TASK, "", "empty"),
    ],
    ids=range(14),
)
def test_a_mistake_is_named_with_its_line(task_from, old, new, message):
    with pytest.raises(InputError, match=message):
        task_from(TASK.replace(old, new), **FILES)


@pytest.mark.parametrize("key", ["context", "problems"])
def test_a_task_cannot_send_a_model_a_file_from_elsewhere(tmp_path, key):
    (tmp_path / "diary.txt").write_text("private", encoding="utf-8")
    (tmp_path / "task").mkdir()
    (tmp_path / "task/task.yaml").write_text(f"actions: [go]\n{key}: ../diary.txt", encoding="utf-8")
    with pytest.raises(InputError, match="inside the task's folder"):
        load_task(tmp_path / "task")


def test_examples(task_from, tmp_path):
    examples = f"""examples:
  - {{problem: one.pddl, plan: good.plan, valid: true}}
  - {{problem: one.pddl, plan: [(no a), (on a)], valid: no}}
  - {{problem: one.pddl, solvable: false}}
  - action: {ON}
"""
    task = task_from(TASK + examples, **FILES, **{"good.plan": "(on a)\n"})
    good, bad, unsolvable = load_with_examples(tmp_path)[1].examples
    assert (good.plan, good.valid) == ((Step("on", ("a",)),), True)
    assert (len(bad.plan), bad.valid, unsolvable.source) == (2, False, "task.yaml:14")
    assert list(task.kept) == ["on"]


def test_a_pddl_domain_is_a_task(tmp_path):
    domain = f"""; Lamps in rooms.
(define (domain lamps) (:types lamp room) (:constants hall - room)
  (:predicates
    (lit ?l - lamp) ; the lamp shines
    ; where it stands
    (in ?l - lamp ?r - room))
  {ON}
  ; Put a lamp out.
  (:action off :parameters (?l - lamp) :precondition () :effect ()))"""
    (tmp_path / "d.pddl").write_text(domain, encoding="utf-8")
    (tmp_path / "p.pddl").write_text(PROBLEM, encoding="utf-8")
    task = load_task(tmp_path / "d.pddl", [tmp_path / "p.pddl"])
    assert task.description == "Lamps in rooms."
    assert task.meanings == {"lit": "the lamp shines", "in": "where it stands"}
    assert task.actions["off"] == "Put a lamp out. Its parameters are ?l - lamp."
    assert (list(task.kept), len(task.problems)) == (["on"], 1)


@pytest.mark.parametrize("actions", ["on, no", "on; no,", "\n  - on, no"])
def test_actions_may_be_listed_with_commas(task_from, actions):
    assert task_from(f"actions: {actions}").actions == {"on": "", "no": ""}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("actions:\n  on:Light it\n  off:Put it out", "'on:Light' needs a plain colon with a space"),
        ("actions: {on:Light it}", "a space after it"),
        ("actions:\n  on\n  off", "run together"),
        ("actions:\n  -on\n  -off", "run together"),
        ("actions: on off", "a line of its own"),
        ("actions:\n  - on - Light it", "a line of its own"),
        ("actions:\n  on, off: Flip it", "a line of its own"),
        ("actions: {on: Light it, then wait}", "a comma cuts 'then wait'"),
        ("actions: [on]\ntypes: {lamp:device}", "a space after it"),
        ("actions: [on]\ntypes:\n  device: lamp, fan", "not one type"),
        ("actions: [on]\npredicates: (lit), (dark)", "not one predicate"),
    ],
)
def test_names_never_run_together_silently(task_from, text, message):
    with pytest.raises(InputError, match=message):
        task_from(text)


@pytest.mark.parametrize(
    "types", ["[duck - car, duck -boat]", "{car: [duck], boat: [duck]}", "{duck: (either boat car)}"]
)
def test_a_type_with_two_parents(task_from, types):
    task = task_from(f"actions: [go]\ntypes: {types}")
    assert task.vocabulary.types == {"duck": "(either boat car)", "car": "object", "boat": "object"}


def test_a_problem_may_be_said_to_be_solvable(task_from, tmp_path):
    task_from(TASK + "examples: [{problem: one.pddl, solvable: true}]", **FILES)
    (example,) = load_with_examples(tmp_path)[1].examples
    assert isinstance(example, SolvableExample)


def test_a_reply_with_a_domain_and_a_problem_is_a_task(tmp_path):
    domain = f"""; Lamps.
(define (domain lamps) (:types lamp room) (:constants hall - room)
  (:predicates (lit ?l - lamp) (in ?l - lamp ?r - room))
  {ON})"""
    reply = f"Done (I hope); see below.\n```pddl\n{domain}\n```\nAnd:\n```\n{PROBLEM}\n```"
    (tmp_path / "both.pddl").write_text(reply, encoding="utf-8")
    task = load_task(tmp_path / "both.pddl")
    assert (task.description, list(task.kept)) == ("Lamps.", ["on"])
    assert [(problem.name, problem.objects) for problem in task.problems] == [("both", {"a": "lamp"})]


WIRED = """\
predicates:
  (lit ?l - lamp): the lamp shines
functions:
  (watts ?l - lamp) - number: what the lamp draws
  (total-cost): energy used
derived:
  (bright): some lamp shines
  (dark): no lamp shines
actions:
  (Turn On ?l - lamp, ?s - switch): Light a lamp.
  (wait):
  Dim (slowly): Is it too bright?
durative: yes
minimize: (total-cost)
problems: [one.pddl, two.pddl]
examples:
  - rule: (:derived (dark) (forall (?l - lamp) (not (lit ?l))))
"""
UNMEASURED = "(define (problem x) (:objects a - lamp) (:init (= (watts a) 7.5)) (:goal (bright)))"
WIRED_FILES = {"one.pddl": UNMEASURED, "two.pddl": UNMEASURED[:-1] + "(:metric maximize (watts a)))"}


def test_numbers_signatures_and_time_are_read_and_written_back(task_from, tmp_path):
    task = task_from(WIRED, **WIRED_FILES)
    assert task.signatures == {"turn-on": (TypedName("?l", "lamp"), TypedName("?s", "switch")), "wait": ()}
    assert list(task.actions) == ["turn-on", "wait", "dim-slowly"]
    assert (task.derived, task.durative) == ({"bright": "some lamp shines"}, True)
    assert task.meanings["watts"] == "what the lamp draws"
    assert [problem.metric == MINIMISE_COST for problem in task.problems] == [True, False]
    write_task(task, Evidence(), tmp_path / "copy")
    assert replace(load_task(tmp_path / "copy"), spellings=task.spellings) == task


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("minimize: (total-cost)", "minimize: (wats)", r"task.yaml:14: .*watts"),
        ("(total-cost): energy", "(lit): energy", "the function lit stands twice"),
        ("?s - switch", "?l - switch", "task.yaml:10: "),
        ("examples:", "examples:\n  - {problem: one.pddl, plan: (wait a)}", "its signature has 0"),
    ],
)
def test_mistakes_in_numbers_and_signatures(task_from, old, new, message):
    with pytest.raises(InputError, match=message):
        task_from(WIRED.replace(old, new), **WIRED_FILES)
