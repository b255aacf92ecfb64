"""Renders the report."""

import base64
import hashlib
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from planners.pddl.mistakes import counted
from planners.pddl.names import name_in_words
from planners.pddl.writer import write_action, write_formula
from schema_forge.result.page.actions import action_views
from schema_forge.result.page.plans import problem_views
from schema_forge.result.page.tallies import funnel, rejection_groups
from schema_forge.result.values import CONFIDENT, Result
from schema_forge.result.wording import content_in_words, doubt_in_words, part_in_words
from schema_forge.task.wording import formula_in_words


def render_report(result: Result) -> str:
    script, style = _asset("report.js"), _asset("report.css")
    policy = f"default-src 'none'; script-src {_csp_hash(script)}; style-src {_csp_hash(style)}"
    template = _environment().get_template("report.html")
    return template.render(
        result=result,
        task=result.task,
        notes=list(dict.fromkeys([*result.study.notes, *result.notes])),
        problems=problem_views(result),
        actions=action_views(result),
        unexercised=set(result.unexercised),
        funnel=funnel(result.counts),
        rejections=rejection_groups(result.study.library.rejections),
        confident=CONFIDENT,
        script=script,
        style=style,
        policy=f"{policy}; img-src data:",
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"counted": counted, "percent": percent, "words": name_in_words}
    writers = (content_in_words, doubt_in_words, formula_in_words, part_in_words, write_action, write_formula)
    environment.globals |= {writer.__name__: writer for writer in writers}
    return environment


def percent(probability: float) -> str:
    """Only certainty is shown as 0% or 100%."""
    return f"{probability if probability in (0, 1) else min(0.99, max(0.01, probability)):.0%}"


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _csp_hash(source: str) -> str:
    """The browser runs only the script and the style with these hashes, and fetches nothing."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
