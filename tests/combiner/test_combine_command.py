import json
import os

import pytest
from click.testing import CliRunner

from planners.pddl.plans import parse_plan
from planners.pddl.reader import read_domain, read_problem
from planners.validation import validate
from schema_forge.cli import main
from tests.combiner.worlds import action
from tests.core.test_numbers import FUSE, GRID, LIVE

TASK = """\
name: d
predicates:
  (coin): you have a coin
  (cake): you have cake
  (tea): you have tea
actions:
  buy-cake: Buy cake.
  buy-tea: Buy tea.
  sing: Sing.
problems: [both.pddl]
"""
REPLIES = [
    *[("buy-cake", "(coin)", "(cake) (not (coin))")] * 3,
    ("buy-cake", "(coin)", "(not (coin)) (cake)"),
    ("buy-cake", "(coin)", "(cake)"),
    ("buy-cake", "(cake)", "(coin)"),
    ("buy-cake", "(coins)", "(cake)"),
    *[("buy-tea", "(coin)", "(tea) (not (coin))")] * 2,
    ("buy-tea", "", "(tea)"),
]


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "task.yaml").write_text(TASK, encoding="utf-8")
    for name, init in (("both", "(coin)"), ("broke", "")):
        text = f"(define (problem {name}) (:domain d) (:init {init}) (:goal (and (cake) (tea))))"
        (tmp_path / f"{name}.pddl").write_text(text, encoding="utf-8")
    rows = [
        {"action": reply[0], "model": "m", "sample": sample, "text": action(*reply)}
        for sample, reply in enumerate(REPLIES)
    ]
    (tmp_path / "replies.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return tmp_path


@pytest.fixture
def combine(forge, shop):
    return lambda *more, **options: forge(
        "combine", shop, "--responses", shop / "replies.jsonl", *more, **options
    )


def test_counts_are_of_distinct_unrepaired_candidates_and_load_no_encoder(combine):
    done = combine("--json", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    assert (
        json.loads(done.stdout).items() >= {"sets": 6, "reachable": 4, "solvable": 3, "undecided": 0}.items()
    )
    assert "warning: sing has no usable reply" in done.stderr
    assert not any(name in done.stderr for name in ("onnxruntime", "numpy", "joblib"))


def test_solvable_sets_are_listed_and_exported_best_first(combine, shop):
    listed = json.loads(combine("--out", shop / "sets", "--json").stdout)["best"]
    assert [tuple(each["candidates"].values()) for each in listed] == [(0, 1), (1, 0), (1, 1)]
    for rank in "123":
        domain = read_domain(shop / "sets" / rank / "domain.pddl")
        problem = read_problem(shop / "sets" / rank / "problems/both.pddl", domain)
        plan = parse_plan((shop / "sets" / rank / "plans/both.plan").read_text(encoding="utf-8"))
        assert validate(domain, problem, plan).valid


def test_the_table_lists_as_many_sets_as_asked(combine):
    lines = combine("--top", 2).stdout.splitlines()
    assert lines[2].split() == ["solvable", "3"]
    assert [line.split() for line in lines[-2:]] == [
        ["1", "0.69", "2", "0", "1"],
        ["2", "1.39", "2", "1", "0"],
    ]


def test_no_solvable_set_is_exit_1_and_exports_nothing(combine, shop):
    done = combine("--problem", shop / "both.pddl", "--problem", shop / "broke.pddl", "--out", shop / "sets")
    assert done.returncode == 1
    assert "No set solves every problem" in done.stdout
    assert not (shop / "sets").exists()


def test_a_folder_in_use_is_left_alone(combine, shop):
    done = combine("--out", shop)
    assert done.returncode == 2
    assert "not empty" in done.stderr


def test_a_problem_in_prose_is_refused_and_not_left_out_of_the_count(combine, shop):
    (shop / "story.txt").write_text("You have a coin and want tea.", encoding="utf-8")
    done = combine("--problem", shop / "both.pddl", "--problem", shop / "story.txt")
    assert done.returncode == 2
    assert "story" in done.stderr


def test_the_dark_suite_is_counted_exactly(forge, suites):
    folders = [path.parent for path in (suites / "dark").glob("*/distinct.jsonl")]
    assert folders
    for folder in folders:
        found = json.loads(
            forge("combine", folder, "--responses", folder / "distinct.jsonl", "--json").stdout
        )
        expected = json.loads((folder / "reference/counts.json").read_text(encoding="utf-8"))
        assert found.items() >= {**expected, "undecided": 0}.items(), folder.name


def test_derived_facts_have_the_replies_definition_and_tables_are_problems(tmp_path):
    (tmp_path / "task.yaml").write_text(GRID.replace("street.pddl", "street.json"))
    houses = [{"name": "a", "plant": True, "cable": "b"}, {"name": "b", "goal live": True}]
    (tmp_path / "street.json").write_text(json.dumps({"house": houses}))
    reply = {"action": None, "model": "m", "sample": 0, "text": FUSE + LIVE}
    (replies := tmp_path / "replies.jsonl").write_text(json.dumps(reply))
    options = ["--responses", replies, "--problem", tmp_path / "street.json", "--json"]
    done = CliRunner().invoke(main, ["combine", str(tmp_path), *map(str, options)])
    assert json.loads(done.stdout)["solvable"] == 1
