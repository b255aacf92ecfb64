"""The folder beside this file is as release 0.1.0 stored it. Every later release opens all of it."""

import json
import shutil
from pathlib import Path

import pytest

import schema_forge
from schema_forge.llm.log import read_replies
from schema_forge.scoring.calibration import calibrate, load_calibration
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


def test_the_encoder_scores_as_it_did(forge, stored):
    encoder, replies = ("--encoder", stored / "encoder"), stored / "out/responses.jsonl"
    scores = json.loads(forge("score", stored / "ferry", replies, *encoder, "--json").stdout)
    assert scores[:3] == pytest.approx([0.6305, 0.6585, 0.6017], abs=0.002)
    done = forge("run", stored / "ferry", "--responses", replies, *encoder, "--out", stored / "new")
    assert done.returncode == 0


def test_the_calibration_of_its_shipped_encoder_is_rescaled_to_todays(stored):
    encoder, task = load_encoder(), schema_forge.load_task(stored / "ferry")
    right = list(schema_forge.read_domain(stored / "ferry/reference/domain.pddl").actions.values())
    migrated = load_calibration(encoder, stored / "calibration.json")
    assert migrated.scorer == encoder.fingerprint
    assert migrated.scores == pytest.approx(calibrate(encoder, [(task, right)]).scores, abs=0.08)
    with pytest.raises(schema_forge.ForgeError, match="belongs to another encoder"):
        load_calibration(load_encoder(stored / "encoder"), stored / "calibration.json")


def test_the_benchmark_folder_keeps_its_rows(forge, stored):
    rows = stored / "bench/bench-rows.jsonl"
    before = rows.read_bytes()
    done = forge("bench", stored / "ferry", "--method", "majority", "--out", stored / "bench", "--json")
    assert json.loads(done.stdout)["format"] == 1
    assert rows.read_bytes().startswith(before)
