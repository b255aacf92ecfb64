import json
import shutil
from pathlib import Path

import pytest

from planners.errors import InputError
from schema_forge.examples import copy_example
from schema_forge.mcp_server.confinement import inside, save_texts, task_inside

OUTSIDE = "leads outside"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The working folder, with a ferry in it, another beside it, and a link to that one."""
    copy_example("ferry", tmp_path / "project/ferry")
    copy_example("ferry", tmp_path / "project-2")
    (tmp_path / "project/link").symlink_to(tmp_path / "project-2")
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


def test_paths_that_stay_inside_are_taken(project):
    (project / "alias").symlink_to("ferry")
    (project / "ferry/self").symlink_to(".")
    for path in ("ferry", project / "ferry", "ferry/../ferry", "alias"):
        assert task_inside(path).samefile("ferry/task.yaml")
        assert inside(path) == Path(path)


@pytest.mark.parametrize("path", ["..", "../project-2", "../absent", "link", "link/new", "link/..", "."])
def test_paths_that_leave_are_refused(project, path):
    for spelling in (path, project / path):
        with pytest.raises(InputError, match=OUTSIDE):
            inside(spelling)


def test_a_loop_of_links_hides_no_way_out(project):
    (project / "loop").symlink_to("loop")
    with pytest.raises(InputError, match=OUTSIDE):
        save_texts({"loop/../link/new.txt": "text"})


@pytest.mark.parametrize(
    "line",
    [
        "problems: [../../project-2/two-cars.pddl]",
        "Problems: ..\\..\\project-2\\two-cars.pddl",
        "context: ../link/task.yaml",
        "examples: [{problem: ../link/two-cars.pddl, solvable: true}]",
        "examples: {problem: two-cars.pddl, plan: ../link/reference/two-cars.plan}",
        "examples: [{action: ../../absent.pddl}]",
        "examples: [{trace: ../../monday.trace}]",
    ],
)
def test_a_task_names_nothing_outside(project, line):
    Path("ferry/other.yaml").write_text(f"actions: [sail]\n{line}\n")
    with pytest.raises(InputError, match=f"other.yaml:2: .*{OUTSIDE}"):
        task_inside("ferry/other.yaml")


@pytest.mark.parametrize("name", ["task.yaml", "answers.yaml", "two-cars.pddl", "tables/car.csv"])
def test_no_file_of_a_task_is_a_link_to_the_outside(project, name):
    Path("ferry/tables").mkdir()
    Path("ferry/task.yaml").write_text("problems: [two-cars.pddl, tables]")
    Path("ferry", name).unlink(missing_ok=True)
    Path("ferry", name).symlink_to(project.parent / "project-2/task.yaml")
    with pytest.raises(InputError, match=OUTSIDE):
        task_inside("ferry")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ferry/task.yaml", "exists already"),
        ("../story.txt", OUTSIDE),
        ("link/story.txt", OUTSIDE),
        ("conftest.py", "must end in"),
        (".github/workflows/ci.yml", "hidden"),
        ("ferry/answers.yaml", "only by the tool"),
        ("a\0.txt", "null character"),
    ],
)
def test_texts_are_saved_all_or_none(project, name, message):
    before = {path: path.read_bytes() for path in project.parent.rglob("*") if path.is_file()}
    with pytest.raises(InputError, match=message):
        save_texts({"fine.txt": "A story.", name: "A story."})
    assert {path: path.read_bytes() for path in project.parent.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("run", {"task": "../other"}),
        ("run", {"task": "ferry", "out": "../other"}),
        ("run", {"task": "ferry", "problems": ["../other.pddl"]}),
        ("check", {"domain": "ferry/reference/domain.pddl", "problem": "../other.pddl"}),
        ("solve", {"domain": "ferry/reference/domain.pddl", "problem": "../other.pddl"}),
        ("solve", {"domain": "../other", "problem": "ferry/two-cars.pddl"}),
        ("review", {"out": "../other"}),
        ("answer", {"out": "../other", "undo": True}),
    ],
)
def test_each_tool_is_confined(agent, tool, arguments):
    assert OUTSIDE in agent.error(tool, **arguments)
    assert not (agent.folder.parent / "other").exists()


def test_a_stored_result_names_nothing_outside(agent):
    out = agent.folder / agent.finished_run("stored")
    shutil.copytree(agent.folder / "stored", agent.folder.parent / "beside")
    record = json.loads((out / "result.json").read_text())
    for named in (
        {"task": "../../beside/task.yaml"},
        {"problems": ["../../beside/two-cars.pddl"]},
        {"encoder": "../../beside"},
    ):
        (out / "result.json").write_text(json.dumps(record | {"origin": record["origin"] | named}))
        assert OUTSIDE in agent.error("review", out=out.name)
    (out / "result.json").write_text(json.dumps(record))
    shutil.rmtree(out / "plans")
    (out / "plans").symlink_to(agent.folder.parent / "beside")
    assert OUTSIDE in agent.error("review", out=out.name)
