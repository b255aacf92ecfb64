"""What is believed of an action: the probability of each of its possible parts."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from math import exp, log

from planners.pddl.formulas import atoms, conjoin, conjuncts, free_variables, function_terms
from planners.pddl.literals import Literal, Role, action_from, is_literal, literals_in
from planners.pddl.types import is_subtype
from planners.pddl.values import Action, Domain, Formula, TypedName
from schema_forge.candidates.amounts import folded, is_duration, spelt_out
from schema_forge.task.values import Sources

# A part that this share of the replies wrote is the last to be given up for a plan.
AGREED = 0.8
# A part is taken from this probability up. Below a half, because a missing part gives false plans.
LIKELY = 0.35
EVEN_ODDS = 0.5


@dataclass(frozen=True, slots=True)
class Clause:
    """A condition (`Role.NEEDS`) or an effect (`Role.ADDS`) beyond STRIPS, taken as a whole.

    A cost is an effect, and a bound on the duration is a condition.
    """

    role: Role
    formula: Formula


Part = Literal | Clause


@dataclass(frozen=True, slots=True)
class Reading:
    """A candidate in the action's shared variables. `candidate` is its position in the library."""

    candidate: int
    variables: tuple[TypedName, ...]
    parts: tuple[Part, ...]


class Authority(Enum):
    """Who decided a part: an inference rule, a problem's having a plan, a stored domain, or the user."""

    RULE = auto()
    SOLVABILITY = auto()
    STORED_DOMAIN = auto()
    USER = auto()


@dataclass(frozen=True, slots=True)
class Decision:
    """Overrules the estimate of one part. For the user's, `reason` is where they said so."""

    by: Authority
    included: bool
    probability: float
    reason: str = ""


@dataclass(frozen=True)
class Belief:
    """All readings of one action, over one list of `variables`.

    `support` is the share of replies that wrote each part, and `estimate` the probability that the votes
    give it. The `fixed` variables are the first parameters, in order, whether or not a part uses them.
    `novelty` is the number of new parts that one more reply would be expected to bring. No state of any
    problem can meet the `unmet` preconditions.
    """

    action: str
    vocabulary: Domain = field(repr=False)
    variables: tuple[TypedName, ...] = ()
    readings: tuple[Reading, ...] = ()
    support: Mapping[Part, float] = field(default_factory=dict)
    estimate: Mapping[Part, float] = field(default_factory=dict)
    decisions: Mapping[Part, Decision] = field(default_factory=dict)
    fixed: tuple[str, ...] = ()
    novelty: float = 0.0
    unmet: frozenset[Part] = frozenset()
    sources: Sources = field(default_factory=Sources)

    @cached_property
    def probability(self) -> Mapping[Part, float]:
        """That the real action has each part, given all the evidence."""
        return {**self.estimate, **{part: each.probability for part, each in self.decisions.items()}}

    @cached_property
    def likely(self) -> list[Part]:
        """The parts of the schema that we believe."""
        return [part for part in self.probability if self.includes(part)]

    @cached_property
    def likely_literals(self) -> list[Literal]:
        return [part for part in self.likely if isinstance(part, Literal)]

    @cached_property
    def likeliest(self) -> Action:
        return self.schema(self.likely)

    def includes(self, part: Part) -> bool:
        decision = self.decisions.get(part)
        return decision.included if decision else part in self.estimate and self.estimate[part] > LIKELY

    def decided_by(self, part: Part) -> Authority | None:
        return self.decisions[part].by if part in self.decisions else None

    def is_stated(self, part: Part) -> bool:
        """Whether the user has said that the action has the part, or that it lacks it."""
        return self.decided_by(part) is Authority.USER

    def reason(self, part: Part) -> str:
        return self.decisions[part].reason if part in self.decisions else ""

    @property
    def is_certain(self) -> bool:
        return all(map(self.is_stated, self.probability))

    def is_settled(self, part: Part) -> bool:
        """Whether the user or nearly all replies stand behind what is believed of the part."""
        return self.is_stated(part) or (self.includes(part) and self.support.get(part, 0.0) >= AGREED)

    def is_toss_up(self, part: Part) -> bool:
        """Whether the part is included at even odds or less, only as a precaution."""
        is_stored = self.decided_by(part) is Authority.STORED_DOMAIN
        return self.includes(part) and self.probability[part] <= EVEN_ODDS and not is_stored

    def revised(
        self, probabilities: Mapping[Part, float], reason: str = "", by: Authority = Authority.RULE
    ) -> "Belief":
        """The belief with a rule's probabilities, except where the user has spoken."""
        decisions = {
            part: Decision(by, each > LIKELY, each, reason or self.reason(part))
            for part, each in probabilities.items()
            if not self.is_stated(part)
        }
        return replace(self, decisions={**self.decisions, **decisions})

    def stated(self, included: Mapping[Part, bool], source: str = "") -> "Belief":
        """The belief with the user's decisions on these parts. An earlier one of theirs is not replaced."""
        decisions = {
            part: Decision(Authority.USER, each, float(each), source)
            for part, each in included.items()
            if not self.is_stated(part)
        }
        return replace(self, decisions={**self.decisions, **decisions})

    @cached_property
    def types(self) -> Mapping[str, str]:
        """The type of each variable and constant."""
        return {**self.vocabulary.constants, **{variable.name: variable.type for variable in self.variables}}

    def fits(self, parts: Iterable[Part]) -> bool:
        """Whether the variables can have types that suit all these parts."""
        return self._narrowed(parts) is not None

    def _narrowed(self, parts: Iterable[Part]) -> dict[str, str] | None:
        types = {variable.name: variable.type for variable in self.variables}
        for term, wanted in argument_types(self.vocabulary, parts):
            if term in types and not is_subtype(self.vocabulary, types[term], wanted):
                if not is_subtype(self.vocabulary, wanted, types[term]):
                    return None
                types[term] = wanted
        return types

    def schema(self, parts: Collection[Part]) -> Action:
        """The action with these parts. Its parameters are the variables that they use."""
        if self.durations and not any(is_duration(part.formula) for part in parts):
            parts = [*parts, *self.durations]
        used = variables_in(parts)
        types = self._narrowed(parts) or self.types
        names = dict.fromkeys([*self.fixed, *(each.name for each in self.variables if each.name in used)])
        literals = [part for part in parts if isinstance(part, Literal)]
        strips = action_from(self.action, (TypedName(name, types[name]) for name in names), literals)

        def with_clauses(formula: Formula, role: Role) -> Formula:
            clauses = (part.formula for part in parts if isinstance(part, Clause) and part.role is role)
            return conjoin([formula, *clauses])

        precondition = with_clauses(strips.precondition, Role.NEEDS)
        return folded(
            replace(strips, precondition=precondition, effect=with_clauses(strips.effect, Role.ADDS))
        )

    @cached_property
    def durations(self) -> list[Part]:
        """The believed bounds on the duration. A durative action cannot do without one."""
        bounds = [part for part in self.probability if is_duration(part.formula)]
        return list(filter(self.includes, bounds)) or sorted(bounds, key=self.probability.__getitem__)[-1:]


