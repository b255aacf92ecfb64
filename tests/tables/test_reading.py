import csv
import json
import random
import re
import zipfile
from dataclasses import replace

import pytest
import xlsxwriter

from planners.errors import InputError
from planners.pddl.reader import parse_problem, read_domain
from planners.pddl.values import Atom
from planners.pddl.writer import write_formula, write_problem
from schema_forge.task.loading import load_task, load_with_examples
from schema_forge.task.tables import values, workbooks
from schema_forge.task.tables.blank import blank_headers
from schema_forge.task.tables.writing import workbook_bytes

PROBLEM = """
(define (problem monday) (:domain post)
  (:objects van-1 - van old-town mill cafe-nord - site)
  (:init (open) (at van-1 old-town) (road old-town mill) (road mill cafe-nord) (road old-town cafe-nord)
    (= (size van-1) 2.5) (= (total-cost) 0)
    (= (toll old-town mill) 2) (= (toll mill cafe-nord) 3) (= (toll old-town cafe-nord) 1500))
  (:goal (served cafe-nord))
  (:metric minimize (total-cost)))
"""


def read(domain, source):
    return load_task(domain, [source]).problems[0]


def expected(domain):
    return parse_problem(PROBLEM, read_domain(domain))


def rows_in(folder):
    return {path.stem: [*csv.reader(path.read_text("utf-8").splitlines())] for path in folder.iterdir()}


def test_every_form_gives_the_problem_that_pddl_does(domain, day, tmp_path):
    rows = rows_in(day())
    mapping = {
        name: [dict(zip(top, row, strict=True)) for row in rest] for name, (top, *rest) in rows.items()
    }
    (tmp_path / "monday.json").write_text(json.dumps(mapping))
    (tmp_path / "monday.xlsx").write_bytes(workbook_bytes(rows, tmp_path))
    for source in (day(), tmp_path / "monday.json", tmp_path / "monday.xlsx"):
        assert read(domain, source) == expected(domain)
    mapping |= {"world": {"open": True}, "road": rows["road"][1:]}
    assert load_task(domain, mapping).problems == (replace(expected(domain), name="problem"),)


