"""A plan's cost and a derived predicate's definition, in words."""

from collections.abc import Iterable, Iterator

from planners.pddl.values import TOTAL_TIME, Action, Domain, Problem
from schema_forge.result.lines import MAX_DOUBTS
from schema_forge.result.values import Doubt, RatedPlan
from schema_forge.result.wording import doubt_in_words, percent
from schema_forge.task.values import Definition, Task
from schema_forge.task.wording import formula_in_words, terms_of


def cost_in_words(problem: Problem, plan: RatedPlan) -> str:
    """Empty where the cost is only the number of steps."""
    is_timed = any(step.start is not None for step in plan.steps)
    if is_timed and problem.metric and problem.metric.expression == TOTAL_TIME:
        # As in the steps, the instants that keep them apart are rounded away.
        return f"ends at {round(plan.cost, 1):.10g}" + (f" ({plan.ending.words})" if plan.ending else "")
    if problem.metric:
        noun = "value" if problem.metric.maximise else "cost"
        return f"{noun} {plan.cost:.10g}" + (f" ({plan.ending.words})" if plan.ending else "")
    return f"ends at {round(plan.cost, 1):.10g}" if is_timed else ""


def definition_in_words(task: Task, definition: Definition) -> str:
    """A clause to follow "if"."""
    rule = definition.rule
    terms = terms_of(task, Action(rule.predicate, rule.parameters))
    return " exactly when ".join(formula_in_words(task, each, terms) for each in (rule.head, rule.condition))


def amount_lines(task: Task, domain: Domain, problem: Problem, plan: RatedPlan) -> Iterator[str]:
    """The definitions that break the plan, what its precautions cost, and what would change its cost."""

    def listed(doubts: Iterable[Doubt]) -> Iterator[str]:
        return (f"    {percent(each.risk):>4}  {doubt_in_words(task, each, domain)}" for each in doubts)

    if plan.definition_doubts:
        yield "  It fails if:"
    for each in plan.definition_doubts:
        yield f"    {percent(each.probability):>4}  {definition_in_words(task, each)}"
    if plan.price and problem.metric:
        yield f"  Its precautions cost {plan.price:.10g}. They keep it working if:"
        yield from listed(plan.precautions)
    if plan.cost_doubts:
        yield "  Its cost changes if:"
        yield from listed(plan.cost_doubts[:MAX_DOUBTS])