Beliefs = Mapping[str, Belief]


def part_of(formula: Formula, is_condition: bool) -> Part:
    role = Role.NEEDS if is_condition else Role.ADDS
    return next(literals_in(formula, role)) if is_literal(formula) else Clause(role, formula)


def parts_of(action: Action) -> tuple[Part, ...]:
    """The action's conditions and then its effects, as written."""
    action = spelt_out(action)
    conditions = (part_of(formula, True) for formula in conjuncts(action.precondition))
    effects = (part_of(formula, False) for formula in conjuncts(action.effect))
    return tuple(dict.fromkeys((*conditions, *effects)))


def variables_in(parts: Iterable[Part]) -> set[str]:
    return {name for part in parts for name in free_variables(part.formula)}


def argument_types(vocabulary: Domain, parts: Iterable[Part]) -> Iterator[tuple[str, str]]:
    """Each argument of the parts' atoms, with the type that its predicate declares there."""
    parts = list(parts)
    for atom in (atom for part in parts for atom in atoms(part.formula)):
        for term, slot in zip(atom.args, vocabulary.predicates.get(atom.predicate, ()), strict=False):
            yield term, slot.type
    for part in parts if vocabulary.functions else ():
        for function in function_terms(part.formula):
            for term, slot in zip(
                function.args, vocabulary.functions.get(function.predicate, ()), strict=False
            ):
                yield term, slot.type


def negation_of(part: Part) -> Literal | None:
    return Literal(part.role.opposite, part.atom) if isinstance(part, Literal) else None


def flip_cost(probability: float) -> float:
    """The log odds that are given up by deciding a part against its probability."""
    return abs(log_odds(probability) - log_odds(LIKELY))


def log_odds(probability: float) -> float:
    return log(probability / (1 - probability))


def from_log_odds(odds: float) -> float:
    """Never quite 0 or 1, whose log odds are infinite."""
    return 1 / (1 + exp(-max(-12.0, min(12.0, odds))))
