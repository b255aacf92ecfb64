"""The options that choose language models, for every command that asks one."""

import functools
from collections.abc import Callable
from dataclasses import fields
from typing import Any

import click

from schema_forge.cli.common import FILE, FiniteRange

COUNT = click.IntRange(min=1)

# Each sets the field of ModelChoice that has its name.
_OPTIONS = (
    click.option(
        "--model",
        "names",
        multiple=True,
        metavar="NAME",
        help="A model at an OpenAI-compatible endpoint or in the config file. Repeatable.  "
        "[default: the embedded model]",
    ),
    click.option("--base-url", metavar="URL", help="The endpoint.  [default: $OPENAI_BASE_URL, or OpenAI]"),
    click.option("--api-key-env", metavar="NAME", help="The variable that holds the key for --base-url."),
    click.option("--config", type=FILE, help="A TOML file of endpoints. Without --model, all are asked."),
    click.option(
        "--relay", is_flag=True, help="Write each prompt to a file, and wait for you to save the reply."
    ),
    click.option("--local-model", metavar="ID", help="A hub id or a folder to run as the embedded model."),
    click.option("--token-budget", type=COUNT, metavar="N", help="Stop asking after this many tokens."),
    click.option("--max-reply-tokens", type=COUNT, metavar="N", help="An endpoint's limit for one reply."),
    click.option(
        "--request-timeout",
        type=FiniteRange(0, 86_400, min_open=True),
        metavar="SECONDS",
        help="How long an endpoint may take over one whole reply.  [default: 300]",
    ),
    click.option(
        "--concurrency",
        type=COUNT,
        metavar="N",
        help="Requests at once to each model.  [default: 8; on this machine, 4]",
    ),
)


def model_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives the command one argument, `choice`, a ModelChoice."""

    @functools.wraps(command)
    def with_choice(**arguments: Any) -> Any:
        from schema_forge.llm.choice import ModelChoice

        choice = ModelChoice(**{field.name: arguments.pop(field.name) for field in fields(ModelChoice)})
        return command(choice=choice, **arguments)

    for option in reversed(_OPTIONS):
        option(with_choice)
    return with_choice
