import re
from dataclasses import replace

import pytest

from planners.errors import InputError
from planners.pddl.values import Domain
from planners.pddl.writer import write_signature
from schema_forge.elicitation.drafting.completion import complete_task, open_task
from schema_forge.elicitation.drafting.proposals import missing_predicates
from schema_forge.elicitation.drafting.voting import reconcile
from schema_forge.examples import EXAMPLES, FOLDER
from schema_forge.llm.replies import REPAIR, Reply
from schema_forge.task.loading import load_task, load_with_examples
from schema_forge.task.values import Evidence, PlanExample, Task, UnsolvableExample
from schema_forge.task.writing import write_task
from tests.drafting.ferry import FERRY, GOOD, REFERENCE, STORY, Drafter

BARE = Task(Domain("ferry"), {"sail": "The ferry crosses.", "load": ""})
SIGNATURES = [
    "(parked ?car - car ?port - port)",
    "(docked ?port - port)",
    "(aboard ?car - car)",
    "(deck-free)",
]


def drafted(task=BARE, **replies):
    return complete_task(task, Drafter(**replies).panel()).task


def signatures(task):
    return [write_signature(*each) for each in task.vocabulary.predicates.items()]


def test_actions_without_predicates_keep_their_words():
    task = drafted()
    assert task.actions == BARE.actions
    assert signatures(task) == SIGNATURES
    assert task.vocabulary.types == {"car": "object", "port": "object"}
    assert task.meanings["aboard"] == "the car is on the ferry"


def test_a_complete_task_asks_nothing():
    model, task = Drafter(), load_task(FERRY)
    result = complete_task(task, model.panel())
    assert (result.task, result.readback, model.requests) == (task, (), [])


def test_odd_drafts_are_outvoted():
    odd = ["No idea.", "at(thing, place): it is there\nnot(thing): no", GOOD["predicates"]]
    assert signatures(drafted(predicates=odd)) == SIGNATURES


def test_what_most_drafts_have_joins_unless_it_may_be_a_second_name():
    def agreed(*drafts):
        return "".join(sorted(reconcile([dict.fromkeys(draft) for draft in drafts])))

    assert agreed("abc", "abd", "acd") == "abcd"
    assert agreed("abcx", "abcx", "ay", "by", "cy") == "abcx"


def test_subtypes_are_taken_but_never_as_a_cycle():
    types = "Types:\ncar < vehicle: taxi\nvehicle < car: taxi\nport < place: dover"
    task = drafted(types=[types], predicates=["(at ?v - vehicle ?p - quay): it is there"])
    assert task.vocabulary.types == dict.fromkeys(["vehicle", "place", "quay"], "object") | {
        "car": "vehicle",
        "port": "place",
    }


def test_the_users_types_are_kept():
    model, types = Drafter(), {"car": "cargo", "cargo": "object", "port": "object"}
    task = complete_task(replace(BARE, vocabulary=Domain("ferry", types=types)), model.panel()).task
    assert (task.vocabulary.types, set(model.asked)) == (types, {"predicates"})


def test_pddl_problems_set_the_names_and_are_not_translated():
    text = (FERRY / "two-cars.pddl").read_text(encoding="utf-8")
    model = Drafter(predicates=["parked(port): wrong arity\naboard(car): the car is on the ferry"])
    task = complete_task(replace(BARE, prose_problems={"two-cars": text}), model.panel()).task
    assert sorted(signatures(task)) == sorted(SIGNATURES)
    assert task.problems == load_task(FERRY).problems
    assert set(model.asked) == {"predicates"}


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "Ferry Tale.txt"
    path.write_text(STORY, encoding="utf-8")
    return path


def test_the_patterns_allow_good_answers(story):
    model = Drafter()
    complete_task(open_task(story)[0], model.panel())
    actions, types, predicates, objects, _ = (request.constraint for request in model.requests[::5])
    assert re.fullmatch(actions, "sail: A ferry sails between ports.")
    assert re.fullmatch(types, GOOD["types"])
    assert re.fullmatch(predicates, GOOD["predicates"])
    assert re.fullmatch(objects, GOOD["objects"])
    assert not re.fullmatch(objects, "car: bus\nport: island")


def test_a_story_without_a_goal_gives_a_domain_alone(story):
    result = complete_task(open_task(story)[0], Drafter(facts=["> A ferry sails.\nnone"]).panel())
    assert (list(result.task.actions), result.task.problems) == (["sail", "load", "unload"], ())
    assert "no goal was found" in result.readback[-1]


def test_how_a_story_is_saved_makes_no_difference(story):
    clean = open_task(story)
    story.write_bytes(("\ufeff  " + STORY.replace("\n", " \r\n").replace(". ", ".\xa0\r\n\r\n")).encode())
    assert open_task(story) == clean


@pytest.mark.parametrize(("text", "cause"), [(" \n...", "no text"), ("(define (domain d))", "ends in .pddl")])
def test_what_is_no_story_is_refused(story, text, cause):
    story.write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        open_task(story)


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_written_task_reads_back_the_same(name, tmp_path):
    task = load_task(FOLDER / name)
    write_task(task, Evidence(), tmp_path)
    assert load_task(tmp_path) == task


def test_a_written_task_keeps_schemas_examples_and_odd_text(tmp_path):
    task = load_task(FERRY)
    examples = (PlanExample(task.problems[0], (), False, ""), UnsolvableExample(task.problems[0], ""))
    actions = {**task.actions, "no": "yes: # 'très' [odd]", "null": ""}
    task = replace(task, actions=actions, kept={"sail": REFERENCE.actions["sail"]})
    write_task(task, Evidence(examples), tmp_path)
    loaded, evidence = load_with_examples(tmp_path)
    assert (loaded, tuple(replace(each, source="") for each in evidence.examples)) == (task, examples)


def test_a_predicate_that_many_replies_need_is_proposed():
    def reply(condition, kind="schema"):
        text = f"(:action sail :parameters (?a ?b - port) :precondition {condition} :effect (docked ?b))"
        return Reply("sail", "model", 0, text, kind)

    replies = [reply("(route ?a ?b)")] * 3 + [reply("(windy)"), *[reply("(deck_free)")] * 3]
    (proposal,) = missing_predicates(load_task(FERRY), replies + [reply("(windy)", REPAIR)] * 9)
    assert str(proposal).startswith("3 of 7 replies for sail")
    assert proposal.signature == "(route ?port - port ?port2 - port)"
