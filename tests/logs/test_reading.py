import re

import pytest

from planners.errors import InputError
from planners.pddl.values import Atom, Step
from schema_forge.task.loading import load_with_examples
from schema_forge.task.log_values import MAX_STEPS
from schema_forge.task.writing import write_task as write_copy
from tests.logs.world import states_of, trajectory, walk, write_task

STEPS = (Step("go", ("hall", "attic")), Step("take", ("red", "attic")))


def logs(folder, name, text, options=""):
    return load_with_examples(write_task(folder, name, text, options))[1].logs


def test_a_trajectory_gives_its_steps_states_and_types(tmp_path):
    plan = walk(0, 6)
    (log,) = logs(tmp_path, "a_traj", trajectory(plan).replace("red", "Green").upper())
    assert [each.action for each in log.steps] == [each.action for each in plan]
    assert [len(each.true) for each in log.states] == list(map(len, states_of(plan)))
    assert log.objects["green"] == "shirt"
    assert log.states[0].truth(Atom("held", ("blue",))) is False


@pytest.mark.parametrize(
    ("state", "options"), [("(free) (not (in attic))", ""), ("(free)", ", partial: true")]
)
def test_a_partial_state_says_nothing_of_other_facts(tmp_path, state, options):
    (log,) = logs(tmp_path, "a.trace", f"(:trajectory (:state {state}) (:action (go hall attic)))", options)
    assert log.states[0].truth(Atom("free")) is True
    assert log.states[0].truth(Atom("in", ("hall",))) is None
    assert not log.states[1]


@pytest.mark.parametrize(
    "text",
    [
        "case,action,object 1,object 2\n7,go,hall,attic\n7,take,red,attic\n",
        "Export\n\nCase ID;Activity;Objects;User\n7;Go;Hall, Attic;ann\n;Take;red attic;bo\n",
        'case,action\n7,(go hall attic)\n7,"take(red, attic)"\n',
        "run,event,room,to,shirt,from\n7,go,,attic,,hall\n7,take,attic,,red,\n",
        "case,time,action,objects\n7,2026-03-02 09:00,take,red attic\n7,2026-03-01 10:00,go,hall attic\n",
        "case,date,action,objects\n7,01/04/2026,take,red attic\n7,13/03/2026,go,hall attic\n",
        "step,action,objects\n10,take,red attic\n9,go,hall attic\n",
    ],
)
def test_layouts_of_a_table_give_the_same_steps(tmp_path, text):
    assert [each.steps for each in logs(tmp_path, "events.csv", text)] == [STEPS]


def test_cases_may_be_interleaved_and_hold_facts(tmp_path):
    text = (
        "case,action,objects,state,(free)\na,,,(in hall),\nb,go,attic hall,,no\na,go,hall attic,(in attic),\n"
    )
    first, second = logs(tmp_path, "events.csv", text)
    assert [sorted(map(str, each.true)) for each in first.states] == [["(in hall)"], ["(in attic)"]]
    assert second.steps == (Step("go", ("attic", "hall")),)
    assert second.states[1].false == {Atom("free")}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.trace", "(:trajectory\n(:action (goo hall attic)))", "no action 'goo'"),
        ("a.trace", "(:trajectory (:state (fre)) (:action (go hall attic)))", "no predicate 'fre'"),
        ("a.trace", "(:trajectory (:state (free)) (:action (go hall attic)) (:state (in", "cut off"),
        ("a.trace", "(:trajectory (:state) (:state (free)))", "two states"),
        ("a.trace", "(:trajectory (:action (go hall)))", "its signature has 2"),
        ("a.trace", "(:trajectory)", "no steps"),
        ("a.trace", "", "a trace is"),
        ("a.csv", "a,b\n1,2\n", "no column is headed 'action'"),
        (
            "a.csv",
            "date,action\n01/02/2026,go hall attic\n02/01/2026,go attic hall\n",
            "the day or the month",
        ),
        ("a.csv", "time,action\n1,go hall attic\nsoon,go attic hall\n", "row 3"),
        pytest.param("a.csv", "action\n" + "go a b\n" * (MAX_STEPS + 1), "limit", id="long"),
    ],
)
def test_a_faulty_log_names_the_cause(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        logs(tmp_path, name, text)


def test_a_written_task_keeps_its_logs(tmp_path):
    task, evidence = load_with_examples(
        write_task(tmp_path, "a.trace", trajectory(walk(1, 5)), ", partial: true")
    )
    write_copy(task, evidence, tmp_path / "copy")
    (copy,), (log,) = load_with_examples(tmp_path / "copy")[1].logs, evidence.logs
    assert (copy.steps, copy.states) == (log.steps, log.states)
