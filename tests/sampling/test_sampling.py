import re
from collections import Counter
from dataclasses import replace

import pytest

from planners.pddl.lint import action_mistakes
from planners.pddl.reader import parse_action, parse_signature
from planners.pddl.values import Domain
from schema_forge.candidates.eligibility import votes
from schema_forge.elicitation.per_action.schemas import MAX_REPAIRS, sample_schemas
from schema_forge.elicitation.per_action.values import Finding
from schema_forge.elicitation.per_action.worked_examples import nearest_examples, worked_examples
from schema_forge.examples import FOLDER
from schema_forge.llm.asker import Asker, BudgetSpent
from schema_forge.llm.choice import ModelChoice
from schema_forge.llm.log import read_replies
from schema_forge.llm.values import Completion, Request, user
from schema_forge.task.loading import load_task
from tests.servers import completion, fault

TASK = load_task(FOLDER / "ferry")


def asked_action(call):
    return re.findall(r"^Action: (\S+)", call.body["messages"][0]["content"], re.MULTILINE)[-1]


def good(call):
    return f"(:action {asked_action(call)} :parameters () :precondition (and) :effect (deck-free))"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "responses.jsonl"


@pytest.fixture
def sample(log):
    def run(server, task=TASK, names=("m",), budget=None, **options):
        return sample_schemas(task, ModelChoice(names, server.url).models(), Asker(log, budget), **options)

    return run


def counts(replies):
    return Counter(reply.action for reply in replies)


def test_exactly_n_first_replies_for_each_action_and_model(scripted, sample):
    server = scripted(good)
    replies = sample(server, names=("a", "b"), samples=3, review=lambda _: {"sail": Finding(disagree=True)})
    slots = [(action, model, n) for action in TASK.actions for model in "ab" for n in range(3)]
    assert sorted((reply.action, reply.model, reply.sample) for reply in replies) == sorted(slots)
    assert len(server.calls) == 18


def test_ten_by_default_and_none_for_a_schema_that_the_user_wrote(scripted, sample):
    task = replace(TASK, kept={"sail": parse_action("(:action sail :effect (deck-free))")})
    assert counts(sample(scripted(good), task)) == {"load": 10, "unload": 10}


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("", "empty"),
        (completion(None, refusal="I cannot."), "no schema"),
        (completion("Let me think " * 2000, "length"), "cut off"),
        ("(:action it :parameters () :effect (zebra-crossing))", "zebra-crossing"),
    ],
    ids=["empty", "refused", "cut off", "unknown predicate"],
)
def test_a_malformed_reply_goes_back_with_its_reason(scripted, sample, log, bad, reason):
    server = scripted(lambda call: good(call) if len(call.body["messages"]) > 1 else bad)
    replies = sample(server, samples=1)
    assert [reply.kind for reply in votes(replies)] == ["repair"] * 3
    assert votes(read_replies(log)) == votes(replies)
    assert reason in server.calls[-1].last
    assert len(server.calls[-1].prompt) < 10_000


def test_corrections_are_bounded_and_not_asked_twice(scripted, sample):
    server = scripted("No.")
    assert sample(server, samples=2) == sample(server, samples=2)
    assert len(server.calls) == 3 * 2 * (1 + MAX_REPAIRS)


def test_a_changed_description_asks_again_for_that_action_only(scripted, sample, log):
    server = scripted(good)
    before = sample(server, samples=2)
    changed = replace(TASK, actions={**TASK.actions, "load": "A car rolls aboard."})
    after = sample(server.restart(good), changed, samples=2)
    assert list(map(asked_action, server.calls)) == ["load", "load"]
    assert votes(read_replies(log), changed) == votes(after)
    assert votes(read_replies(log), TASK) == votes(before)


def doubting(replies):
    return {
        "load": Finding(disagree=True, notes=("Nothing deletes deck-free.",)),
        "unload": Finding(disagree=counts(replies)["unload"] < 10),
    }


