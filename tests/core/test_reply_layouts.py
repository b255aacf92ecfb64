"""Nothing in a reply is dropped silently: a schema is read exactly, or rejected."""

import json
import random

import pytest

from planners.pddl.reader import parse_action
from schema_forge.candidates.canonical import canonical_key
from schema_forge.candidates.reading import Unusable, Usable, read_reply
from schema_forge.llm.replies import Reply, Tokens

TASK = """
name: yard
types: {load: object, crate: load, bay: object}
predicates:
  (in ?l - load ?b - bay): it lies there
  (linked ?a - bay ?b - bay): a belt joins them
  (sealed ?l - load): it is sealed
  (blocked ?b - bay): it is blocked
  (powered): the belts run
actions:
  shift: Moves a crate.
  seal: Seals a crate.
  clear: Clears a bay.
"""
PARAMETERS = [("?c", "crate"), ("?a", "bay"), ("?b", "bay")]
ATOMS = ["(in ?c ?a)", "(in ?c ?b)", "(linked ?a ?b)", "(sealed ?c)", "(blocked ?b)", "(powered)"]
TYPED = "?c - crate ?a - bay ?b - bay"
LISTED = "1. ?c - crate: the crate\n2. ?a - bay: [where it lies]\n3. ?b - bay: where it goes (if it can)"
NEEDS = "(and (in ?c ?a) (not (blocked ?b)))"
DOES = "(and (in ?c ?b) (not (in ?c ?a)))"
SHIFT = f"(:action shift :parameters ({TYPED})\n :precondition {NEEDS}\n :effect {DOES})"
SEAL = "(:action seal :parameters (?c - crate) :precondition (powered) :effect (sealed ?c))"


@pytest.fixture
def yard(task_from):
    return task_from(TASK)


def read(task, text, asked="shift", **row):
    found = read_reply(task, Reply(asked, "m", 0, text, **row))
    return found.get("shift") or found[None]


def is_exact(found, pddl):
    return isinstance(found, Usable) and canonical_key(found.schema) == canonical_key(parse_action(pddl))


def block(text):
    return f"```pddl\n{text}\n```"


def conjoined(formulas):
    return f"(and {' '.join(formulas)})"


def negated(atoms):
    return [f"(not {atom})" for atom in atoms]


def bullets(items):
    return "\n".join(f"- {item}" for item in items)


# Each choice is a pair: the layouts that must be read, and those that may be rejected.
HEADINGS = (
    ["{}:", "### Action {}", "**{}:**", "2. **{}**:", "## {}", "The {} are:", "{} (in PDDL):"],
    ["{} of this action:", "Now for the {}.", "=== {} ===", "[{}]", "{} -", "| {} |"],
)
BODIES = (
    [
        lambda parts: block(conjoined(parts)),
        lambda parts: block("(and\n" + "".join(f"  {part} ; see :effect (1\n" for part in parts) + ")"),
        lambda parts: "No other crate matters (we hope); so:\n" + block(conjoined(parts)),
        lambda parts: "- It has to be ready.\n- So has the belt.\n\n" + block("\n".join(parts)),
        lambda parts: "\n".join(map(block, parts)),
        lambda parts: block(conjoined(parts)) + f"\nHere `{parts[0]}` matters most.",
        lambda parts: bullets(f"`{part}`: as the text says" for part in parts),
        lambda parts: "These hold:\n" + "\n".join(f"{n}. {part}" for n, part in enumerate(parts, 1)),
        "; ".join,
        " AND ".join,
    ],
    [
        lambda parts: "\nAnd also:\n".join(map(block, parts)),
        lambda parts: block(parts[0]) + "\nOn top of that:\n" + bullets(parts[1:]),
        lambda parts: block(parts[0]) + f"\nWe also need {' and '.join(parts[1:])}.",
        lambda parts: "All is as the description says.",
        lambda parts: bullets([*parts[1:], "and one more, in words"]),
        lambda parts: bullets(f"It is ready: {part}" for part in parts),
        lambda parts: f"We need {' as well as '.join(parts)}.",
        lambda parts: " as well as ".join(parts),
        lambda parts: "\nthen\n".join(parts),
        lambda parts: block("\n...\n".join(parts[1:]) + "\n..."),
        lambda parts: block(f"(and {parts[0]})) {' '.join(parts[1:])})"),
    ],
)
LISTS = (
    [
        LISTED,
        block(bullets(f"{name} - {kind}: a thing" for name, kind in PARAMETERS)),
        f"It takes three.\n{LISTED}",
        f"({TYPED})",
        " ".join(f"({name} - {kind})" for name, kind in PARAMETERS),
        bullets(f"`{name}` (type: {kind})" for name, kind in PARAMETERS),
        "\n".join(f"| {name} | {kind} |" for name, kind in [("name", "type"), ("---", "---"), *PARAMETERS]),
    ],
    [
        "A crate and two bays.",
        bullets(f"{name} is a {kind}" for name, kind in PARAMETERS),
        bullets(f"{name[1:]} - {kind}" for name, kind in PARAMETERS),
        "?a - bay: the start, ?b - bay: the end, ?c - crate: the load",
        "1. ?a - bay\n2. ?b - bay\nAnd of course:\n3. ?c - crate",
    ],
)


