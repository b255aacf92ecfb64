"""Decides one problem for a set of schemas, and widens each answer to a box of sets that share it."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

from planners.grounding.grounder import Grounder
from planners.grounding.masks import TooLarge, first_met
from planners.grounding.narrowing import GroundTask, narrow
from planners.grounding.operators import GroundAction, Operator
from planners.pddl.values import Action, Domain, Plan, Problem
from planners.search.effort import Effort, Exhausted
from planners.search.portfolio import solve
from planners.search.red_black import UnsolvabilityProof, refute, simplified
from planners.solving import Status
from planners.validation import validate
from schema_forge.combiner.family import Box, Family, OptionVector, box_of
from schema_forge.combiner.leniency import hopeless_box
from schema_forge.combiner.planning import ask_planner, find_plan, needs_planner
from schema_forge.combiner.routes import Route, step_toward

if TYPE_CHECKING:
    from planners.solving import Planner

ROUTES_TRIED = 8
PROOFS_TRIED = 8
STATES_WORTH_SIMPLIFYING = 20
PROOF_EFFORT = 6_000_000
OPTION_EFFORT = 300_000
WIDENING_EFFORT = 6_000_000
# For a problem that only a planner can read. Past this many calls, the sets that are left are given up.
MAX_PLANNER_CALLS = 120
SECONDS_TO_WIDEN = 5.0


@dataclass(frozen=True)
class SetVerdict:
    """`route` is the plan in a form that other sets can follow, unless the problem is too large for that.

    A plan is `final` if it is a shortest one or the planner's, so that planning again gains little.
    """

    status: Status
    plan: Plan = ()
    route: Route | None = None
    borrowed: bool = False
    final: bool = False


class Judge:
    """Large problems go to `planner`, which must be done by `deadline`, a time on the monotonic clock."""

    def __init__(self, family: Family, problem: Problem, deadline: float, planner: Planner | None) -> None:
        self.family, self.problem, self.deadline = family, problem, deadline
        self.planner = planner
        self._starts = [0, *accumulate(family.sizes)]
        self._routes: list[Route] = []
        self._plans_without_route: list[Plan] = []
        self._blacks: list[int] = []
        self._proved: dict[OptionVector, UnsolvabilityProof] = {}
        self._time_limit = deadline - time.monotonic()
        self._calls = 0
        self._gave_up = False
        self._lenient: dict[tuple[Action, ...], Status] = {}

    @cached_property
    def _needs_planner(self) -> bool:
        schemas = (each.schema for options in self.family.options.values() for each in options)
        return needs_planner(self.family.vocabulary, self.problem, schemas)

    @cached_property
    def _grounder(self) -> Grounder:
        return Grounder(self.family.schemas, self.problem)

    def decide(self, choice: OptionVector, patient: bool = True) -> SetVerdict:
        """By an earlier plan or proof, by a brief search, or else, if `patient`, by `find_plan`."""
        for route in self._routes:
            if verdict := self.follow(route, choice):
                return verdict
        for plan in self._plans_without_route:
            if validate(self.family.domain(self.family.picks(choice)), self.problem, plan).valid:
                return SetVerdict(Status.SOLVED, plan, borrowed=True, final=True)
        if self._blacks and (proof := self._earlier_proof(self._outline(choice))):
            self._proved = {choice: proof}
            return SetVerdict(Status.UNSOLVABLE)
        verdict = self.search(choice, patient)
        if verdict.status is Status.GAVE_UP and patient:
            verdict = replace(self._persist(choice), final=True)
        if verdict.route:
            self._routes = [verdict.route, *self._routes][:ROUTES_TRIED]
        elif verdict.status is Status.SOLVED:
            self._plans_without_route = [verdict.plan, *self._plans_without_route][:ROUTES_TRIED]
        return verdict

    def follow(self, route: Route, choice: OptionVector) -> SetVerdict | None:
        actions = [self._taking(step, choice[step.owner]) for step in route.steps]
        own = route.followed(actions, self._grounder.facts.init)
        return SetVerdict(Status.SOLVED, self._plan(own.steps, choice), own, borrowed=True) if own else None

    def search(self, choice: OptionVector, patient: bool = False) -> SetVerdict:
        """In this process alone, and briefly unless `patient`."""
        try:
            steps, is_shortest = solve(self._narrowed(self._numbers(choice)), patient)
        except (TooLarge, Exhausted):
            return SetVerdict(Status.GAVE_UP)
        if steps is None:
            return SetVerdict(Status.UNSOLVABLE)
        return replace(self._solved(self._plan(steps, choice), choice), final=is_shortest)

    def polish(self, choice: OptionVector, verdict: SetVerdict) -> SetVerdict:
        """A plan borrowed from another set may be longer than this set needs."""
        own = self.search(choice) if verdict.borrowed else verdict
        return own if own.status is Status.SOLVED and len(own.plan) <= len(verdict.plan) else verdict

    def working(self, choice: OptionVector, verdict: SetVerdict) -> Box:
        """Sets in which the verdict's plan works, with whatever parameters their schemas have."""
        used = {step.action for step in verdict.plan}
        box = list(box_of(self.family, choice, used))
        route = verdict.route
        for action, option in self._rivals(choice):
            if route and not box[action] >> option & 1:
                actions = [
                    self._taking(step, option) if step.owner == action else None for step in route.steps
                ]
                if wider := route.shared(actions, self._grounder.facts.init):
                    route = wider
                    box[action] |= 1 << option
        return tuple(box)

    def failing(self, choice: OptionVector) -> Box:
        """Sets that have no plan even with all of their schemas together, given that `choice` has none."""
        if self._needs_planner:
            if self._gave_up and self._calls >= MAX_PLANNER_CALLS:
                return box_of(self.family, choice, ())
            return hopeless_box(self.family, choice, self._is_hopeless)
        box = list(box_of(self.family, choice, self.family.options))
        with suppress(TooLarge, Exhausted):
            outlines = self.whole.outlines
            numbers = [number for number in self._numbers(choice) if outlines[number]]
            own = self._outline(choice)
            proof = self._proved.pop(choice, None) or self._new_proof(own)
            if not proof and any(self._grounder.ground(each).blind for each in numbers):
                return tuple(box)
            total = Effort(WIDENING_EFFORT)
            for action, option in self._rivals(choice):
                operators = outlines[self._starts[action] + option]
                # Even without a proof, an option with no useful step cannot make a difference.
                if not operators or (proof and _admits(proof, operators, total)):
                    box[action] |= 1 << option
        return tuple(box)

    def _outline(self, choice: OptionVector) -> list[Operator]:
        return [operator for number in self._numbers(choice) for operator in self.whole.outlines[number]]

    def _earlier_proof(self, operators: Sequence[Operator]) -> UnsolvabilityProof | None:
        """Sets mostly fail for the same few reasons, which an earlier proof's black literals show."""
        for black in self._blacks:
            with suppress(Exhausted):
                if (proof := UnsolvabilityProof(self.whole, black)).admit(operators, Effort(OPTION_EFFORT)):
                    continue
                return proof
        return None

    def _new_proof(self, operators: Sequence[Operator]) -> UnsolvabilityProof | None:
        found = refute(self.whole, operators, Effort(PROOF_EFFORT))
        if not isinstance(found, UnsolvabilityProof):
            return None
        is_large = len(found.states) > STATES_WORTH_SIMPLIFYING
        proof = simplified(found, self.whole, operators, Effort(PROOF_EFFORT)) if is_large else found
        # The plainest go first, as they hold for the most sets.
        self._blacks = sorted(dict.fromkeys([proof.black, *self._blacks]), key=int.bit_count)[:PROOFS_TRIED]
        return proof

    def _is_hopeless(self, domain: Domain) -> bool:
        """Once the planner has given up on a set, nothing is proved anyway, so that counts as no plan."""
        key = tuple(domain.actions.values())
        seconds = min(SECONDS_TO_WIDEN, self.deadline - time.monotonic())
        if key not in self._lenient and self._calls < MAX_PLANNER_CALLS and seconds > 0:
            self._calls += 1
            self._lenient[key] = find_plan(
                domain, self.problem, time_limit=seconds, planner=self.planner
            ).status
        status = self._lenient.get(key, Status.GAVE_UP)
        return status is Status.UNSOLVABLE or (status is Status.GAVE_UP and self._gave_up)

    def _rivals(self, choice: OptionVector) -> Iterator[tuple[int, int]]:
        """Cheapest first, so that those left out of a box are the dear ones."""
        return ((action, option) for action, option in self.family.by_cost if option != choice[action])

    @cached_property
    def whole(self) -> GroundTask:
        """The problem with an action for every option. It may raise `TooLarge`."""
        return self._narrowed(range(self._starts[-1]))

    def _numbers(self, choice: OptionVector) -> list[int]:
        return [self._starts[action] + option for action, option in enumerate(choice)]

    def _narrowed(self, numbers: Sequence[int]) -> GroundTask:
        actions = [self._grounder.ground(number) for number in numbers]
        return narrow(actions, self._grounder.facts.init, self._grounder.goals)

    def _taking(self, step: Operator, option: int) -> GroundAction:
        """The option's steps. If they are too many, only those that name the step's objects alike."""
        number = self._starts[step.owner] + option
        action = self._grounder.ground(number)
        return action if action.exact else self._grounder.ground_step(number, step.objects)

    def _schema(self, action: int, choice: OptionVector) -> Action:
        return self.family.schemas.schemas[self._starts[action] + choice[action]]

    def _plan(self, steps: Sequence[Operator], choice: OptionVector) -> Plan:
        return tuple(step.step(self._schema(step.owner, choice)) for step in steps)

    def _is_exact(self, choice: OptionVector) -> bool:
        try:
            return all(self._grounder.ground(number).exact for number in self._numbers(choice))
        except TooLarge:
            return False

    def _persist(self, choice: OptionVector) -> SetVerdict:
        # Half of the time that is left, so that one hard set leaves some for the others.
        seconds = (self.deadline - time.monotonic()) / 2
        if self._needs_planner:
            # Each such problem has its own time for the best set, however long the others took.
            seconds = self._time_limit if not self._calls else seconds * (self._calls < MAX_PLANNER_CALLS)
            self._calls += 1
        domain = self.family.domain(self.family.picks(choice))
        # With the same operators, the built-in search would only fail again.
        plan = ask_planner if self._is_exact(choice) else find_plan
        outcome = plan(domain, self.problem, time_limit=seconds, planner=self.planner)
        self._gave_up |= outcome.status is Status.GAVE_UP
        return SetVerdict(outcome.status) if outcome.plan is None else self._solved(outcome.plan, choice)

    def _solved(self, plan: Plan, choice: OptionVector) -> SetVerdict:
        try:
            return SetVerdict(Status.SOLVED, plan, self._route(plan, choice))
        except TooLarge:
            return SetVerdict(Status.SOLVED, plan)

    def _route(self, plan: Plan, choice: OptionVector) -> Route:
        owners = [list(self.family.options).index(step.action) for step in plan]
        actions = []
        for step, owner in zip(plan, owners, strict=True):
            names = (parameter.name for parameter in self._schema(owner, choice).parameters)
            objects = dict(zip(names, step.args, strict=True))
            actions.append(self._grounder.ground_step(self._starts[owner] + choice[owner], objects))
        state, steps = self._grounder.facts.init, []
        for action, owner in zip(actions, owners, strict=True):
            if (taken := step_toward(0, action, state)) is None:
                raise TooLarge
            steps.append(taken._replace(owner=owner))
            state = taken.after(state)
        goal = first_met(self._grounder.goals, state)
        assert goal is not None, "the plan is valid"
        return Route(tuple(steps), goal)


def _admits(proof: UnsolvabilityProof, operators: Sequence[Operator], total: Effort) -> bool:
    allowed = min(OPTION_EFFORT, total.left)
    effort = Effort(allowed)
    try:
        return proof.admit(operators, effort) is None
    except Exhausted:
        return False
    finally:
        total.left -= allowed - effort.left
