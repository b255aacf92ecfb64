"""Whatever takes a path takes a string too."""

import schema_forge
from planners.solving.fast_downward import bundled_binaries
from schema_forge.examples import copy_example


def test_the_public_functions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copy_example("ferry", "ferry")
    domain, problem = "ferry/reference/domain.pddl", "ferry/two-cars.pddl"
    task = (read := schema_forge.read_domain(domain), schema_forge.read_problem(problem, read))
    assert schema_forge.FastDownward(build=str(bundled_binaries().parents[2])).solve(*task).plan
    assert schema_forge.check_files(domain, problem, "ferry/reference/two-cars.plan").valid
    assert len(schema_forge.load_task("ferry", [problem, problem]).problems) == 2
    assert schema_forge.run("ferry", problems=problem, responses="ferry/responses.jsonl", out="out").plans
    assert schema_forge.Review("out").result.plans
    schema_forge.plan("out", problem).write("plan.csv")
    assert (tmp_path / "plan.csv").read_text(encoding="utf-8").count("\n") == 9
    (tmp_path / "models.toml").write_text('[models.m]\nbase_url = "http://127.0.0.1:1/v1"\n')
    assert list(schema_forge.ModelChoice(config="models.toml").configured) == ["m"]
