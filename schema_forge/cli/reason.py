"""`schema-forge reason`: answer questions with a model, and learn how best to go about them."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from schema_forge.cli import reason_trajectories
from schema_forge.cli import reasoning_options as shared
from schema_forge.cli.common import ANSWER_IS_NO, FILE, FOLDER, print_json, seed_option
from schema_forge.cli.locks import lock_files

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.reasoning.rounds import Correction


class AnswerByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_implied = args and args[0] not in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, ["answer", *args] if is_implied else args)


@click.group("reason", cls=AnswerByDefault, commands=reason_trajectories.COMMANDS)
def command() -> None:
    """Answer questions with strategies, corrections and trajectories.

    `reason QUESTIONS` is short for `reason answer QUESTIONS`.
    """


@command.command()
@shared.questions_argument
@shared.strategy_option
@click.option("--compare", "with_baseline", is_flag=True, help="Also answer without the strategy.")
@shared.rounds_option
@shared.correction_option
@click.option("--trajectory", metavar="NAME", help="One of the twelve, such as rewrite-program-check.")
@click.option("--router", type=FILE, help="Pick trajectories from what `reason search` wrote.")
@click.option("--trained", type=FOLDER, help="Pick trajectories with a planner from `reason train`.")
@shared.benchmark_option
@shared.prices_option
@shared.asking_options
def answer(
    sources: tuple[Path, ...],
    strategy: Path | None,
    with_baseline: bool,
    rounds: int,
    correction: Correction,
    trajectory: str | None,
    router: Path | None,
    trained: Path | None,
    benchmark: bool,
    prices: tuple[tuple[str, float, float], ...],
    choice: ModelChoice,
    log: Path,
    seed: int,
    as_json: bool,
) -> None:
    """Answer questions, and retry what is known to be wrong.

    QUESTIONS is a PDDL domain and its problems, a folder that `run` wrote, a task, or a JSONL file. The exit
    code is 1 if an answer stays wrong, except in a benchmark or a comparison.
    """
    from schema_forge.reasoning import choices, wording
    from schema_forge.reasoning.comparison import compare, payback
    from schema_forge.reasoning.loading import load_questions
    from schema_forge.reasoning.rounds import Solver
    from schema_forge.reasoning.strategies import read_strategy

    if with_baseline and not strategy:
        raise click.UsageError("--compare needs a --strategy")
    questions = load_questions(sources, benchmark)
    advice = read_strategy(strategy) if strategy else None
    method = choices.chosen_method(trajectory, router, trained)
    text, known = advice.text if advice else "", choices.known_prices(choice, prices)
    if with_baseline:
        speaker = choices.speaker_for(method, choices.one_speaker(choice, seed))
        entrants = {"no strategy": (speaker, ""), "with the strategy": (speaker, text)}
    else:
        speakers = (choices.speaker_for(method, each) for each in choices.speakers(choice, seed))
        entrants = {each.model.name: (each, text) for each in speakers}
    solvers = {label: Solver(*entrant, method, rounds, correction) for label, entrant in entrants.items()}
    lock_files(log)
    comparison = compare(questions, solvers, known, choice.asker(log))
    if advice and with_baseline:
        comparison = payback(comparison, advice.spent, known)
    measuring = benchmark or with_baseline
    if as_json:
        print_json(comparison)
    else:
        click.echo("" if measuring else f"{wording.answers_in_words(comparison)}\n\n", nl=False)
        click.echo(wording.tallies_in_words(comparison))
    if not measuring and comparison.has_unsolved:
        sys.exit(ANSWER_IS_NO)


@command.command()
@click.argument("kind", type=click.Choice(["blocksworld", "crt", "game24"]))
@click.argument("folder", type=FOLDER)
@click.option("--count", type=click.IntRange(1, 10_000), default=20, help="How many different questions.")
@click.option("--size", type=int, help="Blocks (6), periods of growth (3), or numbers (4).")
@seed_option
def generate(kind: str, folder: Path, count: int, size: int | None, seed: int) -> None:
    """Write seeded questions into a folder."""
    from schema_forge.reasoning import generators
    from schema_forge.support.storage import write_new_files

    files = generators.generate(kind, count, size, seed)
    write_new_files({folder / name: text.encode() for name, text in files.items()})
    click.echo(f"Wrote the questions to {folder}.")
