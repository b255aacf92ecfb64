import json
import shutil
from dataclasses import replace

import pytest

from planners.errors import InputError
from planners.pddl.reader import parse_action
from planners.pddl.writer import write_domain
from planners.solving import FastDownward
from schema_forge.measures.simulated_user import RANDOM, simulate
from schema_forge.measures.validity import valid_in_reference
from schema_forge.review.session import Review
from schema_forge.review.values import QuestionKind
from schema_forge.runner import Job, execute
from schema_forge.scoring.calibration import load_calibration
from schema_forge.scoring.encoder import load_encoder
from tests.review.worlds import GOOD, QUICK, SCHEMAS, castle, example, run, steps, verdicts

NEEDS_LAMP = {"problem": "night", "works": False, "step": 1, "because": "(not (carries torch))"}
ACCEPT = {"problem": "night", "works": True}
USES_UP = {"action": "take", "effect": "(not (lies ?l ?r))", "holds": True}


def opened(folder, *examples, **schemas):
    run(castle(folder, *examples, **schemas), folder / "out")
    return Review(folder / "out")


def test_one_fact_corrects_the_plan_and_the_files(tmp_path):
    review = opened(tmp_path)
    (choice,) = [
        each for each in review.objections("night", 1) if "not true that the guest carries" in each.words
    ]
    assert steps(review.answer(choice.answer)) == GOOD
    assert (tmp_path / "out/plans/night.plan").read_text(encoding="utf-8").split() == GOOD.split()
    assert review.answer(next(review.questions()).choices[0].answer).plans["night"].confidence == 1
    assert all(question.kind is QuestionKind.RULE for question in review.questions())
    assert review.undo().plans["night"].confidence < 1
    assert steps(Review(tmp_path / "out").undo()) == "(climb hall attic)"
    with pytest.raises(InputError, match="no answer to undo"):
        review.undo()


def test_later_runs_honour_answers_whatever_the_variables_are_called(tmp_path):
    review = opened(tmp_path)
    review.answer(NEEDS_LAMP)
    review.answer(ACCEPT)
    review.answer({"action": "walk", "condition": "(dark ?from)", "holds": False})
    review.answer({"action": "climb", "condition": "(not (dark ?from))", "holds": True})
    swapped = {
        name: body.replace("?from", "?x").replace("?to", "?from").replace("?x", "?to")
        for name, body in SCHEMAS.items()
    }
    result = run(castle(tmp_path, **swapped))
    assert (steps(result), result.plans["night"].confidence) == (GOOD, 1)
    assert "(not (dark ?to))" in write_domain(result.domain).partition("(:action climb")[2]


def test_a_plan_for_a_changed_problem_is_set_aside_but_its_rule_stays(tmp_path):
    review = opened(tmp_path)
    review.answer(NEEDS_LAMP)
    review.answer(ACCEPT)
    shutil.copy(tmp_path / "no-lamp.pddl", tmp_path / "night.pddl")
    result = run(tmp_path)
    assert "night" in result.unsolved
    assert sum("is set aside" in note for note in result.notes) == 2


def test_a_plan_that_is_rejected_without_a_reason_is_never_shown_again(tmp_path):
    review, rejected = opened(tmp_path), []
    while "night" in review.result.plans and len(rejected) < 3:
        rejected.append(review.result.plans["night"].steps)
        result = review.answer({"problem": "night", "works": False})
        assert not [
            plan for each in result.solutions for plan in each.plans.values() if plan.steps in rejected
        ]
    assert len(rejected) > 1


def test_a_fact_that_we_wrongly_believe_changes_an_effect(tmp_path):
    review = opened(tmp_path)
    review.answer(NEEDS_LAMP)
    result = review.answer({"problem": "night", "works": False, "step": 3, "because": "(not (in shed))"})
    assert verdicts(result, GOOD) == {False}


def test_a_problem_without_a_plan_asks_what_brings_the_missing_fact_about(tmp_path):
    review = opened(tmp_path, take=SCHEMAS["take"].replace("(carries ?l)", ""))
    assert "night" in review.answer(NEEDS_LAMP).unsolved
    question = next(
        each for each in review.questions() if each.kind is QuestionKind.CAUSE and "carries" in each.text
    )
    choice = next(each for each in question.choices if each.words.startswith('"take"'))
    assert steps(review.answer(choice.answer)) == GOOD


def test_an_object_can_be_taken_out_of_a_step(tmp_path):
    review = opened(tmp_path)
    review.answer(NEEDS_LAMP)
    (choice,) = [
        each for each in review.objections("night", 4) if each.words == "hall has nothing to do with it"
    ]
    assert steps(review.answer(choice.answer)).endswith("(climb attic torch)")


def test_a_rule_on_an_object_that_the_example_does_not_name_keeps_its_parameters(tmp_path):
    good = GOOD.replace("attic torch", "attic")
    result = opened(tmp_path, example(good)).answer(
        {"action": "climb", "condition": "(carries ?l)", "holds": "yes"}
    )
    assert (verdicts(result, good), verdicts(result, "(climb hall attic)")) == ({True}, {False})


def test_no_answer_changes_the_parameters_of_an_example(tmp_path):
    review = opened(tmp_path, example(GOOD))
    review.answer({"action": "walk", "parameter": "?l", "type": "lamp"})
    assert verdicts(review.answer({"action": "climb", "parameter": "?from", "type": None}), GOOD) == {True}


