"""The file in which Fast Downward's translator hands a task to its search: variables with finite domains.

Its format is at fast-downward.org, under "Output of the Fast Downward translator".
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

# Each variable's value, for all variables or for some.
Values = Mapping[int, int]

_OPERATOR = re.compile(r"begin_operator\n(.*)\n([-\d\s]*)end_operator\n")
_SECTIONS = re.compile(r"begin_state\n([\d\s]*)end_state\nbegin_goal\n\d+\n([\d\s]*)end_goal\n")


@dataclass(frozen=True, eq=False)
class SasOperator:
    """`name` is the action and its arguments, and `text` the operator as it stands in the file."""

    name: str
    precondition: Values
    effect: Values
    cost: int
    text: str

    def applies(self, state: Values) -> bool:
        return self.precondition.items() <= state.items()


@dataclass(frozen=True)
class SasTask:
    """`head` is the text that declares the variables."""

    head: str
    init: Values
    goal: Values
    operators: tuple[SasOperator, ...]

    def text(self, init: Values, goal: Values, operators: Iterable[SasOperator]) -> str:
        """Another task over the same variables."""
        texts = [each.text for each in operators]
        state = ["begin_state", *map(init.get, range(len(init))), "end_state"]
        wanted = ["begin_goal", len(goal), *(f"{key} {goal[key]}" for key in sorted(goal)), "end_goal"]
        return (
            self.head
            + "".join(f"{line}\n" for line in (*state, *wanted, len(texts)))
            + "".join(texts)
            + "0\n"
        )


def parse_sas(text: str) -> SasTask | None:
    """None if the task has axioms or conditional effects."""
    sections = _SECTIONS.search(text)
    if not sections or "\nbegin_rule\n" in text:
        return None
    operators = []
    for found in _OPERATOR.finditer(text, sections.end()):
        *lines, cost = (list(map(int, line.split())) for line in found[2].splitlines())
        precondition, effect = {line[0]: line[1] for line in lines if len(line) == 2}, {}
        for conditions, variable, before, after, *_ in (line for line in lines if len(line) > 2):
            if conditions:
                return None
            effect[variable] = after
            if before >= 0:
                precondition[variable] = before
        operators.append(SasOperator(found[1].strip(), precondition, effect, cost[0], found[0]))
    init, goal = (list(map(int, each.split())) for each in sections.groups())
    wanted = dict(zip(goal[::2], goal[1::2], strict=True))
    return SasTask(text[: sections.start()], dict(enumerate(init)), wanted, tuple(operators))
