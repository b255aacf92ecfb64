"""The Game of 24. An answer is computed exactly, so no key is needed."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from schema_forge.reasoning.questions import NO_ANSWER, Check, final_answer

TARGET = 24

_OPERATORS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SPELLINGS = {
    r"\\left|\\right|\\[()\[\],]": "",
    r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}": r"((\1)/(\2))",
    r"\\times|\\cdot|[\u00d7\u00b7]|(?<![a-z])x(?![a-z])": "*",
    r"\\div|\u00f7": "/",
    r"[\u2212\u2013]": "-",
    r"[\[{]": "(",
    r"[\]}]": ")",
    r"(?<=[\d)]) *(?=\()": "*",
}


@dataclass(frozen=True)
class Game24Question:
    name: str
    numbers: tuple[int, ...]

    setting = ""
    answer_form = "End with a line of the form: Answer: EXPRESSION"
    uses_key = False
    is_checked = True

    @property
    def text(self) -> str:
        return f"Make {TARGET} from {_listed(self.numbers)}, using each once, with + - * / and parentheses."

    def check(self, reply: str) -> Check:
        expression = _expression_in(final_answer(reply))
        if not expression:
            return Check(False, "", NO_ANSWER)
        try:
            value = _value(ast.parse(expression, mode="eval").body)
        except (SyntaxError, ValueError):
            return Check(False, expression, f"{expression} is not made of whole numbers and + - * / alone.")
        except ZeroDivisionError:
            return Check(False, expression, f"{expression} divides by zero.")
        used = sorted(map(int, re.findall(r"\d+", expression)))
        if used != sorted(self.numbers):
            return Check(False, expression, f"It uses {_listed(used)}, not {_listed(self.numbers)}.")
        if value != TARGET:
            return Check(False, expression, f"{expression} is {value}, not {TARGET}.")
        return Check(True, expression)


def is_solvable(numbers: Sequence[Fraction]) -> bool:
    if len(numbers) == 1:
        return numbers[0] == TARGET
    return any(
        is_solvable([combine(numbers[i], numbers[j]), *(n for k, n in enumerate(numbers) if k not in (i, j))])
        for i, j in permutations(range(len(numbers)), 2)
        for combine in _OPERATORS.values()
        if combine is not operator.truediv or numbers[j]
    )


def _expression_in(answer: str) -> str:
    for spelling, plain in _SPELLINGS.items():
        answer = re.sub(spelling, plain, answer)
    runs: list[str] = re.findall(r"[\d(][\d()+\-*/.^% ]*", answer)
    return max(runs, key=lambda run: len(re.findall(r"\d+", run)), default="").strip(" .")


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(value=int(number)):
            return Fraction(number)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left), _value(right))
    raise ValueError(node)


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))
