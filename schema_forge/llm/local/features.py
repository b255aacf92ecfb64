"""The numbers behind the proposer's two kinds of choice: one more literal, and the next argument."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from planners.pddl.formulas import is_variable
from planners.pddl.literals import Role
from planners.pddl.types import members, overlaps
from planners.pddl.values import Domain, TypedName
from schema_forge.llm.local.questions import ASPECTS
from schema_forge.llm.local.sketch import Sketch, Slot
from schema_forge.task.values import Task

Vector = NDArray[np.float32]

ROLES = (Role.NEEDS, Role.DELETES, Role.ADDS, Role.FORBIDS)
STEM_LETTERS = 4
LOGIT_SCALE = 4
WORDS_OF_A_PAIR = "another other two both second between different"


@dataclass(frozen=True)
class ActionCues:
    """What is known of an action.

    `logits` has a row for each predicate and a column for each of `ASPECTS`. `elsewhere` has the highest
    that any other action gets: a fact that no other action adds is likelier to be added by this one.
    """

    vocabulary: Domain
    action: str
    description: str
    logits: Vector
    elsewhere: Vector
    meanings: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def rival_rows(self) -> dict[str, Vector]:
        return dict(zip(self.vocabulary.predicates, self.elsewhere / LOGIT_SCALE, strict=True))

    @cached_property
    def rows(self) -> dict[str, Vector]:
        return dict(zip(self.vocabulary.predicates, self.logits / LOGIT_SCALE, strict=True))

    @cached_property
    def telling_words(self) -> dict[str, str]:
        """The words of each predicate's name and meaning that at most one other predicate has."""
        stems = {name: _stems(f"{name} {self.meanings.get(name, '')}") for name in self.rows}
        counts = Counter(stem for own in stems.values() for stem in own)
        return {name: " ".join(stem for stem in own if counts[stem] <= 2) for name, own in stems.items()}

    def places(self) -> Iterator[tuple[str, Role]]:
        """The order in which literals are chosen. Likely relations come first: they settle the variables."""

        def priority(predicate: str) -> tuple[int, float]:
            involved = float(self.rows[predicate][0])
            return (len(self.vocabulary.predicates[predicate]) if involved > 0 else -1, involved)

        return ((name, role) for name in sorted(self.rows, key=priority, reverse=True) for role in ROLES)

    def mentions(self, name: str) -> list[float]:
        """The share of the name's words in the action's name, and in its description."""
        words = _stems(name)
        return [len(words & _stems(text)) / max(len(words), 1) for text in (self.action, self.description)]


def cues_of(task: Task, logits: Vector) -> dict[str, ActionCues]:
    """For each action, from the logits by action, predicate and aspect."""
    return {
        action: ActionCues(
            task.vocabulary,
            action,
            task.describe(action),
            logits[position],
            np.delete(logits, position, 0).max(0, initial=-LOGIT_SCALE),
            task.meanings,
        )
        for position, action in enumerate(task.actions)
    }


def literal_features(cues: ActionCues, sketch: Sketch, predicate: str, role: Role) -> list[float]:
    row, column = cues.rows[predicate], ASPECTS.index(role)
    count = len(sketch.uses(predicate, role))
    types = [parameter.type for parameter in sketch.vocabulary.predicates[predicate]]
    fitting = [
        sum(overlaps(sketch.vocabulary, own, each) for own in sketch.variables.values()) for each in types
    ]
    return [
        row[column] * (count == 0),
        row[column] - cues.logits[:, column].max() / LOGIT_SCALE,
        count > 0,
        cues.rival_rows[predicate][column],
        *cues.rival_rows[predicate],
        *_place_features(cues, sketch, predicate, role),
        *cues.mentions(predicate),
        cues.mentions(cues.telling_words[predicate])[1],
        any(not found and not any(cues.mentions(each)) for found, each in zip(fitting, types, strict=True)),
        row[0] - cues.rival_rows[predicate][0] > 0,
        *(min(sum(each.role == other for each in sketch.literals), 4) / 2 for other in ROLES),
        min(fitting, default=1) == 0,
        max(fitting, default=0) > 1,
        len(types) == 0,
        math.log(len(cues.rows)) - 2,
    ]


def term_features(cues: ActionCues, sketch: Sketch, slot: Slot, term: TypedName) -> list[float]:
    wanted = sketch.declared(slot).type
    is_old, is_constant = term.name in sketch.variables, not is_variable(term.name)
    rivals = [name for name, own in sketch.variables.items() if own == term.type]
    args = (*slot.before, term.name)
    return [
        is_old,
        is_constant,
        term.type in members(wanted),
        term.type in sketch.vocabulary.types.values(),
        min(len(rivals), 3),
        is_old and rivals[:1] == [term.name],
        *cues.mentions(term.name if is_constant else term.type),
        not _stems(WORDS_OF_A_PAIR).isdisjoint(_stems(cues.description)),
        len(slot.before) == 0,
        len(args) == len(sketch.vocabulary.predicates[slot.predicate]),
        *(any(used[: len(args)] == args for used in sketch.uses(slot.predicate, role)) for role in ROLES),
        any({*args} <= {*each.atom.args} for each in sketch.literals),
        *_history_features(sketch, slot, term.name),
        *_place_features(cues, sketch, slot.predicate, slot.role),
    ]


def _place_features(cues: ActionCues, sketch: Sketch, predicate: str, role: Role) -> list[float]:
    types = [parameter.type for parameter in sketch.vocabulary.predicates[predicate]]
    return [
        *cues.rows[predicate],
        *(role == each for each in ROLES),
        *(min(len(sketch.uses(predicate, each)), 2) for each in ROLES),
        len(types) > 1,
        len(set(types)) < len(types),
    ]


def _history_features(sketch: Sketch, slot: Slot, name: str) -> list[float]:
    """How other predicates use the term: in which roles, and at which end of a relation between its like."""
    others = [
        each for each in sketch.literals if each.atom.predicate != slot.predicate and name in each.atom.args
    ]
    ends = set()
    for literal in others:
        alike = [arg for arg in literal.atom.args if sketch.variables.get(arg) == sketch.variables.get(name)]
        if len(alike) > 1:
            ends.add((literal.role, alike[0] == name))
    return [
        *(any(each.role == role for each in others) for role in ROLES),
        *((role, first) in ends for role in ROLES[:3] for first in (True, False)),
    ]


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s")[:STEM_LETTERS] for word in re.findall("[a-z]{3,}", text.lower()))
