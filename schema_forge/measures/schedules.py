"""Whether a schedule works in a reference domain whose actions list their parameters differently."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, permutations, product

from planners.pddl.types import overlaps
from planners.pddl.values import Action, Domain, Plan, Problem
from planners.validation import validate
from schema_forge.measures.f1 import parameter_partners

MAX_MATCHINGS = 200
MAX_ORDERS = 5_000


def schedule_failure(plan: Plan, domain: Domain, reference: Domain, problem: Problem) -> str | None:
    """Why it fails under the likeliest matching of parameters. None if it works under any that is tried."""
    orders = {}
    for name in dict.fromkeys(step.action for step in plan):
        if name not in reference.actions:
            return f"there is no action {name}"
        orders[name] = list(dict.fromkeys(_orders(domain.actions[name], reference.actions[name], reference)))
        if not orders[name]:
            return f"the steps of {name} do not give it the objects that it takes"
    reason = None
    for matching in islice(product(*orders.values()), MAX_MATCHINGS):
        places = dict(zip(orders, matching, strict=True))
        steps = (replace(step, args=tuple(step.args[at] for at in places[step.action])) for step in plan)
        if not (failure := validate(reference, problem, tuple(steps)).failure):
            return None
        reason = reason or failure.message
    return reason


def _orders(own: Action, right: Action, reference: Domain) -> Iterator[tuple[int, ...]]:
    """For each of the reference's parameters, a position in the plan's steps."""
    names, partners = [each.name for each in own.parameters], parameter_partners(right, own, reference)
    if len(partners) == len(right.parameters):
        yield tuple(names.index(partners[each.name]) for each in right.parameters)
    for order in islice(permutations(range(len(names)), len(right.parameters)), MAX_ORDERS):
        pairs = zip(order, right.parameters, strict=True)
        if all(overlaps(reference, own.parameters[at].type, theirs.type) for at, theirs in pairs):
            yield order
