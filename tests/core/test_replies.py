import json

import pytest

from planners.pddl.reader import parse_action
from schema_forge.candidates.building import build_library
from schema_forge.candidates.canonical import canonical_key
from schema_forge.candidates.reading import complaint, read_reply
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Reply
from schema_forge.task.loading import load_task

NEEDS = "(and (parked ?c ?p) (docked ?p) (deck-free))"
DOES = "(and (aboard ?c) (not (parked ?c ?p)) (not (deck-free)))"
LOAD = f"(:action load :parameters (?c - car ?p - port) :precondition {NEEDS} :effect {DOES})"
DRAFT = "(:action load :parameters (?c - car) :precondition (deck-free) :effect (aboard ?c))"
SAIL = "(:action sail :parameters (?a ?b - port) :precondition (docked ?a) :effect (docked ?b))"
LISTED = "Parameters:\n1. ?c - car: [the car (any)]\n2. ?p - port: [where]\n\n"
BLOCKS = f"{LISTED}Preconditions:\n```\n{NEEDS}\n```\n\nEffects:\n```pddl\n{DOES}\n```\n"
AS_LISTS = {
    "name": "load",
    "parameters": [{"name": "c", "type": "car"}, {"name": "?p", "type": "port"}],
    "preconditions": ["(parked ?c ?p)", "docked ?p", "(deck-free)"],
    "add": ["(aboard ?c)"],
    "delete": ["(parked ?c ?p)", "(deck-free)"],
}

FORMS = {
    "bare": LOAD,
    "capitals": LOAD.upper(),
    "fenced in prose": f"Sure (happily)!\n```lisp\n{LOAD}\n```\nNote: the effects (all three) matter.",
    "in a domain": f"(define (domain d) (:predicates (docked ?p)) {SAIL} {LOAD})",
    "under another name": LOAD.replace("load", "drive-aboard"),
    "comments": LOAD.replace(":effect", "; the :effect (below) :)\n:effect"),
    "blocks": BLOCKS,
    "blocks with Windows line ends": BLOCKS.replace("\n", "\r\n"),
    "blocks in markdown": BLOCKS.replace("Parameters:", "### Parameters").replace("Effects:", "**Effects:**"),
    "blocks after similar prose": f"Preconditions:\n- The car is there.\nEffects:\n- It left.\n{BLOCKS}",
    "blocks and then remarks": f"{BLOCKS}\nEffects:\n- `(aboard ?c)`: the car is now on the ferry",
    "bullets": (
        "Parameters: ?c - car, ?p - port\nPreconditions:\n- (parked ?c ?p): it is there\n- (docked ?p)\n"
        "- `(deck-free)`\nEffects:\n- (aboard ?c)\n- not (parked ?c ?p)\n- (not (deck-free))"
    ),
    "json of lists": f"```json\n{json.dumps(AS_LISTS, indent=2)}\n```",
    "json of strings": json.dumps(
        {"parameters": "(?c - car ?p - port)", "precondition": NEEDS, "effect": DOES}
    ),
    "json around pddl": json.dumps({"explanation": "It drives on.", "pddl": LOAD}),
    "correction": f"{DRAFT}\nWait, that misses the port. Corrected:\n{LOAD}",
    "corrected section": f"{BLOCKS.replace(DOES, '(aboard ?c)')}\n**Corrected Effects:**\n```\n{DOES}\n```",
    "thinking": f"<think>{SAIL} {DRAFT}</think>{LOAD}",
    "thinking with no opening tag": f"{DRAFT}</think>\n{LOAD}",
    "cut off after the schema": f"{LOAD}\nThis action (which",
}
NEAR_MISSES = {
    "separator": LOAD.replace("deck-free", "deck_free"),
    "typo": LOAD.replace("(docked", "(dockd"),
    "swapped": LOAD.replace("(parked ?c ?p)", "(parked ?p ?c)"),
    "missing argument": LOAD.replace("(parked ?c ?p)", "(parked ?c)"),
    "extra argument": LOAD.replace("(aboard ?c)", "(aboard ?c ?p)"),
    "unbound": LOAD.replace(" ?p - port", ""),
    "too wide": LOAD.replace("- car", "- object"),
    "unknown type": LOAD.replace("- port", "- harbour"),
    "type as predicate": LOAD.replace("?c - car", "?c - object").replace("(docked", "(car ?c) (docked"),
    "no question mark": LOAD.replace("(aboard ?c)", "(aboard c)"),
    "unclosed": LOAD.replace("(deck-free)) :effect", "(deck-free) :effect"),
}


def read(task, text, **options):
    return read_reply(task, Reply("load", "m", 0, text), **options)["load"]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_schema(ferry, form):
    found = read(ferry, FORMS[form], repair=False)
    assert canonical_key(found.schema) == canonical_key(parse_action(LOAD))


@pytest.mark.parametrize("fault", NEAR_MISSES)
def test_a_near_miss_is_mended_and_noted(ferry, fault):
    found = read(ferry, NEAR_MISSES[fault])
    assert canonical_key(found.schema) == canonical_key(parse_action(LOAD))
    assert found.repairs


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("I cannot help with that.", "no schema"),
        (LOAD[:-20], "cut off"),
        (f"{DRAFT}\nBetter:\n{LOAD[:-20]}", "cut off"),
        (BLOCKS[: BLOCKS.index(DOES)], "cut off"),
        (f"<think>{LOAD}", "no schema"),
        (SAIL, "no schema"),
        (LOAD.replace("(docked", "(undocked"), "undocked is not declared"),
        (LOAD.replace("(aboard ?c)", "(increase (weight) 1)"), "not supported"),
        ("(" * 600_000, "limit"),
    ],
    ids=range(10),
)
def test_a_rejection_has_its_reason(ferry, text, reason):
    reply = Reply("load", "m", 3, text)
    (rejection,) = build_library(ferry, [reply]).rejections
    assert (rejection.action, rejection.sample) == ("load", 3)
    assert reason in rejection.reason
    assert complaint(ferry, reply) == rejection.reason


def test_one_reply_defines_several_actions(ferry):
    text = f"## Sail\n{SAIL}\n\n### Action: load\n{BLOCKS}"
    library = build_library(ferry, [Reply(None, "m", 0, text)])
    assert {action: len(own) for action, own in library.candidates.items()} == {
        "sail": 1,
        "load": 1,
        "unload": 0,
    }
    assert [rejection.action for rejection in library.rejections] == ["unload"]


def test_an_ambiguous_repair_is_not_made(ferry):
    text = LOAD.replace("?p - port", "?p ?q - port").replace("(parked ?c ?p)", "(parked ?c)")
    assert "takes 2 arguments" in read(ferry, text).reason


def test_equal_schemas_merge_with_their_votes(ferry):
    reordered = f"(:action load :parameters (?p - port ?c - car) :effect {DOES} :precondition {NEEDS})"
    texts = {"a": LOAD, "b": reordered.replace("?c", "?van"), "c": DRAFT}
    library = build_library(ferry, [Reply("load", model, 0, text) for model, text in texts.items()])
    assert [[vote.model for vote in each.votes] for each in library.candidates["load"]] == [["a", "b"], ["c"]]


def test_the_recorded_replies_are_read(suites):
    read = 0
    for log in suites.glob("dark/*/responses.jsonl"):
        library = build_library(load_task(log.parent), read_replies(log))
        read += sum(len(each.votes) for own in library.candidates.values() for each in own)
    assert read >= 1164
