"""Completing and replaying steps that give objects to only some of their action's parameters."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import islice

from planners.pddl.formulas import conjuncts, free_variables, substitute
from planners.pddl.values import Action, Atom, Domain, Formula, Plan, Problem, State, Step
from planners.semantics import Binding, World
from planners.validation import step_failure, validate

# Past this many ways to fill in the open parameters, partial steps count as not running.
MAX_STATES = 2000


class PartialAction:
    """An action in one problem, under bindings that may leave parameters open."""

    def __init__(self, action: Action, world: World) -> None:
        self.action, self.world = action, world
        self.objects = {each.name: world.objects_of(each.type) for each in action.parameters}
        self.conditions = [(part, free_variables(part)) for part in conjuncts(action.precondition)]

    def unmet(self, binding: Binding, state: Set[Atom]) -> list[Formula]:
        """The false conditions among those that the binding makes ground."""
        ground = (part for part, variables in self.conditions if variables <= binding.keys())
        return [substitute(part, binding) for part in ground if not self.world.holds(part, state, binding)]

    def allows(self, binding: Binding, newest: str, state: Set[Atom]) -> bool:
        """Whether the conditions hold that binding the newest parameter has made ground."""
        return all(
            self.world.holds(part, state, binding)
            for part, variables in self.conditions
            if newest in variables and variables <= binding.keys()
        )

    def completions(self, binding: Binding, state: Set[Atom], limit: int | None = None) -> Iterator[Binding]:
        """The full bindings that meet the conditions on the open parameters; `limit` holds after each one."""

        def extended(bindings: Iterable[Binding], name: str) -> Iterator[Binding]:
            longer = ({**each, name: value} for each in bindings for value in self.objects[name])
            return islice((each for each in longer if self.allows(each, name, state)), limit)

        found = iter([binding])
        for name in self.objects:
            if name not in binding:
                found = extended(found, name)
        return found

    def after(self, binding: Binding, state: State) -> State:
        return self.world.change(self.action.effect, state, binding).after(state)


def complete_plan(steps: Sequence[tuple[Action, Binding]], domain: Domain, problem: Problem) -> Plan | None:
    """A valid plan that agrees with the partial steps, by depth-first search."""
    if all(each.name in binding for action, binding in steps for each in action.parameters):
        plan = tuple(_step(*each) for each in steps)
        return plan if validate(domain, problem, plan).valid else None
    world = World(domain, problem)
    waiting: list[tuple[Plan, State]] = [((), problem.init)]
    seen: set[tuple[int, State]] = set()
    while waiting and len(seen) < MAX_STATES:
        plan, state = waiting.pop()
        if len(plan) == len(steps):
            if world.holds(problem.goal, state, {}):
                return plan
            continue
        action, given = steps[len(plan)]
        partial = PartialAction(action, world)
        if partial.unmet(given, state):
            continue
        for binding in reversed(list(partial.completions(given, state, MAX_STATES))):
            step, after = _step(action, binding), partial.after(binding, state)
            if (len(plan), after) not in seen and not step_failure(len(plan), step, state, world):
                seen.add((len(plan), after))
                waiting.append(((*plan, step), after))
    return None


def _step(action: Action, binding: Binding) -> Step:
    return Step(action.name, tuple(binding[parameter.name] for parameter in action.parameters))
