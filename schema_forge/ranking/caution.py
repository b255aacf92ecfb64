"""Looks for a plan that still works if the doubts turn out the other way.

Precautions are taken one at a time, the likeliest first. Each is kept if some plan meets it together with
those kept before, and is safer on the whole than the plan so far.
"""

from collections.abc import Iterator

from planners.pddl.literals import Role
from planners.pddl.values import Action, Domain, Plan, Problem
from planners.solving import Status
from planners.validation import validate
from schema_forge.combiner.planning import find_plan
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.inference.priors import inequalities
from schema_forge.ranking.doubts import doubts_about, fatal_among, log_survival, with_doubts_flipped
from schema_forge.result.values import Doubt

LEAST_CONDITION_RISK = 0.05
LEAST_EFFECT_RISK = 0.2
# Models rarely say that two parameters differ, although people take it for granted.
TWO_ROLES_RISK = 0.5
MAX_SEARCHES = 60
# A search that the quick planner cannot settle costs far more than the others, and gains nothing.
MAX_FAILED_SEARCHES = 3


def careful_plan(
    domain: Domain, beliefs: Beliefs, problem: Problem, plan: Plan
) -> tuple[Plan, tuple[Doubt, ...]]:
    """A plan that is valid in the domain, and the precautions for which it departs from the one given."""
    doubts = [
        doubt for action, schema in domain.actions.items() for doubt in _doubts(schema, beliefs[action])
    ]
    waiting = sorted(filter(_is_precaution, doubts), key=lambda doubt: -doubt.risk)

    def safety(steps: Plan) -> float:
        return log_survival(fatal_among(doubts, domain, beliefs, problem, steps))

    taken: list[Doubt] = []
    detours: list[Doubt] = []
    statuses: list[Status] = []
    while precaution := _next_for(plan, waiting):
        waiting.remove(precaution)
        strict = with_doubts_flipped(domain, beliefs, [*taken, precaution])
        if not validate(strict, problem, plan).valid:
            if len(statuses) == MAX_SEARCHES or statuses.count(Status.GAVE_UP) == MAX_FAILED_SEARCHES:
                break
            outcome = find_plan(strict, problem, time_limit=0)
            statuses.append(outcome.status)
            detour = outcome.plan
            if detour is None or not validate(domain, problem, detour).valid:
                continue
            if safety(detour) <= safety(plan):
                continue
            plan = detour
            detours.append(precaution)
        taken.append(precaution)
    return plan, tuple(detours)


def _next_for(plan: Plan, waiting: list[Doubt]) -> Doubt | None:
    used = {step.action for step in plan}
    return next((precaution for precaution in waiting if precaution.action in used), None)


def _is_precaution(doubt: Doubt) -> bool:
    """Whether the doubt is worth a detour, and makes its action stricter."""
    role = doubt.part.role
    worth_it = doubt.risk >= (LEAST_CONDITION_RISK if role.is_condition else LEAST_EFFECT_RISK)
    return worth_it and doubt.included == (role is Role.ADDS)


def _doubts(schema: Action, belief: Belief) -> Iterator[Doubt]:
    yield from doubts_about(schema, belief)
    for differ in () if belief.is_certain else inequalities(belief, schema.parameters):
        if differ not in belief.probability:
            yield Doubt(schema.name, differ, False, TWO_ROLES_RISK)
