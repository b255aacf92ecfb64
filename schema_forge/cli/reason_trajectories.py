"""`schema-forge reason search`, `train` and `evaluate`."""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from planners.errors import InputError
from schema_forge.cli import reasoning_options as shared
from schema_forge.cli.common import (
    ANSWER_IS_NO,
    FILE,
    FOLDER,
    FiniteRange,
    json_option,
    print_json,
    seed_option,
)
from schema_forge.cli.locks import lock_files

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.reasoning.trained import PlannerKind


@click.command()
@shared.questions_argument
@click.option("--out", type=shared.NEW_FILE, default="searched.jsonl", help="Where the findings go.")
@click.option(
    "--samples", type=click.IntRange(1, 100), default=4, help="Tries of a trajectory in each stage."
)
@click.option(
    "--explainer", metavar="NAME", help="The model that explains each winner.  [default: the solver]"
)
@shared.asking_options
def search(
    sources: tuple[Path, ...],
    out: Path,
    samples: int,
    explainer: str | None,
    choice: ModelChoice,
    log: Path,
    seed: int,
    as_json: bool,
) -> None:
    """Find each question's best trajectory. It uses the answer key."""
    import msgspec

    from schema_forge.reasoning import search as searching
    from schema_forge.reasoning.choices import one_speaker
    from schema_forge.reasoning.loading import load_questions
    from schema_forge.reasoning.wording import KEY_WAS_USED
    from schema_forge.support.storage import write_new_files

    questions = load_questions(sources, with_keys=True)
    lock_files(log, out)
    solver, asker = one_speaker(choice, seed), choice.asker(log)
    teacher = replace(solver, model=choice.model(explainer)) if explainer else solver
    found = searching.explain(searching.search(questions, solver, samples, asker), teacher, asker)
    if found:
        write_new_files({out: msgspec.json.Encoder().encode_lines(found)})
    winners = dict(Counter(each.trajectory for each in found).most_common())
    used_key = any(question.uses_key for question in questions)
    if as_json:
        print_json({"questions": len(questions), "winners": winners, "used_answer_key": used_key})
    else:
        lines = [f"Kept {len(found)} of {len(questions)}; every trajectory solves the others, or none does."]
        lines += [f"{count:5}  {name}" for name, count in winners.items()]
        click.echo("\n".join([*lines, KEY_WAS_USED] if used_key else lines))
    if not found:
        sys.exit(ANSWER_IS_NO)


@click.command()
@click.argument("kind", type=click.Choice(["external", "internalised"]))
@click.argument("searched", type=FILE)
@click.option("--out", type=FOLDER, required=True, help="A new folder for the planner.")
@click.option("--base", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="The hub id or folder to tune.")
@click.option("--epochs", type=click.IntRange(1, 1000), default=4, help="Passes over the questions.")
@click.option("--learning-rate", type=FiniteRange(0, 1, min_open=True), default=2e-4, help="Its peak.")
@seed_option
@json_option
def train(
    kind: PlannerKind,
    searched: Path,
    out: Path,
    base: str,
    epochs: int,
    learning_rate: float,
    seed: int,
    as_json: bool,
) -> None:
    """Fine-tune a planner on what `search` found.

    An external planner names the trajectory for any solver. An internalised one follows it itself.
    """
    from schema_forge.reasoning.search import read_searched
    from schema_forge.reasoning.tuning import Tuning, train_planner

    losses = train_planner(read_searched(searched), kind, Tuning(base, epochs, learning_rate, seed), out)
    if as_json:
        print_json({"losses": losses})
    else:
        click.echo(f"Wrote {out}. Loss by epoch: {', '.join(f'{loss:.2f}' for loss in losses)}.")


@click.command()
@shared.questions_argument
@click.option("--searched", type=FILE, default="searched.jsonl", help="What `search` wrote.")
@click.option("--trained", type=FOLDER, multiple=True, help="A planner from `train`. Repeatable.")
@shared.prices_option
@shared.asking_options
def evaluate(
    sources: tuple[Path, ...],
    searched: Path,
    trained: tuple[Path, ...],
    prices: tuple[tuple[str, float, float], ...],
    choice: ModelChoice,
    log: Path,
    seed: int,
    as_json: bool,
) -> None:
    """Compare the best fixed trajectory, the router and planners.

    Each gets one attempt at each question that they did not learn from. It uses the answer key.
    """
    from schema_forge.reasoning import choices
    from schema_forge.reasoning.comparison import compare, held_out
    from schema_forge.reasoning.loading import load_questions
    from schema_forge.reasoning.rounds import Solver
    from schema_forge.reasoning.search import read_searched
    from schema_forge.reasoning.wording import tallies_in_words

    found = read_searched(searched)
    if not (questions := held_out(load_questions(sources, with_keys=True), found)):
        raise InputError("every question is among those searched; give some that are held out", searched)
    speaker = choices.one_speaker(choice, seed)
    methods = choices.rival_methods(found, trained)
    solvers = {
        label: Solver(choices.speaker_for(method, speaker), method=method, rounds=0)
        for label, method in methods.items()
    }
    lock_files(log)
    comparison = compare(questions, solvers, choices.known_prices(choice, prices), choice.asker(log))
    if as_json:
        print_json(comparison)
    else:
        click.echo(f"Held-out questions: {len(questions)}.\n\n{tallies_in_words(comparison)}")


COMMANDS = [search, train, evaluate]
