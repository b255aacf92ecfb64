"""A schema taken apart into the conjuncts of its precondition and its effect."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from planners.pddl.dynamics import dynamics_of
from planners.pddl.formulas import conjuncts, free_variables
from planners.pddl.literals import Role, literals_in
from planners.pddl.values import EQUALS, OBJECT, Action, Atom, Domain, Formula, Not


class Conjunct(NamedTuple):
    """A literal of `predicate` over `terms`, or else a `formula` with these free variables."""

    role: Role
    terms: tuple[str, ...]
    predicate: str = ""
    formula: Formula | None = None


# A predicate and one of its argument positions.
ArgumentPlace = tuple[str, int]


class Flow(NamedTuple):
    """An effect puts into `target` the `constant`, or any object of the `type` that is in all `sources`."""

    target: ArgumentPlace
    type: str = OBJECT
    sources: frozenset[ArgumentPlace] = frozenset()
    constant: str | None = None


class Schemas:
    """Schemas with what is known of them before any problem is. `pruning` drops steps that can never run."""

    def __init__(self, vocabulary: Domain, schemas: Sequence[Action], pruning: bool = True) -> None:
        self.vocabulary, self.schemas, self.pruning = vocabulary, schemas, pruning
        self.parts = [parts_of(schema) for schema in schemas]
        dynamics = dynamics_of(vocabulary, schemas)
        self.static = dynamics.static if pruning else {EQUALS}
        self.addable = dynamics.addable if pruning else set(vocabulary.predicates)
        self.flows = {flow for each in zip(schemas, self.parts, strict=True) for flow in _flows(*each)}
        for name in dynamics.exogenous:
            self.flows.update(Flow((name, place)) for place in range(len(vocabulary.predicates[name])))


def parts_of(schema: Action) -> list[Conjunct]:
    sides = ((schema.precondition, Role.NEEDS), (schema.effect, Role.ADDS))
    return [_part(part, role, schema) for formula, role in sides for part in conjuncts(formula)]


def _part(formula: Formula, role: Role, schema: Action) -> Conjunct:
    if isinstance(formula, Atom):
        return Conjunct(role, formula.args, formula.predicate)
    if isinstance(formula, Not) and isinstance(formula.body, Atom):
        return Conjunct(role.opposite, formula.body.args, formula.body.predicate)
    free = free_variables(formula)
    return Conjunct(
        role, tuple(each.name for each in schema.parameters if each.name in free), formula=formula
    )


def _flows(schema: Action, parts: Sequence[Conjunct]) -> Iterator[Flow]:
    types = {parameter.name: parameter.type for parameter in schema.parameters}
    sources: dict[str, set[ArgumentPlace]] = {}
    for role, terms, predicate, formula in parts:
        if formula is not None:
            added = [each.atom for each in literals_in(formula, role) if each.role is Role.ADDS]
            yield from (Flow((atom.predicate, place)) for atom in added for place in range(len(atom.args)))
        elif role is Role.NEEDS:
            for place, term in enumerate(terms):
                sources.setdefault(term, set()).add((predicate, place))
        elif role is Role.ADDS:
            for place, term in enumerate(terms):
                if term in types:
                    yield Flow((predicate, place), types[term], frozenset(sources.get(term, ())))
                else:
                    yield Flow((predicate, place), constant=term)
