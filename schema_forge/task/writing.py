"""A task as files that the user can edit, and that `load_task` reads back."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import yaml

from planners.pddl.values import Problem, TypedName
from planners.pddl.writer import write_action, write_derived, write_plan, write_problem, write_signature
from schema_forge.support.storage import write_new_files
from schema_forge.task.logs.trajectories import write_trajectory
from schema_forge.task.problems import task_metric
from schema_forge.task.stored_doubts import doubt_comments
from schema_forge.task.values import Evidence, PlanExample, SolvableExample, Task

TASK_FILE = "task.yaml"
CONTEXT_FILE = "context.txt"
LINE_WIDTH = 110


def write_task(task: Task, evidence: Evidence, folder: Path) -> list[Path]:
    """Write a complete task and list its files. If one would replace another file, write none."""
    return write_new_files(
        {folder / name: text.encode() for name, text in task_files(task, evidence).items()}
    )


def task_files(task: Task, evidence: Evidence) -> dict[str, str]:
    """The text of each file, by its path within the task's folder."""
    problems = {f"problems/{each.name}.pddl": _problem_text(each, task) for each in task.problems}
    files = {**problems, **({CONTEXT_FILE: task.context + "\n"} if task.context else {})}
    examples: list[Mapping[str, object]] = [{"action": write_action(action)} for action in task.kept.values()]
    examples += [{"rule": write_derived(rule)} for rule in task.vocabulary.derived]
    for number, example in enumerate(evidence.examples, 1):
        name = f"examples/{number}/{example.problem.name}.pddl"
        files[name] = _problem_text(example.problem, task)
        if isinstance(example, PlanExample):
            examples.append(
                {"problem": name, "plan": write_plan(example.plan).splitlines(), "valid": example.valid}
            )
        else:
            examples.append({"problem": name, "solvable": isinstance(example, SolvableExample)})
    for number, log in enumerate(evidence.logs, 1):
        entry: dict[str, object] = {
            "trace": f"logs/{number}.trace",
            **({"partial": True} if any(state.is_partial for state in log.states) else {}),
        }
        files[f"logs/{number}.trace"] = write_trajectory(log)
        if log.problem and log.solves:
            entry["problem"] = name = f"logs/{number}/{log.problem.name}.pddl"
            files[name] = _problem_text(log.problem, task)
        examples.append(entry)
    vocabulary = task.vocabulary
    predicates = vocabulary.predicates.items()
    fields = {
        "name": task.name,
        "description": task.description,
        "context": task.context and CONTEXT_FILE,
        "types": dict(vocabulary.types),
        "constants": dict(vocabulary.constants),
        "predicates": _declared(task, {name: own for name, own in predicates if name not in task.derived}),
        "functions": _declared(task, vocabulary.functions),
        "derived": _declared(task, {name: own for name, own in predicates if name in task.derived}),
        "actions": {
            write_signature(name, task.signatures[name]) if name in task.signatures else name: description
            for name, description in task.actions.items()
        },
        "durative": task.durative,
        "minimize": task.minimize,
        "problems": list(problems),
        "examples": examples,
    }
    given = {key: value for key, value in fields.items() if value}
    text = yaml.safe_dump(given, sort_keys=False, allow_unicode=True, width=LINE_WIDTH)
    # The file says these itself, where the user can change them.
    rest = replace(task, minimize="", spellings={})
    return {TASK_FILE: text + doubt_comments(rest, task.kept, task.doubts, "#"), **files}


def _problem_text(problem: Problem, task: Task) -> str:
    """Without the task's own metric, so that a change of `minimize` reaches the problem."""
    own = replace(problem, metric=None) if problem.metric == task_metric(task) else problem
    return write_problem(own, replace(task.vocabulary, actions=task.kept))


def _declared(task: Task, signatures: Mapping[str, tuple[TypedName, ...]]) -> dict[str, str]:
    return {write_signature(name, own): task.meanings.get(name, "") for name, own in signatures.items()}
