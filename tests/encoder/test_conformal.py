import json
import math
from dataclasses import replace

import pytest

from planners.errors import InputError
from schema_forge.candidates.building import build_library
from schema_forge.llm.log import read_replies
from schema_forge.pipeline import forge as run_pipeline
from schema_forge.scoring.calibration import Calibration, calibrate, load_calibration, write_calibration
from schema_forge.scoring.encoder import load_encoder
from schema_forge.scoring.filtering import kept_positions
from schema_forge.scoring.scorer import score_library
from schema_forge.settings import Settings


class Brevity:
    def score(self, task, schemas):
        return [-len(str(schema)) for schema in schemas]


@pytest.mark.parametrize("count", [1, 4, 9, 19, 50, 99])
@pytest.mark.parametrize("alpha", [0, 0.05, 0.1, 0.2, 0.29, 0.5])
def test_the_threshold_is_the_highest_that_keeps_the_promise(count, alpha):
    # Exchangeability: each of the count + 1 scores is as likely as any other to be the new one.
    scores = range(count + 1)
    lost = sum(
        new < Calibration("x", tuple(each for each in scores if each != new)).threshold(alpha)
        for new in scores
    )
    assert lost / len(scores) <= alpha < (lost + 1) / len(scores)


def test_too_few_scores_give_no_threshold():
    assert Calibration("x", (0.5, 0.6, 0.7)).threshold(0.2) == -math.inf


def test_the_promise_holds_for_the_harder_set_too():
    assert Calibration("x", (0.5, 0.6, 0.7), harder=(0.2, 0.7, 0.8)).threshold(0.25) == 0.2
    assert Calibration("x", (0.5, 0.6, 0.7), harder=(0.2, 0.7, 0.8)).threshold(0.5) == 0.6


def test_the_filter_keeps_the_best_and_spares_undescribed_actions(task):
    task = replace(task, actions={**task.actions, "sail": ""})
    scores = {"sail": (0.1, 0.2), "load": (0.1, 0.3, 0.2), "unload": (0.5, 0.4, 0.9)}
    assert kept_positions(task, scores, 0.5) == {"sail": (0, 1), "load": (1,), "unload": (0, 2)}
    assert kept_positions(task, {"load": ()}, 0.5) == {"load": ()}


def test_a_researchers_scorer_is_calibrated_and_used(ferry, task, right):
    scorer = Brevity()
    assert load_calibration(scorer) is None
    calibration = calibrate(scorer, [(task, list(right.actions.values()))])
    assert calibration.scores == tuple(sorted(scorer.score(task, right.actions.values())))

    replies = read_replies(ferry / "responses.jsonl")
    result = run_pipeline(task, replies, Settings(scorer=scorer, calibration=calibration))
    assert result.study.scores == score_library(scorer, task, build_library(task, replies))


@pytest.mark.parametrize("scores", [[], [math.nan] * 3])
def test_a_scorer_that_breaks_the_protocol_is_named(task, right, scores):
    class Broken:
        def score(self, task, schemas):
            return scores

    with pytest.raises(InputError, match=r"Broken\.score must return one finite number"):
        calibrate(Broken(), [(task, list(right.actions.values()))])


def test_a_calibration_is_refused_with_another_encoder(tmp_path):
    write_calibration(Calibration("another", (0.5,)), tmp_path / "c.json")
    with pytest.raises(InputError, match="belongs to another encoder"):
        load_calibration(load_encoder(), tmp_path / "c.json")


def test_the_shipped_encoder_comes_calibrated():
    calibration = load_calibration(load_encoder())
    assert len(calibration.scores) >= 100
    assert -1 < calibration.threshold(0.05) < calibration.threshold(0.2) < 1


def test_calibrate_writes_a_file_for_the_users_tasks(forge, ferry, task, right, tmp_path):
    done = forge("calibrate", ferry, "--alpha", 0.25, "--alpha", 0.1, "--json", cwd=tmp_path)
    lowest = min(load_encoder().score(task, list(right.actions.values())))
    assert json.loads(done.stdout)["thresholds"] == {"0.25": pytest.approx(lowest), "0.1": None}
    assert len(load_calibration(load_encoder(), tmp_path / "calibration.json").scores) == 3


def test_calibrate_overwrites_no_other_file(forge, ferry):
    before = (ferry / "task.yaml").read_bytes()
    done = forge("calibrate", ferry, "--out", ferry / "task.yaml")
    assert done.returncode == 2 and "is not a calibration" in done.stderr
    assert (ferry / "task.yaml").read_bytes() == before


def test_calibrate_names_a_task_without_a_reference(forge, ferry, tmp_path):
    (ferry / "reference" / "domain.pddl").unlink()
    done = forge("calibrate", tmp_path, cwd=tmp_path)
    assert done.returncode == 2 and "no reference/domain.pddl" in done.stderr
