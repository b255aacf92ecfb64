"""Finds what goes wrong when every goal fact is in reach, and yet there is no plan."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from planners.diagnosis.obstacles import Obstacle
from planners.grounding.grounder import Grounder
from planners.grounding.masks import bits, first_met, union
from planners.grounding.narrowing import GroundTask, narrow
from planners.grounding.operators import GroundAction, Operator
from planners.pddl.formulas import atoms, conjuncts
from planners.pddl.values import And, Domain, Formula, Problem
from planners.pddl.writer import write_formula
from planners.search.effort import Exhausted
from planners.search.portfolio import quick_plan, solve
from planners.solving import Status

MAX_SPOILERS = 3
MAX_TRIALS = 20


def clashing_goals(domain: Domain, problem: Problem) -> tuple[list[Formula], Problem]:
    """A few parts of the goal that are proved to have no plan, if any, and the problem with only those."""

    def unsolvable(parts: Sequence[Formula]) -> bool:
        smaller = replace(problem, goal=And(tuple(parts)))
        return quick_plan(domain, smaller).status is Status.UNSOLVABLE

    kept = list(dict.fromkeys(conjuncts(problem.goal)))
    if not unsolvable(kept):
        return [], problem
    for part in kept[:MAX_TRIALS]:
        if unsolvable(rest := [other for other in kept if other != part]):
            kept = rest
    return kept, replace(problem, goal=And(tuple(kept)))


def spoilers(domain: Domain, problem: Problem) -> list[Obstacle]:
    """Effects without which there would be a plan."""
    grounder = Grounder.of(domain, problem)
    task = narrow(grounder.ground_all(), grounder.facts.init, grounder.goals)
    plans = []
    for owner, spared in islice(_deletes(task, grounder), MAX_TRIALS):
        with suppress(Exhausted):
            if plan := solve(_sparing(task, owner, spared)).steps:
                plans.append((plan, owner))
    # A longer plan gets around the real cause, and fails for a reason of its own making.
    least = min((len(plan) for plan, _ in plans), default=0)
    found = [
        each for plan, owner in plans if len(plan) == least for each in _spoiled(plan, task, owner, grounder)
    ]
    return list(dict.fromkeys(found))[:MAX_SPOILERS]


def _deletes(task: GroundTask, grounder: Grounder) -> Iterator[tuple[int, int]]:
    """Each action with the literals of each predicate that it deletes."""
    for owner, action in enumerate(task.actions):
        by_predicate: dict[str, int] = {}
        for bit in bits(union(operator.delete for factor in action.factors for operator in factor)):
            predicate = next(atoms(grounder.facts.literal(bit))).predicate
            by_predicate[predicate] = by_predicate.get(predicate, 0) | bit
        yield from ((owner, literals) for literals in by_predicate.values())


def _sparing(task: GroundTask, owner: int, spared: int) -> GroundTask:
    action = task.actions[owner]
    factors = tuple([op._replace(delete=op.delete & ~spared) for op in factor] for factor in action.factors)
    changed = GroundAction(factors, action.exact)
    return replace(task, actions=(*task.actions[:owner], changed, *task.actions[owner + 1 :]))


def _spoiled(
    plan: Sequence[Operator], task: GroundTask, owner: int, grounder: Grounder
) -> Iterator[Obstacle]:
    """Where the plan first fails once the action has its real effects."""
    schemas = grounder.source.schemas
    real = [
        grounder.ground_step(step.owner, step.objects) if step.owner == owner else GroundAction(([step],))
        for step in plan
    ]
    state, hoped = task.init | grounder.facts.init & ~task.literals, task.init
    undoers: dict[int, str] = {}
    for step, action in zip(plan, real, strict=True):
        name = str(step.step(schemas[step.owner]))
        if missed := step.precondition & ~state:
            yield from _blamed(missed, name, undoers, grounder)
            return
        after = next(action.steps_in(state | ~task.literals), step).after(state)
        undoers.update(dict.fromkeys(bits(state & ~after), name))
        state, hoped = after, step.after(hoped)
    yield from _blamed((first_met(task.goals, hoped) or 0) & ~state, None, undoers, grounder)


def _blamed(missed: int, user: str | None, undoers: dict[int, str], grounder: Grounder) -> list[Obstacle]:
    undone = [bit for bit in bits(missed) if bit in undoers]
    return [
        Obstacle(write_formula(grounder.facts.literal(bit)), user, (), undoers[bit]) for bit in undone[:1]
    ]
