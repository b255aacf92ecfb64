import json
import threading

import pytest

from schema_forge.candidates.eligibility import votes
from schema_forge.llm.asker import Asker, BudgetSpent
from schema_forge.llm.choice import ModelChoice
from schema_forge.llm.log import read_replies
from schema_forge.llm.replies import Tokens, named_apart
from schema_forge.llm.values import Completion, Request, user
from schema_forge.support.errors import ModelError
from tests.servers import completion, fault


def jobs(server, count, names=("m",)):
    models = ModelChoice(names, server.url).models()
    return [(model, Request(user(f"q{n}"), "schema", sample=n)) for n in range(count) for model in models]


def test_models_are_asked_at_once_and_answers_keep_their_order(scripted):
    together = threading.Barrier(8, timeout=30)
    server = scripted(lambda call: (together.wait(), f"{call.body['model']} {call.last}")[1])
    replies = Asker().ask(jobs(server, 8, ("a", "b")))
    assert [reply.text for reply in replies] == [f"{name} q{n}" for n in range(8) for name in "ab"]
    assert len({call.body["seed"] for call in server.calls}) == 8


def test_a_second_run_asks_only_for_the_rest(scripted, tmp_path):
    log = tmp_path / "r.jsonl"
    server = scripted("a", "b", "c", fault(401))
    with pytest.raises(ModelError, match="401"):
        Asker(log).ask(jobs(server, 10))
    assert len(read_replies(log)) == 3
    server, asker = server.restart("d"), Asker(log)
    assert len(asker.ask(jobs(server, 10) * 2)) == 20
    assert len(server.calls) == 7
    assert [reply.tokens for reply in read_replies(log)] == [Tokens(100, 20)] * 10


@pytest.mark.parametrize(("budget", "asked"), [(1, 1), (120, 1), (600, 5), (601, 6)])
def test_the_budget_stops_the_spending(scripted, budget, asked):
    server = scripted("hi")
    with pytest.raises(BudgetSpent):
        Asker(budget=budget).ask(jobs(server, 20))
    assert len(server.calls) == asked


def test_the_budget_holds_where_the_server_counts_nothing(scripted):
    asker = Asker(budget=250)
    replies = asker.ask_within_budget(jobs(scripted(completion("word" * 100, usage=None)), 20))
    assert [reply.tokens for reply in replies if reply] == [Tokens(0, 100, estimated=True)] * 3
    assert asker.budget_spent


def test_the_budget_counts_thinking_that_only_the_total_shows(scripted):
    step = completion("hi")
    step.body["usage"]["total_tokens"] = 1120
    server = scripted(step)
    replies = Asker(budget=2000).ask_within_budget(jobs(server, 20))
    assert [reply.tokens for reply in replies if reply] == [Tokens(100, 1020, 1000)] * 2


def test_an_outage_is_not_logged(scripted, tmp_path):
    log, server = tmp_path / "r.jsonl", scripted("a", fault(200, "overloaded"))
    with pytest.raises(ModelError, match="overloaded"):
        Asker(log).ask(jobs(server, 2))
    assert [reply.text for reply in read_replies(log)] == ["a"]


def texts(log, server, count):
    return [reply.text for reply in Asker(log).ask(jobs(server, count))]


def test_the_same_name_at_another_address_is_another_model(scripted, tmp_path):
    log, one, two = tmp_path / "r.jsonl", scripted("one"), scripted("two")
    two.url += "/secret-path"
    assert [texts(log, server, 1) for server in (one, two, one, two)] == [["one"], ["two"]] * 2
    assert len(one.calls) == len(two.calls) == 1
    assert len({reply.model for reply in named_apart(votes(read_replies(log)))}) == 2
    assert "secret-path" not in log.read_text(encoding="utf-8")


def test_rows_without_an_address_go_to_the_first_that_asks(scripted, tmp_path):
    log, one, two = tmp_path / "r.jsonl", scripted("one"), scripted("two")
    # The keys are those that release 0.1.0 gave to these requests.
    keys = ["f0d7078f70ae80f28fd8", "6294636df41ac294b11b", "4f9193a662355e5229c8"]
    old = [("old", "stop"), ("", None), ("half a rep", "error")]
    rows = [
        {"action": None, "model": "m", "sample": n, "text": text, "finish_reason": reason, "request": keys[n]}
        for n, (text, reason) in enumerate(old)
    ]
    log.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    assert texts(log, one, 4) == ["old", "one", "one", "one"]
    counted = named_apart(votes(read_replies(log)))
    assert [(reply.model, reply.text) for reply in counted] == [("m", "old"), *[("m", "one")] * 3]
    assert texts(log, two, 4) == ["two"] * 4
    assert texts(log, one, 4) == ["old", "one", "one", "one"]
    assert len(one.calls) == 3


class Backwards:
    name, settings, concurrency = "local", "", 1

    def __init__(self):
        self.batches = []

    def complete(self, request):
        return Completion(request.messages[0].content, Tokens(5, 5))

    def complete_batch(self, requests):
        assert threading.current_thread() is threading.main_thread()
        self.batches.append(len(requests))
        return reversed(list(enumerate(map(self.complete, requests))))


@pytest.mark.parametrize(("budget", "batches"), [(None, [6]), (40, [1, 3])])
def test_a_model_in_this_process_gets_whole_batches(budget, batches):
    model = Backwards()
    replies = Asker(budget=budget).ask_within_budget(
        [(model, Request(user(str(n)), "test")) for n in range(6)]
    )
    assert [reply.text for reply in replies if reply] == list("012345")[: sum(batches)]
    assert model.batches == batches
