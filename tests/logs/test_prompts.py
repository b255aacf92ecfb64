"""What a model is shown of logs and of a checker's verdicts."""

import schema_forge
from planners.pddl.writer import write_action
from planners.validation import validate
from schema_forge.elicitation.whole_domain.task_text import MAX_LOG_STEPS, MAX_LOGS, task_text
from schema_forge.task.loading import load_with_examples
from schema_forge.task.values import NO_EVIDENCE
from tests.logs.world import DOMAIN, PROBLEM_TEXT, TASK, trajectory, walk, write_task

RIGHT = "```pddl\n" + "\n".join(map(write_action, DOMAIN.actions.values())) + "\n```"


def test_the_prompt_gains_an_excerpt_of_the_logs_and_nothing_else(tmp_path):
    plans = [walk(seed, MAX_LOG_STEPS + 2) for seed in range(MAX_LOGS + 1)]
    task, evidence = load_with_examples(write_task(tmp_path, "a.trace", "".join(map(trajectory, plans))))
    plain, text = task_text(task, NO_EVIDENCE), task_text(task, evidence)
    assert text.startswith(plain + "\n\n## Logs")
    assert "(go hall attic), then (in attic) (not (in hall))\n" in text
    assert text.count("; 2 more steps are not shown") == MAX_LOGS
    assert text.endswith("; 1 more cases are not shown")


def test_a_checkers_messages_go_back_to_the_model_once(scripted, tmp_path):
    (tmp_path / "task.yaml").write_text(TASK)
    (tmp_path / "monday.pddl").write_text(PROBLEM_TEXT)
    lax = RIGHT.replace("(in ?r) (held ?s) (tub ?r) (dirty ?s)", "(dirty ?s)")
    server = scripted(lambda call: RIGHT if "needs a tub" in call.prompt else lax)

    def checker(problem, plan):
        return {"works": validate(DOMAIN, problem, plan).valid, "message": "washing needs a tub"}

    def run(out):
        model = schema_forge.ModelChoice(("m",), server.url, concurrency=1)
        return schema_forge.run(tmp_path, model=model, out=tmp_path / out, checker=checker, checker_calls=2)

    result = run("out")
    assert (result.plans["monday"].verified, result.checker_calls) == (True, 2)
    assert ["needs a tub" in call.last for call in server.calls] == [False, False, True, True]
    assert run("out").checker_calls == 0
    assert len(server.calls) == 4
    run("fresh")
    assert 'The checker\'s message: "washing needs a tub"' in server.calls[4].prompt
