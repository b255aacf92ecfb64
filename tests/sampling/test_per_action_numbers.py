import pytest

import schema_forge
from tests.core.test_numbers import BARGE, BOLT, DYE, FUSE, GRID, LIVE, STREET, TRIP, dyeing, steam


@pytest.fixture
def run(tmp_path, scripted):
    def run(task, problems, answer, **options):
        for name, text in {"task.yaml": task, **problems}.items():
            (tmp_path / name).write_text(text)
        server = scripted(lambda call: answer(call.body["messages"]))
        options |= {"per_action": True, "without": frozenset({"encoder"}), "out": tmp_path / "out"}
        result = schema_forge.run(tmp_path, model="m", base_url=server.url, **options)
        return result, [call.body["messages"][0]["content"] for call in server.calls]

    return run


@pytest.mark.parametrize("samples", [2, None])
def test_a_definition_is_asked_for_and_sent_back_if_faulty(run, samples):
    def answer(messages):
        if "Derived predicate: (live ?h - house)" not in messages[0]["content"]:
            return FUSE
        return LIVE if len(messages) > 1 else LIVE.replace("(plant ?h)", "(windmill ?h)")

    result, prompts = run(GRID, {"street.pddl": STREET}, answer, samples=samples)
    assert sorted(map(str, result.plans["street"].steps)) == ["(fuse b)", "(fuse c)"]
    assert all("which no action changes:\n- (live ?h - house): a plant or" in each for each in prompts)


def test_the_prompt_has_the_functions_and_the_signature(run):
    task = BARGE.replace("{steam:", '{"(steam ?from - quay ?to - quay)":')
    result, (prompt,) = run(task, {"trip.pddl": TRIP}, lambda _: steam(), samples=1)
    assert result.plans["trip"].cost == 20
    assert "- (toll ?a - quay ?b - quay)" in prompt and "(increase (total-cost) ...)" in prompt
    assert "exactly: (steam ?from - quay ?to - quay)" in prompt


def test_a_durative_task_asks_for_durative_actions(run):
    result, prompts = run(DYE, {"bolt.pddl": BOLT}, lambda _: dyeing(), samples=1)
    assert [step.duration for step in result.plans["bolt"].steps] == [2, 5]
    assert all("as one (:durative-action" in each for each in prompts)
