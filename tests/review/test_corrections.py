import json

import pytest

from planners.errors import InputError
from planners.pddl.literals import Literal, Role
from planners.pddl.values import Atom
from planners.validation import holds, validate
from schema_forge.combiner.earlier_plans import still_good
from schema_forge.llm.choice import ModelChoice
from schema_forge.llm.relay import RepliesAwaited, reply_file
from schema_forge.result.folder import LOG
from schema_forge.result.origin import read_earlier
from schema_forge.review.corrections import Correction
from schema_forge.review.obvious import is_obvious
from schema_forge.review.session import Review
from schema_forge.scoring.encoder import load_encoder
from tests.review.worlds import GOOD, KILN_DAY, castle, kiln, run, steps

NO_TORCH = "it is not true that the guest carries torch"
LIGHT = {"action": "climb", "condition": "(exists (?l - lamp) (carries ?l))"}


@pytest.fixture
def review(tmp_path):
    run(castle(tmp_path), tmp_path / "out")
    return Review(tmp_path / "out")


def rules(*entries):
    return json.dumps({"rules": entries})


def test_every_listed_fact_is_true_at_its_step(review):
    result = review.answer(
        {"problem": "night", "works": False, "step": 1, "because": "(not (carries torch))"}
    )
    (problem,), plan = result.task.problems, result.plans["night"].steps
    for number, state in enumerate(validate(result.domain, problem, plan).states[:-1], 1):
        facts = [
            each.answer.because
            for each in review.objections("night", number)
            if hasattr(each.answer, "because")
        ]
        assert facts
        assert all(holds(fact, state, result.domain, problem) for fact in facts)
    assert review.correction("the guest is not in shed", "night", 3).nearest[0].words == (
        "contrary to what the plan expects, the guest is not in shed"
    )


def test_words_find_a_reason_with_no_model(review):
    assert review.correction("carries", "night", 1).nearest[0].words == NO_TORCH
    assert review.correction("lies", "night", 1).nearest[0].answer.because.body.predicate == "lies"
    first = review.correction("to climb you must carry the torch").nearest[0]
    assert first.words == f"step 1 of night (climb from hall to attic) is impossible, because {NO_TORCH}"
    assert steps(review.answer(first.answer)) == GOOD


def test_the_encoder_finds_a_reason_that_shares_no_word(review):
    assert review.correction("bring lantern", "night", 1).nearest == []
    found = Correction(review.result, "bring lantern", "night", 1, load_encoder()).nearest
    assert NO_TORCH in [each.words for each in found[:3]]


def test_a_relayed_reply_becomes_rules_that_are_saved_together(review):
    correction, relay = review.correction("no climbing without a light", "night", 1), ModelChoice(relay=True)
    with pytest.raises(RepliesAwaited) as awaited:
        correction.ask(relay, review.folder / LOG)
    other = {"action": "take", "effect": "(not (lies ?l ?r))", "holds": False}
    reply_file(awaited.value.prompts[0]).write_text(rules(LIGHT, other), encoding="utf-8")
    proposal = correction.ask(relay, review.folder / LOG)
    assert [each.words for each in proposal.rules] == [
        '"climb" is possible only when the guest carries some lamp',
        '"take" leaves it true that the lamp lies in the room',
    ]
    assert review.result.evidence.answers == ()
    result = review.answer(*(each.answer for each in proposal.rules))
    assert (steps(result), len(result.evidence.answers)) == (GOOD.replace("attic torch", "attic"), 2)


@pytest.mark.parametrize(
    "reply",
    [
        "0",
        "I cannot tell.",
        "{broken",
        '{"rules": 3}',
        rules({"action": "fly", "condition": "(dark ?to)"}),
        rules({"action": "climb", "condition": "(lit ?to)"}),
        rules({"action": "climb", "condition": "(carries torch)"}),
        rules({"action": "climb", "condition": "(carries ?to)"}),
        rules({"problem": "night", "works": True}),
        rules(*[LIGHT] * 9),
    ],
)
def test_an_unusable_reply_gives_a_remark_and_no_rule(review, reply):
    proposal = review.correction("too dark", "night", 1).read(reply)
    assert (proposal.rules, bool(proposal.remark)) == ((), True)


