"""Whether the readings of an action behave alike: the same successors in states that problems reach."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from planners.partial_steps import PartialAction
from planners.pddl.formulas import bind
from planners.pddl.values import Action, Atom, Problem, State
from planners.semantics import World
from schema_forge.candidates.values import Candidate
from schema_forge.task.values import Task

MAX_PROBLEMS = 6
WALKS, WALK_LENGTH = 2, 25
MAX_BINDINGS = 300

Outcomes = frozenset[tuple[State, object]]


def disputed_actions(task: Task, candidates: Mapping[str, Sequence[Candidate]]) -> list[str]:
    """The actions on whose behaviour no majority of the replies agrees.

    Readings that are spelt differently agree only if they were seen to apply, and always did the same.
    """
    behaviours = {
        action: [list[Outcomes]() for _ in own] for action, own in candidates.items() if len(own) > 1
    }
    schemas = {action: [each.schema for each in own] for action, own in candidates.items()}
    for problem in task.problems[:MAX_PROBLEMS] if behaviours else ():
        for outcomes in _random_walks(task, problem, schemas):
            for action, own in behaviours.items():
                for seen, outcome in zip(own, outcomes[action], strict=True):
                    seen.append(outcome)
    disputed = []
    for action, own in behaviours.items():
        votes = Counter[object]()
        for position, (seen, candidate) in enumerate(zip(own, candidates[action], strict=True)):
            votes[tuple(seen) if any(seen) else position] += len(candidate.votes)
        if 2 * max(votes.values()) <= votes.total():
            disputed.append(action)
    return disputed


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
                action: sorted(new, key=sorted)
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
    return frozenset(
        (after, bind(cost, binding) if isinstance(cost, Atom) else cost or 0)
        for binding in reading.completions({}, state, MAX_BINDINGS)
        if (after := reading.after(binding, state)) != state
    )
