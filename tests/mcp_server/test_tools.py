import json
import subprocess
import sys
import time

import psutil
import pytest

DOMAIN, PROBLEM, PLAN = "ferry/reference/domain.pddl", "ferry/two-cars.pddl", "ferry/reference/two-cars.plan"
PIGEONS = """(define (domain pigeons) (:predicates (out ?p) (free ?h) (home ?p))
  (:action put :parameters (?p ?h) :precondition (and (out ?p) (free ?h))
    :effect (and (home ?p) (not (out ?p)) (not (free ?h)))))"""


def too_many_pigeons(count):
    def each(form, number):
        return " ".join(form.format(index) for index in range(number))

    return f"""(define (problem crowd) (:domain pigeons) (:objects {each("p{}", count)} {each("h{}", count)})
      (:init {each("(out p{})", count)} {each("(free h{})", count - 1)})
      (:goal (and {each("(home p{})", count)})))"""


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def is_planning(folder):
    scratch = str(folder / ".schema-forge-")
    return any((each.info["cwd"] or "").startswith(scratch) for each in psutil.process_iter(["cwd"]))


def is_left_clean(folder):
    return not is_planning(folder) and not any(folder.iterdir())


def test_no_tool_takes_a_command_an_endpoint_or_a_model(agent):
    tools = {tool.name: tool for tool in agent.portal.call(agent.client.list_tools).tools}
    assert {name: set(tool.input_schema["properties"]) for name, tool in tools.items()} == {
        "run": {"task", "files", "problems", "out", "replies", "assume_solvable", "time_limit"},
        "check": {"domain", "problem", "plan"},
        "solve": {"domain", "problem", "time_limit"},
        "review": {"out", "count", "problem", "step", "full", "words", "reply"},
        "answer": {"out", "entry", "undo"},
    }
    assert "only what your user said" in tools["answer"].description


def test_an_agent_without_file_access_gets_from_text_to_a_plan(agent):
    names = ("task.yaml", "two-cars.pddl")
    files = {f"told/{name}": (agent.folder / "ferry" / name).read_text() for name in names}
    reply = f"```pddl\n{(agent.folder / DOMAIN).read_text()}```"
    result = agent.call("run", task="told", files=files)
    assert result["status"] == "needs_replies"
    assert any("crosses to another port" in prompt for prompt in result["prompts"].values())
    assert "is empty" in agent.error("run", task="told", replies=dict.fromkeys(result["prompts"], " "))
    for _ in range(5):
        result = agent.call("run", task="told", files=files, replies=dict.fromkeys(result["prompts"], reply))
        if result["status"] != "needs_replies":
            break
    assert (result["status"], result["out"]) == ("done", "out/told")
    plan = "\n".join(result["plans"]["two-cars"]["steps"])
    assert agent.call("check", domain=DOMAIN, problem=PROBLEM, plan=plan)["valid"]
    assert agent.call("review", out=result["out"])["plans"] == result["plans"]


def test_a_limit_that_no_rule_expresses_is_passed_on(agent):
    limit = "Each crossing must end within 15 minutes."
    task = (agent.folder / "ferry/task.yaml").read_text().replace("another port.", f"another port. {limit}")
    reply = (agent.folder / DOMAIN).read_text()
    result = agent.call("run", task="ferry/timed.yaml", files={"ferry/timed.yaml": task})
    for _ in range(5):
        result = agent.call("run", task="ferry/timed.yaml", replies=dict.fromkeys(result["prompts"], reply))
        if result["status"] != "needs_replies":
            break
    assert result["not_modelled"] == [limit]
    assert result["plans"]["two-cars"]["mark"] != "confident"


def test_a_story_is_taken_as_text(agent):
    story = "A porter can carry a box between rooms. The box is in the hall. It must end up in the attic."
    result = agent.call("run", task="porter.txt", files={"porter.txt": story})
    assert any("It must end up in the attic." in prompt for prompt in result["prompts"].values())
    assert "exists already" in agent.error("run", task="porter.txt", files={"porter.txt": "Another."})
    assert (agent.folder / "porter.txt").read_text() == story


def test_check_takes_paths_and_texts(agent):
    assert agent.call("check", domain=DOMAIN, problem=PROBLEM, plan=PLAN) == {"valid": True, "cost": 8}
    failed = agent.call("check", domain=DOMAIN, problem=PROBLEM, plan="(load taxi mainland)")
    assert (failed["valid"], failed["failing_step"]) == (False, 1)
    assert "(docked mainland)" in failed["failure"]
    misspelt = agent.call("check", domain=PIGEONS.replace("(and (out", "(and (owt"))
    assert not misspelt["valid"]
    assert (misspelt["mistakes"][0]["source"], misspelt["mistakes"][0]["line"]) == ("domain", 2)


def test_solve_gives_a_valid_plan_or_the_reason(agent):
    steps = agent.call("solve", domain=DOMAIN, problem=PROBLEM)["steps"]
    assert agent.call("check", domain=DOMAIN, problem=PROBLEM, plan="\n".join(steps))["valid"]
    unsolved = agent.call("solve", domain=PIGEONS, problem=too_many_pigeons(1))
    assert unsolved["status"] == "unsolvable"
    assert "home" in unsolved["why"]
    assert not list(agent.folder.glob(".schema-forge-*"))


