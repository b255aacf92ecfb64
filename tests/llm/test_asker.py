import threading

import pytest

from planners.errors import ModelError
from schema_forge.llm.asker import Asker, BudgetSpent, Usage
from schema_forge.llm.choice import ModelChoice
from schema_forge.llm.values import Completion, Request, user
from schema_forge.replies.log import read_replies
from schema_forge.replies.values import Tokens
from tests.servers import completion, fault


def jobs(server, count, names=("m",)):
    models = ModelChoice(names, server.url).models()
    return [(model, Request(user(f"q{n}"), "test", sample=n)) for n in range(count) for model in models]


def test_models_are_asked_at_once_and_answers_keep_their_order(scripted):
    together = threading.Barrier(8, timeout=30)
    server = scripted(lambda call: (together.wait(), f"{call.body['model']} {call.last}")[1])
    replies = Asker().ask(jobs(server, 8, ("a", "b")))
    assert [reply.text for reply in replies] == [f"{name} q{n}" for n in range(8) for name in "ab"]
    assert len({call.body["seed"] for call in server.calls}) == 8


def test_a_second_run_asks_only_for_the_rest(scripted, tmp_path):
    log = tmp_path / "r.jsonl"
    with pytest.raises(ModelError, match="401"):
        Asker(log).ask(jobs(scripted("a", "b", "c", fault(401)), 10))
    assert len(read_replies(log)) == 3
    server, asker = scripted("d"), Asker(log)
    assert len(asker.ask(jobs(server, 10) * 2)) == 20
    assert len(server.calls) == 7
    assert asker.usage == {"m": Usage(7, 3, Tokens(700, 140))}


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
