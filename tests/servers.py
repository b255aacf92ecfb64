"""OpenAI-compatible servers on loopback: a real one, and one that follows a script."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
STARTUP_SECONDS = 300


@dataclass
class Call:
    """A request as the scripted server saw it. `number` counts from 0; header names are in lower case."""

    number: int
    path: str
    headers: dict
    body: dict

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def last(self):
        return self.body["messages"][-1]["content"]


@dataclass
class Raw:
    """A whole HTTP response. A body that is not text is sent as JSON."""

    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Trickle:
    """A response that sends a space every few moments and never ends, as a gateway's keep-alive does."""

    status: int = 200


HANG = object()


def completion(text, finish_reason="stop", usage=(100, 20), **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": text, **message}}
    body = {"object": "chat.completion", "choices": [{**choice, "finish_reason": finish_reason}]}
    if usage:
        body["usage"] = {"prompt_tokens": usage[0], "completion_tokens": usage[1]}
    return Raw(body)


def fault(status, message="it went wrong", retry_after="0.01", **fields):
    return Raw({"error": {"message": message, **fields}}, status, {"Retry-After": retry_after})


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.calls = []
        self.lock = threading.Lock()
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.options = ["--model", "scripted", "--base-url", self.url]
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def restart(self, *script):
        """Another script at the same address."""
        with self.lock:
            self.script, self.calls = script, []
        return self

    def answer(self, path, headers, body):
        with self.lock:
            call = Call(len(self.calls), path, headers, body)
            self.calls.append(call)
        step = self.script[min(call.number, len(self.script) - 1)]
        step = step(call) if callable(step) else step
        return completion(step) if isinstance(step, str) else step

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = self.server.answer(self.path, headers, body)
        if answer is HANG:
            self.server.closing.wait()
            return
        if isinstance(answer, Trickle):
            with contextlib.suppress(ConnectionError):
                self.send_response(answer.status)
                self.end_headers()
                while not self.server.closing.wait(0.02):
                    self.wfile.write(b" ")
            return
        payload = (answer.body if isinstance(answer.body, str) else json.dumps(answer.body)).encode()
        with contextlib.suppress(ConnectionError):  # some tests kill the client
            self.send_response(answer.status)
            usual = {"Content-Type": "application/json", "Content-Length": len(payload)}
            for name, value in {**usual, **answer.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def scripted():
    """`scripted(step, ...)` starts a server that answers with each step in turn, and then with the last.

    A step is a reply's text, a Raw response, a Trickle, HANG, or a function from the Call to one of those.
    """
    with contextlib.ExitStack() as stack:
        yield lambda *script: stack.enter_context(contextlib.closing(ScriptedServer(script)))


@pytest.fixture(scope="session", autouse=True)
def no_ambient_endpoints(tmp_path_factory):
    """No test may spend the developer's keys, or reach their endpoints."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("OPENAI_")]:
            patch.delenv(name)
        patch.setenv("SCHEMA_FORGE_CONFIG", str(tmp_path_factory.mktemp("config") / "models.toml"))
        yield


@dataclass
class RealServer:
    url: str
    model: str = SMALL_MODEL

    @property
    def options(self):
        return ["--model", self.model, "--base-url", self.url]


@pytest.fixture(scope="session")
def real_server(tmp_path_factory):
    """`transformers serve` with a small model. Keep its replies short, with --max-reply-tokens."""
    pytest.importorskip("transformers")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = tmp_path_factory.mktemp("server") / "log.txt"
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", SMALL_MODEL]
    command += ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with log.open("wb") as output:
        environment = {**os.environ, "OMP_NUM_THREADS": "1"}
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, env=environment)
    try:
        _wait_until_healthy(f"http://127.0.0.1:{port}/health", process, log)
        yield RealServer(f"http://127.0.0.1:{port}/v1")
    finally:
        with contextlib.suppress(psutil.NoSuchProcess):
            for member in [*process.children(recursive=True), process]:
                member.kill()
        process.wait()


def _wait_until_healthy(url, process, log):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + STARTUP_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(OSError), direct.open(url, timeout=5):
            return
        time.sleep(0.2)
    pytest.fail(f"the model server did not start:\n{log.read_text(encoding='utf-8', errors='replace')}")
