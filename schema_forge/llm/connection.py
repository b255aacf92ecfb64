"""HTTP to one endpoint: its headers, the time for a reply, and retries."""

import asyncio
import functools
import threading
import time
from collections.abc import Mapping
from typing import Any

import openai

from schema_forge.llm.endpoints import Endpoint, address_of, is_loopback, query_of, shares_openai_settings
from schema_forge.llm.faults import Fault
from schema_forge.llm.wire import error_in

CONNECT_SECONDS = 10
PLAIN_HEADERS = {
    "Accept": "application/json",
    "Content-Type": "application/json",
    "User-Agent": "schema-forge",
}


class Connection:
    """The openai package's retries miss an error inside a 200, and its timeout restarts at each byte."""

    def __init__(self, endpoint: Endpoint, key: str) -> None:
        self._endpoint = endpoint
        self._client = _new_client(endpoint, key)
        self._loop = _event_loop()

    def post(self, parameters: Mapping[str, Any]) -> str:
        """The body of the answer. Raises the last Fault."""
        retries_taken = 0
        while True:
            try:
                return asyncio.run_coroutine_threadsafe(self._try(parameters), self._loop).result()
            except Fault as fault:
                if retries_taken >= self._endpoint.retries or (pause := fault.pause(retries_taken)) is None:
                    raise
            time.sleep(pause)
            retries_taken += 1

    async def _try(self, parameters: Mapping[str, Any]) -> str:
        timeout = self._endpoint.timeout
        try:
            async with asyncio.timeout(timeout):
                response = await self._client.chat.completions.with_raw_response.create(**parameters)
        except TimeoutError:
            raise Fault(None, f"no reply in {timeout:g} s; --request-timeout allows more") from None
        except openai.APIStatusError as error:
            raise Fault(error.status_code, error.body, error.response.headers) from None
        except openai.OpenAIError as error:
            raise Fault(None, f"cannot reach the server ({str(error.__cause__ or '') or error})") from None
        body: str = response.text
        if reported := error_in(body):
            raise Fault(200, reported, response.headers)
        return body


@functools.cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """Only an asynchronous request can be stopped at any point, which also tells the server to stop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _new_client(endpoint: Endpoint, key: str) -> openai.AsyncOpenAI:
    url, query = address_of(endpoint), query_of(endpoint)
    client = openai.AsyncOpenAI(
        base_url=url,
        api_key=key,
        default_query=query,
        # A redirect would take the task's text to a host that the user never named, and so would a proxy.
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not is_loopback(url)),
        max_retries=0,
        timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
    )
    headers: dict[str, Any] = {}
    if endpoint.api_key_env or not shares_openai_settings(endpoint):
        # The package adds an organisation, a project and custom headers from OPENAI_* variables.
        plain = {**PLAIN_HEADERS, "Authorization": f"Bearer {key}"}
        own = {name.lower(): value for name, value in plain.items()}
        headers = {name: own.get(name.lower(), openai.omit) for name in client.default_headers}
    # Azure's versioned API takes a key in a header of its own, and an Entra token (a JWT) as the bearer.
    if query and not key.startswith("eyJ"):
        headers["api-key"] = key
    return client.with_options(default_headers=headers)
