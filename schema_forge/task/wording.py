"""Facts, formulas and steps in plain words, from the user's own descriptions of the predicates."""

import re

from planners.pddl.formulas import is_variable
from planners.pddl.names import name_in_words
from planners.pddl.values import (
    EQUALS,
    OBJECT,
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
    Step,
    Timed,
    When,
)
from planners.pddl.writer import write_formula
from schema_forge.task.values import Task

SHORT_VARIABLE = 3


def fact_in_words(task: Task, atom: Atom) -> str:
    """`(parked red north)` becomes "red stands at north", given "the car stands at the port"."""
    terms = [term_in_words(term) for term in atom.args]
    if atom.predicate == EQUALS:
        return " is the same as ".join(terms)
    text = task.meanings.get(atom.predicate, "").strip().rstrip(".?") or name_in_words(atom.predicate)
    text = re.sub(r"(?i)^(?:true|indicates) (?:if|when|whether) ", "", text)
    parameters = task.vocabulary.predicates.get(atom.predicate, ())
    types = [parameter.type for parameter in parameters]
    slots: dict[tuple[int, int], str] = {}
    unplaced = terms[len(parameters) :]
    for parameter, arg in zip(parameters, atom.args, strict=False):
        term = term_in_words(arg, parameter.type)
        patterns = [rf"(?:\b{re.escape(parameter.type)} )?{re.escape(parameter.name)}(?![\w-])"]
        if types.count(parameter.type) == 1:
            patterns.append(rf"\b(?:the|an?|this) {re.escape(parameter.type)}(?![\w-])")
        spans = next(filter(None, (_spans(pattern, text) for pattern in patterns)), [])
        slots |= dict.fromkeys(spans, term)
        if not spans:
            unplaced.append(term)
    for (start, end), term in sorted(slots.items(), reverse=True):
        text = text[:start] + term + text[end:]
    if text[1:2].islower():
        text = text[0].lower() + text[1:]
    return f"{text} ({', '.join(unplaced)})" if unplaced else text


def formula_in_words(task: Task, formula: Formula) -> str:
    def inner(part: Formula) -> str:
        words = formula_in_words(task, part)
        return f"[{words}]" if isinstance(part, And | Or) and len(part.parts) > 1 else words

    match formula:
        case Atom():
            return fact_in_words(task, formula)
        case Comparison() | NumericEffect():
            return write_formula(formula)
        case Timed(time, body):
            return f"{time}, {inner(body)}"
        case Not(body):
            return f"it is false that {inner(body)}"
        case And(parts):
            return ", and ".join(map(inner, parts)) or "nothing"
        case Or(parts):
            return ", or ".join(map(inner, parts)) or "the impossible"
        case Imply(condition, body) | When(condition, body):
            return f"if {inner(condition)}, then {inner(body)}"
        case Exists(variables, body) | Forall(variables, body):
            names = " and ".join(f"{each.type} {term_in_words(each.name)}" for each in variables)
            return f"for {'some' if isinstance(formula, Exists) else 'every'} {names}, {inner(body)}"


def step_in_words(step: Step) -> str:
    return name_in_words(step.action) + (f": {', '.join(step.args)}" if step.args else "")


def term_in_words(term: str, type_name: str = OBJECT) -> str:
    """A variable is in capitals. One as short as `?c` says little, so it becomes "car C"."""
    if not is_variable(term):
        return term
    is_short = len(term) <= SHORT_VARIABLE and type_name != OBJECT
    return f"{name_in_words(type_name)} {term[1:].upper()}" if is_short else term[1:].upper()


def _spans(pattern: str, text: str) -> list[tuple[int, int]]:
    return [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]
