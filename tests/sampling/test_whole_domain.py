"""The default way to ask: for the whole domain, against a scripted server and through the relay."""

import json
import re

import pytest

import schema_forge
from planners.pddl.reader import parse_problem
from planners.pddl.values import Atom
from schema_forge.elicitation.whole_domain.excerpts import MAX_CHARACTERS, problem_text, problems_text
from schema_forge.elicitation.whole_domain.sampler import MAX_ACTIONS_A_REPLY
from schema_forge.examples import copy_example
from schema_forge.llm.relay import RepliesAwaited, reply_file
from schema_forge.task.loading import load_task
from tests.core.test_verdicts import FULL_DECK, LOAD, ROOMY, SAIL, UNLOAD, edit
from tests.servers import completion

RIGHT = f"```pddl\n{SAIL}\n{LOAD}\n{UNLOAD}\n```"
STUCK = RIGHT.replace("(aboard ?c) (docked ?p))", "(aboard ?c) (parked ?c ?p))")


@pytest.fixture
def ferry(tmp_path):
    copy_example("ferry", tmp_path / "ferry")
    return tmp_path / "ferry"


def run(folder, server, **options):
    model = schema_forge.ModelChoice(("m",), server.url, concurrency=1)
    return schema_forge.run(folder, model=model, out=folder / "out", **options)


def test_one_prompt_shows_all_of_the_task_and_two_that_agree_are_enough(scripted, ferry):
    (ferry / "notes.txt").write_text("The harbour closes at dusk.", encoding="utf-8")
    (ferry / "full.pddl").write_text(FULL_DECK, encoding="utf-8")
    examples = f"examples: [{{problem: full.pddl, solvable: false}}, {{action: '{SAIL}'}}]"
    edit(ferry / "task.yaml", "problems:", f"context: notes.txt\n{examples}\nproblems:")
    answer = "answers: [{action: load, condition: (deck-free), holds: true}]"
    (ferry / "answers.yaml").write_text(answer, encoding="utf-8")
    server = scripted(RIGHT)
    result = run(ferry, server)
    first, second = (call.prompt for call in server.calls)
    assert first == second
    shown = [
        "closes at dusk",
        "(:action sail",
        "(parked taxi mainland)",
        "full has no plan",
        "precondition (deck-free)",
    ]
    shown += [*result.task.meanings.values(), *re.split(r"(?<=\.) ", " ".join(result.task.actions.values()))]
    assert [text for text in shown if text not in first] == []


def test_replies_that_only_differ_in_spelling_agree(scripted, ferry):
    redundant = RIGHT.replace("(docked ?p) (deck-free)", "(docked ?p) (deck-free) (not (aboard ?c))")
    server = scripted(RIGHT, redundant.replace("?c - car ?p - port", "?p - port ?c - car"))
    run(ferry, server)
    assert len(server.calls) == 2


def test_a_third_reply_is_asked_only_for_the_action_that_behaves_differently(scripted, ferry):
    server = scripted(RIGHT, RIGHT.replace(LOAD, ROOMY), LOAD)
    result = run(ferry, server)
    first, _, third = (call.prompt for call in server.calls)
    assert "only these actions: load." in third
    assert first.partition("# Your reply")[0] == third.partition("# Your reply")[0]
    assert not result.study.library.rejections
    assert [len(each.votes) for each in result.study.library.candidates["load"]] == [2, 1]


def test_a_faulty_action_goes_back_alone_and_the_others_keep_their_vote(scripted, ferry):
    server = scripted(RIGHT.replace("(aboard ?c) (docked ?p))", "(insured ?c))"), UNLOAD)
    result = run(ferry, server, samples=1)
    assert "unload: " in server.calls[1].last
    assert "sail" not in server.calls[1].last
    assert (len(server.calls), result.unsolved, result.study.library.rejections) == (2, {}, ())
    assert schema_forge.run(ferry, responses=ferry / "out/responses.jsonl").solutions == result.solutions


def test_a_domain_without_a_plan_goes_back_once_with_the_reason(scripted, ferry):
    server = scripted(STUCK, RIGHT, UNLOAD)
    result = run(ferry, server)
    assert "two-cars has no plan. The goal needs" in server.calls[2].last
    assert [len(each) for each in result.study.library.candidates.values()] == [1, 1, 1]
    edit(ferry / "two-cars.pddl", "(parked van island)", "")
    assert run(ferry, server).domain == result.domain
    assert len(server.calls) == 3


@pytest.mark.parametrize(("note", "calls"), [("", 4), ("\nimpossible: full", 2)])
def test_a_model_may_stand_by_an_impossible_problem(scripted, ferry, note, calls):
    (ferry / "full.pddl").write_text(FULL_DECK, encoding="utf-8")
    server = scripted(RIGHT + note, RIGHT + note, "no change")
    for _ in range(2):
        assert run(ferry, server, problems=[ferry / "full.pddl"]).unsolved["full"].proved
    assert len(server.calls) == calls


def test_rewording_any_action_asks_again(scripted, ferry):
    server = scripted(RIGHT)
    run(ferry, server)
    edit(ferry / "task.yaml", "load: ", "load: Gently. ")
    assert run(ferry, server).counts["replies"] == 2
    assert len(server.calls) == 4


