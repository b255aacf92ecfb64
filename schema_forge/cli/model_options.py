"""The options that choose language models, for every command that asks one."""

import functools
from collections.abc import Callable
from typing import Any

import click

from schema_forge.cli.common import FILE, FiniteRange

COUNT = click.IntRange(min=1)

# By the field of ModelChoice that each one sets.
OPTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "names": (
        "--model",
        {
            "multiple": True,
            "metavar": "NAME",
            "help": "A model at an OpenAI-compatible endpoint or in the config file. Repeatable.  "
            "[default: the embedded model]",
        },
    ),
    "base_url": (
        "--base-url",
        {"metavar": "URL", "help": "The endpoint.  [default: $OPENAI_BASE_URL, or OpenAI]"},
    ),
    "api_key_env": (
        "--api-key-env",
        {"metavar": "NAME", "help": "The variable that holds the key for --base-url."},
    ),
    "config": (
        "--config",
        {"type": FILE, "help": "A TOML file of endpoints. Without --model, all are asked."},
    ),
    "local_model": (
        "--local-model",
        {"metavar": "ID", "help": "A hub id or a folder to run as the embedded model."},
    ),
    "token_budget": (
        "--token-budget",
        {"type": COUNT, "metavar": "N", "help": "Stop asking after this many tokens."},
    ),
    "max_reply_tokens": (
        "--max-reply-tokens",
        {"type": COUNT, "metavar": "N", "help": "An endpoint's limit for one reply."},
    ),
    "request_timeout": (
        "--request-timeout",
        {
            "type": FiniteRange(0, 86_400, min_open=True),
            "metavar": "SECONDS",
            "help": "How long an endpoint may take over one whole reply.  [default: 300]",
        },
    ),
    "concurrency": (
        "--concurrency",
        {
            "type": COUNT,
            "metavar": "N",
            "help": "Requests at once to each model.  [default: 8; on this machine, 4]",
        },
    ),
}


def model_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the command one argument, `choice`, a ModelChoice."""

    @functools.wraps(command)
    def with_choice(**arguments: Any) -> Any:
        from schema_forge.llm.choice import ModelChoice

        choice = ModelChoice(**{field: arguments.pop(field) for field in OPTIONS})
        return command(choice=choice, **arguments)

    for field, (flag, settings) in reversed(OPTIONS.items()):
        click.option(flag, field, **settings)(with_choice)
    return with_choice
