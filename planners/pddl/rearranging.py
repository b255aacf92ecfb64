"""A canonical form of comparisons and numeric effects, so that those equal after rearranging are equal."""

import math
from fractions import Fraction
from itertools import product

from planners.pddl.expressions import number, write_expression
from planners.pddl.formulas import map_children
from planners.pddl.values import Arithmetic, Atom, Comparison, Expression, Formula, Not, NumericEffect

# A product that would expand to more terms than this stays a product.
MAX_TERMS = 64

Monomial = tuple[Expression, ...]
Polynomial = dict[Monomial, Fraction]

_MIRRORED = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<"}
_NEGATED = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}


def canonical(formula: Formula) -> Formula:
    """The formula with each numeric leaf in its canonical form. `(not (< a b))` is `(>= a b)`."""
    match formula:
        case Comparison():
            return canonical_comparison(formula)
        case Not(Comparison(operator, left, right)) if operator in _NEGATED:
            return canonical_comparison(Comparison(_NEGATED[operator], left, right))
        case NumericEffect():
            return _canonical_effect(formula)
    return map_children(formula, canonical)


def canonical_comparison(comparison: Comparison) -> Comparison:
    """Expanded, with positive and coprime coefficients on each side, and the constant on the right.

    Where both sides have functions, the operator is `>=`, `>` or `=`. Terms are sorted by their text, so
    rename variables first.
    """
    operator = comparison.operator
    terms = _expanded(Arithmetic("-", (comparison.left, comparison.right)))
    constant = terms.pop((), Fraction(0))
    if not terms:
        return comparison
    scale = Fraction(
        math.lcm(*(each.denominator for each in terms.values())),
        math.gcd(*(each.numerator for each in terms.values())),
    )
    if Fraction(repr(float(constant * scale))) != constant * scale:
        scale *= (constant * scale).denominator
    is_one_sided = len({each > 0 for each in terms.values()}) == 1
    if terms[min(terms, key=_text)] < 0 if is_one_sided or operator == "=" else operator in ("<", "<="):
        scale, operator = -scale, _MIRRORED[operator]
    left = {term: each * scale for term, each in terms.items() if each * scale > 0}
    right = {term: -each * scale for term, each in terms.items() if each * scale < 0}
    return Comparison(operator, _expression(left), _expression({**right, (): -constant * scale}))


def canonical_expression(expression: Expression) -> Expression:
    return _expression(_expanded(expression))


def _canonical_effect(effect: NumericEffect) -> NumericEffect:
    """`(assign f (- f x))` and `(increase f (- x))` are `(decrease f x)`."""
    operator, target, amount = effect.operator, effect.target, _expanded(effect.amount)
    if operator == "assign" and amount.get((target,)) == 1 and len(amount) > 1:
        operator = "increase"
        del amount[target,]
    if operator == "decrease":
        operator, amount = "increase", _scaled(amount, Fraction(-1))
    if operator == "increase" and amount and all(each < 0 for each in amount.values()):
        operator, amount = "decrease", _scaled(amount, Fraction(-1))
    return NumericEffect(operator, target, _expression(amount))


def _expanded(expression: Expression) -> Polynomial:
    if isinstance(expression, Atom):
        return {(expression,): Fraction(1)}
    if not isinstance(expression, Arithmetic):
        return {(): Fraction(repr(expression))} if expression else {}
    total, *others = map(_expanded, expression.operands)
    if expression.operator == "-" and not others:
        return _scaled(total, Fraction(-1))
    for other in others:
        if expression.operator in "+-":
            signed = _scaled(other, Fraction(1 if expression.operator == "+" else -1))
            total = _collected([*total.items(), *signed.items()])
        elif expression.operator == "/" and other.keys() == {()}:
            total = _scaled(total, 1 / other[()])
        elif expression.operator == "/" or len(total) * len(other) > MAX_TERMS:
            total = {
                (Arithmetic(expression.operator, (_expression(total), _expression(other))),): Fraction(1)
            }
        else:
            total = _collected(
                [
                    (tuple(sorted(first + second, key=write_expression)), total[first] * other[second])
                    for first, second in product(total, other)
                ]
            )
    return total


def _collected(terms: list[tuple[Monomial, Fraction]]) -> Polynomial:
    sums: Polynomial = {}
    for term, coefficient in terms:
        sums[term] = sums.get(term, 0) + coefficient
    return {term: coefficient for term, coefficient in sums.items() if coefficient}


def _scaled(terms: Polynomial, factor: Fraction) -> Polynomial:
    return {term: coefficient * factor for term, coefficient in terms.items()}


def _text(term: Monomial) -> tuple[bool, list[str]]:
    return not term, [write_expression(factor) for factor in term]


def _expression(terms: Polynomial) -> Expression:
    ordered = sorted(terms, key=_text)
    added = [_term(term, terms[term]) for term in ordered if terms[term] > 0]
    taken = [_term(term, -terms[term]) for term in ordered if terms[term] < 0]
    if not taken:
        return _joined("+", added) if added else 0
    if added:
        return Arithmetic("-", (_joined("+", added), _joined("+", taken)))
    whole = _joined("+", taken)
    return Arithmetic("-", (whole,)) if isinstance(whole, Atom | Arithmetic) else -whole


def _term(factors: Monomial, coefficient: Fraction) -> Expression:
    if Fraction(repr(float(coefficient))) != coefficient and coefficient.denominator > 1:
        return Arithmetic("/", (_term(factors, Fraction(coefficient.numerator)), coefficient.denominator))
    return _joined(
        "*", [*([number(float(coefficient))] if coefficient != 1 or not factors else []), *factors]
    )


def _joined(operator: str, operands: list[Expression]) -> Expression:
    """In pairs, as they are written, so that the form survives writing and reading."""
    joined = operands[0]
    for operand in operands[1:]:
        joined = Arithmetic(operator, (joined, operand))
    return joined