def test_a_rule_that_would_not_stop_the_step_is_pointed_out(review):
    correction = review.correction("too dark", "night", 1)
    assert "would not stop" in correction.read(rules({"action": "climb", "condition": "(dark ?to)"})).remark
    assert correction.read(rules(LIGHT)).remark == ""


@pytest.mark.parametrize("said", [" ", "x" * 3000])
def test_words_have_a_limit(review, said):
    with pytest.raises(InputError, match="characters"):
        review.correction(said)


def test_a_schedule_takes_a_numeric_reason_and_an_acceptance(tmp_path):
    kiln(tmp_path)
    review = Review(tmp_path / "out")
    assert review.answer({"problem": "day", "works": True}).plans["day"].verified
    review.undo()
    first = review.correction("too little wood for its weight", "day", 1).nearest[0]
    assert first.words == "the kg of wood (6) is less than the kg that mug weighs (9)"
    assert "day" in review.answer(first.answer).unsolved


def test_a_number_in_the_words_becomes_a_limit(tmp_path):
    kiln(tmp_path)
    review = Review(tmp_path / "out")
    first = review.correction("we only fire with 7.5 kg of wood or more", "day", 1).nearest[0]
    assert first.words == "the kg of wood (6) is less than 7.5"
    assert "day" in review.answer(first.answer).unsolved


def test_a_new_review_does_not_improve_a_plan_again_unless_its_problem_changed(tmp_path):
    kiln(tmp_path)
    for is_edited in (False, True):
        review = Review(tmp_path / "out")
        kept = still_good(
            read_earlier(tmp_path / "out/result.json", review.task)["day"],
            review.result.domain,
            review.task.problems[0],
        )
        assert bool(list(kept)) != is_edited
        (tmp_path / "day.pddl").write_text(KILN_DAY.replace("6", "7"), encoding="utf-8")


def test_an_accepted_plan_is_set_aside_when_a_number_changes(tmp_path):
    kiln(tmp_path)
    Review(tmp_path / "out").answer({"problem": "day", "works": True})
    (tmp_path / "day.pddl").write_text(KILN_DAY.replace("6", "4"), encoding="utf-8")
    result = Review(tmp_path / "out").result
    assert "day" in result.unsolved and "is set aside" in result.notes[0]


def test_what_the_action_already_rules_out_is_not_asked(review):
    assert is_obvious(review.result, "climb", Literal(Role.FORBIDS, Atom("in", ("?from",))))
    assert not is_obvious(review.result, "climb", Literal(Role.FORBIDS, Atom("dark", ("?from",))))


def test_a_model_rewords_the_review_for_good(review, scripted, forge):
    patterns = {
        "predicates": {"carries": "?l is in the guest's hand", "dark": "it is pitch black"},
        "actions": {"climb": "climb up to ?to from ?from"},
    }
    server = scripted(lambda _: json.dumps(patterns))
    assert forge("review", review.folder, "--reword", "--json", *server.options).returncode == 0
    again = Review(review.folder)
    assert next(again.questions()).details == ("climb up to attic from hall",)
    words = {each.words for each in again.objections("night", 1)}
    assert {"torch is not in the guest's hand", "attic is dark"} <= words


def test_scripts_can_give_words(review, forge):
    said = json.loads(
        forge("review", review.folder, "--json", "--why", "night", 1, "--say", "carries").stdout
    )
    assert said["correction"]["nearest"][0]["words"] == NO_TORCH
    assert forge("review", review.folder, "--json", "--say", "too dark", "--relay").returncode == 4


def test_the_planner_is_spared_while_a_plan_is_as_good_as_any(review, monkeypatch):
    before = steps(review.result)
    monkeypatch.setattr(type(review.settings.planner), "solve", lambda *_: pytest.fail("it planned again"))
    assert steps(review.answer({"action": "walk", "condition": "(door ?to ?from)", "holds": False})) == before
