"""A model behind an OpenAI-compatible endpoint."""

import re
import threading
from typing import TYPE_CHECKING, Any

import msgspec

from planners.errors import ModelError
from planners.text import one_line
from schema_forge.hashing import digest
from schema_forge.llm.endpoints import (
    Endpoint,
    address_of,
    is_loopback,
    key_of,
    key_variable,
    shares_openai_settings,
)
from schema_forge.llm.values import Completion, Request
from schema_forge.llm.wire import read_completion

if TYPE_CHECKING:
    import openai

PLACEHOLDER_KEY = "no-key"
SHORTEST_SECRET = 8  # a shorter "key", such as "x", is an ordinary part of a reply
MAX_QUOTED_CHARACTERS = 400
CONNECT_SECONDS = 10
HOSTED_CONCURRENCY = 8
LOOPBACK_CONCURRENCY = 4  # a server on this machine may queue the requests, and their time runs meanwhile
PLAIN_HEADERS = {
    "Accept": "application/json",
    "Content-Type": "application/json",
    "User-Agent": "schema-forge",
}


class RemoteModel:
    """The openai package retries 429, 5xx and timeouts, and honours Retry-After."""

    def __init__(self, name: str, endpoint: Endpoint) -> None:
        self.name = name
        self.endpoint = endpoint
        self.url = address_of(endpoint)
        self.settings = digest(
            endpoint.model, endpoint.temperature, endpoint.max_reply_tokens, endpoint.extra_body
        )
        usual = LOOPBACK_CONCURRENCY if is_loopback(self.url) else HOSTED_CONCURRENCY
        self.concurrency = endpoint.concurrency or usual
        self._key = key_of(endpoint)
        self._rejected: set[str] = set()
        self._client: openai.OpenAI | None = None
        self._lock = threading.Lock()

    def complete(self, request: Request) -> Completion:
        client = self._connect()
        import openai

        while True:
            optional = self._optional_parameters(request)
            try:
                response = client.chat.completions.with_raw_response.create(
                    model=self.endpoint.model or self.name,
                    messages=msgspec.to_builtins(request.messages),
                    extra_body=self.endpoint.extra_body or None,
                    **optional,
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not (culprit := _blamed(error, optional)):
                    raise self._failure(self._explain(error)) from None
                self._rejected.add(culprit)
            except openai.OpenAIError as error:
                raise self._failure(self._explain(error)) from None
            else:
                return self._read(response.text)

    def _read(self, body: str) -> Completion:
        try:
            return read_completion(self._redact(body))
        except ValueError:
            raise self._failure(f"the answer is no chat completion: {self._quote(body)}") from None

    def _connect(self) -> "openai.OpenAI":
        """Importing openai takes a while, which a run that finds all its replies in the log is spared."""
        with self._lock:
            if self._client is None:
                self._client = self._new_client()
            return self._client

    def _new_client(self) -> "openai.OpenAI":
        import openai

        key = self._key or PLACEHOLDER_KEY
        # A redirect would take the task's text to a host that the user never named, and so would a proxy.
        http = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not is_loopback(self.url))
        timeout = self.endpoint.timeout
        client = openai.OpenAI(
            base_url=self.url,
            api_key=key,
            http_client=http,
            max_retries=self.endpoint.retries,
            timeout=openai.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
        )
        if shares_openai_settings(self.endpoint) and not self.endpoint.api_key_env:
            return client
        # The package adds an organisation, a project and custom headers from OPENAI_* variables.
        plain = {**PLAIN_HEADERS, "Authorization": f"Bearer {key}"}
        own = {name.lower(): value for name, value in plain.items()}
        headers: dict[str, Any] = {
            name: own.get(name.lower(), openai.omit) for name in client.default_headers
        }
        return client.with_options(default_headers=headers)

    def _optional_parameters(self, request: Request) -> dict[str, Any]:
        endpoint = self.endpoint
        limit = endpoint.max_reply_tokens or request.max_tokens
        wanted = {
            "temperature": request.temperature if endpoint.temperature is None else endpoint.temperature,
            "seed": request.draw,
            # Reasoning models refuse the old name, and Ollama ignores the new one without a word.
            "max_completion_tokens": limit,
            "max_tokens": limit,
        }
        return {
            name: value for name, value in wanted.items() if value is not None and name not in self._rejected
        }

    def _explain(self, error: "openai.OpenAIError") -> str:
        import openai

        if isinstance(error, openai.APITimeoutError):
            return f"no reply in {self.endpoint.timeout:g} s; --request-timeout allows more"
        if not isinstance(error, openai.APIStatusError):
            return f"cannot reach the server ({self._quote(str(error.__cause__ or error))})"
        status = error.status_code
        if status == 401:  # its body is never shown: servers quote the key there, whole or in part
            if self._key:
                return f"the server refused the key in {key_variable(self.endpoint)} (HTTP 401)"
            return "the server wants a key (HTTP 401); name the variable that holds it with --api-key-env"
        if 300 <= status < 400:
            return f"the server redirects (HTTP {status}), which is never followed; give the final base URL"
        said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        hint = "; check the model's name, and that the base URL ends as in /v1" if status == 404 else ""
        return f"HTTP {status}: {self._quote(str(said or 'no reason given'))}{hint}"

    def _failure(self, cause: str) -> ModelError:
        return ModelError(f"{self.name} at {self.url}: {cause}")

    def _redact(self, text: str) -> str:
        if not self._key or len(self._key) < SHORTEST_SECRET:
            return text
        # Some JSON encoders put a backslash before a slash.
        return re.sub(r"\\?".join(map(re.escape, self._key)), "[key]", text)

    def _quote(self, text: str) -> str:
        """A server's words, fit for a terminal."""
        return one_line(self._redact(text))[:MAX_QUOTED_CHARACTERS]


def _blamed(error: "openai.APIStatusError", sent: dict[str, Any]) -> str | None:
    """The parameter that the server's complaint names first."""
    found = re.search(rf"\b({'|'.join(sent)})\b", str(error.body)) if sent else None
    return found[1] if found else None
