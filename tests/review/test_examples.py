import random
from dataclasses import replace

import pytest

from planners.errors import InputError
from planners.pddl.plans import parse_plan
from planners.pddl.reader import read_problem
from planners.pddl.values import Step
from planners.solving import Status
from planners.validation import validate
from schema_forge.combiner.planning import find_plan
from schema_forge.examples import FOLDER
from schema_forge.llm.log import read_replies
from schema_forge.pipeline import decide, study
from schema_forge.task.loading import load_task
from schema_forge.task.values import Evidence, PlanExample
from tests.review.worlds import GOOD, QUICK, SCHEMAS, castle, example, run, steps, verdicts

UNSOLVABLE = "{problem: no-lamp.pddl, solvable: false}"
SHORTCUT = "(climb hall attic)"


def status_without_lamp(folder, domain):
    return find_plan(domain, read_problem(folder / "no-lamp.pddl", domain)).status


@pytest.mark.parametrize(
    "plan",
    [
        GOOD,
        "(walk shed hall) (take shed torch) (walk hall shed) (climb torch attic hall)",
        "(walk shed) (take torch) (walk hall) (climb attic torch)",
    ],
)
def test_a_good_plan_is_accepted_as_written_and_teaches_what_it_is_for(tmp_path, forge, plan):
    result = run(castle(tmp_path, example(plan)), tmp_path / "out")
    assert (steps(result), result.plans["night"].mark) == (plan, "confident")
    assert verdicts(result, plan) == {True}
    assert status_without_lamp(tmp_path, result.domain) is Status.UNSOLVABLE
    (tmp_path / "good.plan").write_text(plan, encoding="utf-8")
    assert forge("check", "out/domain.pddl", "night.pddl", "good.plan", cwd=tmp_path).returncode == 0


def test_a_step_that_names_fewer_objects_keeps_its_rules(tmp_path):
    result = run(castle(tmp_path, example("(walk shed) (walk hall) (climb attic)")))
    assert verdicts(result, "(walk shed) (climb attic)") == {False}


def test_a_good_plan_overrules_all_replies(tmp_path):
    wrong = SCHEMAS["take"].replace("(in ?r)", "(in ?r) (dark ?r)")
    assert verdicts(run(castle(tmp_path, example(GOOD), take=wrong)), GOOD) == {True}


def test_an_action_without_a_reply_is_learned_from_the_example(tmp_path):
    result = run(castle(tmp_path, example(GOOD), climb=None), tmp_path / "out")
    assert verdicts(result, GOOD) == {True}
    assert verdicts(result, "(climb hall attic torch)") == {False}
    assert any("rests on your examples" in note for note in result.notes)


def test_a_bad_plan_is_stopped_without_losing_the_good_one(tmp_path):
    good = GOOD.replace("attic torch", "attic")
    bad = "(walk hall shed) (walk shed hall) (take torch hall) (climb hall attic)"
    lenient = SCHEMAS["take"].replace("(in ?r) (lies ?l ?r)", "(in ?r)")
    result = run(castle(tmp_path, example(good), example(bad, False), take=lenient))
    assert (verdicts(result, good), verdicts(result, bad)) == ({True}, {False})


def test_an_unsolvable_problem_stays_so_in_every_alternative(tmp_path):
    result = run(castle(tmp_path, UNSOLVABLE))
    assert {status_without_lamp(tmp_path, each.domain) for each in result.solutions} == {Status.UNSOLVABLE}
    assert "take" in steps(result)


def test_a_bad_plan_may_need_a_condition_on_an_object_that_it_does_not_name(tmp_path):
    good = GOOD.replace("attic torch", "attic")
    result = run(castle(tmp_path, example(good), example(SHORTCUT, False), UNSOLVABLE))
    assert (verdicts(result, good), verdicts(result, SHORTCUT)) == ({True}, {False})


def test_a_problem_of_the_task_may_be_known_to_be_unsolvable(tmp_path):
    assert "night" in run(castle(tmp_path, "{problem: night.pddl, solvable: false}")).unsolved


KEPT = f'{{action: "(:action climb {SCHEMAS["climb"]})"}}'


@pytest.mark.parametrize(
    ("examples", "message"),
    [
        ([example(GOOD), UNSOLVABLE, example(GOOD, False)], "task.yaml:15 and task.yaml:17 contradict"),
        (
            [example(GOOD), "{problem: night.pddl, solvable: false}"],
            "task.yaml:15 and task.yaml:16 contradict",
        ),
        ([KEPT, example(SHORTCUT, False)], "climb as you wrote it and task.yaml:16 contradict"),
        ([example(GOOD), example(SHORTCUT, False)], "task.yaml:16: .* 2 objects, but .* task.yaml:15 has 3"),
        ([example("(clim hall attic)")], "task.yaml:15: .* write climb"),
        ([example("(climb hall atic)", False)], "task.yaml:15: .* write attic"),
        ([example("(take torch shed)")], "no domain can meet task.yaml:15"),
    ],
)
def test_contradictions_and_slips_are_named(tmp_path, examples, message):
    with pytest.raises(InputError, match=message):
        run(castle(tmp_path, *examples))


def with_example(folder, shuffle):
    task = load_task(folder)
    problem = task.problems[0]
    plan = parse_plan((folder / f"reference/{problem.name}.plan").read_text(encoding="utf-8"))
    orders = {step.action: shuffle(range(len(step.args))) for step in plan}
    plan = tuple(Step(step.action, tuple(step.args[at] for at in orders[step.action])) for step in plan)
    evidence = Evidence((PlanExample(problem, plan, True, "example"),))
    return study(task, read_replies(folder / "responses.jsonl"), QUICK), evidence, problem, plan


@pytest.mark.parametrize("name", ["ferry", "greenhouse", "bike-shop"])
def test_any_order_of_the_objects_gives_the_same_rules(name):
    chance, sizes = random.Random(1), set()
    for _ in range(3):
        studied, evidence, problem, plan = with_example(
            FOLDER / name, lambda places: chance.sample(places, len(places))
        )
        result = decide(studied, evidence, replace(QUICK, top=1))
        assert validate(result.domain, problem, plan).valid
        sizes.add(tuple(frozenset(belief.likely) for belief in result.beliefs.values()))
    assert len(sizes) == 1


def test_the_reference_plans_of_dark_are_accepted(suites):
    for log in sorted(suites.glob("dark/*/responses.jsonl")):
        studied, evidence, problem, plan = with_example(log.parent, list)
        assert all(
            validate(each.domain, problem, plan).valid for each in decide(studied, evidence, QUICK).solutions
        )
