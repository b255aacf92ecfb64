"""Numbers, expressions, comparisons, numeric effects and metrics."""

import re
from collections.abc import Sequence

from planners.pddl.expressions import number
from planners.pddl.formulas import is_variable
from planners.pddl.reading import features
from planners.pddl.reading.atoms import read_atom
from planners.pddl.reading.notes import Notes
from planners.pddl.syntax import Group, Node, Word
from planners.pddl.values import (
    DURATION,
    EQUALS,
    TOTAL_COST,
    Arithmetic,
    Atom,
    Comparison,
    Expression,
    Metric,
    Number,
    NumericEffect,
)

MAX_MAGNITUDE = 1e30
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_ARITHMETIC = ("+", "-", "*", "/")
INEQUALITIES = ("<", ">", "<=", ">=")
UPDATES = ("increase", "decrease", "assign", "scale-up", "scale-down")
_DIRECTIONS = {"minimize": False, "minimise": False, "maximize": True, "maximise": True}


def is_number(node: Node) -> bool:
    return isinstance(node, Word) and bool(_NUMBER.fullmatch(node.spelling.replace("\u2212", "-")))


def read_number(node: Node, notes: Notes) -> Number | None:
    if not is_number(node):
        notes.error(node, "expected a number", "write it like 12 or 0.5")
    elif (value := float(str(node).replace("\u2212", "-"))) and not 1 / MAX_MAGNITUDE <= abs(
        value
    ) <= MAX_MAGNITUDE:
        notes.error(
            node, "the size of this number is outside the limits of 1e-30 and 1e30", "use another unit"
        )
    else:
        return number(value)
    return None


def read_expression(node: Node, notes: Notes) -> Expression | None:
    if is_number(node):
        return read_number(node, notes)
    if isinstance(node, Word) and node.text == DURATION.predicate:
        return notes.place(Atom(node.text), node)
    if isinstance(node, Word) or node.head not in _ARITHMETIC:
        return read_term(node, notes)
    operands = [read_expression(part, notes) for part in node.items[1:]]
    if len(operands) != 2 and not (
        len(operands) == 1 if node.head == "-" else node.head != "/" and operands[2:]
    ):
        notes.error(node, f"{node.head} takes two numbers", f"write ({node.head} A B)")
        return None
    read = tuple(operand for operand in operands if operand is not None)
    return Arithmetic(node.head, read) if len(read) == len(operands) else None


def read_term(node: Node, notes: Notes) -> Atom | None:
    """A function with its arguments. One without any needs no brackets."""
    group = node if isinstance(node, Group) else Group([node], node.line, node.line)
    if group.head == "#t":
        notes.refuse(node, features.CONTINUOUS)
    elif group.head == "is-violated":
        notes.refuse(node, features.PREFERENCE)
    elif group.head in ("", EQUALS) or is_variable(group.head) or is_number(group.items[0]):
        notes.error(
            node, "expected a number or a function", "write it like 5 or (fuel ?v), the operator first"
        )
    elif any(isinstance(part, Group) for part in group.items):
        notes.error(node, "a function's argument is a name or a variable", "compute with +, -, * and / only")
    else:
        return read_atom(group, notes)
    return None


def is_comparison(node: Group, notes: Notes) -> bool:
    """`=` between two names says that they are one object."""
    return node.head in INEQUALITIES or (node.head == EQUALS and _has_function(node.items[1:], notes))


def is_numeric_effect(node: Group, notes: Notes) -> bool:
    """A predicate may be called `assign`."""
    return node.head in UPDATES and _has_function(node.items[1:], notes)


def read_comparison(node: Group, notes: Notes) -> Comparison | None:
    if len(node.items) != 3:
        notes.error(node, f"{node.head} compares two numbers", f"write ({node.head} A B)")
        return None
    left, right = (read_expression(part, notes) for part in node.items[1:])
    return None if left is None or right is None else Comparison(node.head, left, right)


def read_numeric_effect(node: Group, notes: Notes) -> NumericEffect | None:
    if len(node.items) != 3:
        notes.error(node, f"{node.head} takes a function and an amount", f"write ({node.head} (fuel ?v) 5)")
        return None
    target, amount = read_term(node.items[1], notes), read_expression(node.items[2], notes)
    return None if target is None or amount is None else NumericEffect(node.head, target, amount)


def read_metric(section: Group, notes: Notes) -> Metric | None:
    direction = str(section.items[1]).lower() if len(section.items) == 3 else ""
    if direction not in _DIRECTIONS:
        fix = "write (:metric minimize (total-cost))"
        notes.error(section, "a metric is minimize or maximize, and one expression", fix)
        return None
    expression = read_expression(section.items[2], notes)
    return None if expression is None else Metric(expression, _DIRECTIONS[direction])


def _has_function(nodes: Sequence[Node], notes: Notes) -> bool:
    """Words count only if all are numeric, as a parameter may be called `?duration` and an object `3`."""
    if any(isinstance(node, Group) for node in nodes):
        return True
    names = [node.text for node in nodes if isinstance(node, Word) and not is_number(node)]
    built_in = (DURATION.predicate, TOTAL_COST.predicate)
    return bool(names) and all(name in built_in or name in notes.functions for name in names)