def many_actions(folder, count):
    names = [f"a{number}" for number in range(count)]
    text = f"predicates: [{', '.join(f'({name}-done)' for name in names)}]\nactions: [{', '.join(names)}]"
    (folder / "task.yaml").write_text(text, encoding="utf-8")

    def reply(call):
        asked = re.search(r"only these actions: (.*)\.", call.last)
        return "\n".join(
            f"(:action {name} :effect ({name}-done))" for name in (asked[1].split(", ") if asked else names)
        )

    return names, reply


def test_a_large_domain_is_asked_for_in_parts_and_shown_whole(scripted, tmp_path):
    names, reply = many_actions(tmp_path, MAX_ACTIONS_A_REPLY + 1)
    server = scripted(reply)
    result = run(tmp_path, server, samples=1)
    assert (len(server.calls), list(result.domain.actions), result.study.library.rejections) == (2, names, ())
    assert all(f"- {name}\n" in call.prompt for call in server.calls for name in names)


def test_a_reply_that_was_cut_off_is_asked_for_again_in_halves(scripted, tmp_path):
    names, reply = many_actions(tmp_path, 6)
    server = scripted(completion("(:action a0 :effect (a0-", "length"), reply)
    assert list(run(tmp_path, server, samples=1).domain.actions) == names
    assert len(server.calls) == 3


def test_a_suspected_precondition_is_met_where_it_can_be(scripted, tmp_path):
    task = "types: [axe]\npredicates: [(holds ?a - axe), (felled)]\nactions: [take, fell]\nproblems: p.pddl"
    (tmp_path / "task.yaml").write_text(task, encoding="utf-8")
    problem = "(define (problem p) (:domain d) (:objects a - axe) (:init) (:goal (felled)))"
    (tmp_path / "p.pddl").write_text(problem, encoding="utf-8")
    domain = "(:action take :parameters (?x - axe) :effect (holds ?x))\n(:action fell :effect (felled))"
    server = scripted(f"{domain}\n```notes\nmaybe fell: (holds ?tool)\nmaybe fell: (sunny)\n```")
    assert [step.action for step in run(tmp_path, server).plans["p"].steps] == ["take", "fell"]
    assert len(run(tmp_path, server, without={"suspicions"}).plans["p"].steps) == 1


def test_one_paste_is_enough_and_its_log_replays(forge, ferry):
    out = ferry / "out"
    waiting = forge("run", ferry, "--relay", "--out", out)
    (prompt,) = (out / "relay").iterdir()
    assert (waiting.returncode, prompt.name in waiting.stderr) == (4, True)
    reply_file(prompt).write_text(RIGHT, encoding="utf-8")
    done = forge("run", ferry, "--relay", "--out", out, "--json")
    again = forge("run", ferry, "--responses", out / "responses.jsonl", "--out", ferry / "again", "--json")
    assert (done.returncode, again.returncode) == (0, 0)
    assert json.loads(done.stdout)["plans"] == json.loads(again.stdout)["plans"]


def test_a_relayed_reply_can_be_mended_by_hand_instead_of_by_the_follow_up(ferry):
    def awaited():
        with pytest.raises(RepliesAwaited) as waiting:
            schema_forge.run(ferry, relay=True, out=ferry / "out")
        return waiting.value.prompts[0]

    first = awaited()
    reply_file(first).write_text(STUCK, encoding="utf-8")
    follow_up = awaited().read_text(encoding="utf-8")
    assert all(text in follow_up for text in ("(parked taxi mainland)", STUCK, "has no plan"))
    reply_file(first).write_text(RIGHT, encoding="utf-8")
    assert not schema_forge.run(ferry, relay=True, out=ferry / "out").unsolved


def test_an_excerpt_is_small_true_and_says_what_it_omits(ferry):
    vocabulary, cars = load_task(ferry).vocabulary, [f"car{number}" for number in range(2000)]
    start, goal = (" ".join(f"(parked {car} {port})" for car in cars) for port in "ab")
    text = f"""(define (problem big) (:domain ferry) (:objects {" ".join(cars)} - car a b - port)
      (:init {start} (docked b) (deck-free)) (:goal (and {goal})))"""
    problem = parse_problem(text, vocabulary)
    shown = problem_text(problem, vocabulary)
    part = parse_problem(shown, vocabulary)
    assert len(shown) < MAX_CHARACTERS
    assert {Atom("deck-free"), Atom("docked", ("b",))} < part.init.facts < problem.init.facts
    assert f"{len(problem.init) - len(part.init)} facts of parked" in shown
    assert "292 more problems" in problems_text(
        [parse_problem(FULL_DECK.replace("full", f"p{n}"), vocabulary) for n in range(300)], vocabulary
    )


def test_a_token_limit_that_no_reply_fits_costs_few_requests(scripted, tmp_path):
    names, _ = many_actions(tmp_path, MAX_ACTIONS_A_REPLY)
    server = scripted(completion("Let me think", "length"))
    assert run(tmp_path, server, samples=1).missing_actions == names
    assert len(server.calls) <= 15
