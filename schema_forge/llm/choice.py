"""Turns the user's model options into models that can be asked."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import click

from planners.errors import InputError

# Commands that may ask a model often do not, so these are imported where they are used.
if TYPE_CHECKING:
    from schema_forge.llm.asker import Asker
    from schema_forge.llm.endpoints import Endpoint
    from schema_forge.llm.values import Model


@dataclass(frozen=True)
class ModelChoice:
    """The model options of a command. With no name and no config file, the embedded model answers."""

    names: tuple[str, ...] = ()
    base_url: str | None = None
    api_key_env: str | None = None
    config: Path | None = None
    local_model: str | None = None
    token_budget: int | None = None
    max_reply_tokens: int | None = None
    request_timeout: float | None = None
    concurrency: int | None = None
    relay: bool = False

    @property
    def is_named(self) -> bool:
        """Whether the user asked for a model, as opposed to leaving it to the default."""
        return bool(self.names or self.config or self.base_url or self.local_model or self.relay)

    def models(self) -> list[Model]:
        from schema_forge.llm.local import DEFAULT_MODEL, EmbeddedModel
        from schema_forge.llm.relay import Relay

        names = self.names or (tuple(self.configured) if self.config else ())
        if not all(name.strip() for name in names):
            raise InputError("--model needs a name, but it is empty")
        if not names and self.config:
            raise InputError("there is no [models.NAME] table", self.config)
        if not names and (self.base_url is not None or self.api_key_env is not None):
            raise InputError("--base-url and --api-key-env need --model NAME, the model to ask there")
        models = [self.model(name) for name in dict.fromkeys(names)]
        if self.relay:
            models.append(Relay())
        if self.local_model or not models:
            local = self.local_model or os.environ.get("SCHEMA_FORGE_LOCAL_MODEL") or DEFAULT_MODEL
            models.append(EmbeddedModel(local))
        return models

    def model(self, name: str) -> Model:
        from schema_forge.llm.remote import RemoteModel

        return RemoteModel(name, self.endpoint(name))

    def endpoint(self, name: str) -> Endpoint:
        """With `base_url`, the config file is ignored. A configured model ignores `api_key_env`."""
        import msgspec

        configured = self.configured.get(name) if self.base_url is None else None
        endpoint = configured or self._unconfigured(name)
        given = {
            "max_reply_tokens": self.max_reply_tokens,
            "timeout": self.request_timeout,
            "concurrency": self.concurrency,
        }
        return msgspec.structs.replace(endpoint, **{key: value for key, value in given.items() if value})

    def _unconfigured(self, name: str) -> Endpoint:
        from schema_forge.llm.endpoints import Endpoint

        if self.config and self.base_url is None:  # a misspelt name must not send the task to OpenAI
            raise InputError(f"there is no model {name}, only {', '.join(self.configured)}", self.config)
        if not self.api_key_env or self.base_url is not None:
            return Endpoint(base_url=self.base_url, api_key_env=self.api_key_env)
        if not (base_url := os.environ.get("OPENAI_BASE_URL")):
            raise InputError("--api-key-env needs --base-url, the address that the key belongs to")
        return Endpoint(base_url=base_url, api_key_env=self.api_key_env)

    def asker(self, log: Path | None) -> Asker:
        from schema_forge.llm.asker import Asker

        return Asker(log, self.token_budget)

    @cached_property
    def configured(self) -> Mapping[str, Endpoint]:
        from schema_forge.llm.endpoints import read_config

        usual = os.environ.get("SCHEMA_FORGE_CONFIG") or Path(
            click.get_app_dir("schema-forge"), "models.toml"
        )
        path = self.config or Path(usual)
        return read_config(path) if self.config or path.exists() else {}
