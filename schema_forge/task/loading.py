"""Loads a task from a `task.yaml`, from the folder that holds one, or from a PDDL domain."""

from dataclasses import replace
from pathlib import Path

from planners.errors import InputError
from planners.files import read_text
from schema_forge.task.examples import check_examples
from schema_forge.task.pddl_task import read_pddl_task
from schema_forge.task.problems import GivenProblems, add_problems, problem_sources
from schema_forge.task.stored_doubts import with_stored_doubts
from schema_forge.task.values import NO_EVIDENCE, Evidence, Task

ANSWERS = "answers.yaml"
DOMAIN_FILE = "domain.pddl"
MAX_ACTIONS = 1000
TASK_FILES = ("task.yaml", "task.yml")
YAML_SUFFIXES = (".yaml", ".yml")


def load_task(path: Path | str, problems: GivenProblems = ()) -> Task:
    """The task at `path`. Problems given here take the place of its own."""
    return load_with_examples(path, problems)[0]


def load_with_examples(path: Path | str, problems: GivenProblems = ()) -> tuple[Task, Evidence]:
    file = task_file(Path(path))
    if is_story(file):
        raise InputError("this is neither a task.yaml nor a PDDL domain; `draft` makes a task of prose", file)
    if file.suffix.lower() in YAML_SUFFIXES:
        # Planning a day's problem in a PDDL domain should not wait for YAML to load.
        from schema_forge.task.yaml_task import read_yaml_task

        task, evidence = read_yaml_task(file)
    else:
        task, evidence = read_pddl_task(file), NO_EVIDENCE
    task = with_stored_doubts(task, read_text(file), file)
    if not task.actions:
        raise InputError("the task has no actions; name and describe at least one", file)
    if len(task.actions) > MAX_ACTIONS:
        raise InputError(f"the task has more than the limit of {MAX_ACTIONS} actions", file)
    if sources := problem_sources(problems):
        task = replace(task, problems=(), prose_problems={})
    task = add_problems(task, sources)
    check_examples(task, evidence)
    return task, evidence


def load_settled(path: Path | str) -> Task:
    """As `load_task`, but the folder of a result is welcome too, and stands for its domain."""
    domain = Path(path, DOMAIN_FILE)
    return load_task(domain if domain.is_file() else path)


def with_answers(evidence: Evidence, task: Task, path: Path) -> Evidence:
    """With what `review` has saved beside `path`. Answers make sense only once the task has predicates."""
    from schema_forge.task.answers import read_answers

    return replace(
        evidence, answers=read_answers(answers_file(path), task) if task.vocabulary.predicates else ()
    )


def answers_file(path: Path) -> Path:
    """A task with a name of its own may share its folder with others, so its answers bear that name."""
    file = task_file(path)
    return file.with_name(ANSWERS if file.name in TASK_FILES else f"{file.stem}.{ANSWERS}")


def task_file(path: Path) -> Path:
    if not path.is_dir():
        return path
    for name in TASK_FILES:
        if (path / name).is_file():
            return path / name
    raise InputError("the folder holds no task.yaml; `schema-forge init DIR` makes one to start from", path)


def is_story(path: Path) -> bool:
    """Whether the path is a file of prose, from which a task has yet to be drafted."""
    return path.is_file() and path.suffix.lower() not in (*YAML_SUFFIXES, ".pddl")
