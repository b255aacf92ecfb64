"""The faults of an endpoint, and where keys go. Every server here is one that the test started."""

import time
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from planners.errors import InputError
from schema_forge.llm.choice import ModelChoice
from schema_forge.llm.endpoints import Endpoint
from schema_forge.llm.remote import PLACEHOLDER_KEY, RemoteModel
from schema_forge.llm.replies import Tokens
from schema_forge.llm.values import Completion, Request, user
from schema_forge.support.errors import ModelError
from tests.servers import HANG, Raw, Trickle, completion, fault

HELLO = Request(user("hello"), "test", max_tokens=50)
KEY = "sk-made-up/0123456789"


def ask(server, **settings):
    return RemoteModel("m", Endpoint(base_url=server.url, **settings)).complete(HELLO)


def test_a_plain_request(scripted):
    server = scripted("hi")
    assert ask(server) == Completion("hi", Tokens(100, 20), "stop")
    (call,) = server.calls
    assert call.path == "/v1/chat/completions"
    assert call.body.keys() == {
        "model",
        "messages",
        "temperature",
        "seed",
        "max_completion_tokens",
        "max_tokens",
    }


def test_retry_after_is_honoured(scripted):
    times = []
    server = scripted(
        lambda call: times.append(time.monotonic()) or (fault(429, retry_after="1"), "hi")[call.number]
    )
    assert ask(server).text == "hi"
    assert times[1] - times[0] >= 0.9


def test_errors_and_hangs_are_retried(scripted):
    assert ask(scripted(fault(500), HANG, "hi"), timeout=1).text == "hi"


@pytest.mark.parametrize(
    ("step", "calls", "message"),
    [
        (fault(500, "out of\x1b[31m memory"), 2, r"HTTP 500: out of.x1b.31m memory"),
        (fault(401), 1, "wants a key"),
        (fault(404, "no such model"), 1, "no such model; check"),
        (fault(400, "too long"), 1, "too long"),
        (Raw("<html>Welcome</html>"), 1, "no chat completion: <html>Welcome"),
        (Raw({"error": "busy"}), 2, "reports an error: busy"),
        (fault(429, "Check your plan", code="insufficient_quota"), 1, "quota is used up"),
        (fault(429, "Come back tomorrow", retry_after="86400"), 1, "tomorrow"),
    ],
)
def test_lasting_faults_are_explained(scripted, step, calls, message):
    server = scripted(step)
    with pytest.raises(ModelError, match=message):
        ask(server, retries=1)
    assert len(server.calls) == calls


@pytest.mark.parametrize("step", [HANG, Trickle(), Trickle(503)])
def test_the_timeout_bounds_the_whole_reply(scripted, step):
    with pytest.raises(ModelError, match="--request-timeout"):
        ask(scripted(step), timeout=0.2, retries=0)


@pytest.mark.parametrize(
    "body",
    [
        {"error": {"code": 502, "message": "down"}},
        {"error": {"message": "down"}, "choices": []},
        {"choices": [{"message": {"content": "(:act"}, "error": {"message": "down"}}]},
        {"object": "error", "message": "down"},
        completion("(:act", "error").body,
        completion("", "insufficient_system_resource").body,
        "\n\n",
    ],
)
def test_an_error_inside_a_200_is_retried(scripted, body):
    assert ask(scripted(Raw(body, headers={"Retry-After": "0.01"}), "hi")).text == "hi"


def test_retries_back_off(scripted, monkeypatch):
    pauses = []
    monkeypatch.setattr("schema_forge.llm.connection.time", SimpleNamespace(sleep=pauses.append))
    with pytest.raises(ModelError, match="down"):
        ask(scripted(Raw({"error": "down"})))
    assert pauses == pytest.approx([0.5, 1, 2, 4], rel=0.26)


@pytest.mark.parametrize(
    "step",
    [
        completion(None, "length", reasoning_content="(:action a)"),
        completion("", "length", reasoning="(:action a)"),
        completion("(:action a)", "length", reasoning="(:action a)"),
        completion([{"type": "thinking", "thinking": [{"type": "text", "text": "(:action a)"}]}], "length"),
    ],
)
def test_reasoning_is_never_the_reply(scripted, step):
    assert ask(scripted(step)) == Completion("", Tokens(100, 20), "length")


