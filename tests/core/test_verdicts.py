"""What a run says of a problem is true: of plans, of proofs, and of how sure it is."""

import json
import random
import shutil
from dataclasses import replace

import pytest

import schema_forge
from planners.errors import InputError
from planners.pddl.literals import literals_of
from planners.pddl.reader import read_domain
from schema_forge.examples import EXAMPLES, FOLDER
from schema_forge.inference.beliefs import parts_of
from schema_forge.llm.log import read_replies
from schema_forge.measures.bench.impossible import RULES, impossible_variant
from schema_forge.pipeline import forge as run_pipeline
from schema_forge.settings import Settings
from schema_forge.task.loading import load_task

SAIL = """(:action sail :parameters (?a ?b - port) :precondition (docked ?a)
  :effect (and (docked ?b) (not (docked ?a))))"""
LOAD = """(:action load :parameters (?c - car ?p - port)
  :precondition (and (parked ?c ?p) (docked ?p) (deck-free))
  :effect (and (aboard ?c) (not (parked ?c ?p)) (not (deck-free))))"""
UNLOAD = """(:action unload :parameters (?c - car ?p - port) :precondition (and (aboard ?c) (docked ?p))
  :effect (and (parked ?c ?p) (deck-free) (not (aboard ?c))))"""
ROOMY = LOAD.replace("(docked ?p) (deck-free)", "(docked ?p)")
FULL_DECK = """(define (problem full) (:domain ferry) (:objects a b - car x - port)
  (:init (docked x) (deck-free) (parked a x) (parked b x)) (:goal (and (aboard a) (aboard b))))"""
RULE = "precondition (deck-free)"


