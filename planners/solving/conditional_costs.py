"""Conditional costs as plain ones, for a planner that is guided only by costs that no state changes."""

from collections import Counter
from dataclasses import replace
from itertools import product
from math import prod

from planners.pddl.expressions import terms_in
from planners.pddl.formulas import conjoin, conjuncts, fresh_name, function_terms, walk
from planners.pddl.requirements import is_temporal
from planners.pddl.types import objects_of
from planners.pddl.values import Action, And, Domain, Formula, Not, NumericEffect, Problem, When

# An action doubles with each of its conditional costs.
MAX_CASES = 4


def split_by_cost(domain: Domain, problem: Problem) -> tuple[Domain, dict[str, str]]:
    """A domain with the same plans and an action for each case, and the name that each case had."""
    if problem.metric is None or is_temporal(domain, problem):
        return domain, {}
    counted = {term.predicate for term in terms_in(problem.metric.expression)}
    actions, origins = dict(domain.actions), {}
    for name, action in domain.actions.items():
        cases = [
            part
            for part in conjuncts(action.effect)
            if isinstance(part, When)
            and any(
                isinstance(each, NumericEffect) and each.target.predicate in counted for each in walk(part)
            )
            and _has_values(part.condition, domain, problem)
        ]
        if 0 < len(cases) <= MAX_CASES:
            del actions[name]
            for truths in product((False, True), repeat=len(cases)):
                own = fresh_name(f"{name}-case", [*actions, *domain.predicates, *domain.functions])
                actions[own], origins[own] = _case(action, own, dict(zip(cases, truths, strict=True))), name
    return replace(domain, actions=actions), origins


def _case(action: Action, name: str, truths: dict[When, bool]) -> Action:
    conditions = [case.condition if holds else Not(case.condition) for case, holds in truths.items()]
    effects: list[Formula] = []
    for part in conjuncts(action.effect):
        if not isinstance(part, When) or part not in truths:
            effects.append(part)
        elif truths[part]:
            effects += conjuncts(part.body)
    return replace(
        action,
        name=name,
        precondition=conjoin([action.precondition, *conditions]),
        effect=And(tuple(effects)),
    )


def _has_values(condition: Formula, domain: Domain, problem: Problem) -> bool:
    """A condition on a number that has no value is false, and so is its negation."""
    given = Counter(term.predicate for term in problem.init.values)
    return all(
        given[term.predicate]
        == prod(
            len(objects_of(domain, problem, each.type)) for each in domain.functions.get(term.predicate, ())
        )
        for term in function_terms(condition)
    )
