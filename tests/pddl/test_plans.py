import json
from functools import cache

import pytest

from planners.errors import InputError
from planners.pddl.plans import parse_plan, printed_plan
from planners.pddl.reader import parse_domain, read_domain, read_problem
from planners.pddl.values import Step
from planners.validation import validate
from schema_forge.candidates.plans import extract_plan, inspect_plan
from tests.pddl.tasks import DOMAIN, PLAN, STEPS

POST = parse_domain(DOMAIN)
LOAD, DRIVE, UNLOAD = PLAN.splitlines()
WRONG = f"{DRIVE}\n{LOAD}\n{UNLOAD}\n" * 3


def listed(pattern):
    rows = (
        (n, str(step), str(step)[1:-1], step.action, ", ".join(step.args)) for n, step in enumerate(STEPS, 1)
    )
    return "".join(pattern.format(n=n, step=s, bare=b, name=name, args=args) for n, s, b, name, args in rows)


@pytest.mark.parametrize(
    "pattern",
    [
        "{step}\r\n\r\n",
        "{step} ",
        "{n}: {step}\n",
        "{n}.000: {step} [1.000]\n",
        "{n}) {step} ; why (not)\n",
        "# note\n- {step} // more\n",
        "Step {n}: {bare}\n",
        "{bare} (1)\n",
        "{name}({args})\n",
    ],
)
def test_plan_files_as_planners_and_people_write_them(pattern):
    assert parse_plan(listed(pattern)) == parse_plan(listed(pattern).upper()) == STEPS
    assert not inspect_plan(listed(pattern), POST).is_prose


@pytest.mark.parametrize(
    "bad", ["(drive red ayr hull", "drive red ayr hull)", "drvie red ayr hull", f"{DRIVE} x"]
)
def test_a_plan_file_with_a_bad_line_is_not_taken_for_prose(bad):
    read = inspect_plan(f"{LOAD}\n{bad}\n{UNLOAD}\n", POST)
    assert [mistake.line for mistake in read.mistakes] == [2]
    assert [mistake.line for mistake in inspect_plan(f"{LOAD}\n{bad}", POST).mistakes] == [2]


def test_steps_out_of_order_are_refused():
    with pytest.raises(InputError, match=r"a\.plan:2: .*step 0 stands after step 1"):
        parse_plan(f"1: {DRIVE}\n0: {LOAD}", "a.plan")


@pytest.mark.parametrize(
    "reply",
    [
        f"Here you are:\n```pddl\n{PLAN}```\nGood luck!",
        f"## Plan\n{PLAN}## Verification\n{PLAN}",
        f"Sure.\n{PLAN}That is all.",
        f"<think>\n```\n{WRONG}```\n</think>\n{PLAN}",
        f"`{DRIVE}` came too early.\n\n### Plan\n" + listed("{n}. **{step}**\n   - Needs: `(at red ayr)`\n"),
        listed("{n}. **Do it**\n   - Action: `{step}`\n"),
        listed("{n}. {step}\n   - Executed: `{step}`\n"),
        listed("### Step {n}: the final move\n```\n{step}\n```\n"),
        listed("{n}. {step}\n") + f"\nAll together\n```\n{PLAN}```",
        f"```\n{WRONG}```\nThat fails.\n\n**Corrected plan:**\n```\n{PLAN}```",
        f"```\n{PLAN}```\nThe original plan:\n```\n{WRONG}```",
        f"```\n{PLAN}```\n### Explanation\n1. {DRIVE} moves.\n2. {UNLOAD} ends.\n```\n(at box hull)\n```",
        f"```\n{LOAD}\n; dropped: {UNLOAD}\n{DRIVE}\n{UNLOAD}\n```",
        "```\n" + listed("{n}. {bare}\n") + "```",
        listed("| {n} | `{name}({args})` | fine |\n"),
        json.dumps({"plan": PLAN.splitlines()}),
        json.dumps({"plan": PLAN.splitlines()}, indent=2),
        f"First we {LOAD}, so that we can {DRIVE} and finally {UNLOAD}.",
    ],
)
def test_the_plan_in_a_reply(reply):
    assert extract_plan(reply, POST) == inspect_plan(reply, POST).plan == STEPS


@pytest.mark.parametrize("pattern", ["{step}\n", "{n}. {step}\n", "{n}. Go\n```\n{step}\n```\n"])
def test_steps_that_really_repeat_are_kept(pattern):
    plan = (*STEPS, *STEPS, STEPS[2])
    reply = "".join(pattern.format(n=n, step=step) for n, step in enumerate(plan, 1))
    assert extract_plan(f"Plan:\n{reply}", POST) == plan


def test_a_faulty_step_in_a_reply_is_kept_for_the_validator():
    plan = extract_plan(f"```\n{LOAD}\n(fly red hull)\n(unload box", POST)
    assert plan == (STEPS[0], Step("fly", ("red", "hull")), Step("unload", ("box",)))


def test_a_reply_without_a_plan():
    assert extract_plan("I cannot (really) solve this.", POST) == ()
    assert extract_plan(f"<think>{PLAN}", POST) == ()
    assert inspect_plan("I cannot solve this.", POST).mistakes


def test_a_planners_output():
    output = "ff: parsing (done)\nstep    0: LOAD BOX RED AYR\n   1: DRIVE RED AYR HULL\n"
    assert printed_plan(output + "   2: UNLOAD BOX RED HULL\ntime spent: 0.0\n", POST) == STEPS


def test_the_published_verdicts(suites):
    domain = read_domain(suites / "gap/domain.pddl")
    problem = cache(lambda name: read_problem(suites / "gap" / name, domain))
    agreed = 0
    for row in map(json.loads, (suites / "gap/replies.jsonl").read_bytes().splitlines()):
        failure = validate(domain, problem(row["problem"]), extract_plan(row["text"], domain)).failure
        verdict = "SUCCESS" if not failure else "NOTEXECUTABLE" if failure.step else "NOTGOAL"
        agreed += verdict == row["published_verdict"]
    assert agreed >= 1295
