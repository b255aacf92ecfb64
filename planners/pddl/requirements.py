"""The features of PDDL that a task uses, and the check that a stage supports them."""

from collections.abc import Iterable, Iterator, Set
from enum import StrEnum

from planners.errors import InputError
from planners.pddl.formulas import children, walk
from planners.pddl.values import (
    EQUALS,
    Action,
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


# Listed one by one, so that every stage refuses a new feature until it declares it.
CLASSICAL = frozenset(
    {Feature.STRIPS, Feature.TYPING, Feature.NEGATION, Feature.DISJUNCTION, Feature.EQUALITY}
    | {Feature.EXISTS, Feature.FORALL, Feature.CONDITIONAL_EFFECTS, Feature.ACTION_COSTS}
)
_ALL = frozenset(Feature)


def features_of(
    domain: Domain, problem: Problem | None = None, schemas: Iterable[Action] = ()
) -> set[Feature]:
    """`schemas` are further actions, beside the domain's own."""
    used = {Feature.STRIPS, Feature.TYPING} if domain.types else {Feature.STRIPS}
    actions = [*domain.actions.values(), *schemas]
    if has_costs(domain) or any(action.cost is not None for action in actions):
        used.add(Feature.ACTION_COSTS)
    for action in actions:
        used.update(_of_condition(action.precondition), _of_effect(action.effect))
    return used.union(_of_condition(problem.goal)) if problem else used


def check_support(
    stage: str, supported: Set[Feature], domain: Domain, problem: Problem, schemas: Iterable[Action] = ()
) -> None:
    # Walking a domain costs more than validating a plan, so a stage that supports everything is spared it.
    if not supported >= _ALL and (lacking := features_of(domain, problem, schemas) - supported):
        raise InputError(f"{stage} does not support {' or '.join(_ordered(lacking))}, which this task uses")


def has_costs(domain: Domain) -> bool:
    return bool(domain.functions) or any(action.cost is not None for action in domain.actions.values())


def domain_requirements(domain: Domain) -> list[str]:
    return _ordered(features_of(domain))


def goal_requirements(goal: Formula) -> list[str]:
    return _ordered(set(_of_condition(goal)))


def _ordered(features: Set[Feature]) -> list[str]:
    return [feature.value for feature in Feature if feature in features]


def _of_condition(condition: Formula) -> Iterator[Feature]:
    for part in walk(condition):
        match part:
            case Atom(predicate) if predicate == EQUALS:
                yield Feature.EQUALITY
            case Not(Atom()):
                yield Feature.NEGATION
            case Not() | Or() | Imply():
                yield Feature.DISJUNCTION
            case Exists():
                yield Feature.EXISTS
            case Forall():
                yield Feature.FORALL


def _of_effect(effect: Formula) -> Iterator[Feature]:
    if isinstance(effect, When | Forall):
        yield Feature.CONDITIONAL_EFFECTS
    if isinstance(effect, When):
        yield from _of_condition(effect.condition)
    for child in (effect.body,) if isinstance(effect, When) else children(effect):
        yield from _of_effect(child)
