"""Answers and tallies as text."""

from collections.abc import Iterator

from planners.pddl.mistakes import counted
from planners.text import one_line, printable
from schema_forge.measures.bench.intervals import Estimate
from schema_forge.reasoning.comparison import Payback, SolverComparison, SolverRun
from schema_forge.reasoning.rounds import Attempted
from schema_forge.support.tables import markdown_table

KEY_WAS_USED = "The answer key was used to check answers, so these are benchmark figures."


def answers_in_words(comparison: SolverComparison) -> str:
    return "\n".join(line for run in comparison.runs for line in _run_lines(run, len(comparison.runs) > 1))


def tallies_in_words(comparison: SolverComparison) -> str:
    rows = [_cells(run) for run in comparison.runs]
    filled = [column for column in rows[0] if any(row[column] for row in rows)]
    notes = [markdown_table(filled, ([row[column] for column in filled] for row in rows))]
    if any(run.tally.tokens.estimated for run in comparison.runs):
        notes.append("The server gave no token counts for some replies; those are estimates.")
    if comparison.payback:
        notes.append(_payback(comparison.payback))
    if comparison.used_answer_key:
        notes.append(KEY_WAS_USED)
    elif any(run.tally.unchecked for run in comparison.runs):
        notes.append("Unchecked answers may be wrong. --benchmark checks them against the answer key.")
    return "\n\n".join(notes)


def _payback(payback: Payback) -> str:
    outlay, questions = payback.outlay, payback.questions
    if outlay is None:
        return "To see when the strategy pays for itself, give a --price for the solver and for its writer."
    if questions is None:
        return f"The strategy cost {outlay:.4f}, and on these questions it never pays for itself."
    return (
        f"The strategy cost {outlay:.4f}, and pays for itself after {counted(questions, 'solved question')}."
    )


def _run_lines(run: SolverRun, titled: bool) -> Iterator[str]:
    if titled:
        yield printable(f"{run.label}:")
    for answer in run.answers:
        yield printable(f"{answer.question}: {_outcome(answer)}").replace("\n", "\n  ")


def _outcome(answer: Attempted) -> str:
    last = answer.last
    if last.correct is False:
        return f"not solved in {counted(len(answer.rounds), 'attempt')}. {last.feedback.splitlines()[0]}"
    verdict = f"solved in round {len(answer.rounds) - 1}" if last.correct else "unchecked"
    return f"{verdict}:" + ("\n" if "\n" in last.answer else " ") + last.answer


def _cells(run: SolverRun) -> dict[str, str]:
    tally, tokens = run.tally, run.tally.tokens
    checked = not tally.unchecked
    by_round = ", ".join(map(str, tally.percent_by_round))
    return {
        "run": one_line(run.label),
        "% solved by round": by_round if checked else f"{tally.unchecked} unchecked",
        "95% interval": _span(run.success) if checked else "",
        "gain": f"{100 * run.gain.mean:+.0f} {_span(run.gain)}".strip() if run.gain and checked else "",
        "prompt": f"{tokens.prompt:,}",
        "output": f"{tokens.completion - tokens.reasoning:,}",
        "reasoning": f"{tokens.reasoning:,}" if tokens.reasoning else "",
        "cost": "" if tally.cost is None else f"{tally.cost:.4f}",
        "per solved": "" if tally.cost_per_solved is None else f"{tally.cost_per_solved:.4f}",
    }


def _span(estimate: Estimate) -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    return f"[{100 * estimate.low:.0f}, {100 * estimate.high:.0f}]"
