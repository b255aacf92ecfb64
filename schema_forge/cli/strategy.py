"""`schema-forge strategy`: a strong model writes a strategy for a weak one."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from planners.errors import InputError
from planners.text import printable
from schema_forge.cli.common import print_json
from schema_forge.cli.locks import lock_files
from schema_forge.cli.reasoning_options import NEW_FILE, asking_options, benchmark_option, questions_argument

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice


@click.command("strategy")
@questions_argument
@click.option("--out", type=NEW_FILE, help="Save the strategy here, with what it cost.")
@click.option("--candidates", type=click.IntRange(1, 100), default=1, help="Strategies from each model.")
@click.option("--solver", metavar="NAME", help="The weak model to try them on.  [default: the first writer]")
@click.option("--trials", type=click.IntRange(min=1), default=5, help="Questions to try each candidate on.")
@benchmark_option
@asking_options
def command(
    sources: tuple[Path, ...],
    out: Path | None,
    candidates: int,
    solver: str | None,
    trials: int,
    benchmark: bool,
    choice: ModelChoice,
    log: Path,
    seed: int,
    as_json: bool,
) -> None:
    """Write a reusable strategy for questions like these.

    QUESTIONS is a PDDL domain and its problems, a folder that `run` wrote, a task, or a JSONL file. The first
    question is the example. Several candidates are tried on the next ones, and the best is kept.
    """
    from schema_forge.reasoning import strategies
    from schema_forge.reasoning.choices import speakers
    from schema_forge.reasoning.loading import load_questions
    from schema_forge.reasoning.wording import KEY_WAS_USED
    from schema_forge.support.storage import write_new_files

    example, *others = load_questions(sources, benchmark)
    lock_files(log, out)
    writers, asker = speakers(choice, seed), choice.asker(log)
    weak = replace(writers[0], model=choice.model(solver)) if solver else writers[0]
    checked = [question for question in others if question.is_checked][:trials]
    if candidates * len(writers) > 1 and not checked:
        raise InputError("to choose among strategies, give more problems, or questions with --benchmark")
    written = strategies.write_strategies(example, writers, candidates, asker)
    best, tallies = strategies.best_strategy(written, checked, weak, asker)
    used_key = bool(tallies) and any(question.uses_key for question in checked)
    if out:
        write_new_files({out: strategies.strategy_file(best).encode()})
    if as_json:
        print_json(
            {"strategy": best.text, "tokens": best.spent, "trials": tallies, "used_answer_key": used_key}
        )
        return
    click.echo(printable(best.text))
    for number, tally in enumerate(tallies, 1):
        click.echo(f"Candidate {number} solved {tally.solved} of {tally.questions}.", err=True)
    if used_key:
        click.echo(KEY_WAS_USED, err=True)
