"""Strategies and trajectories, live, on small local models. It resumes from FOLDER.

python -m benchmarks.reasoning_live growth FOLDER
python -m benchmarks.reasoning_live trajectories FOLDER
"""

import random
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from benchmarks.reasoning_batches import Batched
from schema_forge.llm.asker import Asker
from schema_forge.reasoning.choices import rival_methods
from schema_forge.reasoning.comparison import compare
from schema_forge.reasoning.generators import generate
from schema_forge.reasoning.kinds.keyed import KeyedQuestion
from schema_forge.reasoning.loading import load_questions
from schema_forge.reasoning.procedures import Speaker, drive
from schema_forge.reasoning.questions import Exercise, in_full
from schema_forge.reasoning.rounds import Solver, judge
from schema_forge.reasoning.search import Searched, best_on, explain, search
from schema_forge.reasoning.strategies import read_strategy
from schema_forge.reasoning.trained import CARD_FILE, PlannerKind, load_planner
from schema_forge.reasoning.trajectories import TRAJECTORIES, Method, Prompt
from schema_forge.reasoning.tuning import Tuning, train_planner
from schema_forge.reasoning.wording import tallies_in_words
from schema_forge.support.storage import replace_files

SMALL, MEDIUM = (f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M"))
LARGE = "HuggingFaceTB/SmolLM3-3B"
# What `strategy --relay` wrote for `reason generate crt --count 1 --seed 1`.
STRATEGY = Path(__file__).with_name("reasoning_crt_strategy.md")
GROWTH_QUESTIONS = 48
LEARNT, HELD_OUT = 30, 72


def growth(folder: Path, asker: Asker) -> None:
    files = generate("crt", GROWTH_QUESTIONS, seed=2)
    replace_files({folder / name: text.encode() for name, text in files.items()})
    questions = load_questions([folder / name for name in files], with_keys=True)
    plain = Solver(Speaker(Batched(LARGE), max_tokens=1280), rounds=0)
    solvers = {"no strategy": plain, "strategy": replace(plain, strategy=read_strategy(STRATEGY).text)}
    print(tallies_in_words(compare(questions, solvers, {}, asker)))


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


def along_one_trajectory(
    questions: Sequence[Exercise], found: Sequence[Searched], speaker: Speaker, asker: Asker
) -> list[Searched]:
    """The searched questions that the best fixed trajectory solves, given the tries of the first stage."""
    fixed = best_on(found)
    by_text = {question.text: question for question in questions}
    solved: dict[str, Searched] = {}
    for sample in range(len(TRAJECTORIES)):
        left = [by_text[each.question] for each in found if each.question not in solved]
        tries = [fixed.attempt(Prompt(question, in_full(question), sample), speaker) for question in left]
        for question, attempt in zip(left, drive(tries, asker, "Trying one trajectory"), strict=True):
            if judge(question, attempt).correct:
                solved[question.text] = Searched(
                    question.text,
                    fixed.name,
                    successes={fixed.name: 1},
                    trials={fixed.name: sample + 1},
                    analysis=attempt.analysis,
                    solution=attempt.solution,
                    self_check=attempt.self_check,
                )
    return list(solved.values())


def tuned(lessons: Sequence[Searched], kind: PlannerKind, out: Path) -> Method:
    if not (out / CARD_FILE).exists():
        print(out.name, train_planner(lessons, kind, Tuning(SMALL, 4, 2e-4), out), flush=True)
    return replace(load_planner(out), model=Batched(str(out)))


def trajectories(folder: Path, asker: Asker) -> None:
    questions = sums(LEARNT + HELD_OUT)
    learning, held_out = questions[:LEARNT], questions[LEARNT:]
    speaker, explainer = Speaker(Batched(SMALL), max_tokens=96), Speaker(Batched(MEDIUM), max_tokens=32)
    found = explain(search(learning, speaker, 1, asker), explainer, asker)
    fixed = explain(along_one_trajectory(learning, found, speaker, asker), explainer, asker)
    for lessons in (found, fixed):
        print(f"Kept {len(lessons)} of {LEARNT}: {Counter(each.trajectory for each in lessons)}", flush=True)

    def report(methods: Mapping[str, Method]) -> None:
        """Gains are over the first method."""
        solvers = {label: Solver(speaker, method=method, rounds=0) for label, method in methods.items()}
        print(tallies_in_words(compare(held_out, solvers, {}, asker)), flush=True)

    # The control's lessons repeat, so that it is tuned for as many steps as the planner.
    control = tuned(list(islice(cycle(fixed), len(found))), "internalised", folder / "control")
    internalised = tuned(found, "internalised", folder / "internalised")
    report({"tuned on one trajectory": control, "internalised": internalised})
    report(rival_methods(found, []) | {"external": tuned(found, "external", folder / "external")})


if __name__ == "__main__":
    experiment = {"growth": growth, "trajectories": trajectories}[sys.argv[1]]
    experiment(Path(sys.argv[2]), Asker(Path(sys.argv[2]) / "replies.jsonl"))
