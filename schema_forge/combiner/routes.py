"""One plan as a certificate for many sets: other schemas follow it with their own parameters."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

from planners.grounding.operators import GroundAction, Operator, enabled, joined


@dataclass(frozen=True)
class Route:
    """Steps without conditional effects that lead to `goal`. A step's `owner` is its action."""

    steps: tuple[Operator, ...]
    goal: int

    @cached_property
    def milestones(self) -> list[int]:
        """After each step, the literals that the rest of the route relies on."""
        found, wanted = [], self.goal
        for step in reversed(self.steps):
            found.append(wanted)
            wanted = wanted ^ wanted & step.add | step.precondition
        return found[::-1]

    def followed(self, actions: Sequence[GroundAction], state: int) -> "Route | None":
        """The route with each step taken by the action given for it, if they all reach their milestones."""
        steps = []
        for step, action, milestone in zip(self.steps, actions, self.milestones, strict=True):
            if (own := step_toward(milestone, action, state)) is None:
                return None
            steps.append(own._replace(owner=step.owner))
            state = own.after(state)
        return Route(tuple(steps), self.goal)

    def shared(self, actions: Sequence[GroundAction | None], state: int) -> "Route | None":
        """A route that does only what is sure whether a step is its own or that of the action given."""
        steps = []
        for step, action, milestone in zip(self.steps, actions, self.milestones, strict=True):
            if action is not None:
                if (own := step_toward(milestone, action, state)) is None:
                    return None
                add, delete = step.add & own.add, step.delete | own.delete
                step = Operator(
                    step.precondition | own.precondition, add, delete, (), step.binding, step.owner
                )
            steps.append(step)
            state = state ^ state & step.delete | step.add
            if milestone & state != milestone:
                return None
        return self if tuple(steps) == self.steps else Route(tuple(steps), self.goal)


def step_toward(milestone: int, action: GroundAction, state: int) -> Operator | None:
    """A step of the action after which the milestone holds. Each factor is chosen by itself."""
    if not action.exact:
        return None
    parts = []
    for factor in action.factors:
        ready = enabled(factor, state)
        if not ready:
            return None
        parts.append(max(ready, key=lambda operator: (operator.after(state) & milestone).bit_count()))
    step = reduce(joined, parts).settled(state)
    return step if step.after(state) & milestone == milestone else None
