"""Finds the mistakes in example plans, before any model is asked."""

from collections.abc import Iterable, Iterator

from planners.errors import InputError
from planners.pddl.mistakes import counted, quoted, suggest
from planners.pddl.values import Problem, Step
from schema_forge.task.log_values import MAX_STEPS
from schema_forge.task.values import Evidence, Task


def check_examples(task: Task, evidence: Evidence) -> None:
    """No domain can satisfy a valid plan with a misspelt step, and an invalid one would rule out none."""
    arities = {
        name: (len(schema.parameters), "the action that you wrote") for name, schema in task.kept.items()
    }
    arities |= {name: (len(parameters), "its signature") for name, parameters in task.signatures.items()}
    for example in evidence.plans:
        for number, step in enumerate(example.plan, 1):
            arity, origin = arities.setdefault(step.action, (len(step.args), f"{step} in {example.source}"))
            mistakes = list(unknown_names(step, task, example.problem))
            if arity != len(step.args):
                mistakes.append(f"it has {counted(len(step.args), 'object')}, but {origin} has {arity}")
            if step.start is None and task.is_temporal(example.problem):
                mistakes.append(f"actions take time here, so give its start and duration: 0: {step} [5]")
            if mistakes:
                raise InputError(f"step {number}, {quoted(str(step))}: {mistakes[0]}", example.source)
    for log in evidence.logs:
        for number, step in enumerate(log.steps, 1):
            arity, origin = arities.setdefault(step.action, (len(step.args), f"{step} in {log.source}"))
            if arity != len(step.args):
                cause = f"it has {counted(len(step.args), 'object')}, but {origin} has {arity}"
                raise InputError(f"step {number}, {quoted(str(step))}: {cause}", log.source)
    if sum(len(log.steps) for log in evidence.logs) > MAX_STEPS:
        raise InputError(f"together, the logs are past the limit of {MAX_STEPS:,} steps; leave some out")


def unknown_names(step: Step, task: Task, problem: Problem | None) -> Iterator[str]:
    if step.action not in task.actions:
        yield f"there is no action {step.action}; {suggest(step.action, task.actions, 'add it to the task')}"
    if problem:
        yield from unknown_objects(step.args, task, problem)


def unknown_objects(names: Iterable[str], task: Task, problem: Problem) -> Iterator[str]:
    known = {**task.vocabulary.constants, **problem.objects}
    for name in (name for name in names if name not in known):
        yield f"there is no object {name}; {suggest(name, known, f'add it to {problem.name}')}"
