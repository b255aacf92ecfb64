"""A few hundred steps show how the user orders each action's objects. More would only take time."""

from collections.abc import Iterable
from dataclasses import replace

from planners.pddl.values import Domain
from schema_forge.evidence.traces import object_types
from schema_forge.task.values import PlanExample

ENOUGH_STEPS = 200


def telling_examples(vocabulary: Domain, examples: Iterable[PlanExample]) -> list[PlanExample]:
    """The first steps of the good plans and of the bad, and each later use of an action on other types.

    A good plan is kept whole, as its goal tells too.
    """
    kept, seen, steps = [], set(), {True: 0, False: 0}
    for example in examples:
        types, telling = object_types(vocabulary, example.problem), []
        for step in example.plan:
            use = example.valid, step.action, tuple(types[name] for name in step.args)
            if use not in seen or steps[example.valid] < ENOUGH_STEPS:
                telling.append(step)
            seen.add(use)
            steps[example.valid] += 1
        if telling:
            kept.append(example if example.valid else replace(example, plan=tuple(telling)))
    return kept
