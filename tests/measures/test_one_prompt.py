import json

import pytest

import schema_forge
from benchmarks.one_prompt import collect_replies, write_prompts
from planners.errors import InputError
from schema_forge.llm.log import read_replies
from schema_forge.measures.bench.journal import ROWS_FILE
from schema_forge.measures.bench.tables import write_summary
from tests.measures.worlds import GREEDY_LIFT, LIFT, PROBLEM, write_case

SCORER = """
class Flat:
    def score(self, task, schemas):
        open("scored", "w").close()
        return [0.5] * len(schemas)
"""


@pytest.fixture
def suite(tmp_path):
    for name in ("first", "second"):
        write_case(tmp_path / "suite" / name)
    return tmp_path / "suite"


def paste(suite, *texts):
    folders = [suite.parent / f"sample-{number}" for number in range(len(texts))]
    for folder, text in zip(folders, texts, strict=True):
        write_prompts(suite, folder)
        (folder / "first.reply.md").write_text(text, encoding="utf-8")
    return collect_replies(suite, folders, "strong")


def right_domain(suite):
    return (suite / "first/reference/domain.pddl").read_text(encoding="utf-8")


def test_prompts_go_out_and_replies_come_back_once(suite):
    assert (paste(suite, "x" * 40), paste(suite, "x" * 40)) == (1, 0)
    prompt = (suite.parent / "sample-0/first.md").read_text(encoding="utf-8")
    assert PROBLEM.strip() in prompt
    assert (suite / "first/task.yaml").read_text(encoding="utf-8").strip() in prompt
    (reply,) = read_replies(suite / "first/one-prompt.jsonl")
    assert (reply.tokens.prompt, reply.tokens.completion) == (len(prompt) // 4, 10)


def test_the_line_is_the_mean_over_the_rows_of_the_tasks_that_have_them(suite):
    right = right_domain(suite)
    greedy = right.replace(LIFT, GREEDY_LIFT)
    paste(
        suite, f"Here:\n```\n{right}\n```\nDone (I hope).", greedy, greedy[greedy.index("(:action") :], "No."
    )
    summary = schema_forge.bench(suite, methods=["one-prompt", "majority"], jobs=1)
    score = summary.methods["one-prompt"]
    assert (score.problems, score.solved.mean, score.valid.mean, score.invalid) == (1, 0.75, 0.25, 0.5)
    assert list(summary.tasks["second"]) == ["majority"]
    tables = write_summary(summary, details=True)
    assert all(words in tables for words in ("one-prompt (on 1 problem)", "valid of 2", "invalid"))


def test_a_whole_domain_keeps_its_own_predicates(suite):
    right = right_domain(suite).replace("(:predicates", "(:predicates (tired) ; one more :)\n")
    paste(suite, right.replace(":effect (and", ":effect (and (tired)"))
    assert schema_forge.bench(suite, methods="one-prompt", jobs=1).methods["one-prompt"].valid.mean == 1


def test_a_suite_without_the_file_has_no_line(suite):
    assert list(schema_forge.bench(suite, methods=["one-prompt", "majority"], jobs=1).methods) == ["majority"]
    with pytest.raises(InputError, match=r"one-prompt\.jsonl"):
        schema_forge.bench(suite, methods="one-prompt")


def test_other_replies_and_a_scorer_of_ones_own(forge, suite):
    (suite / "first/responses.jsonl").rename(suite / "first/other.jsonl")
    (suite.parent / "mine.py").write_text(SCORER, encoding="utf-8")
    options = ["--responses", "other.jsonl", "--scorer", "mine:Flat", "--method", "published", "--out", "out"]
    for _ in range(2):
        done = forge("bench", suite / "first", *options, "--json", cwd=suite.parent)
        assert json.loads(done.stdout)["methods"]["published"]["solved"]["mean"] == 1
    assert (suite.parent / "scored").exists()
    assert len((suite.parent / "out" / ROWS_FILE).read_text(encoding="utf-8").splitlines()) == 2


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"scorer": "json"}, "module:object"),
        ({"scorer": "json:nothing"}, "cannot load"),
        ({"scorer": "json:loads"}, "not a scorer"),
        ({"scorer": "json:loads", "encoder": "."}, "only one"),
        ({"methods": "best"}, "not one of"),
        ({"responses": "other.jsonl"}, "no other.jsonl"),
        ({"seeds": 0}, "at least one"),
    ],
)
def test_bad_choices_are_named(suite, choices, message):
    with pytest.raises(InputError, match=message):
        schema_forge.bench(suite, **choices)
