"""Whether a plan works in a reference domain whose actions list their parameters differently.

Each action gets one matching for the whole plan, from the positions of the shorter parameter list to distinct
positions of the longer. The search walks along the plan, and chooses an action's matching at its first step.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from planners.partial_steps import PartialAction
from planners.pddl.formulas import conjuncts, free_variables, substitute
from planners.pddl.requirements import is_temporal
from planners.pddl.values import Action, And, Domain, Formula, Plan, Problem, State, Step
from planners.pddl.writer import write_formula
from planners.semantics import World
from schema_forge.measures.f1 import parameter_partners
from schema_forge.measures.schedules import schedule_failure

# What one position holds in each of an action's steps. None is a parameter that the steps leave out.
Column = tuple[str, ...] | None
Matching = tuple[Column, ...]
ReplayNode = tuple[int, State, frozenset[tuple[str, Matching]]]


def valid_in_reference(plan: Plan, domain: Domain, reference: Domain, problem: Problem) -> bool:
    """Whether `plan`, made in `domain`, reaches the goal in `reference` under some matching of parameters."""
    return failure_in_reference(plan, domain, reference, problem) is None


def failure_in_reference(plan: Plan, domain: Domain, reference: Domain, problem: Problem) -> str | None:
    """Why the plan fails, under the matching that takes it furthest. None if it works."""
    if is_temporal(reference, problem):
        return schedule_failure(plan, domain, reference, problem)
    replay = _Replay(plan, domain, World(reference, problem))
    furthest = replay.furthest()
    if furthest is None:
        return None
    done, state, _ = furthest
    if done < len(plan):
        return f"step {done + 1}, {plan[done]}, cannot be taken: {replay.obstacle(furthest)}"
    missed = [part for part in conjuncts(problem.goal) if not replay.world.holds(part, state, {})]
    return f"the goal is not reached: {_needs(missed)}"


def stop_in_reference(
    plan: Plan, domain: Domain, reference: Domain, problem: Problem
) -> tuple[int, State] | None:
    """How many steps of a plan that fails can be taken, and the state after them. None if it works."""
    furthest = _Replay(plan, domain, World(reference, problem)).furthest()
    return None if furthest is None else furthest[:2]


def _needs(conditions: Iterable[Formula]) -> str:
    return f"it needs {' and '.join(map(write_formula, conditions))}"


class _Replay:
    def __init__(self, plan: Plan, domain: Domain, world: World) -> None:
        steps: dict[str, list[Step]] = {}
        self.world, self.turns = world, []
        for step in plan:
            self.turns.append((step.action, len(steps.setdefault(step.action, []))))
            steps[step.action].append(step)
        self.counts = {name: len(uses) for name, uses in steps.items()}
        self.actions = {
            name: _ReferenceAction(domain.actions[name], uses, world)
            for name, uses in steps.items()
            if name in world.domain.actions
        }

    def furthest(self) -> ReplayNode | None:
        """Where depth-first search gets furthest along the plan. None if it reaches the goal."""
        furthest: ReplayNode = (0, self.world.problem.init, frozenset())
        seen: set[ReplayNode] = set()
        stack = [iter([furthest])]
        while stack:
            node = next(stack[-1], None)
            if node is None:
                stack.pop()
            elif node not in seen:
                seen.add(node)
                done, state, _ = node
                if done > furthest[0]:
                    furthest = node
                if done < len(self.turns):
                    stack.append(self.successors(node))
                elif self.world.holds(self.world.problem.goal, state, {}):
                    return None
        return furthest

    def successors(self, node: ReplayNode) -> Iterator[ReplayNode]:
        done, state, chosen = node
        name, turn = self.turns[done]
        if name not in self.actions:
            return
        action, others = self.actions[name], dict(chosen)
        for matching in [others.pop(name)] if turn else action.matchings(state):
            after = action.outcome(matching, turn, state)
            if after is not None:
                # A matching is forgotten after its last step, so that branches can meet again.
                kept = {name: matching} if turn + 1 < self.counts[name] else {}
                yield done + 1, after, frozenset((others | kept).items())

    def obstacle(self, node: ReplayNode) -> str:
        done, state, chosen = node
        name, turn = self.turns[done]
        if name not in self.actions:
            return "there is no such action"
        action = self.actions[name]
        return action.obstacle(dict(chosen).get(name, action.likely), turn, state)


class _ReferenceAction(PartialAction):
    """One action of the reference, and the steps of the plan that bear its name."""

    def __init__(self, own: Action, steps: Sequence[Step], world: World) -> None:
        super().__init__(world.domain.actions[own.name], world)
        self.names = list(self.objects)
        mentioned = free_variables(And((self.action.precondition, self.action.effect)))
        # Any one object will do for a parameter that the action never mentions.
        self.unused = {name: fit[0] for name, fit in self.objects.items() if fit and name not in mentioned}
        self.twins = _earlier_twins(self.action)
        columns = list(zip(*(step.args for step in steps), strict=True))
        self.pool = Counter[Column]([*columns, *[None] * (len(self.names) - len(columns))])
        self.rank = {column: rank for rank, column in enumerate(self.pool)}
        column_of = {each.name: column for each, column in zip(own.parameters, columns, strict=True)}
        partners = parameter_partners(self.action, own, world.domain)
        self.likely = tuple(column_of[partners[name]] if name in partners else None for name in self.names)
        self.choices = list(map(self._fitting_columns, self.names, self.likely))

    def _fitting_columns(self, name: str, likely: Column) -> list[Column]:
        fitting = set(self.objects[name])
        columns = [column for column in self.pool if fitting.issuperset(column or ())]
        return sorted(columns, key=lambda column: column != likely)

    def matchings(self, state: State, start: Matching = ()) -> Iterator[Matching]:
        """The matchings that fit the types of every step and that the first step does not rule out."""
        position = len(start)
        if position == len(self.names):
            yield start
            return
        twin = self.twins.get(position)
        for column in self.choices[position]:
            spent = start.count(column) == self.pool[column]
            if spent or (twin is not None and self.rank[column] < self.rank[start[twin]]):
                continue
            longer = (*start, column)
            if self.allows(self._binding(longer, 0), self.names[position], state):
                yield from self.matchings(state, longer)

    def outcome(self, matching: Matching, turn: int, state: State) -> State | None:
        """The state after the step, if it applies and what it leaves out makes no difference."""
        given = self._binding(matching, turn)
        if self.unmet(given, state):
            return None
        bindings = self.completions(self.unused | given, state)
        changes = (self.world.change(self.action.effect, state, binding) for binding in bindings)
        reached = (change.after(state) for change in changes if not change.undefined)
        first = next(reached, None)
        return first if all(other == first for other in reached) else None

    def obstacle(self, matching: Matching, turn: int, state: State) -> str:
        for parameter, column in zip(self.action.parameters, matching, strict=True):
            if misfits := [value for value in column or () if value not in self.objects[parameter.name]]:
                return f"{parameter.name} has the type {parameter.type}, but the plan gives it {misfits[0]}"
        given = self._binding(matching, turn)
        if unmet := self.unmet(given, state):
            return _needs(unmet)
        if len(given) == len(self.names):
            return self.world.change(self.action.effect, state, given).undefined or ""
        left_out = ", ".join(name for name in self.names if name not in given)
        if any(True for _ in self.completions(self.unused | given, state)):
            return f"it does not say which {left_out} it means, and the choice matters"
        open_conditions = [part for part, needed in self.conditions if not needed <= given.keys()]
        wanted = [substitute(part, given) for part in open_conditions]
        return f"no choice of {left_out} fits" + (f": {_needs(wanted)}" if wanted else "")

    def _binding(self, matching: Matching, turn: int) -> dict[str, str]:
        return {name: column[turn] for name, column in zip(self.names, matching, strict=False) if column}


def _earlier_twins(action: Action) -> dict[int, int]:
    """For each position, the last one before it that it could swap with and leave the action the same."""

    def parts(swap: Mapping[str, str]) -> list[set[Formula]]:
        return [set(conjuncts(substitute(half, swap))) for half in (action.precondition, action.effect)]

    original = parts({})
    return {
        position: earlier
        for position, one in enumerate(action.parameters)
        for earlier, other in enumerate(action.parameters[:position])
        if one.type == other.type and parts({one.name: other.name, other.name: one.name}) == original
    }