@pytest.mark.parametrize(
    "complaint",
    [
        "'max_tokens' or 'max_completion_tokens' is too large: 900. This model's maximum context length is "
        "1000 tokens and your request has 300 input tokens (900 > 1000 - 300).",
        "This model's maximum context length is 1000 tokens. However, you requested 1200 tokens "
        "(300 in the messages, 900 in the completion).",
        "max_tokens is too large: 900. This model supports at most 700 completion tokens.",
    ],
)
def test_a_limit_that_is_too_large_is_lowered_for_that_request_alone(scripted, complaint):
    server = scripted(fault(400, complaint), "hi")
    model = RemoteModel("m", Endpoint(base_url=server.url, max_reply_tokens=900))
    assert [model.complete(HELLO).text for _ in range(2)] == ["hi", "hi"]
    limits = [(call.body["max_tokens"], call.body["max_completion_tokens"]) for call in server.calls]
    assert limits == [(900, 900), (700, 700), (900, 900)]


@pytest.mark.parametrize("complaint", ["is too large", "is not supported"])
def test_the_users_limit_is_never_dropped(scripted, complaint):
    server = scripted(fault(400, f"'max_tokens' or 'max_completion_tokens' {complaint}"))
    with pytest.raises(ModelError, match=complaint):
        ask(server, max_reply_tokens=900)
    assert {call.body["max_completion_tokens"] for call in server.calls} == {900}


def counting(window, fingerprint):
    """A server that gives each word two tokens, and reads no more than `window`."""

    def step(call):
        answer = completion("hi", usage=(min(2 * len(call.prompt.split()), window), 1))
        return Raw({**answer.body, "system_fingerprint": fingerprint})

    return step


@pytest.mark.parametrize(
    ("words", "window", "fingerprint", "is_cut"),
    [
        (5000, 2048, None, True),
        (5000, 3000, "fp_ollama", True),
        (1100, 2048, "fp_ollama", True),
        (1024, 4096, "fp_ollama", False),
        (900, 2048, "fp_ollama", False),
        (5000, 100, None, False),
    ],
)
def test_a_prompt_that_the_server_cut_is_noticed(scripted, words, window, fingerprint, is_cut):
    model = RemoteModel("m", Endpoint(base_url=scripted(counting(window, fingerprint)).url))
    with pytest.raises(ModelError, match="OLLAMA_CONTEXT_LENGTH") if is_cut else nullcontext():
        assert model.complete(Request(user("word " * words), "test")).text == "hi"


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_azure_gets_its_version_and_its_key(scripted, monkeypatch, ending):
    monkeypatch.setenv("MY_KEY", KEY)
    server = scripted("hi")
    server.url = server.url.replace("/v1", f"/openai/deployments/d{ending}?api-version=2024-10-21")
    ask(server, api_key_env="MY_KEY")
    assert server.calls[0].path == "/openai/deployments/d/chat/completions?api-version=2024-10-21"
    assert server.calls[0].headers["api-key"] == KEY


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (completion(None), Completion("", Tokens(100, 20), "stop")),
        (completion(None, refusal="No."), Completion("No.", Tokens(100, 20), "refusal")),
        (completion("(:act", "length", usage=None), Completion("(:act", None, "length")),
        (
            completion([{"type": "thinking"}, {"type": "text", "text": "a"}], usage=None),
            Completion("a", None, "stop"),
        ),
        (completion("a\ud83d", usage=(0, 0)), Completion("a?", None, "stop")),
        (Raw({"choices": []}), Completion("")),
    ],
)
def test_odd_replies_are_still_replies(scripted, step, expected):
    assert ask(scripted(step)) == expected


def test_reasoning_tokens_are_counted(scripted):
    step = completion("hi")
    step.body["usage"]["completion_tokens_details"] = {"reasoning_tokens": 15}
    assert ask(scripted(step)).tokens == Tokens(100, 20, 15)


def test_rejected_parameters_are_left_out_from_then_on(scripted):
    def picky(call):
        bad = [name for name in ("temperature", "max_tokens", "seed") if name in call.body]
        return fault(400, f"Unsupported parameter: '{bad[0]}'; see max_completion_tokens") if bad else "hi"

    server = scripted(picky)
    model = RemoteModel("m", Endpoint(base_url=server.url))
    assert [model.complete(HELLO).text for _ in range(2)] == ["hi", "hi"]
    assert len(server.calls) == 5
    assert server.calls[-1].body["max_completion_tokens"] == 50


