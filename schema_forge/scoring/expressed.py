"""The ways in which a domain and its problems can express a quantity."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from planners.pddl.formulas import walk
from planners.pddl.literals import Role, literals_of
from planners.pddl.values import Action, Atom, Domain, Exists, Forall, Problem
from planners.pddl.writer import write_domain, write_problem
from schema_forge.scoring.quantities import NUMBER_WORDS, Kind, Quantity
from schema_forge.scoring.stems import stems_of

_VALUE = re.compile(r"(?<=\s)-?(\d+(?:\.\d+)?)(?=[\s)])")
_SUCCESSOR = re.compile(r"next|succ|pred|prev|inc|dec|less|more|plus|minus|lower|higher|above|below|sum")


@dataclass(frozen=True)
class Expressed:
    domain: Domain
    problems: Sequence[Problem]

    @property
    def has_objective(self) -> bool:
        """The metric is the problems'. With none at hand, it is enough that there is something to measure."""
        marks = ["(:metric"] if self.problems else ["(increase", "(decrease", ":duration"]
        return any(mark in self._text for mark in marks)

    def holds(self, quantity: Quantity) -> bool:
        if quantity.values == {0}:
            return True
        if quantity.kind is Kind.BOUND and quantity.values == {1}:
            return self._only_one(quantity)
        if not quantity.values.isdisjoint(self._values):
            return True
        if quantity.kind is Kind.MEASURE:
            # A counter of battery levels has a 2 in it, but does not express "costs 2".
            declared = stems_of(" ".join([*self.domain.types, *self.domain.predicates]))
            return bool(declared & stems_of(quantity.words) and quantity.values & self._numbers_in_names)
        return not quantity.values.isdisjoint([*self._numbers_in_names, *self._counts(quantity)])

    @cached_property
    def _text(self) -> str:
        problems = (write_problem(problem, self.domain) for problem in self.problems)
        return "\n".join([write_domain(self.domain), *problems])

    @cached_property
    def _values(self) -> set[Fraction]:
        return set(map(Fraction, set(_VALUE.findall(self._text))))

    @cached_property
    def _numbers_in_names(self) -> set[int]:
        """As in `(carries-two ?r)`, or in objects `n0` to `n6` that a successor predicate orders."""
        counters = {
            parameters[0].type
            for name, parameters in self.domain.predicates.items()
            if len(parameters) > 1 and parameters[0].type == parameters[1].type and _SUCCESSOR.search(name)
        }
        names = {literal.atom.predicate for each in self._actions for literal in literals_of(each)}
        for objects in (self.domain.constants, *(problem.objects for problem in self.problems)):
            names |= {name for name, own in objects.items() if own in counters}
        parts = {part for name in names for part in re.findall(r"\d{1,15}|[a-z]+", name)}
        return {int(part) for part in parts if part.isdigit()} | {
            NUMBER_WORDS[part] for part in parts & NUMBER_WORDS.keys()
        }

    @property
    def _actions(self) -> list[Action]:
        return list(self.domain.actions.values())

    def _counted_types(self, quantity: Quantity) -> set[str]:
        return {name for name in self.domain.types if stems_of(name) & stems_of(quantity.nouns)}

    def _only_one(self, quantity: Quantity) -> bool:
        """Some action takes a lock, swaps one thing for another, or looks at all the others."""
        counted = self._counted_types(quantity)
        for action in self._actions:
            things = {each.name for each in action.parameters if each.type in counted}
            if counted and not things:
                continue
            added = {each.atom.predicate for each in literals_of(action) if each.role is Role.ADDS}
            if any(things.isdisjoint(atom.args) for atom in _used_up(action)):
                return True
            deleted = {each.atom.predicate for each in literals_of(action) if each.role is Role.DELETES}
            if len(things) > 1 and added & deleted:
                return True
            if any(isinstance(part, Exists | Forall) for part in walk(action.precondition)):
                return True
        return bool(self.domain.functions) and 1 in self._values

    def _counts(self, quantity: Quantity) -> Iterator[int]:
        """Of an action's parameters of one type, of the counted objects, and of the slots for them."""
        counted = self._counted_types(quantity)
        for action in self._actions:
            types = Counter(each.type for each in action.parameters)
            yield from (count for own, count in types.items() if own in counted or not counted)
        locks = {atom.predicate for action in self._actions for atom in _used_up(action)}
        slots = {
            name
            for name in locks
            if counted.isdisjoint(each.type for each in self.domain.predicates.get(name, ()))
            and re.search("free|empty|available|vacant|spare", name)
        }
        for problem in self.problems:
            free = Counter(
                (fact.predicate, fact.args[:-1]) for fact in problem.init if fact.predicate in slots
            )
            yield from free.values()
            if quantity.kind is Kind.COUNT:
                yield from (
                    count for own, count in Counter(problem.objects.values()).items() if own in counted
                )


def _used_up(action: Action) -> set[Atom]:
    """The facts whose change keeps the action from being taken again."""
    literals = literals_of(action)
    atoms = {role: {each.atom for each in literals if each.role is role} for role in Role}
    return atoms[Role.NEEDS] & atoms[Role.DELETES] | atoms[Role.FORBIDS] & atoms[Role.ADDS]
