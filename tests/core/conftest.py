import pytest

from schema_forge.examples import copy_example
from schema_forge.task.loading import load_task


@pytest.fixture
def ferry_folder(tmp_path):
    copy_example("ferry", tmp_path / "ferry")
    return tmp_path / "ferry"


@pytest.fixture
def ferry(ferry_folder):
    return load_task(ferry_folder)


@pytest.fixture
def task_from(tmp_path):
    """Loads a task from the text of its task.yaml, with other files given by name."""

    def load(text, **files):
        for name, content in {"task.yaml": text, **files}.items():
            (tmp_path / name).write_text(content, encoding="utf-8", newline="")
        return load_task(tmp_path)

    return load
