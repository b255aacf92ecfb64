"""Numeric expressions: their text, their function terms and their values."""

import math
from collections.abc import Callable, Iterator, Mapping

from planners.pddl.values import DURATION, TOTAL_COST, Arithmetic, Atom, Expression, Number

# Fast Downward sums costs in 30 bits.
MAX_ACTION_COST = 9_999_999


class Undefined(Exception):
    """A function has no value, or a division is by zero. The message says which."""


def number(value: float) -> Number:
    """A whole number as an `int`, so that it is written without a point."""
    return int(value) if abs(value) < 1e15 and value == int(value) else value


def is_action_cost(value: Number) -> bool:
    """Whether classical planners take this number as a cost."""
    return 0 <= value <= MAX_ACTION_COST and value == int(value)


def write_number(value: Number) -> str:
    """Every digit, and no exponent, which PDDL lacks."""
    if "e" not in (text := repr(number(value))):
        return text
    from decimal import Decimal

    return format(Decimal(text), "f")


def write_expression(expression: Expression) -> str:
    if isinstance(expression, Arithmetic):
        first, *others = map(write_expression, expression.operands)
        if not others:
            return f"({expression.operator} {first})"
        # Before PDDL 3.1, an operator takes at most two operands.
        for other in others:
            first = f"({expression.operator} {first} {other})"
        return first
    if isinstance(expression, Atom):
        return DURATION.predicate if expression == DURATION else str(expression)
    return write_number(expression)


def terms_in(expression: Expression) -> Iterator[Atom]:
    if isinstance(expression, Atom):
        yield expression
    elif isinstance(expression, Arithmetic):
        for operand in expression.operands:
            yield from terms_in(operand)


def map_terms(expression: Expression, rewrite: Callable[[Atom], Expression]) -> Expression:
    if isinstance(expression, Arithmetic):
        return Arithmetic(
            expression.operator, tuple(map_terms(each, rewrite) for each in expression.operands)
        )
    return rewrite(expression) if isinstance(expression, Atom) else expression


def evaluate(expression: Expression, values: Mapping[Atom, Number]) -> Number:
    """The value of a ground expression. `total-cost` is 0 unless it is given. Raises `Undefined`."""
    if isinstance(expression, Atom):
        if expression not in values and expression != TOTAL_COST:
            raise Undefined(f"the problem gives {write_expression(expression)} no value")
        return values.get(expression, 0)
    if not isinstance(expression, Arithmetic):
        return expression
    first, *others = (evaluate(operand, values) for operand in expression.operands)
    match expression.operator:
        case "+":
            result = first + sum(others)
        case "-":
            result = first - sum(others) if others else -first
        case "*":
            result = math.prod(others, start=float(first))
        case _ if 0 in others:
            raise Undefined(f"{write_expression(expression)} divides by zero")
        case _:
            result = first / math.prod(others)
    if not math.isfinite(result):
        raise Undefined(f"{write_expression(expression)} is too large")
    return number(result)
