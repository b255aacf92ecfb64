"""Results as short plain data. What is empty is left out."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from planners.pddl.values import Plan
from planners.pddl.writer import write_domain, write_step
from schema_forge.result.folder import REPORT
from schema_forge.result.obstacles import remedies_in_words, why_in_words
from schema_forge.result.values import Doubt, RatedPlan, Result
from schema_forge.result.wording import doubt_in_words

if TYPE_CHECKING:
    from schema_forge.daily import DailyPlan

MAX_STEPS = 50
MAX_DOUBTS = 3

Record = dict[str, object]


def summary(result: Result, out: Path, full: bool = False) -> Record:
    """With `full`, no plan is cut short and the domain is there as text."""
    has_gaps = result.unsolved or result.missing_actions
    return without_blanks(
        status="incomplete" if has_gaps else "done",
        not_modelled=result.not_modelled,
        missing_actions=result.missing_actions,
        plans={name: _plan(result, plan, full) for name, plan in result.plans.items()},
        unsolved={name: _no_plan(result, name, full) for name in result.unsolved},
        untested_actions=result.unexercised if result.task.problems else None,
        notes=list(result.notes),
        out=out.as_posix(),
        domain_file=(out / "domain.pddl").as_posix(),
        report_file=(out / REPORT).as_posix(),
        domain=write_domain(result.domain) if full else None,
    )


def planned(found: "DailyPlan") -> Record:
    """A plan that is in no file, so it is never cut short."""
    if found.steps is None:
        return {"status": found.status, "why": found.reason}
    return {"status": found.status, "steps": [str(step) for step in found.steps]} | without_blanks(
        cost=found.cost,
        confidence=found.confidence and round(found.confidence, 2),
        fails_if=[_likely(risk.words, risk.probability) for risk in found.risks[:MAX_DOUBTS]],
    )


def without_blanks(**fields: object) -> Record:
    return {name: value for name, value in fields.items() if value not in (None, [], {})}


def _plan(result: Result, plan: RatedPlan, full: bool) -> Record:
    return _steps(plan.steps, full) | without_blanks(
        mark=plan.mark,
        confidence=None if plan.in_users_domain else round(plan.confidence, 2),
        verified=plan.verified,
        only_if=_doubts(result, plan.conditions),
        fails_if=_doubts(result, plan.doubts[:MAX_DOUBTS]),
    )


def _steps(steps: Plan, full: bool) -> Record:
    shown = [write_step(step) for step in (steps if full else steps[:MAX_STEPS])]
    return {"steps": shown} | without_blanks(steps_left_out=len(steps) - len(shown) or None)


def _no_plan(result: Result, name: str, full: bool) -> Record:
    why = result.unsolved[name]
    other = result.solutions[why.alternative - 1].plans[name] if why.alternative else None
    return without_blanks(
        verdict=why.verdict,
        why="\n".join(why_in_words(result, name)),
        solvable_if_at_start=list(remedies_in_words(result, name)),
        solvable_if=_doubts(result, why.changes),
        conditional_plan=other and _plan(result, other, full),
    )


def _doubts(result: Result, doubts: Iterable[Doubt]) -> list[str]:
    return [_likely(doubt_in_words(result.task, doubt, result.domain), doubt.risk) for doubt in doubts]


def _likely(words: str, probability: float) -> str:
    return f"{words} ({probability:.0%} likely)"
