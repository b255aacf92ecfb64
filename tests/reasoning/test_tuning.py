"""Both fine-tunings, on a tiny network with the small model's tokenizer, so that they take seconds."""

from pathlib import Path

import pytest

from schema_forge.reasoning.tuning import _encode
from tests.servers import SMALL_MODEL

transformers = pytest.importorskip("transformers")


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL_MODEL)
    texts = [
        "What is times? Python computes. Trajectory: program Solution: print(6 * 7) system user assistant"
    ]
    tokenizer = tokenizer.train_new_from_iterator(texts, vocab_size=400)
    tokenizer.chat_template = "{% for m in messages %}{{ m.content }}{% endfor %}<|im_start|>"
    config = transformers.LlamaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=1,
        num_attention_heads=2,
        eos_token_id=tokenizer.eos_token_id,
    )
    transformers.set_seed(0)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.mark.parametrize("kind", ["external", "internalised"])
def test_a_planner_learns_its_lesson(cli, scripted, write_rows, base, kind):
    question = {"question": "What is 6 times 7?", "answer": 42}
    won = {"successes": {"steps": 1}, "trials": {"steps": 1}}  # so that the fallback is not the lesson
    searched = write_rows("s.jsonl", {**question, **won, "trajectory": "program", "solution": "print(6 * 7)"})
    train = ("reason", "train", kind, searched, "--base", base, "--out", "planner")
    losses = cli(*train, "--epochs", 80, "--learning-rate", 0.02, "--json")["losses"]
    assert losses[-1] < losses[0] / 10

    server = scripted("print(42)")
    answered = cli(
        "reason", write_rows("q.jsonl", question), "--trained", "planner", *server.options, "--json"
    )
    (only,) = answered["runs"][0]["answers"][0]["rounds"]
    assert (only["trajectory"], only["answer"]) == ("program", "42")
    assert len(server.calls) == (kind == "external")
    assert "exists already" in cli(*train, code=2)
    assert Path("planner/planner.json").is_file()


def test_a_lesson_is_learnt_with_thinking_off_as_it_is_later_asked(base):
    tokenizer = transformers.AutoTokenizer.from_pretrained(base)
    tokenizer.chat_template += "{{ 'user' if enable_thinking is false else 'system' }}"
    example = _encode(tokenizer, "What is", " Python")
    assert tokenizer.decode(example["input_ids"]) == f"What is<|im_start|>user Python{tokenizer.eos_token}"