def labelled(pick, needs, forbids, adds, deletes):
    def section(name, parts):
        return f"{pick(HEADINGS).format(name)}\n{pick(BODIES)(parts)}"

    effects = pick(
        ([[("Effects", adds + negated(deletes))], [("Add effects", adds), ("Delete effects", deletes)]], [])
    )
    return "\n\n".join(
        [
            pick((["", "Parameters:\n", "### Action Parameters\n"], ["Inputs:\n"])) + pick(LISTS),
            section(pick((["Preconditions"], ["Requirements"])), needs + negated(forbids)),
            *(section(*each) for each in effects),
            pick((["", "New Predicates:\n1. (wet ?c - crate): it is wet", "That is all."], [])),
        ]
    )


def in_pddl(pick, needs, forbids, adds, deletes):
    bodies = (
        [
            conjoined,
            " ".join,
            lambda parts: (
                "(and ; not :effect (powered)\n" + "\n;; (:action old :effect (x))\n".join(parts) + ")"
            ),
            lambda parts: "; why (and how\n" + conjoined(parts) + " ; done)",
        ],
        [
            lambda parts: f"(and {parts[0]})) {' '.join(parts[1:])}",
            lambda parts: f"{parts[0]} :also {conjoined(parts[1:])}",
            " plus ".join,
            "\n plus ".join,
        ],
    )
    keyword = pick(([":precondition", ":preconditions"], [":pre", "precondition"]))
    fields = [
        pick(([f":parameters ({TYPED})", f":parameters {TYPED}"], [f":vars ({TYPED})", f"({TYPED})"])),
        f"{keyword} {pick(bodies)(needs + negated(forbids))}",
        f":effect {pick(bodies)(adds + negated(deletes))}",
    ]
    action = (
        "(:action shift\n  " + "\n  ".join(pick(([fields, [fields[0], fields[2], fields[1]]], []))) + "\n)"
    )
    domain = f"(define (domain yard) ; effects:\n (:predicates (in ?l - load ?b - bay))\n{action}\n{SEAL})"
    after = pick((["", "The `:effect` (as usual) comes last.", "**seal**\n- Effects: `(sealed ?c)`"], []))
    return f"Sure; here it is.\n{pick(([block, str], []))(pick(([action, domain], [])))}\n\n{after}"


