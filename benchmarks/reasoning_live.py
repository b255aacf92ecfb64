"""Strategies and trajectories, live, on small local models. It resumes from FOLDER.

python -m benchmarks.reasoning_live growth FOLDER
python -m benchmarks.reasoning_live cuts FOLDER
python -m benchmarks.reasoning_live trajectories FOLDER
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, islice
from pathlib import Path
from typing import Any, get_args

import torch

from schema_forge.llm.asker import Asker
from schema_forge.llm.local import DEFAULT_MODEL
from schema_forge.llm.local.loading import load
from schema_forge.llm.replies import Tokens
from schema_forge.llm.values import CUT_OFF, Completion, Request
from schema_forge.reasoning.choices import rival_methods
from schema_forge.reasoning.comparison import compare
from schema_forge.reasoning.generators import generate
from schema_forge.reasoning.kinds.keyed import KeyedQuestion
from schema_forge.reasoning.loading import load_questions
from schema_forge.reasoning.procedures import Speaker
from schema_forge.reasoning.questions import Exercise
from schema_forge.reasoning.rounds import Solver
from schema_forge.reasoning.search import explain, search
from schema_forge.reasoning.strategies import read_strategy, write_strategies
from schema_forge.reasoning.trained import CARD_FILE, PlannerKind, load_planner
from schema_forge.reasoning.tuning import Tuning, train_planner
from schema_forge.reasoning.wording import tallies_in_words
from schema_forge.support.storage import write_new_files

SMALL, MEDIUM = (f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M"))
BATCH = 48
CUTS_STRATEGY = """\
The first cut makes two pieces, and each further cut makes one more.
So: cuts = pieces - 1. Work out that subtraction, and give it as the answer."""


class Padded:
    """The embedded model's weights, writing replies to different prompts together, which is much quicker."""

    settings = "padded"
    concurrency = 1

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        return load(self.name)

    def complete(self, request: Request) -> Completion:
        return self._write([request])[0]

    def complete_batch(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        # Prompts of like length go together, since each is padded to the longest.
        lengths = [len(request.messages[0].content) for request in requests]
        order = sorted(range(len(requests)), key=lengths.__getitem__)
        for _, alike in groupby(order, key=lambda position: lengths[position].bit_length()):
            while batch := list(islice(alike, BATCH)):
                yield from zip(batch, self._write([requests[position] for position in batch]), strict=True)

    def _write(self, requests: Sequence[Request]) -> list[Completion]:
        network, tokenizer = self._loaded
        first = requests[0]
        tokenizer.padding_side = "left"
        chats = [[{"role": "user", "content": request.messages[0].content}] for request in requests]
        inputs = tokenizer.apply_chat_template(
            chats, add_generation_prompt=True, padding=True, return_tensors="pt"
        )
        torch.manual_seed(first.draw)
        sampling = (
            {"do_sample": True, "temperature": first.temperature, "top_k": 20} if first.temperature else {}
        )
        written = network.generate(**inputs, max_new_tokens=first.max_tokens, **sampling)
        completions = []
        for mask, row in zip(
            inputs["attention_mask"], written[:, inputs["input_ids"].shape[1] :], strict=True
        ):
            length = int((row != tokenizer.pad_token_id).sum())
            text = tokenizer.decode(row, skip_special_tokens=True)
            completions.append(
                Completion(text, Tokens(int(mask.sum()), length), CUT_OFF if length == len(row) else "stop")
            )
        return completions


def sums(count: int) -> list[Exercise]:
    """Questions of six forms: some within a small model's head, and some that want a program."""
    dice = random.Random(0)
    found: dict[str, int] = {}
    while len(found) < count:
        (a, b), (c, d) = dice.sample(range(2, 10), 2), dice.sample(range(101, 1000), 2)
        forms = [
            (f"What is {c} * {d}?", c * d),
            (f"What is the remainder when {c * d + a} is divided by {d}?", a),
            (f"What is the sum of the integers from 1 to {c}?", c * (c + 1) // 2),
            (f"Ann has {a} pears and buys {b} more. How many pears does she have?", a + b),
            (f"A box holds {a} pens. How many pens are in {b} boxes?", a * b),
            (f"A bus carries {a + b} people, and {b} get off. How many are left?", a),
        ]
        text, answer = forms[len(found) % len(forms)]
        found[text] = answer
    return [KeyedQuestion(text, text, str(answer), is_maths=True) for text, answer in found.items()]


def growth(folder: Path, asker: Asker) -> None:
    write_new_files({folder / name: text.encode() for name, text in generate("crt", 21, size=1).items()})
    example, *questions = load_questions([folder], with_keys=True)
    (written,) = write_strategies(example, [Speaker(Padded(DEFAULT_MODEL), max_tokens=300)], 1, asker)
    supplied = read_strategy(Path(__file__).with_name("reasoning_crt_strategy.md"))
    speaker = Speaker(Padded(MEDIUM), max_tokens=200)
    texts = {"no strategy": "", "written by the 1.7B model": written.text, "from a file": supplied.text}
    solvers = {label: Solver(speaker, text, rounds=2) for label, text in texts.items()}
    print(tallies_in_words(compare(questions, solvers, {}, asker)))


def cuts(folder: Path, asker: Asker) -> None:
    """One subtraction behind a small trap."""
    texts = {
        n: f"A log is sawn into {n} pieces, one cut at a time. How many cuts does it take?"
        for n in range(5, 29)
    }
    questions = [KeyedQuestion(text, text, str(n - 1), is_maths=True) for n, text in texts.items()]
    speaker = Speaker(Padded(MEDIUM), max_tokens=128)
    solvers = {"no strategy": Solver(speaker, rounds=2), "strategy": Solver(speaker, CUTS_STRATEGY, rounds=2)}
    print(tallies_in_words(compare(questions, solvers, {}, asker)))


def trajectories(folder: Path, asker: Asker) -> None:
    questions = sums(84)
    learning, held_out = questions[:60], questions[60:]
    speaker = Speaker(Padded(SMALL), max_tokens=96)
    found = explain(search(learning, speaker, 1, asker), Speaker(Padded(MEDIUM), max_tokens=32), asker)
    print(f"Kept {len(found)} of {len(learning)}: {Counter(each.trajectory for each in found)}", flush=True)
    methods = rival_methods(found, [])
    for kind in get_args(PlannerKind):
        if not (folder / kind / CARD_FILE).exists():
            print(kind, train_planner(found, kind, Tuning(SMALL, 4, 2e-4), folder / kind), flush=True)
        methods[kind] = replace(load_planner(folder / kind), model=Padded(str(folder / kind)))
    solvers = {label: Solver(speaker, method=method, rounds=0) for label, method in methods.items()}
    print(tallies_in_words(compare(held_out, solvers, {}, asker)))


if __name__ == "__main__":
    experiment = {"growth": growth, "cuts": cuts, "trajectories": trajectories}[sys.argv[1]]
    experiment(Path(sys.argv[2]), Asker(Path(sys.argv[2]) / "replies.jsonl"))
