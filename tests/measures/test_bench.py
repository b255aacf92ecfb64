import json
from dataclasses import replace

import pytest

from planners.errors import InputError
from planners.pddl.reader import parse_domain, parse_problem
from planners.pddl.values import And, Or
from planners.solving import FastDownward, Status
from schema_forge.llm.replies import Reply
from schema_forge.measures.bench.calibration import reliability
from schema_forge.measures.bench.impossible import RULES, impossible_variant
from schema_forge.measures.bench.intervals import ratio
from schema_forge.measures.bench.journal import ROWS_FILE, fingerprint
from schema_forge.measures.bench.options import Options
from schema_forge.measures.bench.running import arms_of, run_suite
from schema_forge.measures.bench.suite import draw_replies, load_suite
from schema_forge.measures.simulated_user import POLICIES
from schema_forge.settings import STEPS, Settings
from schema_forge.support.parallel import SERIAL
from tests.measures.worlds import GREEDY_LIFT, LIFT, PROBLEM, REFERENCE, write_case

GREEDY_F1 = (2 + 10 / 11) / 3


@pytest.fixture
def suite(tmp_path):
    write_case(tmp_path / "suite" / "last-is-wrong")
    write_case(tmp_path / "suite" / "most-are-wrong", (GREEDY_LIFT, GREEDY_LIFT, GREEDY_LIFT, LIFT))
    return tmp_path / "suite"


def measure(suite, methods, out=None, options=None, seeds=(0,), samples=None):
    cases = load_suite(suite)
    return run_suite(cases, arms_of(cases, methods, (), samples), seeds, options or Options(), SERIAL, out)


def test_each_baseline_picks_what_its_rule_says(suite):
    summary = measure(suite, ["one-reply", "majority", "consensus", "solvable-set", "closest"])
    f1 = {task: [score.f1.mean for score in scores.values()] for task, scores in summary.tasks.items()}
    assert f1["last-is-wrong"] == pytest.approx([GREEDY_F1, 1, 1, 1, 1])
    assert f1["most-are-wrong"] == pytest.approx([1, GREEDY_F1, GREEDY_F1, GREEDY_F1, 1])
    majority = summary.methods["majority"]
    assert (majority.exact, majority.actions, majority.solved.mean, majority.valid.mean) == (5, 6, 2, 1)
    assert (majority.valid.low, majority.valid.high) == (0, 2)


def test_the_default_is_one_table_and_writes_nothing(forge, suite):
    before = sorted(suite.parent.rglob("*"))
    done = forge("bench", suite, cwd=suite.parent)
    assert done.returncode == 0
    assert "| closest      | 1.000" in done.stdout
    assert "marked confident" in done.stdout
    assert sorted(suite.parent.rglob("*")) == before


def test_every_study_gives_json_tables_and_plots(forge, suite, tmp_path):
    out = tmp_path / "out"
    options = ["--task", "last-*", "--method", "all", "--study", "all", "--samples", 2, "--jobs", 1]
    summary = json.loads(forge("bench", suite, *options, "--out", out, "--json").stdout)

    assert summary == json.loads((out / "bench-summary.json").read_text(encoding="utf-8"))
    assert list(summary["tasks"]) == ["last-is-wrong"]
    assert summary["methods"]["published"]["solved"]["mean"] == 1
    assert list(summary["ablations"]) == ["nothing", *STEPS]
    assert {(point["model"], point["samples"]) for point in summary["replies"]} == {
        (model, samples) for model in ("model-0", "model-1", None) for samples in (1, 2)
    }
    assert [rule["variants"] for rule in summary["impossible"].values()] == [1, 1, 1]
    assert summary["confidence"]["literals"]["bins"][-1]["observed"] == 1
    assert list(summary["review"]) == list(POLICIES)
    assert "| impossible by" in (out / "bench-tables.md").read_text(encoding="utf-8")
    for name in ("methods", "calibration", "ablations", "replies", "review"):
        assert (out / f"bench-{name}.png").read_bytes().startswith(b"\x89PNG")


def test_the_review_study_follows_the_answers(tmp_path):
    cases = load_suite(write_case(tmp_path, (GREEDY_LIFT.replace("(free)", ""),) * 4))
    arms = {"review": arms_of(cases, (), ["review"], None)["review"][:1]}
    (curve,) = run_suite(cases, arms, [0], Options(), SERIAL).review.values()
    assert (curve[0].valid.mean, curve[-1].valid.mean) == (0, 1)
    assert curve[0].f1.mean < curve[-1].f1.mean