def in_json(pick, needs, forbids, adds, deletes):
    listed = [{"variable": name, "type": kind} for name, kind in PARAMETERS]
    conditions = [*needs, *({"operator": "not", "condition": atom} for atom in forbids)]
    action = {
        "name": "shift",
        pick((["params", "parameters"], ["inputs"])): pick(
            ([listed, dict(PARAMETERS), TYPED], [[[*PARAMETERS]]])
        ),
        **pick(
            (
                [
                    {"preconditions": {"conditions": conditions, "desc": "why"}},
                    {"pre": needs + negated(forbids)},
                ],
                [
                    {"requires": conditions},
                    {"pre": needs, "forbids": forbids},
                    {"pre": {"and": needs, "no": forbids}},
                ],
            )
        ),
        **pick(
            (
                [{"effects": {"add": adds, "delete": deletes, "numeric": []}}, {"add": adds, "del": deletes}],
                [{"outcome": {"add": adds, "delete": deletes}}, {"add": adds, "removes": deletes}],
            )
        ),
    }
    text = json.dumps(action, indent=pick(([None, 2], [])))
    slips = [text[:-1], text.replace('"', "'"), text.replace('"shift",', '"shift", // the name\n')]
    return pick((["<actions>[{}]</actions>", "```json\n{}\n```"], [])).format(
        pick(([text, text[:-1] + ",}"], slips))
    )


@pytest.mark.parametrize("layout", [labelled, in_pddl, in_json])
@pytest.mark.parametrize("oddness", [0, 0.2])
def test_a_random_schema_is_read_exactly_or_rejected(yard, layout, oddness):
    chance = random.Random(7)

    def pick(choices):
        usual, odd = choices
        return chance.choice(odd if odd and chance.random() < oddness else usual)

    for _ in range(300):
        conditions, effects = chance.sample(ATOMS, 4), chance.sample(ATOMS, 4)
        needs, forbids, adds, deletes = conditions[:2], conditions[2:], effects[:2], effects[2:]
        meant = (
            f"(:action shift :parameters ({TYPED}) :precondition {conjoined(needs + negated(forbids))}"
            f" :effect {conjoined(adds + negated(deletes))})"
        )
        text = f"## shift\n{layout(pick, needs, forbids, adds, deletes)}"
        found = read(yard, text, chance.choice(["shift", None]))
        assert is_exact(found, meant) or (oddness and isinstance(found, Unusable)), f"{text}\n{found}"


def sections(needs=NEEDS, does=DOES):
    return f"Parameters:\n{LISTED}\n\nPreconditions:\n{needs}\n\nEffects:\n{does}\n"


def as_json(**fields):
    return json.dumps({"name": "shift", "params": TYPED, "preconditions": NEEDS, "effects": DOES} | fields)


REJECTED = {
    "words only": (sections(needs="No crate may be in the way."), "preconditions were not understood"),
    "an item in words": (sections(needs="- (in ?c ?a)\n- the bay is free"), "the bay is free"),
    "or between formulas": (sections(needs="(in ?c ?a) or (powered)"), "or (powered)"),
    "two blocks": (sections(does=f"{block(DOES)}\nOr:\n{block('(powered)')}"), "several places"),
    "a label twice": (sections(does="(in ?c ?b)\nEffect: (powered)"), "stand twice"),
    "a duration": (sections() + "Duration: 5", "duration"),
    "numeric line": (
        sections(does=f"{block(DOES)}\nAlso:\n{block('(decrease (fuel) 1)')}"),
        "several places",
    ),
    "empty effect": (SHIFT.replace(DOES, ""), "no effect"),
    "no effect": (SHIFT.replace(f":effect {DOES}", ""), "no effect"),
    "unknown field": (SHIFT.replace(":effect", ":duration 5 :effect"), ":duration"),
    "durative": (SHIFT.replace(":action", ":durative-action"), "durative-action is not supported"),
    "split in two": (SHIFT.replace("shift", "push") + SHIFT.replace("shift", "pull"), "both push and pull"),
    "faulty correction": (f"{SHIFT}\nBetter:\n{SHIFT.replace('(blocked', '(wet')}", "wet is not declared"),
    "faulty last field": (f"(:action shift :effect {DOES} :precondition (> (fuel) 1))", "numeric"),
    "one variable twice": (SHIFT.replace("?b - bay", "?b - bay ?c - bay"), "?c"),
    "unknown key": (as_json(duration=5), "duration"),
    "key twice": (as_json()[:-1] + ', "effects": "(powered)"}', "effects-twice"),
    "numeric key": (as_json(effects={"add": [DOES], "numeric": ["(decrease (fuel) 1)"]}), "numeric"),
}


