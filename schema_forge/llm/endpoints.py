"""Where a model is served, and which key may go there."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlsplit

import msgspec

from planners.errors import InputError
from planners.files import read_text
from schema_forge.support.hashing import digest

OPENAI_URL = "https://api.openai.com/v1"
OPENAI_KEY = "OPENAI_API_KEY"

Count = Annotated[int, msgspec.Meta(ge=1)]
Amount = Annotated[float, msgspec.Meta(ge=0)]


class Endpoint(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One `[models.NAME]` table of the user's config file. Prices are for a million tokens."""

    model: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    concurrency: Count | None = None
    timeout: Annotated[float, msgspec.Meta(gt=0, le=86_400)] = 300
    retries: Annotated[int, msgspec.Meta(ge=0)] = 4
    max_reply_tokens: Count | None = None
    temperature: Amount | None = None
    extra_body: dict[str, Any] = {}
    input_price: Amount | None = None
    output_price: Amount | None = None

    def __post_init__(self) -> None:
        if self.api_key_env and self.base_url is None:
            raise ValueError("api_key_env needs base_url, the address that the key belongs to")


class _Config(msgspec.Struct, forbid_unknown_fields=True):
    models: dict[str, Any] = {}


def read_config(path: Path) -> dict[str, Endpoint]:
    try:
        tables = msgspec.toml.decode(read_text(path), type=_Config).models
    except msgspec.DecodeError as error:
        raise InputError(f"{error}; the file holds one [models.NAME] table for each model", path) from None
    return {name: _read_table(name, table, path) for name, table in tables.items()}


def _read_table(name: str, table: object, path: Path) -> Endpoint:
    try:
        return msgspec.convert(table, Endpoint)
    except msgspec.ValidationError as error:
        hint = f"the keys are {', '.join(Endpoint.__struct_fields__)}; a name with a dot needs quotes"
        raise InputError(f"[models.{name}]: {error} ({hint})", path) from None


def address_of(endpoint: Endpoint) -> str:
    """The base URL without its query. Its errors never quote the address, which may hold a secret."""
    url = _as_given(endpoint)
    try:
        parts = urlsplit(url)
        well_formed = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        well_formed = False
    if not well_formed or not url.isprintable() or " " in url:
        raise InputError("the base URL must look like https://host/v1 or http://localhost:8000/v1")
    if "@" in parts.netloc or parts.fragment or not re.fullmatch(r"(api-version=[\w.-]+)?", parts.query):
        raise InputError(
            "the base URL may hold no password, and no query but api-version; "
            "give a key with --api-key-env NAME"
        )
    return _without_query(url)


def query_of(endpoint: Endpoint) -> dict[str, str]:
    """Azure's `api-version`, if the base URL has one."""
    return dict(parse_qsl(urlsplit(_as_given(endpoint)).query))


def address_hash(url: str) -> str:
    """Equal for the spellings of one address."""
    parts = urlsplit(url)
    host = "localhost" if parts.hostname in ("127.0.0.1", "::1", "0.0.0.0") else parts.hostname
    return digest(host, parts.port or {"http": 80, "https": 443}[parts.scheme], parts.path)


def _as_given(endpoint: Endpoint) -> str:
    if endpoint.base_url is None:
        return os.environ.get("OPENAI_BASE_URL", "").strip() or OPENAI_URL
    return endpoint.base_url.strip()


def _without_query(url: str) -> str:
    return url.partition("?")[0].rstrip("/").removesuffix("/chat/completions")


def key_variable(endpoint: Endpoint) -> str | None:
    """The environment variable whose key may go to this endpoint."""
    return endpoint.api_key_env or (OPENAI_KEY if shares_openai_settings(endpoint) else None)


def shares_openai_settings(endpoint: Endpoint) -> bool:
    """Whether this is the address that OPENAI_API_KEY belongs to."""
    return endpoint.base_url is None or address_of(endpoint) == _without_query(_as_given(Endpoint()))


def key_of(endpoint: Endpoint) -> str | None:
    variable = key_variable(endpoint)
    if variable is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not key and endpoint.api_key_env:
        # Something that is no variable's name is likely the key itself.
        named = variable if re.fullmatch(r"[A-Z][A-Z_]*\d{0,2}[A-Z_]*", variable) else "of that name"
        raise InputError(f"no environment variable {named} is set; --api-key-env names the one with the key")
    if not key and address_of(endpoint) == OPENAI_URL:
        raise InputError(f"{OPENAI_KEY} is not set; set it, or name another server with --base-url")
    if not re.fullmatch(r"[!-~]*", key):
        raise InputError(f"the key in {variable} holds a space or a character that no key has")
    return key or None


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