@pytest.mark.parametrize(
    "changes",
    [
        {"van": "\ufeffName;At;Size\r\nVan 1;old_town;2,5\r\n"},
        {"van": 'sep=,\nname,at,size\nVan 1,OLD TOWN,"2,50"\n'},
        {"van": "Vans, Monday\n\n\tname\tat\tsize\tNotes\n\n\tVan 1\t Old Town \t2.5\tnew\n\t\t\t\t\n"},
        {"site": "Site,Goal Served,# area\nOld Town,-,1\nMill\nCafé Nord,TRUE\n"},
        {"road": "Roads\nstart|end\nOld Town|Mill\nMill|Cafe Nord\nstart|end\nOld Town|Café Nord\n"},
        {"road": "Old Town,Mill\nMill,Café Nord\nOld Town,Café Nord\n"},
        {"road": "mill,other end\nOld Town,Mill\nMill,Café Nord\nOld Town,Café Nord\n"},
        {"road": "Roads,Monday\nto,from\nMill,Old Town\nCafé Nord,Mill\nCafé Nord,Old Town\n"},
        {"toll": "a;b;euros\nOld Town;Mill;2,0\nMill;Café Nord;3\nOld Town;Café Nord;1.500\n"},
        {"toll": 'a,b,value\nOld Town,Mill,2.0\nMill,Café Nord,3\nOld Town,Café Nord,"1,500"\nMill,Mill,\n'},
        {"vehicle": "name\nvan 1\n", "notes": "anything\n", ".~lock.van": "x\n"},
        {"van": "name,at,size,Remarks\nVan 1,Old Town,2.5,new\nTotal,,2.5,\n", "Read me": "anything\n"},
        {"toll": "a,b,value\nOld Town,Mill,2\nMill,Cafe Nord,3\nOld Town,Cafe Nord,1500\nSum,,1505\n"},
        {"world": None, "World": "The world\nOPEN\nx\n"},
    ],
)
def test_files_as_people_save_them_give_the_clean_result(domain, day, changes):
    assert read(domain, day(**changes)) == expected(domain)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"van": "name,at\nVan 1,Old Twon\n"},
            "van.csv: row 2, column B: at: there is no site .*write Old Town",
        ),
        ({"van": "name,sise\nVan 1,2\n"}, "row 1, column B: there is no predicate .*write size"),
        ({"van": "name,size\nVan 1,2 t\n"}, "row 2, column B: size: expected a number"),
        ({"van": "name;size\nVan 1;1.500\n"}, "may be 1.500 or 1500"),
        ({"van": 'name,size\nVan 1,"1,500"\n'}, "may be 1.500 or 1500"),
        ({"van": "name,size\nVan 1,2,5\n"}, "row 2, column C: this cell has no header"),
        ({"van": "name,at\nVan 1,Mill\nvan 1,Old Town\n"}, "row 3, column A: .* is in row 2 too"),
        ({"van": "name,at\n,Mill\n"}, "row 2, column A: the row has no name"),
        ({"van": 'name,at\n"Van 1,Mill\n'}, "row 2: this is not CSV"),
        ({"van": "name\nMill\n"}, "already has the type site"),
        ({"road": "a,b\nMil,Old Twn\nMill,Mill\n"}, "road.csv: row 2, column A: there is no site 'Mil'"),
        ({"road": "a,b\nMill,Van 1\n"}, "row 2, column B: 'Van 1' has the type van, not site"),
        ({"toll": "a,b\nMill,Mill\n"}, "expected 3 columns"),
        ({"toll": "a,b,value\nMill,Mill,1\nMill,Mill,2\n"}, "row 3, column C: .* already has the value 1"),
        ({"served": "site\nMill\n"}, "another cell says the opposite"),
        ({"world": "open\nperhaps\n"}, "expected yes or no"),
        ({"world": "open\nyes\nno\n"}, "row 3: the world has one row"),
        ({"road": ""}, "road.csv: the file is empty"),
        ({"vans": "name\nVan 2\n"}, "write van"),
        ({"site": "name\nOld Town\nMill\nCafé Nord\n"}, "state no goal"),
        ({"van": "name\n" + "v\n" * 200_001}, "past the limits"),
    ],
)
def test_a_mistake_is_named_with_its_place(domain, day, changes, message):
    with pytest.raises(InputError, match=message):
        read(domain, day(**changes))


def test_goals_may_deny_compare_and_have_tables(domain, day):
    van = "name,goal size,goal at\nVan 1,>= 2,Mill\n"
    folder = day(van=van, world="goal open\nno\n", **{"goal road": "a,b\nMill,Mill\n"})
    assert set(map(write_formula, read(domain, folder).goal.parts)) == {
        "(served cafe-nord)",
        "(>= (size van-1) 2)",
        "(at van-1 mill)",
        "(not (open))",
        "(road mill mill)",
    }


def test_names_that_planners_would_spell_alike_stay_apart(domain):
    names = ["A+", "A-", "A", "101", "1.5", "東京", "not", "=1+1"]
    task = load_task(domain, {"site": names, "goal served": names})
    problem = task.problems[0]
    assert [task.spellings.get(goal.args[0], goal.args[0]) for goal in problem.goal.parts] == names
    again = parse_problem(write_problem(problem, task.vocabulary), task.vocabulary)
    assert (again.objects, again.goal) == (problem.objects, problem.goal)


