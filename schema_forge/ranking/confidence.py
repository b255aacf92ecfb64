"""The probability that a plan works in the real world."""

from collections.abc import Mapping, Sequence

from planners.pddl.values import Domain, Plan, Problem
from schema_forge.inference.beliefs import Beliefs
from schema_forge.inference.weights import Cues, weigh
from schema_forge.ranking.doubts import doubts_about, fatal_among, log_survival
from schema_forge.result.values import Doubt, RatedPlan


def rate_plan(
    domain: Domain, beliefs: Beliefs, problem: Problem, plan: Plan, weights: Mapping[str, float]
) -> RatedPlan:
    every = (
        doubt for action, schema in domain.actions.items() for doubt in doubts_about(schema, beliefs[action])
    )
    doubts = fatal_among(every, domain, beliefs, problem, plan)
    return RatedPlan(plan, weigh(plan_cues(plan, doubts, beliefs), weights), tuple(doubts))


def plan_cues(plan: Plan, doubts: Sequence[Doubt], beliefs: Beliefs) -> Cues:
    return {"bias": 1.0, "survival": log_survival(doubts)}
