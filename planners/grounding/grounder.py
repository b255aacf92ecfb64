"""Grounds any of a list of schemas for one problem, each on demand and once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import or_

from planners.grounding.bindings import join, picker
from planners.grounding.facts import Arguments, Facts
from planners.grounding.masks import (
    CERTAIN,
    EVERYTHING,
    IMPOSSIBLE,
    LAWFUL,
    TooLarge,
    Unsupported,
    opposite,
    union,
)
from planners.grounding.operators import Effect, Factor, GroundAction, Operator, adding_wins, joined
from planners.grounding.parts import Conjunct, Schemas
from planners.grounding.ranges import argument_ranges
from planners.pddl.formulas import connected_components
from planners.pddl.literals import Role
from planners.pddl.requirements import CLASSICAL, features_of, ordered
from planners.pddl.values import Action, Domain, Formula, Problem

# Also what the searches of this process support. They ignore costs.
SUPPORTED = CLASSICAL
MAX_ROWS = 10_000
# A stored operator takes about as many bytes as there are facts, plus this.
OPERATOR_BYTES = 400
MAX_BYTES = 100_000_000

Domains = Mapping[str, tuple[str, ...]]


class Grounder:
    """Raises `TooLarge` if the problem's own facts or goal are, and `Unsupported` beyond `SUPPORTED`."""

    def __init__(self, schemas: Schemas, problem: Problem) -> None:
        if lacking := features_of(schemas.vocabulary, problem, schemas.schemas) - SUPPORTED:
            raise Unsupported(f"the built-in search does not support {' or '.join(ordered(lacking))}")
        self.source = schemas
        self.facts = Facts(schemas.vocabulary, problem, schemas.static)
        self.goals = [goal | LAWFUL for goal in self.facts.alternatives(problem.goal, {})]
        self._ranges = argument_ranges(schemas, self.facts) if schemas.pruning else {}
        self._actions: dict[object, GroundAction] = {}
        self._factors: dict[object, Factor | None] = {}
        self._bytes = 0

    @classmethod
    def of(cls, domain: Domain, problem: Problem) -> "Grounder":
        return cls(Schemas(domain, list(domain.actions.values())), problem)

    def ground_all(self) -> list[GroundAction]:
        return [self.ground(number) for number in range(len(self.source.schemas))]

    def ground(self, number: int) -> GroundAction:
        return self._actions.get((number,)) or self.ground_step(number, {})

    def ground_step(self, number: int, objects: Mapping[str, str]) -> GroundAction:
        """Only the steps that give these parameters these objects."""
        key = (number, *objects.items())
        if key not in self._actions:
            schema, parts = self.source.schemas[number], self.source.parts[number]
            names = [parameter.name for parameter in schema.parameters]
            self._actions[key] = self._ground(parts, names, self._domains(schema, parts, objects))
        return self._actions[key]

    def _ground(self, parts: Sequence[Conjunct], parameters: Iterable[str], domains: Domains) -> GroundAction:
        # The last groups bind unused parameters.
        groups = [*(part.terms for part in parts), *((name,) for name in parameters), ()]
        # A term that can be only one object links nothing. Groups with no other term share one factor.
        links = [[term for term in group if len(domains[term]) != 1] or [""] for group in groups]
        pieces: list[GroundAction] = []
        for members in sorted(map(sorted, connected_components(range(len(links)), links.__getitem__))):
            own = tuple(parts[member] for member in members if member < len(parts))
            factor = self._factor(own, {term: domains[term] for member in members for term in groups[member]})
            pieces += self._loosened(own, domains) if factor is None else [GroundAction((factor,))]
        factors = tuple(factor for piece in pieces for factor in piece.factors)
        return GroundAction(factors, all(each.exact for each in pieces), any(each.blind for each in pieces))

    def _domains(self, schema: Action, parts: Sequence[Conjunct], fixed: Mapping[str, str]) -> Domains:
        domains = {each.name: tuple(self.facts.objects(each.type)) for each in schema.parameters}
        for term in fixed.keys() & domains.keys():
            domains[term] = (fixed[term],) if fixed[term] in domains[term] else ()
        for role, terms, predicate, _ in parts:
            for position, term in enumerate(terms):
                objects = domains.setdefault(term, (term,))
                if role is Role.NEEDS and (predicate, position) in self._ranges:
                    domains[term] = tuple(filter(self._ranges[predicate, position].__contains__, objects))
        return domains

    def _limits(self, part: Conjunct) -> bool:
        """Whether the part is a condition that only initial facts can meet."""
        return part.role is Role.NEEDS and part.formula is None and part.predicate not in self.source.addable

    def _factor(self, parts: tuple[Conjunct, ...], domains: Domains) -> Factor | None:
        """None if too large. Schemas that differ in a few literals share their other factors."""
        key = (parts, *domains.items())
        if key not in self._factors:
            try:
                self._factors[key] = list(self._operators(parts, *self._rows(parts, domains)))
            except TooLarge:
                self._factors[key] = None
        return self._factors[key]

    def _rows(self, parts: Sequence[Conjunct], domains: Domains) -> tuple[Arguments, list[Arguments]]:
        limiting = [part for part in parts if len(part.terms) > 1 and self._limits(part)]
        relations = [(part.terms, self.facts.initial_rows[part.predicate]) for part in limiting]
        row_bytes = OPERATOR_BYTES + len(self.facts.numbered)
        # No factor takes more than a share of what is left, so small ones always fit.
        terms, rows = join(domains, relations, min(MAX_ROWS, (MAX_BYTES - self._bytes) // row_bytes // 8 + 1))
        self._bytes += len(rows) * row_bytes
        return terms, rows

    def _operators(
        self, parts: Sequence[Conjunct], terms: Arguments, rows: Sequence[Arguments]
    ) -> Iterator[Operator]:
        columns = dict.fromkeys(Role, [0] * len(rows))
        for part in parts:
            if part.formula is None:
                args = map(picker([terms.index(term) for term in part.terms]), rows)
                column = map(self.facts.tables[part.predicate].__getitem__, args)
                columns[part.role] = list(map(or_, columns[part.role], column))
        formulas = [part for part in parts if part.formula is not None]
        in_order = (columns[role] for role in (Role.NEEDS, Role.FORBIDS, Role.ADDS, Role.DELETES))
        for row, true, false, made_true, made_false in zip(rows, *in_order, strict=True):
            precondition = true | false << 1
            if precondition & IMPOSSIBLE:
                continue
            made_false ^= made_false & made_true
            add, delete = made_true | made_false << 1, made_false | made_true << 1
            operator = Operator(precondition ^ precondition & CERTAIN, add, delete, (), ((terms, row),))
            if formulas:
                yield from self._with_formulas(operator, formulas, dict(zip(terms, row, strict=True)))
            else:
                yield operator

    def _with_formulas(
        self, operator: Operator, parts: Sequence[Conjunct], binding: Mapping[str, str]
    ) -> list[Operator]:
        found = [operator]
        for role, _, _, formula in parts:
            assert formula is not None
            if role.is_condition:
                ways = self._meeting(formula, binding)
            else:
                ways = [_causing(list(self.facts.effects(formula, binding)))]
            self._bytes += len(found) * (len(ways) + sum(len(way.effects) for way in ways)) * OPERATOR_BYTES
            if len(found) * len(ways) > MAX_ROWS or self._bytes > MAX_BYTES:
                raise TooLarge
            found = [joined(earlier, way) for earlier in found for way in ways]
        return found

    def _meeting(self, condition: Formula, binding: Mapping[str, str]) -> list[Operator]:
        """An operator for each way to meet the condition; if too many, one that knows each way to fail."""
        try:
            return [Operator(precondition) for precondition in self.facts.alternatives(condition, binding)]
        except TooLarge:
            failures = self.facts.alternatives(condition, binding, holds=False)
            return [Operator(effects=tuple(Effect(failure, 0, LAWFUL) for failure in failures))]

    def _loosened(self, parts: Sequence[Conjunct], domains: Domains) -> Iterator[GroundAction]:
        """Conditions on objects that no effect names each choose their own objects.

        If there are none, every literal does, and nothing is deleted.
        """
        yield GroundAction((), exact=False)
        affected = {term for part in parts if not part.role.is_condition for term in part.terms}
        apart = [part for part in parts if any(len(domains[term]) > 1 for term in set(part.terms) - affected)]
        if apart:
            yield self._ground([part for part in parts if part not in apart], (), domains)
        for part in apart or parts:
            own = {term: domains[term] for term in part.terms}
            factor = self._factor((part,), own) if part.formula is None else None
            if factor is None:
                anything = Operator(add=0 if part.role.is_condition else EVERYTHING)
                yield GroundAction(([anything],), blind=True)
            elif part.role.is_condition:
                yield GroundAction((factor,))
            else:
                yield GroundAction(([Operator(add=union(each.add for each in factor))],))


def _causing(effects: Sequence[Effect]) -> Operator:
    adds: dict[int, int] = {}
    for effect in effects:
        adds[effect.condition] = adds.get(effect.condition, 0) | effect.add
    always = adds.pop(0, 0)
    conditional = tuple(Effect(condition, add, opposite(add)) for condition, add in adds.items())
    return Operator(0, *adding_wins(always, opposite(always)), conditional)
