"""The state in which each step of a schedule starts."""

from collections.abc import Sequence

from planners.pddl.formulas import conjoin, conjuncts
from planners.pddl.values import Formula, Number, Plan, State, Time, Timed
from planners.semantics import Binding, World


def start_states(world: World, plan: Plan, bindings: Sequence[Binding]) -> list[State]:
    """By the domain's effects, whether or not its conditions hold. What ends at a time comes first."""
    events: list[tuple[Number, int, Formula, Binding]] = [
        (each.time, -1, each.effect, {}) for each in world.problem.timed_literals
    ]
    for index, (step, binding) in enumerate(zip(plan, bindings, strict=True)):
        start, effects = step.start or 0, list(conjuncts(world.domain.actions[step.action].effect))
        late = [each for each in effects if isinstance(each, Timed) and each.time is Time.END]
        events.append((start, index, conjoin(each for each in effects if each not in late), binding))
        events.append((start + (step.duration or 0), -1, conjoin(late), binding))
    state, before = world.problem.init, {}
    for _, index, effect, binding in sorted(events, key=lambda event: event[:2]):
        before[index] = state
        state = world.change(effect, state, binding).after(state)
    return [before[index] for index in range(len(plan))]