@pytest.fixture
def home(scripted, monkeypatch):
    """The server that the OPENAI_* variables belong to."""
    server = scripted("hi")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for name in ("ORG_ID", "PROJECT_ID", "ADMIN_KEY"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private\nUser-Agent: private")
    return server


@pytest.mark.parametrize("named", [False, True])
def test_the_openai_key_goes_to_its_own_address(home, named):
    ModelChoice(("m",), home.url + "/" if named else None).models()[0].complete(HELLO)
    headers = home.calls[0].headers
    assert (headers["authorization"], headers["openai-organization"]) == (f"Bearer {KEY}", "private")


@pytest.mark.parametrize("ambient", ["X-Team: private", "authorization: private", "User-Agent: private"])
@pytest.mark.parametrize(("variable", "sent"), [(None, PLACEHOLDER_KEY), ("OTHER_KEY", "other")])
def test_nothing_of_openais_goes_elsewhere(home, scripted, monkeypatch, ambient, variable, sent):
    monkeypatch.setenv("OTHER_KEY", "other\n")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", ambient)
    other = scripted("hi")
    ModelChoice(("m",), other.url, variable).models()[0].complete(HELLO)
    assert other.calls[0].headers["authorization"] == f"Bearer {sent}"
    assert "private" not in str(other.calls[0].headers)


def test_a_redirect_is_not_followed(scripted):
    elsewhere = scripted("hi")
    with pytest.raises(ModelError, match="redirects"):
        ask(scripted(Raw("", 307, {"Location": f"{elsewhere.url}/chat/completions"})))
    assert not elsewhere.calls


def test_a_server_on_this_machine_is_not_reached_through_a_proxy(scripted, monkeypatch):
    proxy = scripted("from the proxy")
    monkeypatch.setenv("http_proxy", proxy.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert ask(scripted("hi")).text == "hi"


@pytest.mark.parametrize(
    "step",
    [
        fault(401, f"bad: {KEY[:15]}***"),
        fault(200, f"bad: {KEY[:15]}***", code=401),
        fault(403, f"bad: {KEY}"),
        Raw(KEY),
        Raw(KEY.replace("/", "\\/")),
    ],
)
def test_an_echoed_key_is_in_no_message(scripted, monkeypatch, step):
    monkeypatch.setenv("MY_KEY", KEY)
    with pytest.raises(ModelError) as caught:
        ask(scripted(step), api_key_env="MY_KEY")
    assert "made-up" not in str(caught.value)


def test_an_echoed_key_is_in_no_reply(scripted, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    assert ask(scripted(f"You sent {KEY}."), api_key_env="MY_KEY").text == "You sent [key]."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"names": ("m",)}, "OPENAI_API_KEY is not set"),
        ({"base_url": "http://localhost/v1"}, "need --model"),
        ({"names": ("",)}, "empty"),
        ({"names": ("m",), "base_url": ""}, "must look like"),
        ({"names": ("m",), "base_url": "localhost:8000"}, "must look like"),
        ({"names": ("m",), "base_url": "http://localhost:port"}, "must look like"),
        ({"names": ("m",), "base_url": "http://me:made-up@localhost/v1"}, "no password"),
        ({"names": ("m",), "base_url": "http://localhost/v1?api-version=1&key=made-up"}, "no query"),
        ({"names": ("m",), "base_url": "http://localhost/v1", "api_key_env": KEY}, "of that name"),
        ({"names": ("m",), "base_url": "http://localhost/v1", "api_key_env": "UNSET_KEY"}, "UNSET_KEY"),
        ({"names": ("m",), "api_key_env": "OTHER_KEY"}, "needs --base-url"),
    ],
)
def test_bad_options_are_refused_before_any_request(options, message):
    with pytest.raises(InputError, match=message) as caught:
        ModelChoice(**options).models()
    assert "made-up" not in str(caught.value)


def test_a_config_file_gives_each_endpoint_its_own_key(scripted, tmp_path, monkeypatch):
    one, two = scripted("one"), scripted("two")
    monkeypatch.setenv("ONE_KEY", KEY)
    config = tmp_path / "models.toml"
    config.write_text(
        f'[models.big]\nmodel = "b-70"\nbase_url = "{one.url}"\napi_key_env = "ONE_KEY"\n'
        f'[models.small]\nbase_url = "{two.url}"\nextra_body = {{ top_k = 5 }}\n',
        encoding="utf-8",
    )
    assert [model.complete(HELLO).text for model in ModelChoice(config=config).models()] == ["one", "two"]
    assert (one.calls[0].body["model"], one.calls[0].headers["authorization"]) == ("b-70", f"Bearer {KEY}")
    assert two.calls[0].body["top_k"] == 5
    ModelChoice(("big",), two.url, config=config).models()[0].complete(HELLO)
    assert {call.headers["authorization"] for call in two.calls} == {f"Bearer {PLACEHOLDER_KEY}"}
    with pytest.raises(InputError, match="only big, small"):
        ModelChoice(("bgi",), config=config).models()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[models.a\n", "line 1"),
        (f'[models.a]\napi_key = "{KEY}"', "api_key_env"),
        ("[models.gpt-4.1]\n", "needs quotes"),
        ('[models.a]\napi_key_env = "OTHER_KEY"', "base_url"),
        ("", "no .models.NAME. table"),
    ],
)
def test_a_bad_config_file(tmp_path, content, message):
    (tmp_path / "m.toml").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=message) as caught:
        ModelChoice(config=tmp_path / "m.toml").models()
    assert KEY not in str(caught.value)
