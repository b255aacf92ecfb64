"""`run`, as a function."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from schema_forge.checking.answers import Checker
from schema_forge.result.values import Result
from schema_forge.runner import Job, execute
from schema_forge.settings import Settings
from schema_forge.support import defaults
from schema_forge.support.parallel import Workers
from schema_forge.task.problems import GivenProblems, problem_sources

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice


def run(
    task: Path | str,
    *,
    out: Path | str | None = None,
    problems: GivenProblems = (),
    responses: Path | str | None = None,
    model: "str | Sequence[str] | ModelChoice" = (),
    base_url: str | None = None,
    samples: int | None = None,
    encoder: Path | str | None = None,
    jobs: int | None = None,
    relay: bool = False,
    per_action: bool = False,
    checker: Checker | str | None = None,
    checker_calls: int = defaults.CHECKER_CALLS,
    **settings: Any,
) -> Result:
    """Turn a described task into a domain and ranked plans, as `schema-forge run` does.

    Files are written only if `out` is given. Other keywords are the fields of `Settings`, such as `top`,
    `alpha`, `planner` and `scorer`.
    """
    chosen = Settings(**{"workers": Workers(jobs), **settings}).with_encoder(_path(encoder))
    choice = None if responses else _choice(model, base_url, relay)
    paths = problem_sources(problems)
    return execute(
        Job(
            Path(task),
            paths,
            _path(out),
            _path(responses),
            choice,
            samples,
            settings=chosen,
            per_action=per_action,
            checker=checker,
            checker_calls=checker_calls,
        )
    )


def _choice(model: "str | Sequence[str] | ModelChoice", base_url: str | None, relay: bool) -> "ModelChoice":
    from schema_forge.llm.choice import ModelChoice

    if isinstance(model, ModelChoice):
        return replace(model, relay=relay or model.relay)
    return ModelChoice((model,) if isinstance(model, str) else tuple(model), base_url, relay=relay)


def _path(path: Path | str | None) -> Path | None:
    return None if path is None else Path(path)