def test_what_the_user_does_not_know_is_not_asked_again(tmp_path):
    review = opened(tmp_path)
    question = next(each for each in review.questions() if each.kind is QuestionKind.RULE)
    review.answer(question.choices[2].answer)
    assert question not in Review(tmp_path / "out").questions()


def test_a_contradiction_is_named_and_not_kept(tmp_path):
    review = opened(tmp_path)
    review.answer(USES_UP)
    before = review.answers_file.read_text(encoding="utf-8")
    with pytest.raises(InputError, match=r"answers.yaml:5 and this answer contradict"):
        review.answer(USES_UP | {"holds": False})
    assert review.answers_file.read_text(encoding="utf-8") == before


BY_HAND = "{action: walk, condition: (in ?from), holds: yes}"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# mine\n",
        "format: 1  # mine",
        "answers: []  # mine\nformat: 1\n",
        f"answers:\n    - {BY_HAND}  # mine\n# mine too\nformat: 1\n",
        f"\ufeffformat: 1\r\nanswers:\r\n  -\r\n    {BY_HAND}\r\n  # mine",
    ],
)
def test_hand_edits_survive_answers_and_undo(tmp_path, text):
    review = opened(tmp_path)
    review.answers_file.write_bytes(text.encode())
    assert len(review.answer(USES_UP).evidence.answers) == text.count(BY_HAND) + 1
    assert len(review.undo().evidence.answers) == text.count(BY_HAND)
    assert review.answers_file.read_text(encoding="utf-8").count("# mine") == text.count("# mine")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{action: wlak, condition: (in ?a), holds: yes}", "write walk"),
        ("{action: walk, condition: (inn ?a), holds: yes}", "inn is not declared"),
        ("{action: walk, condition: (in hall), holds: yes}", "write a variable"),
        ("{action: walk, holds: yes}", "an answer is"),
        ("{problem: night, works: yes}", "which plan"),
        ("{problem: night, plan: (climb hall attic), works: no, step: 5}", "from 1 to 1"),
        ("{problem: night, plan: (climb hall attic), works: no, step: 1, because: (in moon)}", "moon"),
        ("{action: walk, parameter: x, type: rooms}", "write room, or"),
    ],
)
def test_a_slip_in_the_file_is_named_with_its_line(tmp_path, entry, message):
    (castle(tmp_path) / "answers.yaml").write_text(f"format: 1\nanswers:\n- {entry}\n", encoding="utf-8")
    with pytest.raises(InputError, match=f"answers.yaml:3: .*{message}"):
        run(tmp_path)


def test_the_answers_of_a_lone_domain_are_named_after_it(tmp_path):
    domain = run(castle(tmp_path)).domain
    outline = replace(domain, actions={name: parse_action(f"(:action {name})") for name in domain.actions})
    (tmp_path / "keep.pddl").write_text(write_domain(outline), encoding="utf-8")
    job = Job(
        tmp_path / "keep.pddl",
        (tmp_path / "night.pddl",),
        tmp_path / "out",
        tmp_path / "replies.jsonl",
        settings=QUICK,
    )
    execute(job)
    Review(tmp_path / "out").answer(NEEDS_LAMP)
    assert (tmp_path / "keep.answers.yaml").is_file()
    assert steps(execute(job)) == GOOD


def test_a_review_keeps_the_settings_of_its_run(tmp_path):
    calibration = load_calibration(load_encoder())
    settings = replace(QUICK, planner=FastDownward(optimal=True), calibration=calibration)
    execute(
        Job(castle(tmp_path), out=tmp_path / "out", responses=tmp_path / "replies.jsonl", settings=settings)
    )
    kept = Review(tmp_path / "out").settings
    assert (kept.planner, kept.calibration, kept.top) == (settings.planner, calibration, settings.top)


def test_scripts_get_the_same_loop_in_json(tmp_path, forge):
    opened(tmp_path)
    state = json.loads(forge("review", tmp_path / "out", "--json", "--why", "night", 1).stdout)
    assert state["questions"][0]["details"] == ["climb from hall to attic"]
    answer = next(each["answer"] for each in state["objections"] if "carries" in each["words"])
    state = json.loads(forge("review", tmp_path / "out", "--json", "--answer", json.dumps(answer)).stdout)
    assert (state["answers"], " ".join(state["plans"]["night"]["steps"])) == (1, GOOD)
    refused = forge("review", tmp_path)
    assert (refused.returncode, "holds no result.json" in refused.stderr) == (2, True)


def test_the_simulated_user_finds_the_rule_that_no_reply_has(tmp_path):
    result = run(castle(tmp_path))
    body = (
        SCHEMAS["climb"]
        .replace("- room)", "- room ?l - lamp)")
        .replace("(dark ?to)", "(dark ?to) (carries ?l)")
    )
    reference = replace(
        result.domain, actions={**result.domain.actions, "climb": parse_action(f"(:action climb {body})")}
    )

    def is_valid(each):
        return valid_in_reference(each.plans["night"].steps, each.domain, reference, each.task.problems[0])

    assert not is_valid(result)
    assert is_valid(next(simulate(result, reference, QUICK)).result)
    assert {is_valid(turn.result) for turn in simulate(result, reference, QUICK, RANDOM, limit=2)} == {False}
