"""The `:requirements` that a domain or a goal needs."""

from collections.abc import Iterable, Iterator

from planners.pddl.formulas import children, walk
from planners.pddl.values import EQUALS, Atom, Domain, Exists, Forall, Formula, Imply, Not, Or, When

ORDER = (
    ":strips",
    ":typing",
    ":negative-preconditions",
    ":disjunctive-preconditions",
    ":equality",
    ":existential-preconditions",
    ":universal-preconditions",
    ":conditional-effects",
    ":action-costs",
)


def has_costs(domain: Domain) -> bool:
    return bool(domain.functions) or any(action.cost is not None for action in domain.actions.values())


def domain_requirements(domain: Domain) -> list[str]:
    needed = {":strips", ":typing"} if domain.types else {":strips"}
    if has_costs(domain):
        needed.add(":action-costs")
    for action in domain.actions.values():
        needed.update(_of_condition(action.precondition), _of_effect(action.effect))
    return _ordered(needed)


def goal_requirements(goal: Formula) -> list[str]:
    return _ordered(_of_condition(goal))


def _ordered(requirements: Iterable[str]) -> list[str]:
    return sorted(set(requirements), key=ORDER.index)


def _of_condition(condition: Formula) -> Iterator[str]:
    for part in walk(condition):
        match part:
            case Atom(predicate) if predicate == EQUALS:
                yield ":equality"
            case Not(Atom()):
                yield ":negative-preconditions"
            case Not() | Or() | Imply():
                yield ":disjunctive-preconditions"
            case Exists():
                yield ":existential-preconditions"
            case Forall():
                yield ":universal-preconditions"


def _of_effect(effect: Formula) -> Iterator[str]:
    if isinstance(effect, When | Forall):
        yield ":conditional-effects"
    if isinstance(effect, When):
        yield from _of_condition(effect.condition)
    for child in (effect.body,) if isinstance(effect, When) else children(effect):
        yield from _of_effect(child)
