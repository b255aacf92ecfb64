"""Renders the report."""

import base64
import hashlib
import shlex
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined

from planners.pddl.mistakes import counted
from planners.pddl.names import name_in_words
from planners.pddl.writer import write_action, write_formula, write_step
from schema_forge.result.amounts import definition_in_words
from schema_forge.result.lines import times_in_words
from schema_forge.result.page.actions import action_views
from schema_forge.result.page.plans import problem_views
from schema_forge.result.page.tallies import funnel, rejected_replies
from schema_forge.result.values import CONFIDENT, Result
from schema_forge.result.wording import content_in_words, doubt_in_words, part_in_pddl, part_in_words, percent
from schema_forge.task.wording import amount_in_words, formula_in_words, name_of, number_in_words

# Below this, a plan is shown as a long shot.
UNLIKELY = 0.3

_WRITERS = (
    *(amount_in_words, content_in_words, doubt_in_words, formula_in_words, part_in_words, times_in_words),
    *(definition_in_words, name_of, part_in_pddl, write_action, write_formula, write_step),
)


def render_report(
    result: Result, folder: Path | None = None, review: object = None, before: Result | None = None
) -> str:
    """With a `review`, the page has the forms of `review.html`. Steps that `before` lacked are marked."""
    return render(
        "report.html",
        result=result,
        task=result.task,
        review=review,
        folder=shlex.quote(folder.as_posix()) if folder else "DIR",
        notes=list(dict.fromkeys([*result.study.notes, *result.notes])),
        problems=problem_views(result, before),
        actions=action_views(result),
        unexercised=set(result.unexercised),
        funnel=funnel(result.counts),
        rejections=rejected_replies(result.study.library.rejections),
    )


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        # Compiling the templates would take a fifth of a small run.
        bytecode_cache=FileSystemBytecodeCache(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "counted": counted,
        "number": number_in_words,
        "percent": percent,
        "tone": _tone,
        "words": name_in_words,
    }
    script, style = _asset("report.js"), _asset("report.css")
    policy = (
        f"default-src 'none'; script-src {_csp_hash(script)}; style-src {_csp_hash(style)}; img-src data:; "
        "form-action 'self'; base-uri 'none'"
    )
    environment.globals |= {writer.__name__: writer for writer in _WRITERS}
    environment.globals |= {"script": script, "style": style, "policy": policy}
    return environment


def _tone(probability: float) -> str:
    return "confident" if probability >= CONFIDENT else "doubtful" if probability >= UNLIKELY else "failed"


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _csp_hash(source: str) -> str:
    """The browser runs only the script and the style with these hashes, and fetches nothing."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
