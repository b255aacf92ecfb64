"""The same schemas and problems with deletes, negative conditions and numbers ignored."""

from dataclasses import replace

from planners.pddl.formulas import map_children
from planners.pddl.values import (
    And,
    Atom,
    Comparison,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    NumericEffect,
    Or,
    Problem,
    Timed,
    When,
)
from schema_forge.combiner.family import Family, Option


def relaxed_family(family: Family) -> Family:
    options = {action: tuple(map(_option, own)) for action, own in family.options.items()}
    rules = tuple(replace(rule, condition=_condition(rule.condition)) for rule in family.vocabulary.derived)
    return replace(family, vocabulary=replace(family.vocabulary, derived=rules), options=options)


def relaxed_problem(problem: Problem) -> Problem:
    adds = tuple(literal for literal in problem.timed_literals if not isinstance(literal.effect, Not))
    return replace(problem, goal=_condition(problem.goal), timed_literals=adds)


def _option(option: Option) -> Option:
    schema = option.schema
    relaxed = replace(schema, precondition=_condition(schema.precondition), effect=_effect(schema.effect))
    return Option(relaxed, option.cost)


def _condition(formula: Formula, holds: bool = True) -> Formula:
    match formula:
        case Atom():
            return formula if holds else And()
        case Comparison() | NumericEffect():
            return And()
        case Timed(time, body):
            return Timed(time, _condition(body, holds))
        case Not(body):
            return _condition(body, not holds)
        case Imply(condition, body) | When(condition, body):
            return _condition(Or((Not(condition), body)), holds)
        case And(parts) | Or(parts):
            connective = And if isinstance(formula, And) == holds else Or
            return connective(tuple(_condition(part, holds) for part in parts))
        case Exists(variables, body) | Forall(variables, body):
            quantifier = Forall if isinstance(formula, Forall) == holds else Exists
            return quantifier(variables, _condition(body, holds))


def _effect(formula: Formula) -> Formula:
    if isinstance(formula, When):
        return When(_condition(formula.condition), _effect(formula.body))
    return And() if isinstance(formula, Not | NumericEffect) else map_children(formula, _effect)