@pytest.mark.parametrize("case", REJECTED)
def test_what_is_not_understood_is_named(yard, case):
    text, reason = REJECTED[case]
    assert reason in read(yard, text).reason


def test_nested_json_is_read(yard):
    every = {"quantifier": "forall", "parameters": [{"variable": "?d", "type": "load"}]}
    rule = {"operator": "imply", "antecedent": ["(in ?d ?b)"], "consequent": ["(sealed ?d)"]}
    effects = {
        "add": [],
        "conditional": [{"condition": ["(powered)"], "effect": {"delete": ["(blocked ?b)"]}}],
    }
    parts = {
        "parameters": [{"variable": name, "type": kind, "desc": None} for name, kind in PARAMETERS],
        "preconditions": {"conditions": [every | {"conditions": [rule]}]},
        "effects": effects,
    }
    meant = SHIFT.replace(NEEDS, "(forall (?d - load) (imply (in ?d ?b) (sealed ?d)))")
    meant = meant.replace(DOES, "(when (powered) (not (blocked ?b)))")
    tagged = "\n".join(f"<{tag}>\n{json.dumps(part)}\n</{tag}>" for tag, part in parts.items())
    assert is_exact(read(yard, json.dumps(parts)), meant)
    assert is_exact(read(yard, tagged), meant)


def test_a_repeated_field_adds_to_the_first(yard):
    assert is_exact(read(yard, SHIFT.replace(NEEDS, "(in ?c ?a) :precondition (not (blocked ?b))")), SHIFT)


@pytest.mark.parametrize("asked", ["shift", None])
@pytest.mark.parametrize(
    "remark",
    [
        "In `(:action shift ...)`, note the check:\n```\n:precondition (in ?c ?a)\n```",
        "1. **seal**\n - **Preconditions:** `(powered)`, so it runs\n - **Effects**: it is sealed",
        "(define (problem p) (:domain yard) (:init (powered)) (:goal (sealed c)))\nCost: 3",
    ],
)
def test_remarks_after_a_domain_change_nothing(yard, remark, asked):
    domain = f"(define (domain yard)\n;; Preconditions: (powered)\n{SEAL}\n{SHIFT})"
    assert is_exact(read(yard, f"{block(domain)}\n{remark}", asked), SHIFT)


def test_an_action_that_the_task_lacks_changes_no_other(yard):
    other = sections("(powered)", "(sealed ?c)")
    assert is_exact(read(yard, f"## shift\n{sections()}\n## Action: wrap\n{other}", None), SHIFT)
    assert "twice" in read(yard, f"## shift\n{sections()}\nThen we wrap it.\n{other}", None).reason


@pytest.mark.parametrize("text", [f"<think>Perhaps {SHIFT} but", f"Perhaps {SHIFT} but", f"{SHIFT}<think>Or"])
def test_a_reply_cut_off_in_its_reasoning_does_not_vote(yard, text):
    assert "cut off" in read(yard, text, finish_reason="length").reason


def test_a_reply_cut_off_after_its_reasoning_and_schema_votes(yard):
    assert is_exact(read(yard, f"Hm.</think>{SHIFT}\nThis", finish_reason="length"), SHIFT)
    assert is_exact(read(yard, f"{SHIFT}\nThis", finish_reason="length", tokens=Tokens(9, 90, 40)), SHIFT)
