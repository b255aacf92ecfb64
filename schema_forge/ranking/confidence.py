"""The probability that a plan works in the real world.

It has to survive two hazards: the doubts that we know of, and the rules that no reply has thought of.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import exp
from statistics import fmean

from planners.pddl.values import Domain, Plan, Problem
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.inference.weights import Cues, weighted_sum
from schema_forge.ranking.doubts import doubts_about, fatal_among, log_survival
from schema_forge.result.values import Doubt, RatedPlan

# A condition that we inferred and no reply wrote shows that the description leaves rules out.
BLIND_SPOT = 0.3
# A plan is never confident if its problem may be misread, or if a stated limit is not modelled.
MOST_WHEN_UNCHECKED = 0.75


def rate_plan(
    domain: Domain, beliefs: Beliefs, problem: Problem, plan: Plan, weights: Mapping[str, float]
) -> RatedPlan:
    every = (
        doubt for action, schema in domain.actions.items() for doubt in doubts_about(schema, beliefs[action])
    )
    doubts = fatal_among(every, domain, beliefs, problem, plan)
    blind_spots = sum(map(_blind_spots, _used(plan, beliefs)))
    confidence = exp(-weighted_sum(plan_cues(plan, doubts, beliefs), weights) - BLIND_SPOT * blind_spots)
    # However the hazards are weighted, cap the confidence by the riskiest doubt.
    return RatedPlan(plan, min([confidence, *(1 - doubt.risk for doubt in doubts)]), tuple(doubts))


def discounted(plan: RatedPlan) -> RatedPlan:
    return (
        plan
        if plan.verified
        else replace(plan, confidence=plan.confidence * MOST_WHEN_UNCHECKED, in_users_domain=False)
    )


def plan_cues(plan: Plan, doubts: Sequence[Doubt], beliefs: Beliefs) -> Cues:
    novelties = [0.0 if belief.is_certain else belief.novelty for belief in _used(plan, beliefs)]
    return {"doubts": -log_survival(doubts), "novelty": fmean(novelties or [0.0])}


def _used(plan: Plan, beliefs: Beliefs) -> list[Belief]:
    return [beliefs[action] for action in dict.fromkeys(step.action for step in plan)]


def _blind_spots(belief: Belief) -> int:
    inferred = (part for part in belief.likely if part.role.is_condition and not belief.support.get(part))
    return sum(belief.probability[part] < 1 for part in inferred)
