"""What is believed of an action: the probability of each of its possible parts."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import exp, log

from planners.pddl.formulas import atoms, conjoin, conjuncts, free_variables
from planners.pddl.literals import Literal, Role, action_from, is_literal, literals_in
from planners.pddl.types import is_subtype
from planners.pddl.values import Action, Atom, Domain, Formula, TypedName

# A part that this share of the replies wrote is never given up to get a plan.
AGREED = 0.8
# A part is taken from this probability up. Below a half, because a missing part gives false plans.
LIKELY = 0.35


@dataclass(frozen=True, slots=True)
class Clause:
    """A condition (`Role.NEEDS`) or an effect (`Role.ADDS`) beyond STRIPS, taken as a whole."""

    role: Role
    formula: Formula


Part = Literal | Clause


@dataclass(frozen=True, slots=True)
class Reading:
    """A candidate in the action's shared variables. `candidate` is its position in the library."""

    candidate: int
    variables: tuple[TypedName, ...]
    parts: tuple[Part, ...]
    cost: int | Atom | None = None


@dataclass(frozen=True)
class Belief:
    """All readings of one action, over one list of `variables`.

    `support` is the share of replies that wrote each part, and `probability` what we make of all the
    evidence. A probability of exactly 0 or 1 is the user's word, and the search never goes against it.
    `reasons` says in words why a probability is far from its support. The `fixed` variables are the first
    parameters, in order, whether or not a part uses them. `novelty` is the number of new parts that one more
    reply would be expected to bring.
    """

    action: str
    vocabulary: Domain = field(repr=False)
    variables: tuple[TypedName, ...]
    readings: tuple[Reading, ...]
    support: Mapping[Part, float]
    probability: Mapping[Part, float]
    reasons: Mapping[Part, str] = field(default_factory=dict)
    fixed: tuple[str, ...] = ()
    cost: int | Atom | None = None
    novelty: float = 0.0

    @cached_property
    def likely(self) -> list[Part]:
        return [part for part, probability in self.probability.items() if probability > LIKELY]

    @property
    def is_certain(self) -> bool:
        """Whether the user has had the last word on all of the action."""
        return all(probability in (0, 1) for probability in self.probability.values())

    def is_settled(self, part: Part) -> bool:
        """Whether the part stays as believed, even at the price of having no plan."""
        probability = self.probability.get(part, 0.0)
        return probability in (0, 1) or (probability > LIKELY and self.support.get(part, 0.0) >= AGREED)

    @cached_property
    def types(self) -> Mapping[str, str]:
        """The type of each variable and constant."""
        return {**self.vocabulary.constants, **{variable.name: variable.type for variable in self.variables}}

    def fits(self, parts: Iterable[Part]) -> bool:
        """Whether the variables can have types that suit all these parts."""
        return self._narrowed(parts) is not None

    def _narrowed(self, parts: Iterable[Part]) -> dict[str, str] | None:
        types = {variable.name: variable.type for variable in self.variables}
        for atom in (atom for part in parts for atom in atoms(part.formula)):
            for term, slot in zip(
                atom.args, self.vocabulary.predicates.get(atom.predicate, ()), strict=False
            ):
                if term in types and not is_subtype(self.vocabulary, types[term], slot.type):
                    if not is_subtype(self.vocabulary, slot.type, types[term]):
                        return None
                    types[term] = slot.type
        return types

    def schema(self, parts: Collection[Part]) -> Action:
        """The action with these parts. Its parameters are the variables that they use."""
        used = variables_in(parts) | (free_variables(self.cost) if isinstance(self.cost, Atom) else set())
        types = self._narrowed(parts) or self.types
        names = dict.fromkeys([*self.fixed, *(each.name for each in self.variables if each.name in used)])
        literals = [part for part in parts if isinstance(part, Literal)]
        strips = action_from(self.action, (TypedName(name, types[name]) for name in names), literals)

        def with_clauses(formula: Formula, role: Role) -> Formula:
            clauses = (part.formula for part in parts if isinstance(part, Clause) and part.role is role)
            return conjoin([formula, *clauses])

        return replace(
            strips,
            precondition=with_clauses(strips.precondition, Role.NEEDS),
            effect=with_clauses(strips.effect, Role.ADDS),
            cost=self.cost,
        )


Beliefs = Mapping[str, Belief]


def parts_of(action: Action) -> tuple[Part, ...]:
    """The action's conditions and then its effects, as written."""
    return tuple(
        dict.fromkeys(
            next(literals_in(formula, role)) if is_literal(formula) else Clause(role, formula)
            for whole, role in ((action.precondition, Role.NEEDS), (action.effect, Role.ADDS))
            for formula in conjuncts(whole)
        )
    )


def variables_in(parts: Iterable[Part]) -> set[str]:
    return {name for part in parts for name in free_variables(part.formula)}


def log_odds(probability: float) -> float:
    return log(probability / (1 - probability))


def from_log_odds(odds: float) -> float:
    """Never quite 0 or 1, which are kept for what the user says."""
    return 1 / (1 + exp(-max(-12.0, min(12.0, odds))))
