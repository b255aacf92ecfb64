"""The objects and the initial state of a large problem, read at once where nothing in them is unusual."""

import re
from dataclasses import dataclass, field
from itertools import repeat

from planners.pddl.expressions import number
from planners.pddl.syntax import spellings
from planners.pddl.types import objects_of
from planners.pddl.values import OBJECT, TOTAL_COST, And, Atom, Domain, Number, Problem, State

_COMMENT = re.compile(r";.*")
_NAME = r"[a-z][\w-]{0,150}+(?<!-)"
_WORDS = r"[\w\s-]*+"
_NUMBER = r"-?\d{1,12}(?:\.\d{1,12})?"
_ENTRY = re.compile(rf"\(({_WORDS})\)|\(=\s*+\(({_WORDS})\)\s*+({_NUMBER})\s*+\)")
_OBJECTS = re.compile(rf"\(:objects((?:\s++(?:{_NAME}|-))*+\s*+)\)")
_INIT = re.compile(rf"\(:init((?:\s*+\((?:{_WORDS}|=\s*+\({_WORDS}\)\s*+{_NUMBER}\s*+)\))*+\s*+)\)")


@dataclass(frozen=True)
class Bulk:
    objects: dict[str, str] = field(default_factory=dict)
    facts: frozenset[Atom] = frozenset()
    values: dict[Atom, Number] = field(default_factory=dict)


NO_BULK = Bulk()


def take_bulk(text: str, domain: Domain) -> tuple[Bulk, str] | None:
    """The bulk, and the text with those two sections emptied. None if any of it might deserve a remark."""
    code = _COMMENT.sub("", text)
    lowered = code.lower()
    if "\r" in text or not code.isascii() or lowered.count(":objects") != 1 or lowered.count(":init") != 1:
        return None
    declared, init = _OBJECTS.search(lowered), _INIT.search(lowered)
    if not (declared and init) or (objects := _objects(declared[1].split(), domain)) is None:
        return None
    for start, end in sorted((declared.span(1), init.span(1)), reverse=True):
        code = code[:start] + "\n" * code.count("\n", start, end) + code[end:]
    bulk = None if spellings(code) else _state(_ENTRY.findall(init[1]), objects, domain)
    return (bulk, code) if bulk else None


def _objects(words: list[str], domain: Domain) -> dict[str, str] | None:
    objects: dict[str, str] = {}
    start = 0
    for dash in [index for index, word in enumerate(words) if word == "-"]:
        own = words[dash + 1] if dash + 1 < len(words) else None
        if dash <= start or own is None or (own != OBJECT and own not in domain.types):
            return None
        objects.update(zip(words[start:dash], repeat(own)))
        start = dash + 2
    objects.update(zip(words[start:], repeat(OBJECT)))
    is_each_once = len(objects) == len(words) - 2 * words.count("-")
    return objects if is_each_once and objects.keys().isdisjoint(domain.constants) else None


def _state(entries: list[tuple[str, str, str]], objects: dict[str, str], domain: Domain) -> Bulk | None:
    facts = [fact.split() for fact, _, value in entries if not value]
    terms = [term.split() for _, term, value in entries if value]
    problem = Problem("", objects, State(), And())
    predicates = {name: domain.predicates[name] for name in domain.basic_predicates}
    for mentions, declared in ((facts, predicates), (terms, {TOTAL_COST.predicate: (), **domain.functions})):
        by_name: dict[str, list[list[str]]] = {}
        for words in mentions:
            by_name.setdefault(words[0] if words else "", []).append(words)
        for name, rows in by_name.items():
            if name not in declared or set(map(len, rows)) != {1 + len(declared[name])}:
                return None
            for parameter, column in zip(declared[name], list(zip(*rows, strict=True))[1:], strict=True):
                if not set(objects_of(domain, problem, parameter.type)).issuperset(column):
                    return None
    numbers = (number(float(value)) for _, _, value in entries if value)
    values = dict(zip(map(_atom, terms), numbers, strict=True))
    if len(values) != len(terms):
        return None
    if values.get(TOTAL_COST) == 0:
        del values[TOTAL_COST]
    return Bulk(objects, frozenset(map(_atom, facts)), values)


def _atom(words: list[str]) -> Atom:
    return Atom(words[0], tuple(words[1:]))
