"""Real training, export and calibration, on a tiny model with random weights."""

import json
import sys
from dataclasses import replace

import pytest
import torch
from click.testing import CliRunner
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from encoder_training import training
from encoder_training.export import export_encoder
from encoder_training.loss import similarities
from schema_forge.cli import main
from schema_forge.scoring.calibration import SHIPPED, load_calibration
from schema_forge.scoring.encoder import Encoder


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    torch.manual_seed(0)
    config = BertConfig(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64)
    BertModel(config).save_pretrained(folder)
    PreTrainedTokenizerFast(
        tokenizer_file=str(SHIPPED / "tokenizer.json"), pad_token="[PAD]"
    ).save_pretrained(folder)
    return folder


@pytest.fixture(autouse=True)
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def train(base, tasks, out, *options):
    settings = ["--no-corpus", "--steps", 100, "--learning-rate", 0.01, "--device", "cpu"]
    return invoke("train", tasks, "--base", base, "--out", out, *settings, *options)


def test_training_learns_resumes_and_exports(base, ferry, task, right, tmp_path, monkeypatch):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    report = json.loads(train(base, ferry, whole, "--json").stdout)
    assert report["validation"]["removal"]["pairs"] > 50
    files = {"README.md", "calibration.json", "model.onnx", "tokenizer.json", "training.json"}
    assert {file.name for file in whole.iterdir()} == files

    encoder = Encoder(whole)
    assert load_calibration(encoder).scorer == encoder.fingerprint
    assert invoke("score", ferry, ferry / "responses.jsonl", "--encoder", whole).exit_code == 0
    for name in right.actions:
        scores = encoder.score(task, [replace(each, name=name) for each in right.actions.values()])
        assert list(right.actions)[scores.index(max(scores))] == name

    descend, steps = training._descend, []

    def interrupt_once(*arguments):
        steps.append(None)
        if len(steps) == 45:
            raise KeyboardInterrupt
        descend(*arguments)

    monkeypatch.setattr(training, "CHECKPOINT_STEPS", 20)
    monkeypatch.setattr(training, "_descend", interrupt_once)
    assert train(base, ferry, resumed).exit_code == 130
    assert "other settings" in train(base, ferry, resumed, "--seed", 1).stderr
    assert train(base, ferry, resumed).exit_code == 0
    assert len(steps) == 45 + 60
    assert Encoder(resumed).fingerprint == encoder.fingerprint

    assert "is trained on ferry" in invoke("calibrate", ferry, "--encoder", whole).stderr
    assert "not empty" in train(base, ferry, whole).stderr


def test_the_export_scores_as_training_does(base, tmp_path):
    model = training.load_base(str(base), "cpu").eval()
    descriptions = ["a car drives on", "the ferry leaves its port and crosses the water to another one"]
    schemas = [("loses deck free", "makes car on ferry aboard"), ("if docked", "if docked"), ("nothing",)]
    expected = similarities(model, descriptions, schemas).flatten().tolist()
    export_encoder(model, tmp_path)
    pairs = [(text, schema) for text in descriptions for schema in schemas]
    assert Encoder(tmp_path).compare(pairs) == pytest.approx(expected, abs=0.02)


def test_train_leaves_a_users_folder_alone(base, ferry):
    before = set(ferry.iterdir())
    done = train(base, ferry, ferry)
    assert done.exit_code == 2 and "not empty" in done.stderr
    assert set(ferry.iterdir()) == before


def test_a_base_that_is_no_model_is_refused(ferry, tmp_path):
    done = train(ferry, ferry, tmp_path / "out")
    assert done.exit_code == 2 and "cannot load the base model" in done.stderr
    assert not (tmp_path / "out").exists()


def test_train_says_which_extra_it_needs(base, ferry, tmp_path, monkeypatch):
    for name in ("encoder_training.building", "encoder_training.export"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    monkeypatch.setitem(sys.modules, "onnx", None)
    done = train(base, ferry, tmp_path / "out")
    assert done.exit_code == 2 and "[train]" in done.stderr
