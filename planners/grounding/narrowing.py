"""Cuts a ground problem down to what can happen and can matter to the goal."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import compress

from planners.grounding.masks import first_met, opposite, union
from planners.grounding.operators import (
    NO_STEPS,
    Effect,
    Factor,
    GroundAction,
    Operator,
    distinct,
    enabled,
    joined,
)

MAX_PRODUCT = 1_000


@dataclass(frozen=True)
class GroundTask:
    """A state that contains any one of `goals` is a goal state. `literals` holds all those in use."""

    actions: tuple[GroundAction, ...]
    init: int
    goals: tuple[int, ...]
    literals: int

    @property
    def exact(self) -> bool:
        return all(action.exact for action in self.actions)

    @cached_property
    def outlines(self) -> tuple[Factor, ...]:
        """For each action, a plain list of operators that can do all that it can.

        Each factor of a large product acts by itself, once made-up facts say that the others have applied.
        Where several factors act, they delete nothing. With deletes ignored, all this changes nothing.
        """
        found = []
        unused = 1 << (self.literals.bit_length() + 1) // 2 * 2
        for action in self.actions:
            found.append(action.factors[0] if len(action.factors) == 1 else list(_apart(action, unused)))
            unused <<= 0 if len(action.factors) == 1 else 2 * len(action.factors)
        return tuple(found)


def _apart(action: GroundAction, unused: int) -> Iterator[Operator]:
    marks = [unused << 2 * place for place in range(len(action.factors))]
    alone = sum(map(_acts, action.factors)) == 1
    for mark, factor in zip(marks, action.factors, strict=True):
        for precondition in dict.fromkeys(operator.precondition for operator in factor):
            yield Operator(precondition, mark)
        for precondition, add, delete, effects, _, _ in factor:
            if not alone:
                delete, effects = 0, tuple(effect._replace(delete=0) for effect in effects)
            if add or effects:
                yield Operator(precondition | sum(marks), add, delete, effects)


def reachable(actions: Sequence[GroundAction], init: int) -> int:
    """The literals that can be reached in the delete relaxation."""
    reached, before = init, None
    while reached != before:
        before = reached
        for action in actions:
            if action.may_add & reached != action.may_add:
                reached |= action.added_in(reached)
    return reached


def narrow(actions: Sequence[GroundAction], init: int, goals: Sequence[int]) -> GroundTask:
    """The same plans, but for useless steps. With the goal out of reach, the task has no `goals`."""
    reached = reachable(actions, init)
    if first_met(goals, reached) is None:
        return GroundTask((NO_STEPS,) * len(actions), 0, (), 0)
    goals = [goal for goal in goals if goal & reached == goal]
    possible = [[enabled(factor, reached) for factor in action.factors] for action in actions]
    useful, relevant = _relevant([factors if all(factors) else [] for factors in possible], union(goals))
    operators = [operator for factors in useful for factor in factors for operator in factor]
    tested = union(effect.condition for operator in operators for effect in operator.effects)
    constant = init & ~union(operator.may_delete for operator in operators) & ~tested & ~opposite(tested)
    kept = relevant & ~constant
    narrowed = tuple(
        GroundAction(_merged([_within(factor, kept, owner) for factor in factors]), action.exact)
        if factors
        else NO_STEPS
        for owner, (action, factors) in enumerate(zip(actions, useful, strict=True))
    )
    return GroundTask(narrowed, init & kept, tuple(goal & kept for goal in goals), kept)


def _relevant(actions: Sequence[Sequence[Factor]], relevant: int) -> tuple[list[list[Factor]], int]:
    """Backward relevance analysis: the operators that help toward the literals, and all that they read."""
    useful: list[list[Factor]] = [[] for _ in actions]
    examined = [0] * len(actions)
    touched = [union(op.may_add | op.may_delete for factor in each for op in factor) for each in actions]
    before = None
    while relevant != before:
        before = relevant
        for place, factors in enumerate(actions):
            if touched[place] & relevant != examined[place]:
                examined[place] = touched[place] & relevant
                useful[place] = _helping(factors, relevant)
                relevant |= union(_reads(op, relevant) for factor in useful[place] for op in factor)
    return useful, relevant


def _helping(factors: Sequence[Factor], relevant: int) -> list[Factor]:
    helping = [
        [op for op in factor if (add := op.may_add & relevant) & op.precondition != add] for factor in factors
    ]
    count = sum(map(bool, helping))
    # Where one factor helps, the others may take any of their operators.
    return [own if own and count == 1 else all_ for own, all_ in zip(helping, factors, strict=True) if count]


def _reads(operator: Operator, relevant: int) -> int:
    if not operator.effects:
        return operator.precondition
    tested = union(each.condition for each in operator.effects if (each.add | each.delete) & relevant)
    return operator.precondition | tested | opposite(tested)


def _within(factor: Factor, kept: int, owner: int) -> Factor:
    return distinct(
        Operator(precondition & kept, add & kept, delete & kept, _effects(effects, kept), binding, owner)
        for precondition, add, delete, effects, binding, _ in factor
    )


def _effects(effects: tuple[Effect, ...], kept: int) -> tuple[Effect, ...]:
    return effects and tuple(
        Effect(condition, add & kept, delete & kept)
        for condition, add, delete in effects
        if (add | delete) & kept
    )


def _merged(factors: Sequence[Factor]) -> tuple[Factor, ...]:
    """One factor if the product is small. If not, at least those that act, or else the single operators."""
    acting = [factor for factor in factors if _acts(factor)]
    small = [group for group in (factors, acting) if math.prod(map(len, group)) <= MAX_PRODUCT]
    chosen = small[0] if small else sorted(acting, key=len)[-1:]
    together = [len(factor) == 1 or any(factor is each for each in chosen) for factor in factors]
    apart = [factor for factor, merging in zip(factors, together, strict=True) if not merging]
    merged = sorted(compress(factors, together), key=len)
    return (reduce(_product, merged), *apart) if merged else tuple(apart)


def _product(first: Factor, second: Factor) -> Factor:
    return distinct(joined(one, other) for one in first for other in second)


def _acts(factor: Factor) -> bool:
    return any(operator.add or operator.delete or operator.effects for operator in factor)
