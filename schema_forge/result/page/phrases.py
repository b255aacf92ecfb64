"""A fact or a part of an action, both in words and in PDDL."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from planners.pddl.values import Formula
from planners.pddl.writer import write_formula
from schema_forge.inference.beliefs import Part
from schema_forge.result.wording import part_in_words
from schema_forge.task.values import Task
from schema_forge.task.wording import formula_in_words


@dataclass(frozen=True, slots=True)
class Phrase:
    words: str
    pddl: str


@dataclass(frozen=True, slots=True)
class Difference:
    """How a rival schema differs from the chosen one."""

    more: list[Phrase]
    fewer: list[Phrase]

    def __bool__(self) -> bool:
        return bool(self.more or self.fewer)


def phrase(task: Task, formula: Formula) -> Phrase:
    return Phrase(formula_in_words(task, formula), write_formula(formula))


def difference(task: Task, rival: Sequence[Part], chosen: Sequence[Part]) -> Difference:
    def phrases(parts: Sequence[Part], but: Collection[Part]) -> list[Phrase]:
        return [
            Phrase(part_in_words(task, part), write_formula(part.formula))
            for part in parts
            if part not in but
        ]

    return Difference(phrases(rival, set(chosen)), phrases(chosen, set(rival)))
