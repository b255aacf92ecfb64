"""An action's cost and its duration as formulas, so that they are voted on and doubted like any rule."""

from dataclasses import replace

from planners.pddl.expressions import is_action_cost
from planners.pddl.formulas import conjoin, conjuncts
from planners.pddl.values import (
    DURATION,
    TOTAL_COST,
    Action,
    And,
    Atom,
    Comparison,
    Formula,
    NumericEffect,
    Timed,
)


def untimed(formula: Formula) -> Formula:
    return formula.body if isinstance(formula, Timed) else formula


def is_cost(formula: Formula) -> bool:
    effect = untimed(formula)
    return isinstance(effect, NumericEffect) and effect.target == TOTAL_COST


def is_duration(formula: Formula) -> bool:
    return isinstance(formula, Comparison) and formula.left == DURATION


def spelt_out(action: Action) -> Action:
    """The action with the bounds of its duration among its conditions, and its cost among its effects."""
    if action.cost is None and action.duration is None:
        return action
    bounds = map(untimed, conjuncts(action.duration or And()))
    cost = [] if action.cost is None else [NumericEffect("increase", TOTAL_COST, action.cost)]
    precondition, effect = conjoin([action.precondition, *bounds]), conjoin([action.effect, *cost])
    return Action(action.name, action.parameters, precondition, effect)


def folded(action: Action) -> Action:
    """The inverse of `spelt_out`."""
    conditions, effects = list(conjuncts(action.precondition)), list(conjuncts(action.effect))
    if bounds := tuple(filter(is_duration, conditions)):
        precondition = conjoin(each for each in conditions if not is_duration(each))
        return replace(action, precondition=precondition, duration=And(bounds))
    match list(filter(is_cost, effects)):
        case [NumericEffect("increase", _, Atom() | int() as amount) as cost] if isinstance(
            amount, Atom
        ) or is_action_cost(amount):
            return replace(action, effect=conjoin(each for each in effects if each != cost), cost=amount)
    return action
