"""Success by round, tokens by kind, cost, and when a strategy pays for itself."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from schema_forge.llm.replies import Tokens
from schema_forge.reasoning.rounds import Attempted

MILLION = 1_000_000


@dataclass(frozen=True)
class Price:
    """For a million tokens. Reasoning tokens are billed as output."""

    input: float
    output: float

    def of(self, tokens: Tokens) -> float:
        return (tokens.prompt * self.input + tokens.completion * self.output) / MILLION


@dataclass(frozen=True)
class Tally:
    """`solved_by_round` accumulates. `unchecked` counts the answers that nothing could check."""

    questions: int
    solved_by_round: tuple[int, ...]
    unchecked: int
    tokens: Tokens
    cost: float | None
    cost_per_solved: float | None

    @property
    def solved(self) -> int:
        return self.solved_by_round[-1]

    @property
    def percent_by_round(self) -> list[int]:
        return [round(100 * solved / self.questions) for solved in self.solved_by_round]


def tally(answers: Sequence[Attempted], rounds: int, price: Price | None = None) -> Tally:
    needed = [len(answer.rounds) for answer in answers if answer.last.correct]
    solved = tuple(sum(count <= 1 + number for count in needed) for number in range(1 + rounds))
    unchecked = sum(answer.last.correct is None for answer in answers)
    tokens = sum((each.tokens for answer in answers for each in answer.rounds), Tokens())
    cost = price.of(tokens) if price else None
    per_solved = cost / solved[-1] if cost is not None and solved[-1] else None
    return Tally(len(answers), solved, unchecked, tokens, cost, per_solved)


def cost_of(spent: Mapping[str, Tokens], prices: Mapping[str, Price]) -> float | None:
    """None if a model has no price."""
    return sum(prices[model].of(spent[model]) for model in spent) if prices.keys() >= spent.keys() else None


def break_even(outlay: float, without: Tally, with_strategy: Tally) -> int | None:
    """How many solved questions it takes for the savings to cover the strategy. None if they never do."""
    if with_strategy.cost_per_solved is None:
        return None
    if without.cost_per_solved is None:
        return 1
    saving = without.cost_per_solved - with_strategy.cost_per_solved
    return max(1, math.ceil(outlay / saving)) if saving > 0 else None