def test_rows_are_reused_only_for_the_same_inputs_and_settings(suite, tmp_path):
    def rows_after(**changes):
        summary = measure(suite, ["majority"], tmp_path / "out", **changes)
        return summary, len((tmp_path / "out" / ROWS_FILE).read_text(encoding="utf-8").splitlines())

    first = rows_after()
    assert first[1] == 2
    assert rows_after() == first
    assert rows_after(seeds=(0, 1))[1] == 4
    assert rows_after(samples=2)[1] == 6
    assert rows_after(options=Options(Settings(time_limit=7)))[1] == 8
    write_case(suite / "most-are-wrong", (LIFT,))
    summary, rows = rows_after()
    assert (summary.methods["majority"].f1.mean, rows) == (1, 9)
    (suite / "most-are-wrong" / "two-crates.pddl").write_text(PROBLEM.replace("(free)", ""), encoding="utf-8")
    summary, rows = rows_after()
    assert (summary.methods["majority"].solved.mean, rows) == (1, 10)


def test_a_row_cut_off_by_a_crash_is_measured_again(suite, tmp_path):
    whole = measure(suite, ["majority"], tmp_path)
    rows = tmp_path / ROWS_FILE
    rows.write_bytes(rows.read_bytes()[:-30])
    assert measure(suite, ["majority"], tmp_path).methods["majority"].f1 == whole.methods["majority"].f1


def test_the_fingerprint_sees_what_json_does_not():
    assert fingerprint(And()) != fingerprint(Or())
    assert fingerprint({"a": 1, "b": 2}) != fingerprint({"b": 2, "a": 1})


def test_a_users_file_is_not_overwritten(suite, tmp_path):
    (tmp_path / "bench-tables.md").write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match=r"bench-tables\.md"):
        measure(suite, ["majority"], tmp_path)


@pytest.mark.parametrize("missing", ["responses.jsonl", "reference/domain.pddl"])
def test_an_incomplete_task_is_named(suite, missing):
    (suite / "most-are-wrong" / missing).unlink()
    with pytest.raises(InputError, match=f"most-are-wrong: the task has no {missing}"):
        load_suite(suite)


def test_a_folder_without_tasks_and_a_pattern_without_a_match(suite):
    with pytest.raises(InputError, match=r"holds a task\.yaml"):
        load_suite(suite.parent)
    with pytest.raises(InputError, match="there are last-is-wrong, most-are-wrong"):
        load_suite(suite, ["lost-*"])


def test_a_task_without_usable_replies_scores_nothing(suite):
    (suite / "last-is-wrong" / "responses.jsonl").write_text("", encoding="utf-8")
    summary = measure(suite / "last-is-wrong", ["schema-forge", "majority", "published", "solvable-set"])
    assert {(score.f1.mean, score.solved.mean) for score in summary.methods.values()} == {(0, 0)}


@pytest.mark.parametrize("seed", range(5))
def test_draws_nest_and_share_out_the_models(seed):
    replies = [
        Reply("a", model, sample, "")
        for model, count in [("big", 9), ("small", 2)]
        for sample in range(count)
    ]
    replies += [replace(reply, action="b") for reply in replies]
    two, four = draw_replies(replies, 2, seed), draw_replies(replies, 4, seed)
    assert set(two) < set(four)
    assert sorted((reply.action, reply.model) for reply in two) == [
        (a, m) for a in "ab" for m in ("big", "small")
    ]
    assert {reply.model for reply in draw_replies(replies, 3, seed, "small")} == {"small"}


@pytest.mark.parametrize("rule", RULES)
def test_fast_downward_agrees_that_variants_are_impossible(rule):
    reference = parse_domain(REFERENCE)
    problem = parse_problem(PROBLEM, reference)
    for seed in range(3):
        variant = impossible_variant(rule, reference, problem, seed)
        assert FastDownward().solve(reference, variant.problem).status is Status.UNSOLVABLE
    assert impossible_variant(rule, reference, variant.problem, 0) is None


def test_reliability():
    found = reliability([(0.9, True), (0.9, False), (1.0, True), (0.1, False)])
    assert [(each.count, each.observed) for each in found.bins] == [(1, 0), (3, pytest.approx(2 / 3))]
    assert found.error == pytest.approx((0.1 + 0.8) / 4)
    assert found.brier == pytest.approx((0.01 + 0.81 + 0.01) / 4)


def test_a_ratio_pools_the_tasks_and_its_interval_narrows():
    assert ratio([1, 0], [1, 3]).mean == 0.25
    few, many = ratio([1, 0] * 5, [1] * 10), ratio([1, 0] * 200, [1] * 400)
    assert few.low < many.low < 0.5 < many.high < few.high
    assert many.high == pytest.approx(0.549, abs=0.01)


def test_the_baselines_are_close_to_the_suites_table(suites):
    scores = measure(suites / "dark", ["one-reply", "majority", "consensus", "closest"]).methods.values()
    assert [score.f1.mean for score in scores] == pytest.approx([0.783, 0.779, 0.797, 0.888], abs=0.01)
    assert [score.exact for score in scores] == [7, 11, 11, 16]