def record(folder, *texts, **fields):
    rows = [
        {"action": text.split()[1], "model": "m", "sample": sample, "text": text, **fields}
        for sample, text in enumerate(texts)
    ]
    (folder / "r.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return folder / "r.jsonl"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def overfull(ferry_folder):
    """A second problem that has a plan only if the ferry takes two cars, as 3 replies of 10 think."""
    (ferry_folder / "full.pddl").write_text(FULL_DECK, encoding="utf-8")
    edit(ferry_folder / "task.yaml", "  - two-cars.pddl", "  - two-cars.pddl\n  - full.pddl")
    replies = record(ferry_folder, *[SAIL, UNLOAD] * 10, *[LOAD] * 7, *[ROOMY] * 3)
    return [ferry_folder, "--responses", replies, "--out", ferry_folder / "out"]


def has_rule(folder):
    return "needs (deck-free)" in map(str, literals_of(read_domain(folder / "domain.pddl").actions["load"]))


def test_a_plan_that_gives_up_a_likely_rule_is_an_alternative(forge, overfull):
    done, out = forge("run", *overfull, "--top", 1), overfull[-1]
    result = json.loads((out / "result.json").read_bytes())
    assert (done.returncode, result["solved"], has_rule(out)) == (1, False, True)
    assert not (out / "plans/full.plan").exists()
    (plan,) = (each for each in result["plans"] if each["problem"] == "full")
    assert (plan["rank"], plan["mark"]) == (result["unsolved"]["full"]["alternative"], "doubtful")
    assert [each["literal"] for each in plan["conditions"]] == [RULE]
    assert (
        forge(
            "check", out / plan["domain_file"], out / "problems/full.pddl", out / plan["plan_file"]
        ).returncode
        == 0
    )
    assert '"load" is possible even when it is not true that the ferry carries nothing' in done.stdout
    assert "it works only if" in (out / "report.html").read_text(encoding="utf-8")


def test_the_option_makes_solvability_evidence(forge, overfull):
    assert forge("run", *overfull, "--assume-solvable").returncode == 0
    assert not has_rule(overfull[-1])
    assert not schema_forge.Review(overfull[-1]).result.unsolved


@pytest.mark.parametrize(("asserted", "code"), [("full.pddl", 0), ("two-cars.pddl", 1), ("other.pddl", 0)])
def test_an_example_asserts_its_own_problem_alone(forge, overfull, asserted, code):
    (overfull[0] / "other.pddl").write_text(FULL_DECK.replace(" x", " y"), encoding="utf-8")
    edit(
        overfull[0] / "task.yaml",
        "problems:",
        f"examples: [{{problem: {asserted}, solvable: true}}]\nproblems:",
    )
    assert forge("run", *overfull).returncode == code
    assert has_rule(overfull[-1]) == bool(code)


@pytest.mark.parametrize("choice", [0, 1])
def test_the_review_asks_whether_there_is_a_plan(forge, overfull, choice):
    forge("run", *overfull)
    review = schema_forge.Review(overfull[-1])
    (question,) = (each for each in review.questions() if each.kind == "solvable")
    assert ("full" in review.answer(question.choices[choice].answer).plans) == (choice == 0)
    assert all(each.kind != "solvable" for each in review.questions())
    assert forge("run", *overfull).returncode == choice


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_problem_talks_the_domain_out_of_a_likely_rule(name):
    task, reference = load_task(FOLDER / name), read_domain(FOLDER / name / "reference/domain.pddl")
    replies = read_replies(FOLDER / name / "responses.jsonl")
    variants = [
        impossible_variant(rule, reference, task.problems[0], seed) for rule in RULES for seed in (0, 1)
    ]
    for seed, variant in enumerate(filter(None, variants)):
        some = random.Random(seed).sample(replies, 2 * len(replies) // 3)
        result = run_pipeline(replace(task, problems=(variant.problem,)), some, Settings(top=1))
        for action, belief in result.beliefs.items():
            parts = parts_of(result.domain.actions[action])
            assert {part for part, chance in belief.probability.items() if chance > 0.5} <= {*parts}
            assert {*parts} <= {*belief.likely}


@pytest.mark.parametrize(("unload", "code"), [([], 1), ([UNLOAD[:-30]], 3)])
def test_a_missing_action_is_the_headline_and_no_proof(forge, ferry_folder, unload, code):
    replies = record(ferry_folder, SAIL, LOAD, *unload)
    done = forge("run", ferry_folder, "--responses", replies, "--out", ferry_folder / "out")
    result = json.loads((ferry_folder / "out/result.json").read_bytes())
    assert (done.returncode, result["missing_actions"]) == (code, ["unload"])
    assert "unload" in done.stdout.splitlines()[0]
    assert "proved" not in done.stdout
    assert result["unsolved"]["two-cars"]["status"] == "gave up"


def test_a_model_that_writes_no_schema_has_failed(forge, scripted, ferry_folder):
    server = scripted(lambda call: "I cannot help with that.")
    done = forge("run", ferry_folder, "--model", "m", "--base-url", server.url, "--out", ferry_folder / "out")
    assert done.returncode == 3
    assert "proved" not in done.stdout


def test_a_repair_that_was_cut_short_proves_nothing(ferry_folder, monkeypatch):
    plan = "[(load a x)]"
    (ferry_folder / "one.pddl").write_text(FULL_DECK.replace("(aboard b)", ""), encoding="utf-8")
    edit(
        ferry_folder / "task.yaml",
        "problems:",
        f"examples: [{{problem: one.pddl, plan: {plan}, valid: false}}]\nproblems:",
    )
    monkeypatch.setattr("schema_forge.evidence.repair.MAX_ALTERNATIVES", 0)
    result = schema_forge.run(ferry_folder, responses=record(ferry_folder, *[SAIL, LOAD, UNLOAD] * 3))
    assert not result.unsolved["two-cars"].proved
    assert not result.complete


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_generated_domain_keeps_its_doubts(name, tmp_path):
    first = schema_forge.run(
        FOLDER / name, responses=FOLDER / name / "responses.jsonl", out=tmp_path / "first"
    )
    source, problems = (
        shutil.copy(tmp_path / "first/domain.pddl", tmp_path),
        sorted(tmp_path.glob("first/problems/*")),
    )
    for out in (tmp_path / "second", tmp_path / "third"):
        again = schema_forge.run(source, problems=problems, out=out)
        source = out / "domain.pddl"
        assert (again.domain, again.task.meanings) == (first.domain, first.task.meanings)
        for problem, plan in first.plans.items():
            assert again.plans[problem].confidence == pytest.approx(plan.confidence, abs=0.001)


def test_the_doubts_survive_a_draft_and_an_edit_and_can_be_answered(forge, overfull, tmp_path):
    forge("run", *overfull)
    domain, problem = overfull[-1] / "domain.pddl", overfull[0] / "two-cars.pddl"
    assert forge("draft", domain, "--problem", problem, "--out", tmp_path / "task").returncode == 0
    assert schema_forge.run(tmp_path / "task", out=tmp_path / "again").plans["two-cars"].confidence < 1
    answer = {"action": "load", "condition": "(deck-free)", "holds": False}
    schema_forge.Review(tmp_path / "again").answer(answer)
    assert not has_rule(tmp_path / "again")
    edit(domain, "(docked ?p) (deck-free)", "(docked ?p)")
    belief = schema_forge.run(domain, problems=[problem]).beliefs["load"]
    chances = {str(part): chance for part, chance in belief.probability.items()}
    assert "needs (deck-free)" not in chances
    assert chances["adds (aboard ?c)"] < 1
    edit(domain, '"novelty"', '"novel"')
    with pytest.raises(InputError, match=r"domain\.pddl:\d+: this line of stored doubts"):
        schema_forge.run(domain, problems=[problem])


def test_a_plan_in_the_users_domain_is_only_called_valid_there(forge, ferry_folder):
    domain = ferry_folder / "reference/domain.pddl"
    done = forge("run", domain, "--problem", ferry_folder / "two-cars.pddl", "--out", ferry_folder / "out")
    assert done.returncode == 0
    assert "steps, valid in this domain\n" in done.stdout
    assert "confident" not in done.stdout + (ferry_folder / "out/result.json").read_text(encoding="utf-8")


def test_copies_of_a_row_count_once(ferry_folder):
    replies = record(ferry_folder, SAIL, LOAD, UNLOAD)
    once = schema_forge.run(ferry_folder, responses=replies)
    replies.write_bytes(replies.read_bytes() * 10)
    assert schema_forge.run(ferry_folder, responses=replies).solutions == once.solutions


def test_replies_to_another_wording_do_not_count(forge, scripted, ferry_folder):
    server, out = scripted(lambda call: SAIL + LOAD + UNLOAD), ferry_folder / "out"
    schema_forge.run(ferry_folder, model="m", base_url=server.url, out=out)
    edit(ferry_folder / "task.yaml", "load: ", "load: Only at night. ")
    result = schema_forge.run(ferry_folder, responses=out / "responses.jsonl")
    assert "load" in result.missing_actions
    assert any("another wording" in note for note in result.notes)
    done = forge("review", out, "--json")
    assert (done.returncode, "reworded" in done.stderr) == (2, True)


@pytest.mark.parametrize("change", [("(parked van island)", ""), ("taxi van - car", "taxi van bus - car")])
def test_only_a_plan_that_was_shown_can_be_accepted(forge, ferry_folder, change):
    out, accept = ferry_folder / "out", '{"problem": "two-cars", "works": true}'
    schema_forge.run(ferry_folder, responses=ferry_folder / "responses.jsonl", out=out)
    edit(ferry_folder / "two-cars.pddl", *change)
    for _ in range(2):
        assert forge("review", out, "--answer", accept).returncode == 2
    assert not (ferry_folder / "answers.yaml").exists()
    assert forge("review", out, "--json").returncode == 0
    assert forge("review", out, "--answer", accept).returncode == 0
    assert json.loads((out / "result.json").read_bytes())["plans"][0]["verified"]


@pytest.mark.parametrize("name", ["full", "ful"])
def test_reasons_are_listed_only_for_a_plan(forge, overfull, name):
    forge("run", *overfull)
    assert forge("review", overfull[-1], "--json", "--why", name, 1).returncode == 2
