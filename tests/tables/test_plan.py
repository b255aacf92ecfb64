import json
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner
from python_calamine import CalamineWorkbook

import schema_forge
from planners.errors import InputError
from schema_forge.cli import main
from schema_forge.examples import copy_example
from schema_forge.task.stored_doubts import doubt_comments
from schema_forge.task.tables.blank import blank_headers

VAN = "name,at\nVan 1,Old Town\n"
FERRY_DAY = {
    "car": [{"name": "Red Mini", "parked": "North", "goal parked": "South"}],
    "port": [{"name": "North", "docked": True}, {"name": "South"}],
    "world": {"deck-free": True},
}


def invoke(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments])


def test_the_plan_is_the_cheapest_and_in_the_users_spelling(domain, day):
    done = invoke("plan", domain, day(van=VAN))
    assert (done.exit_code, done.output.splitlines()) == (
        0,
        [
            "monday: 2 steps, cost 5, proved best",
            "   1. drive: Van 1, Old Town, Mill",
            "   2. drive: Van 1, Mill, Café Nord",
        ],
    )


def test_no_plan_has_a_reason(domain, day, tmp_path):
    done = invoke("plan", domain, day(van=VAN, world="open\nno\n"), "--json", "--out", tmp_path / "plan.csv")
    record = json.loads(done.stdout)
    assert (done.exit_code, record["status"], record["plan"]) == (1, "unsolvable", None)
    assert "(open)" in record["reason"]
    assert not (tmp_path / "plan.csv").exists()


def test_text_stays_text_in_a_table(domain, day, tmp_path):
    found = schema_forge.plan(domain, day(van="name,at\n=1+1,Mill\n"))
    for name in ("plan.csv", "plan.xlsx") * 2:
        found.write(tmp_path / name)
    assert (tmp_path / "plan.csv").read_text("utf-8-sig").splitlines()[
        1
    ] == '1,"drive","\'=1+1","Mill","Café Nord"'
    sheet = CalamineWorkbook.from_path(tmp_path / "plan.xlsx").get_sheet_by_name(
        "plan", load_merged_cells=False
    )
    assert sheet.to_python()[1] == [1, "drive", "=1+1", "Mill", "Café Nord"]


def test_only_an_earlier_plan_is_replaced(domain, day, tmp_path):
    (tmp_path / "orders.csv").write_text("step,action,done by\n")
    for out in (tmp_path / "orders.csv", tmp_path / "monday" / "plan.csv", tmp_path / "plan.txt"):
        assert invoke("plan", domain, day(), "--out", out).exit_code == 2
    assert (tmp_path / "orders.csv").read_text() == "step,action,done by\n"


def test_minimize_travels_with_a_domain(domain, day):
    task = replace(schema_forge.load_task(domain), minimize="(* 2 (total-cost))")
    domain.write_text(domain.read_text() + doubt_comments(task, task.kept, {}, ";"))
    assert schema_forge.plan(domain, day()).cost == 10
    assert "cost 15" in invoke("plan", domain, day(), "--minimize", "(* 3 (total-cost))").output


def test_a_generated_domain_shows_its_doubts_and_loads_no_model(tmp_path):
    copy_example("ferry", tmp_path)
    with pytest.raises(InputError, match="not written yet"):
        schema_forge.plan(tmp_path, FERRY_DAY)
    result = schema_forge.run(tmp_path, responses=tmp_path / "responses.jsonl", out=tmp_path / "out", jobs=1)
    (tmp_path / "day.json").write_text(json.dumps(FERRY_DAY))
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "schema_forge",
        "plan",
        "--out",
        tmp_path / "plan.csv",
    ]
    done = subprocess.run(
        [*command, tmp_path / "out", tmp_path / "day.json"], capture_output=True, text=True, check=True
    )
    assert f"models or logs supplied {', '.join(result.domain.actions)}" in done.stdout
    assert (tmp_path / "plan.csv").read_text("utf-8").splitlines()[0].endswith('"doubts"')
    assert [name for name in ("onnxruntime", "openai", "torch", "numpy") if name in done.stderr] == []


def test_init_writes_tables_that_need_only_filling_in(domain, tmp_path):
    for target in (tmp_path / "blank", tmp_path / "blank.xlsx"):
        assert invoke("init", target, "--tables", domain).exit_code == 0
        assert "state no goal" in invoke("plan", domain, target).output
    (tmp_path / "blank" / "van.csv").write_text("name\nmine\n")
    assert invoke("init", tmp_path / "blank", "--tables", domain).exit_code == 2


def test_a_schedule_keeps_its_times(tmp_path):
    (tmp_path / "kiln.pddl").write_text(
        """(define (domain kiln) (:types pot) (:predicates (fired ?p - pot)) (:functions (hours ?p - pot))
          (:durative-action fire :parameters (?p - pot) :duration (= ?duration (hours ?p))
            :effect (at end (fired ?p))))"""
    )
    found = schema_forge.plan(tmp_path / "kiln.pddl", {"pot": {"name": "Jug", "hours": 7.5, "goal fired": 1}})
    found.write(tmp_path / "plan.csv")
    assert (tmp_path / "plan.csv").read_text("utf-8-sig").replace('"', "").splitlines() == [
        "step,start,duration,action,object 1",
        "1,0,7.5,fire,Jug",
    ]
    assert found.planner == "Kairos"


GAPPY_TOLLS = "from,to,value\nOld Town,Mill,\nMill,Café Nord,3\nOld Town,Café Nord,1500\n"
GAP = "(toll old-town mill) has no value, which rules out any drive that needs it."


def test_a_forgotten_number_is_named_with_a_plan_and_without_one(domain, day):
    dearer = invoke("plan", domain, day(van=VAN, toll=GAPPY_TOLLS))
    assert "cost 1500" in dearer.output and dearer.output.endswith(f"{GAP}\n")
    blocked = invoke(
        "plan", domain, day(van=VAN, toll=GAPPY_TOLLS, road="from,to\nOld Town,Mill\nMill,Café Nord")
    )
    assert blocked.exit_code == 1 and blocked.output.count(GAP) == 1


def test_solve_takes_tables(domain, day):
    assert json.loads(invoke("solve", domain, day(), "--json").stdout)["cost"] == 5


def test_blank_tables_ask_for_no_goal_that_no_action_changes(domain):
    headers = blank_headers(schema_forge.load_task(domain))
    assert "goal road" not in headers and "goal served" in headers["site"]


def test_digits_at_full_width(domain, day):
    tolls = "from,to,value\nOld Town,Café Nord,\uff14\uff0e\uff15\n"
    assert schema_forge.plan(domain, day(toll=tolls)).cost == 4.5
