"""The plan in a model's reply, or in a text that may be either a reply or a plan file."""

import re

from planners.pddl.plans import STEP_LABEL, PlanText, inspect_plan_file
from planners.pddl.requirements import is_temporal
from planners.pddl.steps import PlacedStep
from planners.pddl.values import Domain, Plan, Problem
from schema_forge.candidates.plan_prose import steps_in_prose

_MARKDOWN = re.compile(r"```|\*\*|</think|^##", re.MULTILINE)


def extract_plan(reply_text: str, domain: Domain) -> Plan:
    """The plan that a reply settles on; empty if it has none. Whether a plan works plays no part."""
    return tuple(placed.step for placed in _steps_in_reply(reply_text, domain, is_temporal(domain)))


def inspect_plan(text: str, domain: Domain, problem: Problem | None = None) -> PlanText:
    """A plan file or a reply, whichever the text is. A plan file with a bad line stays a plan file."""
    timed = is_temporal(domain, problem)
    as_file = inspect_plan_file(text, domain, timed)
    if not as_file.mistakes:
        return as_file
    in_prose = _steps_in_reply(text, domain, timed)
    if not in_prose or (not _MARKDOWN.search(text) and _is_damaged_file(as_file, domain)):
        return as_file
    return PlanText(tuple(in_prose), is_prose=True)


def _steps_in_reply(text: str, domain: Domain, timed: bool) -> list[PlacedStep]:
    """In a temporal task, each with the times that its line gives."""
    steps = list(steps_in_prose(text, domain))
    if not timed:
        return steps
    scheduled = {
        (placed.line, str(placed.step)): placed for placed in inspect_plan_file(text, domain, timed).steps
    }
    return [scheduled.get((placed.line, str(placed.step)), placed) for placed in steps]


def _is_damaged_file(read: PlanText, domain: Domain) -> bool:
    """Whether the lines that are not steps were meant as steps, rather than as a reply's words."""
    from difflib import get_close_matches

    if len(read.mistakes) > max(1, len(read.steps)):
        return False
    for mistake in read.mistakes:
        code = STEP_LABEL.sub("", mistake.text, count=1).lower()
        is_between_steps = read.steps and read.steps[0].line < (mistake.line or 0) < read.steps[-1].line
        is_sentence = code.endswith((".", ":", "!"))
        near_actions = get_close_matches(code.partition(" ")[0], domain.actions, cutoff=0.75)
        if is_sentence or not (is_between_steps or near_actions or code[:1] == "(" or code[-1:] == ")"):
            return False
    return True