def test_more_where_replies_disagree_and_notes_go_back(scripted, sample):
    server = scripted(good)
    counted = votes(sample(server, review=doubting))
    assert counts(counted) == {"sail": 5, "unload": 10, "load": 15}
    assert {reply.action for reply in counted if reply.kind == "revision"} == {"load"}
    assert sum("Nothing deletes deck-free." in call.last for call in server.calls) == 15


def test_later_runs_hold_to_the_first_findings(scripted, sample):
    def fickle(replies):
        return dict.fromkeys(TASK.actions, Finding(disagree=True, notes=("Something else.",)))

    server = scripted(good)
    first = sample(server, review=doubting)
    assert sample(server.restart(good), review=fickle) == first
    assert not server.calls
    sample(server, replace(TASK, actions={**TASK.actions, "sail": "It moves."}), review=fickle)
    assert set(map(asked_action, server.calls)) == {"sail"}


def test_a_budget_is_shared_among_actions_and_the_next_run_goes_on(scripted, sample):
    server = scripted(good)
    with pytest.raises(BudgetSpent):
        sample(server, budget=1, review=doubting)
    assert counts(sample(server, budget=5 * 120, review=doubting)) == dict.fromkeys(TASK.actions, 2)
    assert len(sample(server, review=doubting)) == len(server.calls) == 45


FILTERS = [
    fault(400, "The prompt was filtered", code="content_filter"),
    completion("(:act", "content_filter"),
]


@pytest.mark.parametrize("blocked", FILTERS)
def test_a_filtered_prompt_is_named_and_the_others_go_on(scripted, sample, caplog, blocked):
    server = scripted(lambda call: blocked if asked_action(call) == "load" else good(call))
    replies = sample(server, samples=2)
    assert counts(reply for reply in replies if not reply.is_void) == {"sail": 2, "unload": 2}
    assert len(server.calls) == 6
    assert caplog.text.count("content filter of m blocked the schema prompt for load") == 1
    assert not any(reply.is_void for reply in sample(server.restart(good), samples=2))
    assert len(server.calls) == 2


def test_a_filtered_revision_leaves_the_vote_as_it_was(scripted, sample):
    server = scripted(lambda call: FILTERS[0] if len(call.body["messages"]) > 1 else good(call))
    counted = votes(sample(server, review=doubting))
    assert [reply.kind for reply in counted if reply.action == "load"] == ["schema"] * 15


def test_empty_replies_are_asked_again_and_replaced(scripted, sample, log):
    server = scripted("")
    sample(server, samples=2)
    counted = votes(sample(server.restart(good), samples=2))
    assert [reply.is_void for reply in counted] == [False] * 6
    assert votes(read_replies(log)) == counted


def test_a_reply_that_is_empty_again_keeps_its_correction(scripted, sample, log):
    server = scripted(lambda call: good(call) if len(call.body["messages"]) > 1 else "")
    first = votes(sample(server, samples=1))
    assert votes(sample(server, samples=1)) == votes(read_replies(log)) == first


class Proposer:
    name, settings, concurrency = "own-way", "", 1

    def schema_request(self, task, action):
        return Request(user(action), "anything", constraint={"action": action})

    def complete(self, request):
        return Completion(f"(:action {request.constraint['action']} :effect (deck-free))")


def test_a_proposer_is_logged_like_any_model_and_gets_no_feedback(log):
    replies = sample_schemas(TASK, [Proposer()], Asker(log), samples=2, review=doubting)
    assert votes(read_replies(log)) == votes(replies)
    assert [reply.kind for reply in replies] == ["schema"] * 6


@pytest.mark.parametrize("example", worked_examples(), ids=lambda example: example.action)
def test_worked_examples_are_legal(example):
    predicates = dict(map(parse_signature, example.predicates))
    types = {parameter.type: "object" for parameters in predicates.values() for parameter in parameters}
    constants = dict.fromkeys(("canvas", "twine", "needle", "sail"), "supply")
    assert not action_mistakes(
        parse_action(example.schema),
        Domain("example", types=types, constants=constants, predicates=predicates),
    )


def test_examples_are_retrieved_by_meaning():
    assert "cut-circuit" in [
        each.action for each in nearest_examples("Turn off the power, so all lights go out.")
    ]
