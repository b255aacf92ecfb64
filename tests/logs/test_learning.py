import json
import random
import re
import subprocess
import sys
from dataclasses import replace

import pytest

import schema_forge
from planners.pddl.literals import Literal, Role, literals_of
from planners.pddl.plans import parse_plan
from planners.pddl.values import And, Atom, TypedName
from planners.pddl.writer import write_action
from planners.validation import validate
from schema_forge.evidence.constraining import constrain
from schema_forge.evidence.logs.analogy import by_analogy
from schema_forge.inference.beliefs import Belief
from schema_forge.settings import Settings
from schema_forge.task.loading import load_with_examples
from tests.logs.world import DOMAIN, PROBLEM, TASK, states_of, trajectory, walk, write_task

WALKS = [walk(seed) for seed in range(8)]
SOLUTION = parse_plan("go hall attic\ntake red attic\ngo attic hall\ngo hall cellar\nwash red cellar")


def learned(folder):
    return constrain(*load_with_examples(folder), {}, Settings())


def rules(domain):
    return {f"{name} {rule}" for name, each in domain.actions.items() for rule in literals_of(each)}


def replies(folder, **changes):
    """Three replies for each action, right but for the text that `changes` replaces."""
    texts = {
        name: write_action(each).replace(*changes.get(name, ("", "")))
        for name, each in DOMAIN.actions.items()
    }
    rows = (
        {"action": name, "model": "m", "sample": n, "text": texts[name]} for name in texts for n in range(3)
    )
    (folder / "replies.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder / "replies.jsonl"


def test_logs_alone_give_the_domain_and_load_no_model(tmp_path):
    write_task(tmp_path, "a.trace", "".join(map(trajectory, WALKS)))
    script = (
        "import sys, schema_forge; result = schema_forge.run(sys.argv[1]);"
        "print(*result.plans['monday'].steps, sep='\\n');"
        "assert not {'onnxruntime', 'llama_cpp', 'schema_forge.llm.local'} & {*sys.modules}"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True
    )
    assert validate(DOMAIN, PROBLEM, parse_plan(done.stdout)).valid
    found = learned(tmp_path)
    assert rules(found.domain) == rules(DOMAIN)
    assert all(re.search(r"your logs .* \d+ steps?", each.evidence) for each in found.learned)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("fault", ["wrong facts", "wrong step", "left out", "left out, unsaid", "gaps"])
def test_faulty_logs_give_the_same_domain(tmp_path, fault, seed):
    chance, texts = random.Random(seed), []
    for number, plan in enumerate(WALKS):
        states = states_of(plan)
        every = sorted(set.union(*states))
        if fault == "wrong facts":
            for state in chance.sample(states, 3):
                state ^= {chance.choice(every)}
        if fault == "wrong step" and number < 2:
            at = chance.randrange(len(plan))
            plan = (*plan[:at], replace(plan[at], args=(plan[at].args[0], "garden")), *plan[at + 1 :])
        if fault.startswith("left out"):
            states = [{fact for fact in sorted(state) if chance.random() > 0.25} for state in states]
        lines = trajectory(plan, states).splitlines()
        gaps = [
            line for line in lines[2:-1] if fault == "gaps" and ":state" in line and chance.random() < 0.4
        ]
        texts += [line for line in lines if line not in gaps]
    found = learned(
        write_task(tmp_path, "a.trace", "\n".join(texts), ", partial: true" * (fault == "left out"))
    )
    assert rules(found.domain) == rules(DOMAIN)
    assert bool(found.notes) == (fault not in ("left out", "gaps"))


def test_parameters_come_from_the_steps_if_there_is_no_signature(tmp_path):
    bare = re.sub(r"\((go|take|put|wash) .*\):", r"\1:", TASK)
    write_task(tmp_path, "a.trace", "".join(map(trajectory, WALKS)), task=bare)
    swapped = replies(tmp_path, go=("?from - room ?to - room", "?to - room ?from - room"))
    for result in (schema_forge.run(tmp_path), schema_forge.run(tmp_path, responses=swapped)):
        assert validate(DOMAIN, PROBLEM, result.plans["monday"].steps).valid


def test_an_effect_on_objects_that_a_step_does_not_name_is_quantified(tmp_path):
    text = re.sub(r"\(go \w+", "(go", "".join(map(trajectory, WALKS)))
    found = learned(write_task(tmp_path, "a.trace", text, task=TASK.replace("?from - room ", "")))
    states = validate(found.domain, PROBLEM, parse_plan("go attic")).states
    assert [str(fact) for fact in states[-1] if fact.predicate == "in"] == ["(in attic)"]


def test_states_overrule_the_replies_and_say_why(tmp_path):
    write_task(tmp_path, "a.trace", "".join(map(trajectory, WALKS)))
    wrong = replies(
        tmp_path, put=("(free)", "(clean ?s)"), go=(":precondition (in ?from)", ":precondition (free)")
    )
    result = schema_forge.run(tmp_path, responses=wrong)
    assert literals_of(result.domain.actions["put"]) == literals_of(DOMAIN.actions["put"])
    assert validate(DOMAIN, PROBLEM, result.plans["monday"].steps).valid
    said = [str(each) for each in result.learned if each.action == "put"]
    assert len(said) == 2
    assert all("a.trace, trajectory" in each for each in said)


def test_a_logged_plan_is_verified_only_if_it_reaches_the_goal(tmp_path):
    right = replies(tmp_path)
    plan = schema_forge.run(write_task(tmp_path, "a.trace", trajectory(SOLUTION)), responses=right).plans[
        "monday"
    ]
    assert (plan.steps, plan.verified) == (SOLUTION, True)
    write_task(tmp_path, "a.trace", trajectory(SOLUTION[:-1]))
    assert not schema_forge.run(tmp_path, responses=right).plans["monday"].verified
    write_task(tmp_path, "a.trace", trajectory(SOLUTION).replace("(dirty blue)", ""))
    assert not schema_forge.run(tmp_path, responses=right).plans["monday"].verified


@pytest.mark.parametrize("form", ["plan", "table"])
def test_the_habits_of_a_log_with_no_states_are_followed(tmp_path, form):
    lax = replies(tmp_path, wash=("(held ?s)", ""))
    steps = "go hall attic", "take red attic", "go attic cellar", "wash red cellar", "put red cellar"
    write_task(tmp_path, "a.csv", "case,action\n" + "".join(f"1,{step}\n" for step in steps))
    if form == "plan":
        other = (
            (tmp_path / "monday.pddl").read_text().replace("(clean red)", "(and (clean red) (at red cellar))")
        )
        (tmp_path / "sunday.pddl").write_text(other)
        plan = " ".join(f"({step})" for step in steps)
        (tmp_path / "task.yaml").write_text(f"{TASK}examples:\n  - {{problem: sunday.pddl, plan: {plan}}}\n")
    assert validate(DOMAIN, PROBLEM, schema_forge.run(tmp_path, responses=lax).plans["monday"].steps).valid


def test_one_wrong_row_among_many_costs_no_rule(tmp_path):
    rows = [f"{case},{step}" for case in range(12) for step in SOLUTION]
    rows[0], rows[1] = rows[1], rows[0]
    write_task(tmp_path, "a.csv", "case,action\n" + "\n".join(rows), ", problem: monday.pddl")
    result = schema_forge.run(tmp_path, responses=replies(tmp_path))
    assert not rules(DOMAIN) - rules(result.domain)


def test_states_tell_which_of_two_parameters_the_replies_meant(tmp_path):
    write_task(
        tmp_path,
        "a.trace",
        trajectory(SOLUTION[:1]),
        task=TASK.replace("?from - room ?to", "?to - room ?from"),
    )
    result = schema_forge.run(tmp_path, responses=replies(tmp_path))
    assert validate(DOMAIN, PROBLEM, result.plans["monday"].steps).valid
    assert not result.learned


def test_an_action_that_no_log_shows_has_no_effect_until_a_checker_teaches_it(tmp_path):
    write_task(tmp_path, "a.trace", trajectory(SOLUTION[:-1]))
    found = learned(tmp_path)
    assert all(each.role.is_condition for each in literals_of(found.domain.actions["wash"]))
    assert rules(found.domain) >= {
        "wash " + str(each) for each in literals_of(DOMAIN.actions["wash"]) if each.role.is_condition
    }
    assert any("no log shows put, wash" in note for note in found.notes)

    def checker(problem, plan):
        outcome = validate(DOMAIN, problem, plan)
        return outcome.valid, {"states": [list(map(str, state)) for state in outcome.states[1:]]}

    (tmp_path / "none.jsonl").write_text(json.dumps({"action": "go", "model": "m", "sample": 0, "text": "?"}))
    assert (
        schema_forge.run(tmp_path, responses=tmp_path / "none.jsonl", checker=checker)
        .plans["monday"]
        .verified
    )


def test_a_doubt_about_an_action_is_raised_by_a_like_one_in_the_logs():
    def belief(action, variable, free):
        held, empty = Literal(Role.ADDS, Atom("held", (variable,))), Literal(Role.NEEDS, Atom("free"))
        return Belief(action, DOMAIN, (TypedName(variable, "shirt"),), estimate={held: 0.9, empty: free})

    beliefs = {"take": belief("take", "?s", 0.9), "snatch": belief("snatch", "?x", 0.2)}
    assert len(by_analogy(beliefs, "snatch", ["take"]).likely) == 2
    assert by_analogy(beliefs, "snatch", []) == beliefs["snatch"]


def test_replies_that_the_logs_mostly_contradict_do_not_spoil_what_logs_alone_give(tmp_path):
    write_task(tmp_path, "a.trace", "".join(map(trajectory, WALKS)))
    poor = {
        name: write_action(replace(each, precondition=And(), effect=each.precondition))
        for name, each in DOMAIN.actions.items()
    }
    rows = ({"action": name, "model": "m", "sample": 0, "text": text} for name, text in poor.items())
    (tmp_path / "poor.jsonl").write_text("\n".join(map(json.dumps, rows)))
    result = schema_forge.run(tmp_path, responses=tmp_path / "poor.jsonl")
    assert rules(result.domain) == rules(DOMAIN)
    assert any("rest on the logs alone" in note for note in result.notes)
