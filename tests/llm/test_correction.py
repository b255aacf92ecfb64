from schema_forge.llm.asker import Asker
from schema_forge.llm.choice import ModelChoice
from schema_forge.llm.correction import Corrector
from schema_forge.llm.thinking import with_thinking_blanked
from schema_forge.llm.values import Request, user


def repaired(server, asker, samples):
    (model,) = ModelChoice(("m",), server.url).models()
    corrector = Corrector(asker.ask_within_budget, slice(5))
    drawn = corrector.start(
        [(model, Request(user("q"), "draft", sample=n)) for n in range(samples)], "Asking"
    )
    accepted = corrector.repair(drawn, lambda reply: None if reply.text == "good" else "No.", "repair", 2)
    return accepted, corrector.replies


def test_only_the_latest_reply_goes_back_clipped_and_without_its_thinking(scripted):
    server = scripted("bad", "<think>hm</think>worse still", "good")
    (accepted,), replies = repaired(server, Asker(), 1)
    assert accepted.reply == replies[2]
    assert [reply.corrects for reply in replies] == [None, replies[0].request, replies[1].request]
    assert [message["content"] for message in server.calls[2].body["messages"]] == ["q", "worse", "No."]


def test_repairs_stop_at_the_limit(scripted):
    accepted, replies = repaired(scripted("bad"), Asker(), 1)
    assert (accepted, len(replies)) == ([], 3)


def test_a_spent_budget_keeps_what_was_accepted(scripted):
    accepted, replies = repaired(scripted("good", "bad"), Asker(budget=240), 3)
    assert [each.reply.text for each in accepted] == ["good"]
    assert [reply.text for reply in replies] == ["good", "bad"]


def test_blanked_thinking_keeps_the_numbers_of_the_lines():
    assert with_thinking_blanked("<think>a\nb\n</think>\n(go)\n<think>c") == "\n\n\n(go)\n"
