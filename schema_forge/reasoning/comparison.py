"""Several solvers on the same questions."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from schema_forge.llm.asker import Asker
from schema_forge.llm.replies import Tokens
from schema_forge.measures.bench.intervals import Estimate, ratio
from schema_forge.reasoning.questions import Exercise
from schema_forge.reasoning.rounds import Attempted, Solver, answer_all
from schema_forge.reasoning.search import Searched
from schema_forge.reasoning.tally import Price, Tally, break_even, cost_of, tally
from schema_forge.support.jsonl import FORMAT

Z_95 = 1.96


@dataclass(frozen=True)
class SolverRun:
    """`success` is the share solved, and `gain` its lead over the first run; both with 95% intervals."""

    label: str
    tally: Tally
    success: Estimate
    gain: Estimate | None
    answers: Sequence[Attempted]


@dataclass(frozen=True)
class Payback:
    """A strategy's cost (None without prices), and the solved questions that repay it (None for never)."""

    outlay: float | None
    questions: int | None


@dataclass(frozen=True)
class SolverComparison:
    runs: Sequence[SolverRun]
    used_answer_key: bool
    payback: Payback | None = None
    format: int = FORMAT

    @property
    def has_unsolved(self) -> bool:
        """Whether every run failed on some one question."""
        by_question = zip(*(run.answers for run in self.runs), strict=True)
        return any(all(answer.last.correct is False for answer in answers) for answers in by_question)


def compare(
    questions: Sequence[Exercise], solvers: Mapping[str, Solver], prices: Mapping[str, Price], asker: Asker
) -> SolverComparison:
    runs: list[SolverRun] = []
    for label, solver in solvers.items():
        answers = answer_all(questions, solver, asker)
        counts = tally(answers, solver.rounds, prices.get(solver.speaker.model.name))
        gain = _gain(answers, runs[0].answers) if runs else None
        runs.append(SolverRun(label, counts, wilson(counts.solved, counts.questions), gain, answers))
    return SolverComparison(runs, any(question.uses_key for question in questions))


def payback(
    comparison: SolverComparison, spent: Mapping[str, Tokens], prices: Mapping[str, Price]
) -> SolverComparison:
    """The runs are one without the strategy and one with it."""
    without, with_strategy = (run.tally for run in comparison.runs)
    outlay = None if without.cost is None else cost_of(spent, prices)
    questions = None if outlay is None else break_even(outlay, without, with_strategy)
    return replace(comparison, payback=Payback(outlay, questions))


def held_out(questions: Sequence[Exercise], found: Sequence[Searched]) -> list[Exercise]:
    seen = {(each.setting, each.question) for each in found}
    return [question for question in questions if (question.setting, question.text) not in seen]


def wilson(successes: int, trials: int) -> Estimate:
    """The Wilson score interval. Unlike a bootstrap interval, it has a width when all or none succeed."""
    centre = (successes + Z_95**2 / 2) / (trials + Z_95**2)
    reach = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4) / (trials + Z_95**2)
    return Estimate(successes / trials, max(0.0, centre - reach), min(1.0, centre + reach))


def _gain(answers: Sequence[Attempted], baseline: Sequence[Attempted]) -> Estimate:
    pairs = zip(answers, baseline, strict=True)
    leads = [bool(own.last.correct) - bool(other.last.correct) for own, other in pairs]
    return ratio(leads, [1] * len(leads))
