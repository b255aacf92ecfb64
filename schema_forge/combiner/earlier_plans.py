"""Plans from before the last answer, which spare the planner while they are still as good as any."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from planners.pddl.formulas import conjuncts
from planners.pddl.values import Action, Domain, Plan, Problem
from planners.solving import Ending
from planners.validation import validate


@dataclass(frozen=True)
class EarlierPlan:
    """`domain` is the one that it was planned in, if that is known."""

    steps: Plan
    ending: Ending | None = None
    domain: Domain | None = None


def still_good(plans: Iterable[EarlierPlan], domain: Domain, problem: Problem) -> Iterator[EarlierPlan]:
    """Those that are valid. Under a metric, the domain must also allow no plan that it did not allow then."""
    for plan in plans:
        is_comparable = not problem.metric or (plan.domain is not None and _is_stricter(domain, plan.domain))
        if is_comparable and validate(domain, problem, plan.steps).valid:
            yield plan


def _is_stricter(domain: Domain, earlier: Domain) -> bool:
    def only_gained_conditions(schema: Action, old: Action) -> bool:
        kept = {*conjuncts(old.precondition)} <= {*conjuncts(schema.precondition)}
        return kept and replace(schema, precondition=old.precondition) == old

    return (domain.derived, domain.actions.keys()) == (earlier.derived, earlier.actions.keys()) and all(
        only_gained_conditions(schema, earlier.actions[name]) for name, schema in domain.actions.items()
    )