def test_solve_takes_tables_and_the_folder_of_a_run(agent):
    tables = {
        "car": [{"name": "taxi", "parked": "pier", "goal parked": "isle"}],
        "port": [{"name": "pier", "docked": True}, {"name": "isle", "docked": False}],
        "world": [{"deck-free": True}],
    }
    solved = agent.call("solve", domain=agent.finished_run("settled"), problem=tables)
    assert solved["steps"] == ["(load taxi pier)", "(sail pier isle)", "(unload taxi isle)"]
    assert 0 < solved["confidence"] < 1
    assert "fails_if" not in solved  # the replies agree


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("run", {"task": "ferry", "replies": {"../guess": "A reply."}}, "there is no prompt '../guess'"),
        ("check", {"domain": "absent.pddl"}, "absent.pddl: there is no such file"),
        ("check", {"domain": DOMAIN, "plan": PLAN}, "only against a problem"),
        ("check", {"domain": "x" * 5000}, "too long"),
        ("solve", {"domain": "(define (domain", "problem": PROBLEM}, ": domain.pddl:1:"),
        ("review", {"out": "ferry"}, "holds no result.json"),
        ("answer", {"out": "ferry"}, "either `entry` or `undo`"),
    ],
)
def test_an_error_comes_with_its_message(agent, tool, arguments, message):
    assert message in agent.error(tool, **arguments)


def test_a_review_rejects_undoes_and_accepts(agent):
    out = agent.finished_run("reviewed")
    shown = agent.call("review", out=out, full=True)
    first = shown["plans"]["two-cars"]
    assert (shown["status"], first["verified"], shown["questions"][0]["kind"]) == ("done", False, "plan")
    assert agent.call("check", domain=shown["domain"])["valid"]
    objection = agent.call("review", out=out, problem="two-cars", step=2)["objections"][0]
    rejected = agent.call("answer", out=out, entry=objection["answer"])
    assert rejected["answers"] == 1
    assert rejected.get("plans", {}).get("two-cars", {}).get("steps") != first["steps"]
    assert agent.call("answer", out=out, undo=True)["plans"]["two-cars"] == first
    accepted = agent.call("answer", out=out, entry={"problem": "two-cars", "works": True})
    assert accepted["plans"]["two-cars"]["verified"]
    assert len(json.dumps(accepted)) < 3000


def test_words_become_a_rule_that_the_user_confirms(agent):
    out, words = agent.finished_run("corrected"), "The ferry never sails with an empty deck"
    asked = agent.call("review", out=out, words=words, problem="two-cars")
    assert (words in asked["prompt"], "step" in asked["nearest"][0]["words"]) == (True, True)
    reply = '{"rules": [{"action": "sail", "condition": "(not (deck-free))"}]}'
    (rule,) = agent.call("review", out=out, words=words, problem="two-cars", reply=reply)["rules"]
    assert rule["words"] == '"sail" is impossible when the ferry carries nothing'
    assert rule["words"] in agent.call("answer", out=out, entry=rule["answer"])["learned"]


def test_a_long_call_holds_up_no_ping_and_ends_when_cancelled(handshake_agent):
    agent = handshake_agent
    arguments = {"domain": PIGEONS, "problem": too_many_pigeons(30)}
    call = agent.portal.start_task_soon(agent.client.call_tool, "solve", arguments)
    wait_until(lambda: is_planning(agent.folder))
    agent.portal.call(agent.client.session.send_ping)
    assert not call.done()
    call.cancel()
    wait_until(lambda: is_left_clean(agent.folder))
    assert agent.call("check", domain=PIGEONS)["valid"]


def solving_server(folder, problem):
    """A server with bare pipes, which has been asked to solve the problem."""
    client = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "t", "version": "1"},
    }
    solve = {"name": "solve", "arguments": {"domain": PIGEONS, "problem": problem}}
    messages = [
        {"id": 1, "method": "initialize", "params": client},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": solve},
    ]
    command = [sys.executable, "-m", "schema_forge", "mcp", "--folder", folder]
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    server.stdin.writelines(json.dumps({"jsonrpc": "2.0", **each}) + "\n" for each in messages)
    server.stdin.flush()
    return server


def test_only_the_protocol_reaches_standard_output(tmp_path):
    with solving_server(tmp_path, too_many_pigeons(3)) as server:
        replies = [json.loads(server.stdout.readline()) for _ in range(2)]
        assert server.communicate(timeout=30)[0] == ""
    assert replies[1]["result"]["structuredContent"]["status"] == "unsolvable"
    assert server.returncode == 0


def test_a_server_that_is_ended_leaves_nothing_behind(tmp_path):
    with solving_server(tmp_path, too_many_pigeons(30)) as server:
        wait_until(lambda: is_planning(tmp_path))
        server.terminate()
        server.wait(timeout=10)
    wait_until(lambda: is_left_clean(tmp_path))
