"""Impossible variants of a problem: one small change, after which the reference provably has no plan."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from planners.pddl.formulas import conjoin, conjuncts
from planners.pddl.values import Atom, Domain, Plan, Problem
from planners.solving import Status
from planners.validation import validate
from schema_forge.combiner.planning import find_plan

MAX_TRIES = 20
PROOF_SECONDS = 5.0


@dataclass(frozen=True)
class Variant:
    problem: Problem
    change: str


def _missing_fact(reference: Domain, problem: Problem, plan: Plan) -> Iterator[Variant]:
    for fact in sorted(problem.init):
        poorer = replace(problem, init=problem.init.changed(deletes=[fact]))
        if not validate(reference, poorer, plan).valid:
            yield Variant(poorer, f"{fact} is false at the start")


def _conflicting_goal(reference: Domain, problem: Problem, plan: Plan) -> Iterator[Variant]:
    states = validate(reference, problem, plan).states
    for fact in sorted(problem.init.facts.union(*states) - states[-1].facts):
        yield Variant(replace(problem, goal=conjoin([problem.goal, fact])), f"the goal also has {fact}")


def _other_goal(reference: Domain, problem: Problem, plan: Plan) -> Iterator[Variant]:
    goals = list(conjuncts(problem.goal))
    for goal in goals:
        for other in _with_another_object(goal, problem) if isinstance(goal, Atom) else ():
            swapped = conjoin(other if part == goal else part for part in goals)
            yield Variant(replace(problem, goal=swapped), f"the goal has {other} for {goal}")


def _with_another_object(fact: Atom, problem: Problem) -> Iterator[Atom]:
    for position, own in enumerate(fact.args):
        for name, kind in problem.objects.items():
            if name != own and kind == problem.objects.get(own):
                yield Atom(fact.predicate, (*fact.args[:position], name, *fact.args[position + 1 :]))


RULES: Mapping[str, Callable[[Domain, Problem, Plan], Iterator[Variant]]] = {
    "missing-fact": _missing_fact,
    "conflicting-goal": _conflicting_goal,
    "other-goal": _other_goal,
}


def impossible_variant(rule: str, reference: Domain, problem: Problem, seed: int) -> Variant | None:
    """A random variant by this rule that is proved unsolvable, if the problem itself has a plan."""
    plan = find_plan(reference, problem).plan
    if plan is None:
        return None
    variants = list(RULES[rule](reference, problem, plan))
    random.Random(seed).shuffle(variants)
    for variant in variants[:MAX_TRIES]:
        outcome = find_plan(reference, variant.problem, time_limit=PROOF_SECONDS)
        if outcome.status is Status.UNSOLVABLE:
            return variant
    return None
