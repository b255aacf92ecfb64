"""The features of PDDL that a task uses, and the check that a stage supports them."""

from collections.abc import Iterable, Iterator, Set
from enum import StrEnum

from planners.errors import InputError
from planners.pddl.expressions import is_action_cost
from planners.pddl.formulas import children, function_terms, walk
from planners.pddl.values import (
    EQUALS,
    MINIMISE_COST,
    TOTAL_COST,
    Action,
    And,
    Atom,
    Comparison,
    Domain,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    NumericEffect,
    Or,
    Problem,
    When,
)


class Feature(StrEnum):
    """Each is spelt, and ordered, as in `:requirements`."""

    STRIPS = ":strips"
    TYPING = ":typing"
    NEGATION = ":negative-preconditions"
    DISJUNCTION = ":disjunctive-preconditions"
    EQUALITY = ":equality"
    EXISTS = ":existential-preconditions"
    FORALL = ":universal-preconditions"
    CONDITIONAL_EFFECTS = ":conditional-effects"
    ACTION_COSTS = ":action-costs"
    NUMERIC = ":numeric-fluents"
    DERIVED = ":derived-predicates"
    DURATIVE = ":durative-actions"
    DURATION_INEQUALITIES = ":duration-inequalities"
    TIMED_LITERALS = ":timed-initial-literals"


# Listed one by one, so that every stage refuses a new feature until it declares it.
CLASSICAL = frozenset(
    {Feature.STRIPS, Feature.TYPING, Feature.NEGATION, Feature.DISJUNCTION, Feature.EQUALITY}
    | {Feature.EXISTS, Feature.FORALL, Feature.CONDITIONAL_EFFECTS, Feature.ACTION_COSTS}
)
TEMPORAL = frozenset({Feature.DURATIVE, Feature.DURATION_INEQUALITIES, Feature.TIMED_LITERALS})
_ALL = frozenset(Feature)


def features_of(
    domain: Domain, problem: Problem | None = None, schemas: Iterable[Action] = ()
) -> set[Feature]:
    """`schemas` are further actions, beside the domain's own."""
    used = {Feature.STRIPS, Feature.TYPING} if domain.types else {Feature.STRIPS}
    actions = [*domain.actions.values(), *schemas]
    if any(action.cost is not None for action in actions):
        used.add(Feature.ACTION_COSTS)
    for action in actions:
        used.update(_of_condition(action.precondition), _of_effect(action.effect), _of_duration(action))
    for rule in domain.derived:
        used.update([Feature.DERIVED], _of_condition(rule.condition))
    if domain.functions and used.isdisjoint((Feature.NUMERIC, Feature.ACTION_COSTS)):
        used.add(Feature.NUMERIC if Feature.DURATIVE in used else Feature.ACTION_COSTS)
    return used.union(_of_problem(problem)) if problem else used


def is_temporal(domain: Domain, problem: Problem | None = None) -> bool:
    """Whether a plan is a schedule."""
    has_timed_literals = bool(problem and problem.timed_literals)
    return has_timed_literals or any(action.duration is not None for action in domain.actions.values())


def check_support(
    stage: str, supported: Set[Feature], domain: Domain, problem: Problem, schemas: Iterable[Action] = ()
) -> None:
    # Walking a domain costs more than validating a plan, so a stage that supports everything is spared it.
    if not supported >= _ALL and (lacking := features_of(domain, problem, schemas) - supported):
        raise InputError(f"{stage} does not support {' or '.join(ordered(lacking))}, which this task uses")


def has_costs(domain: Domain) -> bool:
    """Whether the written domain declares `total-cost`."""
    if any(action.cost is not None for action in domain.actions.values()):
        return True
    formulas = [
        And((each.precondition, each.effect, each.duration or And())) for each in domain.actions.values()
    ]
    terms = set(function_terms(And((*formulas, *(rule.condition for rule in domain.derived)))))
    return TOTAL_COST in terms if terms else bool(domain.functions)


def domain_requirements(domain: Domain) -> list[str]:
    return ordered(features_of(domain))


def problem_requirements(problem: Problem) -> list[str]:
    timed = {Feature.TIMED_LITERALS} if problem.timed_literals else set()
    return ordered(timed.union(_of_condition(problem.goal)))


def ordered(features: Set[Feature]) -> list[str]:
    return [feature.value for feature in Feature if feature in features]


def _of_problem(problem: Problem) -> Iterator[Feature]:
    yield from _of_condition(problem.goal)
    if problem.timed_literals:
        yield Feature.TIMED_LITERALS
    has_plain_costs = all(map(is_action_cost, problem.init.values.values()))
    if problem.metric not in (None, MINIMISE_COST) or not has_plain_costs:
        yield Feature.NUMERIC


def _of_duration(action: Action) -> Iterator[Feature]:
    if action.duration is not None:
        yield Feature.DURATIVE
        bounds = [part for part in walk(action.duration) if isinstance(part, Comparison)]
        if [bound.operator for bound in bounds] != [EQUALS]:
            yield Feature.DURATION_INEQUALITIES


def _of_condition(condition: Formula) -> Iterator[Feature]:
    for part in walk(condition):
        match part:
            case Atom(predicate) if predicate == EQUALS:
                yield Feature.EQUALITY
            case Comparison():
                yield Feature.NUMERIC
            case Not(Atom() | Comparison()):
                yield Feature.NEGATION
            case Not() | Or() | Imply():
                yield Feature.DISJUNCTION
            case Exists():
                yield Feature.EXISTS
            case Forall():
                yield Feature.FORALL


def _of_effect(effect: Formula) -> Iterator[Feature]:
    if isinstance(effect, NumericEffect):
        yield Feature.NUMERIC
    if isinstance(effect, When | Forall):
        yield Feature.CONDITIONAL_EFFECTS
    if isinstance(effect, When):
        yield from _of_condition(effect.condition)
    for child in (effect.body,) if isinstance(effect, When) else children(effect):
        yield from _of_effect(child)