def test_numbers_keep_their_value_in_each_style(domain, day):
    chance = random.Random(0)
    sizes = [chance.randrange(-(10**9), 10**9) / 100 for _ in range(50)]
    for group, mark in [(",", "."), (".", ","), ("\u202f", ","), ("'", "."), ("", ",")]:
        typed = (f"{size:,.2f}".translate({ord(","): group, ord("."): mark}) for size in sizes)
        rows = "".join(f"v{number};{text}\n" for number, text in enumerate(typed))
        found = read(domain, day(van=f"name;size\n{rows}")).init.values
        assert [found[Atom("size", (f"v{number}",))] for number in range(50)] == sizes


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda sheet: sheet.write_formula("B2", "=NA()", None, "#N/A"), "cell B2 holds an error"),
        (lambda sheet: sheet.write_formula("B2", "=1=1", None, ""), "cell B2 has no result"),
        (lambda sheet: sheet.write("XFD1048576", 1), "past the limits"),
    ],
)
def test_a_workbook_is_not_misread(domain, tmp_path, write, message):
    with xlsxwriter.Workbook(tmp_path / "day.xlsx") as workbook:
        sheet = workbook.add_worksheet("site")
        sheet.write_row("A1", ["name", "served", "goal served"])
        sheet.write_row("A2", ["Mill", None, True])
        write(sheet)
    with pytest.raises(InputError, match=message):
        read(domain, tmp_path / "day.xlsx")
    with (
        zipfile.ZipFile(tmp_path / "day.xlsx") as usual,
        zipfile.ZipFile(tmp_path / "other.xlsx", "w") as other,
    ):
        for name in usual.namelist():
            other.writestr(
                name, as_other_programs_write(usual.read(name)) if "sheet1" in name else usual.read(name)
            )
    with pytest.raises(InputError, match=message):
        read(domain, tmp_path / "other.xlsx")


def as_other_programs_write(xml):
    prefixed = re.sub(rb"<(/?)(?=[a-z])", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=")
    return prefixed.replace(b"<x:c r=", b'<x:c s="0" r=')


def test_a_damaged_workbook_is_an_input_error(domain, tmp_path):
    good, chance = workbook_bytes({"van": [["name"], ["v1"]]}, tmp_path), random.Random(0)
    directory = good.index(b"PK\x01\x02")
    for _ in range(200):
        damaged = bytearray(good)
        for _ in range(8):
            damaged[chance.randrange(directory, len(good))] = chance.randrange(256)
        (tmp_path / "day.xlsx").write_bytes(damaged)
        with pytest.raises(InputError):
            read(domain, tmp_path / "day.xlsx")


def test_the_limits_on_tables_cells_and_bytes(domain, day, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="limit of 1,000 tables"):
        read(domain, {f"#{number}": [] for number in range(values.MAX_TABLES + 1)})
    with pytest.raises(InputError, match="2,000,000 cells"):
        read(domain, day(van="name" + ",x" * 2000 + "\nv" * 1000))
    with pytest.raises(InputError, match="20 MB"):
        read(domain, day(van="v" * (20 * 2**20 + 1)))
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_BYTES", 1000)
    (tmp_path / "day.xlsx").write_bytes(workbook_bytes({"van": [["name"]]}, tmp_path))
    with pytest.raises(InputError, match="unpacked, it is past the limit"):
        read(domain, tmp_path / "day.xlsx")


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.xlsx", "x"), ("a.ods", "x"), ("a.json", "[]"), ("a.json", '{"van": 1}'), ("a.json", "[" * 10**5)],
    ids=range(5),
)
def test_a_broken_file_is_an_input_error(domain, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=name):
        read(domain, tmp_path / name)


def test_a_task_names_tables_as_problems_and_examples(day, tmp_path):
    (tmp_path / "task.yaml").write_text(
        "predicates: ['(at ?v - van ?s - site)', '(road ?a - site ?b - site)', '(served ?s)', (open)]\n"
        "functions: ['(toll ?a - site ?b - site)', '(size ?v - van)']\n"
        "actions: [drive]\nproblems: [monday/]\nexamples: [{problem: monday, solvable: true}]\n"
    )
    day()
    task, evidence = load_with_examples(tmp_path)
    assert evidence.examples[0].problem == task.problems[0]
    assert (task.problems[0].name, task.spellings["cafe-nord"]) == ("monday", "Café Nord")


def test_blank_tables_have_a_place_for_everything(domain, day):
    assert blank_headers(load_task(domain, [day()])) == {
        "site": ["name", "served", "goal served"],
        "vehicle": ["name", "at"],
        "van": ["name", "at", "size"],
        "world": ["open"],
        "road": ["from", "to"],
        "toll": ["from", "to", "value"],
    }
