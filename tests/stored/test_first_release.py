"""The folder beside this file is as release 0.1.0 stored it. Every later release opens all of it."""

import json
import shutil
from pathlib import Path

import pytest

import schema_forge
from schema_forge.llm.log import read_replies
from schema_forge.scoring.encoder import load_encoder


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(Path(__file__).with_name("0.1.0"), tmp_path / "stored"))


def accepted(stored):
    return (stored / "out/plans/two-cars.plan").read_text(encoding="utf-8").splitlines()


def test_the_task_its_replies_and_its_answers_give_the_accepted_plan(stored):
    plan, out = accepted(stored), stored / "out"
    result = schema_forge.run(stored / "ferry", responses=out / "responses.jsonl", out=out)
    assert (result.counts["replies"], len(result.evidence.answers)) == (6, 2)
    assert result.plans["two-cars"].verified
    assert accepted(stored) == plan
    assert not (out / "edited").exists()


def test_the_result_is_taken_up_by_review(stored):
    review = schema_forge.Review(stored / "out")
    assert review.result.plans["two-cars"].verified
    assert not review.undo().plans["two-cars"].verified


def test_the_log_spares_a_run_per_action_every_request(stored, scripted):
    server = scripted("unused")
    schema_forge.run(
        stored / "ferry",
        out=stored / "out",
        model="scripted",
        base_url=server.url,
        samples=2,
        per_action=True,
    )
    assert server.calls == []
    assert len([each for each in read_replies(stored / "out/responses.jsonl") if each.kind == "schema"]) == 6


def test_the_domain_plans_a_new_day(stored):
    assert len(schema_forge.plan(stored / "out", stored / "ferry/two-cars.pddl").steps) == 8


def test_the_encoder_folder_and_its_calibration_load(forge, stored):
    """The shipped encoder is still that of 0.1.0, so its folder is one of the first format."""
    encoder = shutil.copytree(load_encoder().folder, stored / "encoder")
    options = ("--encoder", encoder, "--calibration", stored / "calibration.json", "--out", stored / "new")
    assert (
        forge("run", stored / "ferry", "--responses", stored / "out/responses.jsonl", *options).returncode
        == 0
    )


def test_the_benchmark_folder_keeps_its_rows(forge, stored):
    rows = stored / "bench/bench-rows.jsonl"
    before = rows.read_bytes()
    done = forge("bench", stored / "ferry", "--method", "majority", "--out", stored / "bench", "--json")
    assert json.loads(done.stdout)["format"] == 1
    assert rows.read_bytes().startswith(before)
