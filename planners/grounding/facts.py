"""Numbers for a problem's facts, and ground formulas as masks of them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

from planners.grounding.masks import (
    ALWAYS,
    CERTAIN,
    IMPOSSIBLE,
    LAWFUL,
    MAX_FACTS,
    NEVER,
    POSITIVE,
    TooLarge,
    opposite,
)
from planners.grounding.operators import Effect
from planners.pddl.types import objects_of
from planners.pddl.values import (
    EQUALS,
    And,
    Atom,
    Domain,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    Or,
    Problem,
    When,
)

MAX_ALTERNATIVES = 512
MAX_EXPANSIONS = 300_000

Arguments = tuple[str, ...]


class Table(dict[Arguments, int]):
    """For each argument list of one predicate, the bit that says that the fact is true."""

    def __init__(self, predicate: str, numbered: list[Atom], changes: bool) -> None:
        self.predicate, self.numbered, self.changes = predicate, numbered, changes

    def __missing__(self, args: Arguments) -> int:
        if not self.changes:
            return NEVER
        if len(self.numbered) >= MAX_FACTS:
            raise TooLarge
        self[args] = bit = 1 << 2 * len(self.numbered)
        self.numbered.append(Atom(self.predicate, args))
        return bit


class Facts:
    """Numbers facts as they are first asked for. Those of `static` predicates need no number."""

    def __init__(self, vocabulary: Domain, problem: Problem, static: Collection[str]) -> None:
        self._vocabulary, self._problem = vocabulary, problem
        self._objects: dict[str, list[str]] = {}
        self._expansions = 0
        self.numbered = [Atom("always"), Atom("never"), Atom("lawful")]
        self.tables = {
            name: Table(name, self.numbered, name not in static) for name in (*vocabulary.predicates, EQUALS)
        }
        self.initial_rows = _initial_rows(vocabulary, problem)
        self._initially_true = ALWAYS | LAWFUL
        for name, rows in self.initial_rows.items():
            table = self.tables[name]
            for row in rows:
                self._initially_true |= table[row] if table.changes else table.setdefault(row, ALWAYS)

    @property
    def init(self) -> int:
        """The initial state, over the facts that have a number so far."""
        initially_false = POSITIVE & (1 << 2 * len(self.numbered)) - 1 ^ self._initially_true
        return self._initially_true | initially_false << 1

    def literal(self, bit: int) -> Formula:
        number, negated = divmod(bit.bit_length() - 1, 2)
        return Not(self.numbered[number]) if negated else self.numbered[number]

    def objects(self, type_name: str) -> list[str]:
        if type_name not in self._objects:
            self._objects[type_name] = objects_of(self._vocabulary, self._problem, type_name)
        return self._objects[type_name]

    def alternatives(self, formula: Formula, binding: Mapping[str, str], holds: bool = True) -> list[int]:
        """The condition, or its negation, as masks of which a state must contain at least one."""
        match formula:
            case Atom(predicate, args):
                bit = self.tables[predicate][tuple([binding.get(term, term) for term in args])]
                literal = bit if holds else bit << 1
                return [] if literal & IMPOSSIBLE else [literal & ~CERTAIN]
            case Not(body):
                return self.alternatives(body, binding, not holds)
            case Imply(condition, body) | When(condition, body):
                return self.alternatives(Or((Not(condition), body)), binding, holds)
            case And(parts) | Or(parts):
                found = [self.alternatives(part, binding, holds) for part in parts]
            case Exists() | Forall():
                found = [self.alternatives(formula.body, way, holds) for way in self.expand(formula, binding)]
        if isinstance(formula, And | Forall) == holds:
            return _all_of(found)
        return _simplified([mask for masks in found for mask in masks])

    def effects(self, formula: Formula, binding: Mapping[str, str], condition: int = 0) -> Iterator[Effect]:
        match formula:
            case And(parts):
                for part in parts:
                    yield from self.effects(part, binding, condition)
            case Forall(_, body):
                for way in self.expand(formula, binding):
                    yield from self.effects(body, way, condition)
            case When(test, body):
                for mask in self.alternatives(test, binding):
                    yield from self.effects(body, binding, condition | mask)
            case _:
                (literal,) = self.alternatives(formula, binding)
                yield Effect(condition, literal, opposite(literal))

    def expand(self, formula: Exists | Forall, binding: Mapping[str, str]) -> Iterator[dict[str, str]]:
        names = [variable.name for variable in formula.variables]
        for row in product(*(self.objects(variable.type) for variable in formula.variables)):
            self._expansions += 1
            if self._expansions > MAX_EXPANSIONS:
                raise TooLarge
            yield {**binding, **dict(zip(names, row, strict=True))}


def _initial_rows(vocabulary: Domain, problem: Problem) -> dict[str, list[Arguments]]:
    """The initial facts by predicate, in the order of declaration, so that no result depends on a name."""
    order = {name: place for place, name in enumerate({**vocabulary.constants, **problem.objects})}
    rows: dict[str, list[Arguments]] = {name: [] for name in vocabulary.predicates}
    for atom in sorted(problem.init, key=lambda atom: [order[name] for name in atom.args]):
        rows[atom.predicate].append(atom.args)
    return {**rows, EQUALS: [(name, name) for name in order]}


def _all_of(conditions: Sequence[list[int]]) -> list[int]:
    found = [0]
    for masks in sorted(conditions, key=len):
        found = _simplified([first | second for first in found for second in masks])
    return found


def _simplified(masks: list[int]) -> list[int]:
    if len(masks) > MAX_ALTERNATIVES:
        raise TooLarge
    return [0] if 0 in masks else list(dict.fromkeys(masks))
