from dataclasses import replace

import pytest

from encoder_training.corpus.loading import load_corpus
from planners.pddl.reader import read_domain
from planners.solving import Status, default_planner
from planners.validation import validate
from schema_forge.suite import FOLDER
from schema_forge.task.loading import load_task
from tests.encoder.overlap import find_overlaps

NAMES = sorted(path.parent.name for path in FOLDER.glob("*/task.yaml"))


def task_and_reference(name):
    return load_task(FOLDER / name), read_domain(FOLDER / name / "reference" / "domain.pddl")


def test_the_suite_is_whole():
    assert len(NAMES) == 34


@pytest.mark.parametrize("name", NAMES)
def test_the_reference_has_the_actions_and_vocabulary_of_its_task(name):
    task, reference = task_and_reference(name)
    assert list(reference.actions) == list(task.actions)
    assert replace(reference, actions={}) == task.vocabulary
    assert not task.kept


@pytest.mark.parametrize("name", NAMES)
def test_each_problem_needs_a_plan_and_the_plans_use_every_action(name):
    task, reference = task_and_reference(name)
    assert len(task.problems) == 3
    used = set()
    for problem in task.problems:
        assert not validate(reference, problem, ()).valid, problem.name
        outcome = default_planner().solve(reference, problem)
        assert outcome.status is Status.SOLVED, problem.name
        used |= {step.action for step in outcome.plan}
    assert used == set(task.actions)


def test_the_suite_shares_nothing_with_the_corpus():
    assert find_overlaps(load_corpus(), FOLDER) == []
