import pytest

from planners.errors import InputError
from schema_forge.llm.asker import Asker
from schema_forge.llm.log import read_replies
from schema_forge.llm.relay import Relay, RepliesAwaited, reply_file
from schema_forge.llm.values import Message, Request, user


def ask(folder, *texts):
    jobs = [(Relay(), Request(user(text), "note")) for text in texts]
    return [reply.text for reply in Asker(folder / "log.jsonl").ask(jobs)]


def prompts(folder, *texts):
    with pytest.raises(RepliesAwaited) as awaited:
        ask(folder, *texts)
    return awaited.value.prompts


def test_all_prompts_go_out_at_once_and_only_the_unanswered_again(tmp_path):
    first, second = prompts(tmp_path, "one?", "two?")
    assert (first.parent, first.read_text(encoding="utf-8")) == (tmp_path / "relay", "one?\n")
    reply_file(first).write_bytes(b"\xef\xbb\xbfone\r\n")
    reply_file(second).write_bytes(b" \n")
    assert prompts(tmp_path, "one?", "two?") == (second,)
    reply_file(second).write_bytes(b"two")
    assert ask(tmp_path, "one?", "two?") == ["one\n", "two"]
    assert len(read_replies(tmp_path / "log.jsonl")) == 2


def test_an_edited_reply_counts_and_a_deleted_one_stays_in_the_log(tmp_path):
    (prompt,) = prompts(tmp_path, "one?")
    for text in ("first", "second"):
        reply_file(prompt).write_text(text, encoding="utf-8")
        assert ask(tmp_path, "one?") == [text]
    reply_file(prompt).unlink()
    assert ask(tmp_path, "one?") == ["second"]


def test_a_prompt_that_is_no_longer_wanted_goes_and_the_users_files_stay(tmp_path):
    (old,) = prompts(tmp_path, "one?")
    (old.parent / "mine.prompt.md").write_bytes(b"mine")
    (new,) = prompts(tmp_path, "reworded?")
    assert {path.name for path in old.parent.iterdir()} == {new.name, "mine.prompt.md"}


def test_a_conversation_is_one_paste(tmp_path):
    messages = (Message("user", "alpha"), Message("assistant", "beta"), Message("user", "gamma"))
    with pytest.raises(RepliesAwaited) as awaited:
        Asker(tmp_path / "log.jsonl").ask([(Relay(), Request(messages, "note"))])
    text = awaited.value.prompts[0].read_text(encoding="utf-8")
    assert text.index("alpha") < text.index("beta") < text.index("gamma")


def test_the_relay_needs_a_folder():
    with pytest.raises(InputError, match="needs a folder"):
        Asker().ask([(Relay(), Request(user("one?"), "note"))])
