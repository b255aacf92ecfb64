"""The validator's tolerance, written into a task for a planner that compares numbers exactly.

In floating point, 0.1 + 0.1 + 0.1 is above 0.3. Without slack, such a planner "proves" that three tenths
do not fit, or misses the best plan.
"""

from dataclasses import replace

from planners.pddl.formulas import map_children, walk
from planners.pddl.values import (
    And,
    Arithmetic,
    Atom,
    Comparison,
    Domain,
    Expression,
    Formula,
    NumericEffect,
    Problem,
)
from planners.semantics import TOLERANCE


def with_slack(domain: Domain, problem: Problem) -> tuple[Domain, Problem]:
    """A task whose arithmetic is exact stays as it is."""
    formulas = [
        problem.goal,
        *(literal.effect for literal in problem.timed_literals),
        *(rule.condition for rule in domain.derived),
        *(And((action.precondition, action.effect)) for action in domain.actions.values()),
    ]
    if all(map(_is_exact, problem.init.values.values())) and not any(
        map(_rounds, walk(And(tuple(formulas))))
    ):
        return domain, problem
    actions = {
        name: replace(action, precondition=_slackened(action.precondition), effect=_slackened(action.effect))
        for name, action in domain.actions.items()
    }
    rules = tuple(replace(rule, condition=_slackened(rule.condition)) for rule in domain.derived)
    return replace(domain, actions=actions, derived=rules), replace(problem, goal=_slackened(problem.goal))


def _rounds(formula: Formula) -> bool:
    match formula:
        case Comparison(operator, first, second) | NumericEffect(operator, first, second):
            return operator == "scale-down" or not (_is_exact(first) and _is_exact(second))
    return False


def _is_exact(expression: Expression) -> bool:
    """Halves, quarters and the like are exact in binary."""
    if isinstance(expression, Arithmetic):
        return expression.operator != "/" and all(map(_is_exact, expression.operands))
    return isinstance(expression, Atom) or expression * 1024 % 1 == 0


def _slackened(formula: Formula) -> Formula:
    match formula:
        case Comparison("=", left, right):
            return _slackened(And((Comparison(">=", left, right), Comparison("<=", left, right))))
        case Comparison(">=" | "<=" as operator, left, right):
            return Comparison(
                operator, left, Arithmetic("-" if operator == ">=" else "+", (right, TOLERANCE))
            )
    return map_children(formula, _slackened)
