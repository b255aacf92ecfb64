"""A model behind an OpenAI-compatible endpoint."""

import re
import threading
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import msgspec

from planners.text import one_line
from schema_forge.llm import window
from schema_forge.llm.endpoints import Endpoint, address_hash, address_of, is_loopback, key_of, key_variable
from schema_forge.llm.faults import Fault
from schema_forge.llm.replies import FILTERED, Tokens
from schema_forge.llm.values import Completion, Request
from schema_forge.llm.wire import ResponseBody, read_answer
from schema_forge.support.errors import ModelError
from schema_forge.support.hashing import digest

if TYPE_CHECKING:
    from schema_forge.llm.connection import Connection

PLACEHOLDER_KEY = "no-key"
SHORTEST_SECRET = 8  # a shorter "key", such as "x", is an ordinary part of a reply
MAX_QUOTED_CHARACTERS = 400
HOSTED_CONCURRENCY = 8
LOOPBACK_CONCURRENCY = 4  # a server on this machine may queue the requests, and their time runs meanwhile
# Reasoning models refuse the old name, and Ollama ignores the new one without a word.
LIMIT_NAMES = ("max_completion_tokens", "max_tokens")
PADDING = " and so on" * 10


class RemoteModel:
    def __init__(self, name: str, endpoint: Endpoint) -> None:
        self.name = name
        self.endpoint = endpoint
        self.url = address_of(endpoint)
        self.address = address_hash(self.url)
        self.settings = digest(
            endpoint.model, endpoint.temperature, endpoint.max_reply_tokens, endpoint.extra_body
        )
        usual = LOOPBACK_CONCURRENCY if is_loopback(self.url) else HOSTED_CONCURRENCY
        self.concurrency = endpoint.concurrency or usual
        self._key = key_of(endpoint)
        self._rejected: set[str] = set()
        self._connection: Connection | None = None
        self._lock = threading.Lock()

    def complete(self, request: Request) -> Completion:
        answer = self._ask(request, self.endpoint.max_reply_tokens or request.max_tokens)
        if self._was_cut(request, answer):
            raise self._failure(
                f"the server cut the prompt to {_tokens_read(answer):,} tokens; give the model a longer "
                "context (in Ollama, OLLAMA_CONTEXT_LENGTH for the server, or num_ctx in the Modelfile)"
            )
        return answer.completion

    def _ask(self, request: Request, limit: int | None) -> ResponseBody:
        lowered = False
        while True:
            optional = self._optional_parameters(request, limit)
            try:
                return self._read(self._post(request, optional))
            except Fault as fault:
                if fault.is_filter:
                    return ResponseBody(Completion("", Tokens(), FILTERED))
                if fault.status not in (400, 422):
                    raise self._failure(self._explain(fault)) from None
                if window.is_too_large(fault.message):
                    room = window.room_for_reply(fault.message)
                    if lowered or not (limit and room and 0 < room < limit):
                        advice = "lower --max-reply-tokens, or " if limit else ""
                        cause = f"{self._explain(fault)}; {advice}give the model a longer context"
                        raise self._failure(cause) from None
                    limit, lowered = room, True  # for this request alone: the next prompt may be shorter
                elif culprit := self._rejected_parameter(fault, optional):
                    self._rejected.add(culprit)
                else:
                    raise self._failure(self._explain(fault)) from None

    def _post(self, request: Request, optional: dict[str, Any]) -> str:
        with self._lock:
            if self._connection is None:
                # Importing openai takes a while, which a run that finds all its replies in the log is spared.
                from schema_forge.llm.connection import Connection

                self._connection = Connection(self.endpoint, self._key or PLACEHOLDER_KEY)
        required = {
            "model": self.endpoint.model or self.name,
            "messages": msgspec.to_builtins(request.messages),
            "extra_body": self.endpoint.extra_body or None,
        }
        return self._connection.post(required | optional)

    def _read(self, body: str) -> ResponseBody:
        try:
            return read_answer(self._redact(body))
        except (ValueError, RecursionError):
            raise self._failure(f"the answer is no chat completion: {self._quote(body)}") from None

    def _was_cut(self, request: Request, answer: ResponseBody) -> bool:
        """Whether the server truncated the prompt. A low count is no proof: gateways omit cached tokens."""
        read = _tokens_read(answer)
        prompt = "\n".join(message.content for message in request.messages)
        is_full = window.is_window_size(read)
        if read and (answer.from_ollama or is_full) and read < window.fewest_tokens(prompt):
            return True
        if not (answer.from_ollama and is_full):
            return False
        # The count may be a window's size by chance. If so, a longer prompt has a higher one.
        *earlier, last = request.messages
        longer = replace(request, messages=(*earlier, replace(last, content=last.content + PADDING)))
        return 0 < _tokens_read(self._ask(longer, limit=1)) <= read

    def _optional_parameters(self, request: Request, limit: int | None) -> dict[str, Any]:
        chosen = self.endpoint.temperature
        wanted = {
            "temperature": request.temperature if chosen is None else chosen,
            "seed": request.draw,
            **dict.fromkeys(LIMIT_NAMES, limit),
        }
        return {
            name: value for name, value in wanted.items() if value is not None and name not in self._rejected
        }

    def _rejected_parameter(self, fault: Fault, sent: dict[str, Any]) -> str | None:
        """The parameter to drop: the first that the error names, unless that loses the user's limit."""
        found = re.search(rf"\b({'|'.join(sent)})\b", str(fault.error)) if sent else None
        if found is None or (
            self.endpoint.max_reply_tokens and {*LIMIT_NAMES} <= {*self._rejected, found[1]}
        ):
            return None
        return found[1]

    def _explain(self, fault: Fault) -> str:
        status, said = fault.status, self._quote(fault.message)
        if status is None:
            return said
        if fault.is_about_key:  # its body is never shown: servers quote the key there, whole or in part
            if self._key:
                return f"the server refused the key in {key_variable(self.endpoint)} (HTTP 401)"
            return "the server wants a key (HTTP 401); name the variable that holds it with --api-key-env"
        if fault.is_quota:
            return f"the account's quota is used up (insufficient_quota): {said}"
        if status == 200:
            return f"the server reports an error: {said}"
        if 300 <= status < 400:
            return f"the server redirects (HTTP {status}), which is never followed; give the final base URL"
        hint = "; check the model's name, and that the base URL ends as in /v1" if status == 404 else ""
        return f"HTTP {status}: {said}{hint}"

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


def _tokens_read(answer: ResponseBody) -> int:
    return (answer.completion.tokens or Tokens()).prompt
