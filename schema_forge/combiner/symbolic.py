"""Runs a problem in all the sets of a family at once.

A symbolic state gives each literal the sets in which it holds. The task has an action for
each option of the family, in the order of `Parts.each`.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, pairwise

from planners.grounding.masks import bits, first_met, union
from planners.grounding.narrowing import GroundTask
from planners.grounding.operators import NO_STEPS, GroundAction, Operator
from planners.search.effort import Effort, Exhausted
from planners.search.forward import greedy
from schema_forge.combiner.family import OptionVector
from schema_forge.combiner.parts import Parts, Sets
from schema_forge.combiner.routes import Route, step_toward

EFFORT_TO_CONTINUE = 30_000
# How many of an option's operators are tried in place of a step.
STAND_INS = 8

SymbolicState = dict[int, Sets]


def reaching(task: GroundTask, parts: Parts, deadline: float) -> Sets:
    """The sets that reach the goal if nothing is ever deleted. At the deadline, it raises `Exhausted`."""
    rules: dict[int, SymbolicState] = {}
    for outline, takers in zip(task.outlines, parts.each, strict=True):
        for operator in outline:
            for condition, add, _ in ((0, operator.add, 0), *operator.effects):
                adds = rules.setdefault((operator.precondition | condition) & ~task.init, {})
                for literal in bits(add & ~task.init):
                    adds[literal] = adds.get(literal, parts.none) | takers
    state = dict.fromkeys(bits(task.init), parts.any)
    reached, changed = task.init, None
    while changed != 0:
        earlier, changed = changed, 0
        for precondition, adds in rules.items():
            if precondition & reached != precondition or (earlier and not precondition & (earlier | changed)):
                continue
            if time.monotonic() > deadline:
                raise Exhausted
            ready = _holding(precondition, state, parts.any, parts)
            for literal, takers in adds.items():
                before = state.get(literal, parts.none)
                if (after := before | ready & takers) != before:
                    state[literal], changed, reached = after, changed | literal, reached | literal
    return _at_goal(task, state, parts)


def surely_working(task: GroundTask, parts: Parts, deadline: float) -> Sets:
    """The sets that reach the goal with those of their actions that delete nothing."""

    def is_harmless(action: GroundAction) -> bool:
        return action.exact and not any(each.may_delete for factor in action.factors for each in factor)

    actions = tuple(action if is_harmless(action) else NO_STEPS for action in task.actions)
    return reaching(replace(task, actions=actions), parts, deadline)


class SharedPlan:
    """One plan for many sets. Each takes a step with its own option, or skips it if it cannot.

    It is extended for one set at a time. What that set has to fetch is then fetched in all the others too,
    so alternatives add up where separate plans would multiply them.
    """

    def __init__(self, task: GroundTask, sizes: Sequence[int], parts: Parts) -> None:
        actions = tuple(action if action.exact else NO_STEPS for action in task.actions)
        self._task, self._parts = replace(task, actions=actions), parts
        self._options = [range(*bounds) for bounds in pairwise([0, *accumulate(sizes)])]
        self._action_of = [action for action, size in enumerate(sizes) for _ in range(size)]
        self._state: SymbolicState = {}

    def start(self, choice: OptionVector, route: Route) -> Sets:
        """Begins anew with a set's own route. Returns the sets that it takes to the goal."""
        task, actions = self._task, self._actions_of(choice)
        steps = (step._replace(precondition=step.precondition & task.literals) for step in route.steps)
        narrowed = Route(tuple(steps), route.goal & task.literals)
        if (own := narrowed.followed([actions[step.owner] for step in route.steps], task.init)) is None:
            return self._parts.none
        self._state = dict.fromkeys(bits(task.init), self._parts.any)
        return self._follow(own, choice, task.init)

    def extend(self, choice: OptionVector, alone: Sets) -> Sets:
        """Leads on to the goal in the set `alone`, if a short search can. Returns the sets at the goal."""
        none = self._parts.none
        held = union(literal for literal, sets in self._state.items() if sets & alone != none)
        route = self._route(choice, held) if self._state else None
        return self._follow(route, choice, held) if route else none

    def _actions_of(self, choice: OptionVector) -> tuple[GroundAction, ...]:
        return tuple(self._task.actions[own[pick]] for own, pick in zip(self._options, choice, strict=True))

    def _route(self, choice: OptionVector, held: int) -> Route | None:
        with suppress(Exhausted):
            own = replace(self._task, actions=self._actions_of(choice), init=held)
            if (plan := greedy(own, Effort(EFFORT_TO_CONTINUE))) is not None:
                steps = []
                for operator in plan:
                    steps.append(operator.settled(held)._replace(owner=self._action_of[operator.owner]))
                    held = steps[-1].after(held)
                if (goal := first_met(own.goals, held)) is not None:
                    return Route(tuple(steps), goal)
        return None

    def _follow(self, route: Route, choice: OptionVector, held: int) -> Sets:
        """`held` is the state of the chosen set."""
        for step, milestone in zip(route.steps, route.milestones, strict=True):
            self._take(step, self._options[step.owner][choice[step.owner]], milestone, held)
            held = step.after(held)
        return _at_goal(self._task, self._state, self._parts)

    def _take(self, step: Operator, chosen: int, milestone: int, held: int) -> None:
        state, parts, none = self._state, self._parts, self._parts.none
        lacking = ~_holding(step.add & milestone, state, parts.any, parts)
        possible = union(state)
        taken: list[tuple[Operator, Sets]] = []
        for option in self._options[step.owner]:
            waiting = lacking & parts.each[option]
            for operator in [step] * (option == chosen) + self._stand_ins(
                step, option, milestone, held, possible
            ):
                if waiting == none:
                    break
                if (able := _holding(operator.precondition, state, waiting, parts)) != none:
                    taken.append((operator, able))
                    waiting &= ~able
        for operator, able in taken:
            for literal in bits(operator.delete & possible):
                state[literal] &= ~able
            for literal in bits(operator.add):
                state[literal] = state.get(literal, none) | able

    def _stand_ins(
        self, step: Operator, option: int, milestone: int, held: int, possible: int
    ) -> list[Operator]:
        """The option's operators that bring some of what the step is for, the most helpful first."""
        action, wanted = self._task.actions[option], step.add & milestone
        if len(action.factors) != 1:
            return list(filter(None, [step_toward(milestone, action, held)]))
        settled = (each.settled(held) for each in action.factors[0] if each.effects or each.add & wanted)
        helpful = [each for each in settled if each.add & wanted and not each.precondition & ~possible]
        helpful.sort(
            key=lambda each: (each.delete & milestone).bit_count() - (each.add & milestone).bit_count()
        )
        return helpful[:STAND_INS]


def _holding(literals: int, state: SymbolicState, among: Sets, parts: Parts) -> Sets:
    for literal in bits(literals):
        among &= state.get(literal, parts.none)
    return among


def _at_goal(task: GroundTask, state: SymbolicState, parts: Parts) -> Sets:
    sets = parts.none
    for goal in task.goals:
        sets |= _holding(goal, state, parts.any, parts)
    return sets
