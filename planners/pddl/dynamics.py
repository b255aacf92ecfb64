"""Which predicates can change, and which are static."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from planners.pddl.formulas import atoms
from planners.pddl.literals import Role, literals_in
from planners.pddl.values import EQUALS, Action, Domain, Problem


@dataclass(frozen=True)
class Dynamics:
    """A fact of an `addable` predicate may become true. One of a `static` predicate never changes.

    `exogenous` predicates are derived or timed, so any of their facts may change without an effect.
    """

    static: Set[str]
    addable: Set[str]
    exogenous: Set[str]


def dynamics_of(domain: Domain, schemas: Iterable[Action], problems: Iterable[Problem] = ()) -> Dynamics:
    """Where the domain's actions are any of these schemas, and these problems' timed literals happen."""
    written: dict[Role, set[str]] = {role: set() for role in Role}
    for schema in schemas:
        for literal in literals_in(schema.effect, Role.ADDS):
            written[literal.role].add(literal.atom.predicate)
    timed = (atoms(literal.effect) for problem in problems for literal in problem.timed_literals)
    exogenous = domain.predicates.keys() - domain.basic_predicates
    exogenous |= {atom.predicate for own in timed for atom in own}
    static = {EQUALS, *domain.predicates} - exogenous - written[Role.ADDS] - written[Role.DELETES]
    return Dynamics(static, written[Role.ADDS] | exogenous, exogenous)
