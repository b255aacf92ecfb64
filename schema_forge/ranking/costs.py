"""What a plan costs, and the doubts that would change that."""

from dataclasses import replace

from planners.pddl.values import Domain, Plan, Problem
from planners.validation import validate
from schema_forge.inference.beliefs import Beliefs
from schema_forge.inference.forms import rivals_of, rule_of
from schema_forge.ranking.doubts import doubts_about, with_doubts_flipped
from schema_forge.result.values import Doubt, RatedPlan


def expense(domain: Domain, problem: Problem, plan: Plan) -> float:
    """The plan's cost, negated where the problem maximises it, so that less is always better."""
    cost = validate(domain, problem, plan).cost
    return -cost if problem.metric and problem.metric.maximise else cost


def costed(domain: Domain, beliefs: Beliefs, problem: Problem, plan: RatedPlan) -> RatedPlan:
    cost, used = validate(domain, problem, plan.steps).cost, {step.action for step in plan.steps}

    def changes_cost(doubt: Doubt) -> bool:
        verdict = validate(with_doubts_flipped(domain, beliefs, [doubt]), problem, plan.steps)
        return verdict.valid and verdict.cost != cost

    # A believed amount is in doubt only where replies left it out. Its rivals speak for themselves.
    disputed = (
        doubt
        for action, schema in (domain.actions.items() if problem.metric else ())
        if action in used
        for doubt in doubts_about(schema, beliefs[action])
        if rule_of(doubt.part) is not None
        and beliefs[action].support.get(doubt.part, 0) < 1
        and not (doubt.included and rivals_of(beliefs[action], doubt.part))
    )
    doubts = sorted(filter(changes_cost, disputed), key=lambda doubt: -doubt.risk)
    return replace(plan, cost=cost, cost_doubts=tuple(doubts))
