"""Looks for a plan that still works if the doubts turn out the other way.

Precautions are taken one at a time, the likeliest first. Each is kept if some plan meets it together with
those kept before. A detour brings doubts of its own, which later precautions may settle, so it is followed
even where it is riskier. The safest plan on the way wins.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from math import expm1

from planners.pddl.dynamics import dynamics_of
from planners.pddl.literals import Role
from planners.pddl.types import objects_of
from planners.pddl.values import Action, Domain, Plan, Problem
from planners.solving import Status, default_planner
from planners.validation import validate
from schema_forge.candidates.amounts import is_cost, is_duration
from schema_forge.combiner.planning import find_plan, needs_planner
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.inference.priors import inequalities
from schema_forge.inference.weights import weighted_sum
from schema_forge.ranking.confidence import plan_cues
from schema_forge.ranking.costs import expense
from schema_forge.ranking.doubts import doubts_about, fatal_among, with_doubts_flipped
from schema_forge.result.values import Doubt

LEAST_CONDITION_RISK = 0.05
LEAST_EFFECT_RISK = 0.2
# Models rarely say that two parameters differ, although people take it for granted.
TWO_ROLES_RISK = 0.5
MAX_SEARCHES = 60
MAX_PLANNER_CALLS = 6
# A search that the quick planner cannot settle costs far more than the others, and gains nothing.
MAX_FAILED_SEARCHES = 3


def careful_plan(
    domain: Domain,
    beliefs: Beliefs,
    problem: Problem,
    plan: Plan,
    weights: Mapping[str, float],
    seconds: float = 0,
) -> tuple[Plan, tuple[Doubt, ...]]:
    """A plan that is valid in the domain, and the precautions for which it departs from the one given.

    The planner gets `seconds` for each detour that has to be cheap, or that only a planner can find.
    """
    is_for_planner = bool(problem.metric) or needs_planner(domain, problem)
    doubts = [
        doubt
        for action, schema in domain.actions.items()
        for doubt in _doubts(schema, beliefs[action], domain, problem)
    ]
    waiting = sorted(filter(_is_precaution, doubts), key=lambda doubt: -doubt.risk)

    @cache
    def safety(steps: Plan) -> float:
        fatal = fatal_among(doubts, domain, beliefs, problem, steps)
        return -weighted_sum(plan_cues(beliefs, problem, steps, fatal), weights)

    def is_better(detour: Plan, than: Plan) -> bool:
        """Under a metric, the cost may rise by no more than the chance of success does."""
        gain = safety(detour) - safety(than)
        before, after = (expense(domain, problem, each) for each in (than, detour))
        return gain > 0 and (not problem.metric or after - before <= abs(before) * expm1(gain))

    taken: list[Doubt] = []
    detours: list[Doubt] = []
    statuses: list[Status] = []
    best, reasons = plan, tuple(detours)
    while precaution := _next_for(plan, waiting):
        waiting.remove(precaution)
        strict = with_doubts_flipped(domain, beliefs, [*taken, precaution])
        if not validate(strict, problem, plan).valid:
            most = MAX_PLANNER_CALLS if is_for_planner else MAX_SEARCHES
            if len(statuses) == most or statuses.count(Status.GAVE_UP) == MAX_FAILED_SEARCHES:
                break
            if is_for_planner and seconds:
                outcome = default_planner().solve(strict, problem, seconds)
            else:
                outcome = find_plan(strict, problem, time_limit=0)
            statuses.append(outcome.status)
            detour = outcome.plan
            if detour is None or not validate(domain, problem, detour).valid:
                continue
            # The few calls of a planner are not spent on a detour that has yet to pay.
            if is_for_planner and not is_better(detour, best):
                continue
            plan = detour
            detours.append(precaution)
            if is_better(detour, best):
                best, reasons = detour, tuple(detours)
        taken.append(precaution)
    return best, reasons


def _next_for(plan: Plan, waiting: list[Doubt]) -> Doubt | None:
    used = {step.action for step in plan}
    return next((precaution for precaution in waiting if precaution.action in used), None)


def _is_precaution(doubt: Doubt) -> bool:
    """Whether the doubt is worth a detour, and makes its action stricter."""
    role = doubt.part.role
    if is_duration(doubt.part.formula) or is_cost(doubt.part.formula):
        return False
    worth_it = doubt.risk >= (LEAST_CONDITION_RISK if role.is_condition else LEAST_EFFECT_RISK)
    return worth_it and doubt.included == (role is Role.ADDS)


def _doubts(schema: Action, belief: Belief, domain: Domain, problem: Problem) -> Iterator[Doubt]:
    """No reply raised the doubt that two parameters differ, so no money is spent on it."""
    yield from doubts_about(schema, belief)
    if not belief.is_certain and not problem.metric:
        things = [each for each in schema.parameters if not _are_numbers(each.type, domain, problem)]
        for differ in inequalities(belief, things):
            if differ not in belief.probability:
                yield Doubt(schema.name, differ, False, TWO_ROLES_RISK)


def _are_numbers(type_name: str, domain: Domain, problem: Problem) -> bool:
    """Whether a static relation puts the type's objects in a row, as classical domains spell out counting."""
    relations = [name for name, own in domain.predicates.items() if [e.type for e in own] == [type_name] * 2]
    static = dynamics_of(domain, domain.actions.values(), [problem]).static if relations else ()
    for relation in (each for each in relations if each in static):
        pairs = [fact.args for fact in problem.init if fact.predicate == relation]
        count = len(objects_of(domain, problem, type_name))
        if 0 < len(pairs) == len({a for a, _ in pairs}) == len({b for _, b in pairs}) == count - 1:
            return True
    return False
