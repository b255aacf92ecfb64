"""Which objects can ever stand where in a true fact. It spares loosely typed schemas most of their steps."""

from planners.grounding.facts import Facts
from planners.grounding.parts import ArgumentPlace, Schemas
from planners.pddl.values import EQUALS


def argument_ranges(schemas: Schemas, facts: Facts) -> dict[ArgumentPlace, set[str]]:
    arities = {name: len(parameters) for name, parameters in schemas.vocabulary.predicates.items()}
    ranges = {
        (predicate, place): {row[place] for row in facts.initial_rows[predicate]}
        for predicate, arity in (arities | {EQUALS: 2}).items()
        for place in range(arity)
    }
    size = None
    while size != (size := sum(map(len, ranges.values()))):
        for target, type_name, sources, constant in schemas.flows:
            objects = {constant} if constant else set(facts.objects(type_name))
            ranges[target] |= objects.intersection(*(ranges[source] for source in sources))
    return ranges
