"""Whether the readings of an action behave alike: the same successors in states that problems reach."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from planners.partial_steps import PartialAction
from planners.pddl.expressions import Undefined
from planners.pddl.formulas import atoms, bind
from planners.pddl.values import Action, Atom, Problem, State
from planners.semantics import World
from schema_forge.candidates.canonical import formula_key
from schema_forge.candidates.normal_form import normal_form
from schema_forge.candidates.timing import without_times
from schema_forge.candidates.values import Candidate
from schema_forge.inference.beliefs import parts_of
from schema_forge.task.values import Task

MAX_PROBLEMS = 6
WALKS, WALK_LENGTH = 2, 25
MAX_BINDINGS = 300

Outcomes = frozenset[tuple[State, object]]


def disputed_actions(task: Task, candidates: Mapping[str, Sequence[Candidate]]) -> list[str]:
    """The actions on whose behaviour no majority of the replies agrees.

    Readings that are spelt differently agree only if they were seen to apply, and always did the same.
    Durative ones must also agree in their times. An action that reads a disputed definition is disputed.
    """
    behaviours = {
        action: [list[Outcomes]() for _ in own] for action, own in candidates.items() if len(own) > 1
    }
    schemas = {action: [without_times(each.schema) for each in own] for action, own in candidates.items()}
    for problem in task.problems[:MAX_PROBLEMS] if behaviours else ():
        for outcomes in _random_walks(task, problem, schemas):
            for action, own in behaviours.items():
                for seen, outcome in zip(own, outcomes[action], strict=True):
                    seen.append(outcome)
    disputed = []
    for action, own in behaviours.items():
        votes = Counter[object]()
        for position, (seen, candidate) in enumerate(zip(own, candidates[action], strict=True)):
            votes[(tuple(seen), _timing(candidate.schema)) if any(seen) else position] += len(candidate.votes)
        if 2 * max(votes.values()) <= votes.total():
            disputed.append(action)
    unsettled = {name for name, own in task.definitions.items() if own[0].probability <= 0.5}
    return [
        action
        for action, own in schemas.items()
        if action not in task.kept
        and (
            action in disputed
            or any(atom.predicate in unsettled for each in own for atom in atoms(each.precondition))
        )
    ]


def _timing(schema: Action) -> object:
    """When each predicate is read and changed, and the duration, whatever the variables are called."""
    if schema.duration is None:
        return None
    blank = {each.name: "?" for each in schema.parameters}
    return frozenset(formula_key(normal_form(part.formula), blank) for part in parts_of(schema))


def _random_walks(
    task: Task, problem: Problem, schemas: Mapping[str, Sequence[Action]]
) -> Iterator[dict[str, list[Outcomes]]]:
    """What each reading does in each state of a few walks, which favour new states and unused actions."""
    world, chance = World(task.vocabulary, problem), random.Random(0)
    readings = {action: [PartialAction(schema, world) for schema in own] for action, own in schemas.items()}
    uses, visited = Counter[str](), set[State]()
    for _ in range(WALKS):
        state = problem.init
        for _ in range(WALK_LENGTH):
            visited.add(state)
            outcomes = {action: [_outcomes(each, state) for each in own] for action, own in readings.items()}
            yield outcomes
            fresh = {
                action: sorted(new, key=lambda each: (sorted(each), sorted(each.values.items())))
                for action, own in outcomes.items()
                if (new := {after for outcome in own for after, _ in outcome} - visited)
            }
            if not fresh:
                break
            action = min(fresh, key=lambda action: (uses[action], chance.random()))
            uses[action] += 1
            state = chance.choice(fresh[action])


def _outcomes(reading: PartialAction, state: State) -> Outcomes:
    """Each state that one step leads to, with its cost. A step that changes nothing is no step."""
    if reading.unmet({}, state):
        return frozenset()
    cost = reading.action.cost
    outcomes = set[tuple[State, object]]()
    for binding in reading.completions({}, state, MAX_BINDINGS):
        with suppress(Undefined):
            if (after := reading.after(binding, state)) != state:
                outcomes.add((after, bind(cost, binding) if isinstance(cost, Atom) else cost or 0))
    return frozenset(outcomes)
