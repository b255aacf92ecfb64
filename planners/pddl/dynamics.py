"""Which predicates can change, and which are static."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from planners.pddl.literals import Role, literals_in
from planners.pddl.values import EQUALS, Action, Domain


@dataclass(frozen=True)
class Dynamics:
    """A fact of an `addable` predicate may become true. One of a `static` predicate never changes.

    `exogenous` predicates are not basic, so effects say nothing of them: any of their facts may change.
    """

    static: Set[str]
    addable: Set[str]
    exogenous: Set[str]


def dynamics_of(domain: Domain, schemas: Iterable[Action]) -> Dynamics:
    """Where the domain's actions are any of these schemas."""
    written: dict[Role, set[str]] = {role: set() for role in Role}
    for schema in schemas:
        for literal in literals_in(schema.effect, Role.ADDS):
            written[literal.role].add(literal.atom.predicate)
    static = {EQUALS, *domain.basic_predicates} - written[Role.ADDS] - written[Role.DELETES]
    exogenous = domain.predicates.keys() - domain.basic_predicates
    return Dynamics(static, written[Role.ADDS] | exogenous, exogenous)
