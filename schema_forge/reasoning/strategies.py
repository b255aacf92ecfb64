"""A strong model writes strategies; the one that serves a weak model best is kept."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.writer import write_plan
from schema_forge.combiner.planning import find_plan
from schema_forge.llm.asker import Asker
from schema_forge.llm.replies import Tokens
from schema_forge.llm.values import CUT_OFF, REFUSED
from schema_forge.reasoning.kinds.planning import PlanningQuestion
from schema_forge.reasoning.procedures import Speaker
from schema_forge.reasoning.questions import Exercise, in_full, paragraphs
from schema_forge.reasoning.rounds import Solver, answer_all
from schema_forge.reasoning.tally import Tally, tally
from schema_forge.reasoning.trajectories import said
from schema_forge.support.errors import ModelError
from schema_forge.support.jsonl import FORMAT

MAX_STRATEGY_BYTES = 200_000
WRITE_STRATEGY = """\
Write a general strategy for all questions of this kind, for a much weaker model that will follow it to the \
letter. It must not depend on this example's names or numbers. Use these four headings:
## Overview
## Key constraints
## Step-by-step instructions
## Likely mistakes (at most five)"""

_HEADER = re.compile(r"\s*<!-- schema-forge (.*) -->")


@dataclass(frozen=True)
class Strategy:
    """`spent` holds the tokens, by model, that went into writing and choosing it."""

    text: str
    spent: dict[str, Tokens]


@dataclass(frozen=True)
class _Header:
    format: int
    spent: dict[str, Tokens]


def read_strategy(path: Path) -> Strategy:
    """Any text will do. A first line that we wrote says what it cost."""
    text, spent = read_text(path, MAX_STRATEGY_BYTES), {}
    if found := _HEADER.match(text):
        try:
            spent = msgspec.json.decode(found[1], type=_Header).spent
        except msgspec.DecodeError as error:
            raise InputError(f"this line is damaged ({error}); it may be deleted", path, 1) from None
        text = text[found.end() :]
    if not text.strip():
        raise InputError("the strategy is empty", path)
    return Strategy(text.strip(), spent)


def strategy_file(strategy: Strategy) -> str:
    header = msgspec.json.encode(_Header(FORMAT, strategy.spent)).decode()
    return f"<!-- schema-forge {header} -->\n{strategy.text}\n"


def write_strategies(
    example: Exercise, writers: Sequence[Speaker], count: int, asker: Asker
) -> list[Strategy]:
    """`count` from each writer. Those that were cut off are kept only if there is no other."""
    prompt = paragraphs("An example:", in_full(example), _solution(example), WRITE_STRATEGY)
    jobs = [writer.job(prompt, "strategy", sample) for writer in writers for sample in range(count)]
    replies = asker.ask(jobs, "Writing strategies")
    spent: dict[str, Tokens] = {}
    for reply in replies:
        spent = _plus(spent, reply.model, reply.tokens or Tokens())
    written = [reply for reply in replies if said(reply) and reply.finish_reason != REFUSED]
    if not written:
        raise ModelError("no strategy came back, only empty or refused replies; --seed asks afresh")
    whole = [reply for reply in written if reply.finish_reason != CUT_OFF]
    if not whole:
        logging.getLogger(__name__).warning(
            "warning: the strategy was cut off; --max-reply-tokens allows more"
        )
    return [Strategy(said(reply), spent) for reply in whole or written]


def best_strategy(
    strategies: Sequence[Strategy], trials: Sequence[Exercise], solver: Speaker, asker: Asker
) -> tuple[Strategy, list[Tally]]:
    """The one that solves most at the first attempt, and then with the fewest tokens; and how each did."""
    if len(strategies) == 1:
        return strategies[0], []
    tallies = [
        tally(answer_all(trials, Solver(solver, each.text, rounds=0), asker), 0) for each in strategies
    ]
    best, _ = max(
        zip(strategies, tallies, strict=True), key=lambda pair: (pair[1].solved, -pair[1].tokens.total)
    )
    spent = _plus(best.spent, solver.model.name, sum((each.tokens for each in tallies), Tokens()))
    return replace(best, spent=spent), tallies


def _solution(example: Exercise) -> str:
    """A planning problem comes with a plan. No answer key is shown for the other kinds."""
    if not isinstance(example, PlanningQuestion):
        return ""
    plan = find_plan(example.domain, example.problem).plan
    if plan is None:
        raise InputError(f"no plan was found for the example, {example.name}; put an easier problem first")
    return f"A plan that solves it:\n{write_plan(plan)}"


def _plus(spent: dict[str, Tokens], model: str, tokens: Tokens) -> dict[str, Tokens]:
    return {**spent, model: spent.get(model, Tokens()) + tokens}
