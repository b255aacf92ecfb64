"""Rewritings under which conditions and effects that mean the same come out equal."""

from collections.abc import Iterator
from itertools import product

from planners.pddl.formulas import conjuncts, map_children
from planners.pddl.rearranging import canonical, canonical_expression
from planners.pddl.values import (
    DURATION,
    And,
    Comparison,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    Or,
    Timed,
)


def normal_form(formula: Formula) -> Formula:
    """Numbers rearranged, no `imply`, and `not` only around atoms."""
    match formula:
        case Comparison(operator, left, right) if left == DURATION:
            return Comparison(operator, left, canonical_expression(right))
        case Imply(condition, body):
            return normal_form(Or((Not(condition), body)))
        case Not(Not(body)):
            return normal_form(body)
        case Not(Imply(condition, body)):
            return normal_form(And((condition, Not(body))))
        case Not(And(parts) | Or(parts) as inner):
            return normal_form((Or if isinstance(inner, And) else And)(tuple(map(Not, parts))))
        case Not(Exists(variables, body) | Forall(variables, body) as inner):
            return normal_form((Forall if isinstance(inner, Exists) else Exists)(variables, Not(body)))
        case Or(parts):
            return Or(tuple(each for part in parts for each in disjuncts(normal_form(part))))
        case And() | Exists() | Forall() | Timed():
            return map_children(formula, normal_form)
    return canonical(formula)


def disjuncts(formula: Formula) -> Iterator[Formula]:
    if isinstance(formula, Or | And) and (isinstance(formula, Or) or len(formula.parts) == 1):
        for part in formula.parts:
            yield from disjuncts(part)
    else:
        yield formula


def split_equivalence(condition: Formula) -> list[Formula]:
    """Replies write "both or neither" as one disjunction or as two implications. This gives the two."""
    if isinstance(condition, Timed):
        return [Timed(condition.time, each) for each in split_equivalence(condition.body)]
    if isinstance(condition, Or) and len(condition.parts) == 2:
        first, second = (list(conjuncts(each)) for each in condition.parts)
        clauses = [Or((a, b)) for a, b in product(first, second) if Not(a) != b and Not(b) != a]
        if len(first) == len(second) == len(clauses) == 2:
            return list(clauses)
    return [condition]
