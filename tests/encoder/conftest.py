import pytest

from planners.pddl.reader import read_domain
from schema_forge.examples import copy_example
from schema_forge.task.loading import load_task


@pytest.fixture
def ferry(tmp_path):
    copy_example("ferry", tmp_path / "ferry")
    return tmp_path / "ferry"


@pytest.fixture
def task(ferry):
    return load_task(ferry)


@pytest.fixture
def right(ferry):
    return read_domain(ferry / "reference" / "domain.pddl")
