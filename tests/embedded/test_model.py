"""The embedded model on real weights: the smallest of its family."""

import re
import shutil
import sys
from dataclasses import replace

import pytest

from planners.errors import InputError
from schema_forge.candidates.reading import complaint
from schema_forge.elicitation.drafting.fact_pattern import fact_pattern
from schema_forge.elicitation.drafting.problems import read_facts
from schema_forge.elicitation.per_action.schemas import sample_schemas
from schema_forge.examples import FOLDER
from schema_forge.llm.asker import Asker
from schema_forge.llm.local import EmbeddedModel, probe
from schema_forge.llm.local.questions import ASPECTS, questions_about
from schema_forge.llm.values import CUT_OFF, Request, user
from schema_forge.task.loading import load_task
from tests.servers import SMALL_MODEL

torch = pytest.importorskip("torch")

FERRY = load_task(FOLDER / "ferry")
QUESTION = Request(user("What is the capital of France?"), "chat", temperature=0, max_tokens=12)


@pytest.fixture(scope="module")
def model():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # on a busy machine, threads mostly wait for each other
    yield EmbeddedModel(SMALL_MODEL)
    torch.set_num_threads(threads)


def test_it_chats_and_says_when_it_was_cut_off(model):
    whole, short = model.complete(QUESTION), model.complete(replace(QUESTION, max_tokens=2))
    assert "Paris" in whole.text
    assert (whole.finish_reason, short.finish_reason, short.tokens.completion) == ("stop", CUT_OFF, 2)


def test_a_batch_keeps_to_its_pattern_and_to_its_seeds(model):
    objects = FERRY.problems[0].objects
    pattern = fact_pattern("Ship the 'taxi' (café-red) to the island/mainland.", FERRY, objects)
    pattern += "\n> [a-z]{8}"
    requests = [Request(user("Translate."), "draft", sample=n, constraint=pattern) for n in range(3)]
    texts = [completion.text for _, completion in model.complete_batch(requests)]
    assert texts == [completion.text for _, completion in model.complete_batch(requests)]
    assert len(set(texts)) > 1
    for text in texts:
        assert re.fullmatch(pattern, text)
        read_facts(text, FERRY.vocabulary, objects)


@pytest.mark.parametrize("family", ["llama", "qwen3", "gemma3_text"])
def test_branches_see_what_separate_passes_would(family):
    from transformers import AutoConfig, AutoModelForCausalLM

    from schema_forge.llm.local.branching import Tree

    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = AutoConfig.for_model(
        family, vocab_size=50, num_hidden_layers=2, head_dim=8, initializer_range=0.5, **sizes
    )
    network = AutoModelForCausalLM.from_config(config).eval()
    tree, long = Tree(network, 2), [number % 47 for number in range(1200)]
    for prompt in ([1, 2, 3, 4], [1, 2, 9], long, [7]):
        tree.plant(prompt)
        tree.grow({0: [5, 6], 1: [7]})
        tips = tree.grow({1: [8, 9], 0: [10]})
        for logits, branch in zip(tips.logits, ([7, 8, 9], [5, 6, 10]), strict=True):
            assert torch.allclose(logits, network(torch.tensor([prompt + branch])).logits[0, -1], atol=1e-3)


def test_every_schema_is_usable_and_a_second_run_loads_nothing(model, tmp_path):
    replies = sample_schemas(FERRY, [model], Asker(tmp_path / "log"), samples=4)
    assert [complaint(FERRY, reply) for reply in replies] == [None] * 12
    idle = EmbeddedModel(SMALL_MODEL)
    assert sample_schemas(FERRY, [idle], Asker(tmp_path / "log"), samples=4) == replies
    assert "_engine" not in vars(idle)


def test_a_probe_reads_the_model_that_it_was_fitted_on(model, monkeypatch):
    engine, questions = model._engine, questions_about(FERRY, "load")
    states = engine.read(questions.opening, questions.lines, probe.PROBED_DEPTH)[0].states
    weights = {
        "probe.fingerprint": engine.fingerprint(),
        "probe.weight": torch.eye(states.shape[1], len(ASPECTS)).numpy(),
        "probe.mean": 0,
        "probe.bias": 1,
    }
    monkeypatch.setattr(probe, "shipped_weights", lambda: weights)
    expected = probe.contrasted(states[None, :, : len(ASPECTS)].numpy()) + 1
    assert probe.read_logits(engine, [questions])[0] == pytest.approx(expected)
    assert "Paris" in model.complete(QUESTION).text  # with all its layers again


def test_too_long_a_text_is_refused(model):
    with pytest.raises(InputError, match="more than this model can read"):
        model.complete(replace(QUESTION, messages=user("ferry " * 9000)))


def test_run_takes_a_model_from_a_folder(forge, tmp_path, monkeypatch):
    from huggingface_hub import hf_hub_download

    for name in ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"):
        shutil.copy(hf_hub_download(SMALL_MODEL, name), tmp_path)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    options = ["--local-model", tmp_path, "--out", tmp_path / "out", "--samples", 3, "--time-limit", 5]
    done = forge("run", FOLDER / "ferry", *options)
    assert done.returncode in (0, 1), done.stderr
    assert "3 actions from 9 replies" in done.stdout
    assert "0 rejected" in done.stdout


def test_what_is_no_model_is_a_clear_error(tmp_path):
    with pytest.raises(InputError, match="cannot load this as a language model"):
        EmbeddedModel(str(tmp_path)).complete(QUESTION)
    with pytest.raises(InputError, match="neither a folder nor the id"):
        EmbeddedModel(str(tmp_path / "missing")).complete(QUESTION)


def test_without_the_extra_the_ways_forward_are_given(monkeypatch):
    monkeypatch.delitem(sys.modules, "schema_forge.llm.local.engine", raising=False)
    monkeypatch.setitem(sys.modules, "llguidance.hf", None)
    with pytest.raises(InputError, match=r"(?s)\.\[local\].*--model.*--responses"):
        EmbeddedModel().complete(QUESTION)
