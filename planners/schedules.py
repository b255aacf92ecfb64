"""Running a temporal plan, by the semantics of PDDL 2.1 and 2.2.

Each step has a start and, if durative, an end. Those at one time, with the timed literals, are a happening:
all their conditions are tested in the state before it, and none may interfere with another. An `over all`
condition holds strictly between start and end. The goal is tested after the last happening.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from planners.changes import Change, RunningState
from planners.interference import Footprint, instances
from planners.pddl.expressions import Undefined
from planners.pddl.formulas import conjuncts, substitute
from planners.pddl.mistakes import quoted
from planners.pddl.times import part_at
from planners.pddl.values import (
    DURATION,
    TOTAL_COST,
    And,
    Comparison,
    Forall,
    Formula,
    Number,
    NumericEffect,
    Plan,
    Step,
    Time,
    Timed,
    When,
)
from planners.pddl.writer import write_time
from planners.semantics import TOLERANCE, Binding, World, compare
from planners.verdicts import Failure, Verdict, binding_of, final_verdict, misfit, needs, refusal

# Planners print durations to three decimals.
DURATION_TOLERANCE = 1e-3 + TOLERANCE


@dataclass
class _Activity:
    """A ground step. `effects` holds each timed effect with its conditions, while they may still be met."""

    index: int
    step: Step
    condition: Formula
    bounds: Formula
    effects: list[tuple[And, Timed]]


@dataclass(frozen=True)
class _Event:
    """The start or the end of the step at `index`; with no index, the timed literal `effect`."""

    time: Number
    index: int | None
    point: Time = Time.START
    effect: Formula | None = None


class _Stop(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def run_schedule(plan: Plan, world: World) -> Verdict:
    run, failure = _Run(plan, world), None
    try:
        for happening in _happenings(plan, world):
            run.perform(happening)
    except _Stop as stop:
        failure = stop.failure
    return final_verdict(plan, run.changes, run.state, run.makespan, failure, world)


def _happenings(plan: Plan, world: World) -> list[list[_Event]]:
    events = [_Event(literal.time, None, effect=literal.effect) for literal in world.problem.timed_literals]
    for index, step in enumerate(plan):
        start = index if step.start is None else step.start
        events.append(_Event(start, index))
        action = world.domain.actions.get(step.action)
        if action and action.duration is not None:
            events.append(_Event(start + max(step.duration or 0, 0), index, Time.END))
    happenings: list[list[_Event]] = []
    for event in sorted(events, key=lambda event: event.time):
        if not happenings or event.time - happenings[-1][0].time > TOLERANCE:
            happenings.append([])
        happenings[-1].append(event)
    return happenings


class _Run:
    def __init__(self, plan: Plan, world: World) -> None:
        self.plan, self.world = plan, world
        self.state = RunningState(world.problem.init.facts, world.problem.init.values)
        self.changes = [Change()]
        self.makespan: Number = 0
        self._running: dict[int, _Activity] = {}
        self._started = 0

    def perform(self, happening: Sequence[_Event]) -> None:
        # A step of no duration starts and ends in one happening, and the sort keeps its start first.
        prepared = [self._prepare(event) for event in happening]
        if len(happening) > 1:
            self._check_interference(
                happening, [Footprint.of(*each, self.state, self.world) for each in prepared]
            )
        for event in happening:
            if event.index is not None:
                self.makespan = event.time
                if event.point is Time.START:
                    self._started += 1
                    self.changes += [Change()] * (self._started - len(self.changes))
        for _, _, change in prepared:
            self.state.apply(change)
            self.changes[-1] = self.changes[-1].then(change)
        for activity in self._running.values():
            self._check(activity, Time.THROUGHOUT, happening[0].time)

    def _prepare(self, event: _Event) -> tuple[Formula, Formula, Change]:
        """The event's condition, which holds; its effect; and what that changes."""
        if event.index is None:
            assert event.effect is not None
            return And(), event.effect, self.world.change(event.effect, self.state, {})
        activity = self._start(event.index) if event.point is Time.START else self._running.pop(event.index)
        condition = self._check(activity, event.point, event.time)
        effect = And(
            tuple(
                When(part_at(event.point, tests), each.body)
                for tests, each in activity.effects
                if each.time is event.point
            )
        )
        change = self.world.change(effect, self.state, {})
        if change.undefined:
            raise self._stop(activity, event.point, event.time, change.undefined)
        return condition, effect, change

    def _start(self, index: int) -> _Activity:
        step = self.plan[index]
        if cause := misfit(step, self.world.domain, self.world.problem):
            raise _Stop(refusal(index, step, cause))
        action = self.world.domain.actions[step.action]
        binding = binding_of(action, step)
        condition = substitute(action.precondition, binding)
        cost = () if action.cost is None else (NumericEffect("increase", TOTAL_COST, action.cost),)
        if action.duration is None:
            effect = Timed(Time.START, substitute(And((action.effect, *cost)), binding))
            return _Activity(index, step, Timed(Time.START, condition), And(), [(And(), effect)])
        if step.start is None or step.duration is None or min(step.start, step.duration) < 0:
            raise _Stop(refusal(index, step, f"it needs a start and a duration, as in 0.000: {step} [5.000]"))
        bounds = conjuncts(substitute(action.duration, binding))
        timed = And(tuple(each if isinstance(each, Timed) else Timed(Time.START, each) for each in bounds))
        whole = And((action.effect, *(Timed(Time.END, each) for each in cost)))
        effects = list(_timed_effects(whole, (), binding, self.world))
        self._running[index] = _Activity(index, step, condition, timed, effects)
        return self._running[index]

    def _check(self, activity: _Activity, point: Time, time: Number) -> Formula:
        """Tests the conditions for this point of the step, and returns them."""
        self.state.values[DURATION] = activity.step.duration or 0
        bounds, condition = part_at(point, activity.bounds), part_at(point, activity.condition)
        broken = (bound for bound in bounds.parts if not self._allows(bound))
        if missing := tuple(self.world.unmet(condition, self.state, {})) or tuple(broken):
            raise self._stop(activity, point, time, needs(missing, self.state, self.world), missing)
        activity.effects = [
            (tests, effect)
            for tests, effect in activity.effects
            if effect.time is point or self.world.holds(part_at(point, tests), self.state, {})
        ]
        return And((bounds, condition))

    def _allows(self, bound: Formula) -> bool:
        assert isinstance(bound, Comparison), "the reader takes no other duration"
        try:
            left, right = (self.world.value(side, self.state, {}) for side in (bound.left, bound.right))
        except Undefined:
            return False
        return compare(bound.operator, left, right, DURATION_TOLERANCE)

    def _check_interference(self, happening: Sequence[_Event], footprints: Sequence[Footprint]) -> None:
        for (first, own), (second, other) in combinations(zip(happening, footprints, strict=True), 2):
            if second.index is None:
                first, second = second, first
            if second.index is not None and second.index != first.index and (clash := own.clash(other)):
                rival = "a timed literal"
                if first.index is not None:
                    point = "start" if first.point is Time.START else "end"
                    rival = f"the {point} of step {first.index + 1}, {quoted(str(self.plan[first.index]))},"
                cause = f"{rival} happens at the same time, and they interfere over {clash}"
                raise _Stop(
                    refusal(
                        second.index, self.plan[second.index], cause, verb=_verb(second.point, second.time)
                    )
                )

    def _stop(
        self, activity: _Activity, point: Time, time: Number, cause: str, missing: tuple[Formula, ...] = ()
    ) -> _Stop:
        return _Stop(refusal(activity.index, activity.step, cause, missing, _verb(point, time)))


def _verb(point: Time, time: Number) -> str:
    verbs = {Time.START: "start", Time.THROUGHOUT: "go on", Time.END: "end"}
    return f"{verbs[point]} at {write_time(time)}"


def _timed_effects(
    effect: Formula, tests: tuple[Formula, ...], binding: Binding, world: World
) -> Iterator[tuple[And, Timed]]:
    for part in conjuncts(effect):
        match part:
            case Timed(time, body):
                yield And(tests), Timed(time, substitute(body, binding))
            case When(condition, body):
                yield from _timed_effects(body, (*tests, substitute(condition, binding)), binding, world)
            case Forall(_, body):
                for inner in instances(part, binding, world):
                    yield from _timed_effects(body, tests, inner, world)
