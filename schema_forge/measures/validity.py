"""Whether a plan works in a reference domain whose actions list their parameters differently.

Each action gets one matching for the whole plan, from the positions of the shorter parameter list to distinct
positions of the longer. The search walks along the plan, and chooses an action's matching at its first step.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from planners.pddl.formulas import conjuncts, free_variables, substitute
from planners.pddl.types import objects_of
from planners.pddl.values import Action, And, Domain, Formula, Plan, Problem, State, Step
from planners.pddl.writer import write_formula
from planners.validation import apply, holds
from schema_forge.measures.f1 import parameter_partners

# What one position holds in each of an action's steps. None is a parameter that the steps leave out.
Column = tuple[str, ...] | None
Matching = tuple[Column, ...]
ReplayNode = tuple[int, State, frozenset[tuple[str, Matching]]]


def valid_in_reference(plan: Plan, domain: Domain, reference: Domain, problem: Problem) -> bool:
    """Whether `plan`, made in `domain`, reaches the goal in `reference` under some matching of parameters."""
    return failure_in_reference(plan, domain, reference, problem) is None


def failure_in_reference(plan: Plan, domain: Domain, reference: Domain, problem: Problem) -> str | None:
    """Why the plan fails, under the matching that takes it furthest. None if it works."""
    replay = _Replay(plan, domain, reference, problem)
    furthest = _furthest(replay, plan, reference, problem)
    if furthest is None:
        return None
    done, state, _ = furthest
    if done < len(plan):
        return f"step {done + 1}, {plan[done]}, cannot be taken: {replay.obstacle(furthest)}"
    missed = [part for part in conjuncts(problem.goal) if not holds(part, state, reference, problem)]
    return f"the goal is not reached: {_needs(missed)}"


def stop_in_reference(
    plan: Plan, domain: Domain, reference: Domain, problem: Problem
) -> tuple[int, State] | None:
    """How many steps of a plan that fails can be taken, and the state after them. None if it works."""
    furthest = _furthest(_Replay(plan, domain, reference, problem), plan, reference, problem)
    return None if furthest is None else furthest[:2]


def _furthest(replay: "_Replay", plan: Plan, reference: Domain, problem: Problem) -> ReplayNode | None:
    furthest: ReplayNode = (0, problem.init, frozenset())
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
            if done < len(plan):
                stack.append(replay.successors(node))
            elif holds(problem.goal, state, reference, problem):
                return None
    return furthest


def _needs(conditions: Iterable[Formula]) -> str:
    return f"it needs {' and '.join(map(write_formula, conditions))}"


class _Replay:
    def __init__(self, plan: Plan, domain: Domain, reference: Domain, problem: Problem) -> None:
        steps: dict[str, list[Step]] = {}
        self.turns = []
        for step in plan:
            self.turns.append((step.action, len(steps.setdefault(step.action, []))))
            steps[step.action].append(step)
        self.counts = {name: len(uses) for name, uses in steps.items()}
        self.actions = {
            name: _ReferenceAction(domain.actions[name], uses, reference, problem)
            for name, uses in steps.items()
            if name in reference.actions
        }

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


class _ReferenceAction:
    """One action of the reference, and the steps of the plan that bear its name."""

    def __init__(self, own: Action, steps: Sequence[Step], reference: Domain, problem: Problem) -> None:
        self.action, self.reference, self.problem = reference.actions[own.name], reference, problem
        self.names = [parameter.name for parameter in self.action.parameters]
        self.objects = {
            each.name: objects_of(reference, problem, each.type) for each in self.action.parameters
        }
        self.conditions = [(part, free_variables(part)) for part in conjuncts(self.action.precondition)]
        self.mentioned = free_variables(And((self.action.precondition, self.action.effect)))
        self.twins = _earlier_twins(self.action)
        columns = list(zip(*(step.args for step in steps), strict=True))
        self.pool = Counter[Column]([*columns, *[None] * (len(self.names) - len(columns))])
        self.rank = {column: rank for rank, column in enumerate(self.pool)}
        column_of = {each.name: column for each, column in zip(own.parameters, columns, strict=True)}
        partners = parameter_partners(self.action, own, reference)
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
            if self._allows(self._binding(longer, 0), self.names[position], state):
                yield from self.matchings(state, longer)

    def outcome(self, matching: Matching, turn: int, state: State) -> State | None:
        """The state after the step, if it applies and what it leaves out makes no difference."""
        given = self._binding(matching, turn)
        if self._unmet(given, state):
            return None
        after = None
        for binding in self._completions(given, state):
            step = Step(self.action.name, tuple(binding[name] for name in self.names))
            reached = apply(step, state, self.reference, self.problem)
            if after not in (None, reached):
                return None
            after = reached
        return after

    def obstacle(self, matching: Matching, turn: int, state: State) -> str:
        for parameter, column in zip(self.action.parameters, matching, strict=True):
            if misfits := [value for value in column or () if value not in self.objects[parameter.name]]:
                return f"{parameter.name} has the type {parameter.type}, but the plan gives it {misfits[0]}"
        given = self._binding(matching, turn)
        if unmet := self._unmet(given, state):
            return _needs(unmet)
        left_out = ", ".join(name for name in self.names if name not in given)
        if any(True for _ in self._completions(given, state)):
            return f"it does not say which {left_out} it means, and the choice matters"
        open_conditions = [part for part, needed in self.conditions if not needed <= given.keys()]
        wanted = [substitute(part, given) for part in open_conditions]
        return f"no choice of {left_out} fits" + (f": {_needs(wanted)}" if wanted else "")

    def _unmet(self, binding: Mapping[str, str], state: State) -> list[Formula]:
        ground = [substitute(part, binding) for part, needed in self.conditions if needed <= binding.keys()]
        return [part for part in ground if not holds(part, state, self.reference, self.problem)]

    def _completions(self, binding: Mapping[str, str], state: State) -> Iterator[Mapping[str, str]]:
        name = next((name for name in self.names if name not in binding), None)
        if name is None:
            yield binding
            return
        for value in islice(self.objects[name], None if name in self.mentioned else 1):
            longer = {**binding, name: value}
            if self._allows(longer, name, state):
                yield from self._completions(longer, state)

    def _binding(self, matching: Matching, turn: int) -> dict[str, str]:
        return {name: column[turn] for name, column in zip(self.names, matching, strict=False) if column}

    def _allows(self, binding: Mapping[str, str], newest: str, state: State) -> bool:
        """Whether the conditions hold that the newest parameter has just made ground."""
        return all(
            holds(substitute(part, binding), state, self.reference, self.problem)
            for part, needed in self.conditions
            if newest in needed and needed <= binding.keys()
        )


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
