"""The times of a durative action's conditions and effects."""

from planners.pddl.formulas import children, conjuncts, walk
from planners.pddl.values import And, Forall, Formula, Time, Timed, When


def has_times(formula: Formula) -> bool:
    return any(isinstance(part, Timed) for part in walk(formula))


def at_time(time: Time, formula: Formula) -> And:
    return And(tuple(Timed(time, part) for part in conjuncts(formula)))


def part_at(time: Time, formula: Formula) -> And:
    """The conjuncts that have this time, without it."""
    return And(
        tuple(part.body for part in conjuncts(formula) if isinstance(part, Timed) and part.time is time)
    )


def time_outermost(formula: Formula) -> Formula:
    """A `forall` over timed parts, or a `when` with one time throughout, as timed conjuncts."""
    if not isinstance(formula, Forall | When) or not has_times(formula.body):
        return formula
    return And(tuple(_lifted(formula, part) for part in conjuncts(formula.body)))


def is_fully_timed(formula: Formula) -> bool:
    """Whether every condition and effect in it has a time."""
    if isinstance(formula, And | Forall | When):
        return all(map(is_fully_timed, children(formula)))
    return isinstance(formula, Timed)


def _lifted(outer: Forall | When, part: Formula) -> Formula:
    if isinstance(outer, Forall):
        if isinstance(part, Timed):
            return Timed(part.time, Forall(outer.variables, part.body))
        return Forall(outer.variables, part)
    if isinstance(part, Timed):
        tests = part_at(part.time, outer.condition).parts
        if len(tests) == len(list(conjuncts(outer.condition))):
            return Timed(part.time, When(tests[0] if len(tests) == 1 else And(tests), part.body))
    return When(outer.condition, part)
