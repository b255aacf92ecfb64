"""The steps and states that a log spells out, in the task's names."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from planners.errors import InputError
from planners.pddl.expressions import number
from planners.pddl.mistakes import counted, quoted, suggest
from planners.pddl.names import pddl_name
from planners.pddl.values import Atom, Number, Step, TypedName
from schema_forge.task.log_values import Observation
from schema_forge.task.tables.names import Lookup
from schema_forge.task.values import Task

_ENTRY = re.compile(
    r"\(\s*not\s*\((?P<false>[^()]*)\)\s*\)"
    r"|\(\s*=\s*\((?P<term>[^()]*)\)\s*(?P<value>-?\d{1,15}(?:\.\d{0,30})?)\s*\)"
    r"|\((?P<true>[^()]*)\)"
    r"|(?P<other>[^\s,;|].{0,40})",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s(),;|]+")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


class EntryReader:
    """A log repeats itself, so each text is read once."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.actions = Lookup(task.actions, task.spellings)
        self.predicates = Lookup(task.vocabulary.predicates, task.spellings)
        self._functions = Lookup(task.vocabulary.functions, task.spellings)
        self._objects = Lookup([*task.vocabulary.constants, *task.objects], task.spellings)
        self._basic = frozenset(task.vocabulary.basic_predicates - task.derived.keys())
        self.name, self.fact = cache(self._name), cache(self._fact)

    def step(self, action: str, objects: Sequence[str]) -> Step:
        if (name := self.actions.find(action)) is None:
            fix = suggest(action.lower(), self.task.actions, "add it to the task")
            raise InputError(f"there is no action '{quoted(action)}'; {fix}")
        return Step(name, tuple(map(self.name, objects)))

    def state(self, text: str, is_partial: bool) -> Observation:
        """A state that names a false fact lists only what was seen. Derived facts follow from the others."""
        true, false, values = set[Atom](), set[Atom](), dict[Atom, Number]()
        for entry in _ENTRY.finditer(text):
            match entry.lastgroup:
                case "true":
                    true.add(self.fact(entry["true"]))
                case "false":
                    false.add(self.fact(entry["false"]))
                case "value":
                    term = self._atom(
                        entry["term"], self._functions, self.task.vocabulary.functions, "function"
                    )
                    values[term] = number(float(entry["value"]))
                case _:
                    raise InputError(f"expected facts, such as (at van depot), not '{quoted(entry[0])}'")
        if both := true & false:
            raise InputError(f"{min(both)} is both true and false; remove one")
        return Observation(
            frozenset(fact for fact in true if fact.predicate in self._basic),
            frozenset(fact for fact in false if fact.predicate in self._basic),
            frozenset() if is_partial or false else self._basic,
            values,
        )

    def _name(self, text: str) -> str:
        if not (name := self._objects.find(text) or pddl_name(text)):
            raise InputError(f"'{quoted(text)}' is no name: it needs a letter or a digit")
        return name

    def _fact(self, text: str) -> Atom:
        return self._atom(text, self.predicates, self.task.vocabulary.predicates, "predicate")

    def _atom(self, text: str, names: Lookup, slots: Mapping[str, Sequence[TypedName]], kind: str) -> Atom:
        head, *objects = words_of(text) or [""]
        if (name := names.find(head)) is None:
            fix = suggest(head.lower(), slots, "add it to the task")
            raise InputError(f"there is no {kind} '{quoted(head)}'; {fix}")
        if len(objects) != len(slots[name]):
            raise InputError(f"({quoted(text)}): {name} takes {counted(len(slots[name]), 'object')}")
        return Atom(name, tuple(map(self.name, objects)))
