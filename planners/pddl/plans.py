"""Reading plans: a plan file, or a planner's output."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from planners.pddl.expressions import number
from planners.pddl.mistakes import Kind, Mistake, Source, quoted, raise_errors
from planners.pddl.requirements import is_temporal
from planners.pddl.steps import PlacedStep, bare_step, fits, leading_steps
from planners.pddl.syntax import MAX_MISTAKES, lines_of
from planners.pddl.values import Domain, Plan

_COMMENT = re.compile(r";|(?:^|\s)(?:#(?!#)|//)")
STEP_LABEL = re.compile(r"(?:step\s*)?(\d{1,9}(?:\.\d+)?)(?:\s*[:.)]|\s|(?=\())\s*|[-*]\s+", re.IGNORECASE)
_DURATION_OR_COST = re.compile(r"(?:\[[^\[\]]*\]|\([\d.]+\))$")
_DURATION = re.compile(r"\[\s*(\d{1,15}(?:\.\d*)?)\s*\]")
# What planners print for steps that take no time.
_TOKEN_DURATIONS = (0, 0.001, 1)


@dataclass(frozen=True)
class PlanText:
    """The steps that a text holds. `is_prose` tells a reply from a plan file."""

    steps: tuple[PlacedStep, ...]
    mistakes: tuple[Mistake, ...] = ()
    is_prose: bool = False

    @property
    def plan(self) -> Plan:
        return tuple(placed.step for placed in self.steps)


def parse_plan(text: str, source: Source = None, timed: bool | None = None) -> Plan:
    """A plan file: steps, with or without numbers, times, durations and comments.

    `timed` says whether the task is temporal, so that the steps keep their times. If that is not known, they
    keep them unless all durations are mere tokens, such as `[1.000]`.
    """
    if timed is None:
        durations = (_DURATION.search(_COMMENT.split(line)[0]) for line in text.splitlines() if "[" in line)
        timed = any(given and float(given[1]) not in _TOKEN_DURATIONS for given in durations)
    read = inspect_plan_file(text, None, timed)
    raise_errors(read.mistakes, source)
    return read.plan


def printed_plan(output: str, domain: Domain, timed: bool = False) -> Plan:
    """The steps among a planner's other output."""
    return tuple(
        step for step in inspect_plan_file(output, domain, timed).plan if step.action in domain.actions
    )


def inspect_plan_file(text: str, domain: Domain | None, timed: bool = False) -> PlanText:
    """With `timed`, or a domain with durative actions, a step's number is its start."""
    timed = timed or bool(domain and is_temporal(domain))
    steps: list[PlacedStep] = []
    mistakes: list[Mistake] = []
    times: list[tuple[float, int, str]] = []
    for place, line in lines_of(text):
        code = _COMMENT.split(line, maxsplit=1)[0].strip()
        label = STEP_LABEL.match(code)
        rest = _DURATION_OR_COST.sub("", code[label.end() if label else 0 :]).strip()
        found, left = leading_steps(rest)
        if not found and (bare := bare_step(rest)) and (domain is None or fits(bare, domain)):
            found, left = [bare], ""
        if found and not left and timed:
            start = number(float(label[1])) if label and label[1] else None
            duration = number(float(given[1])) if (given := _DURATION.search(code)) else None
            steps += [PlacedStep(replace(step, start=start, duration=duration), place) for step in found]
        elif found and not left:
            steps += [PlacedStep(step, place) for step in found]
            times += [(float(label[1]), place, code)] if label and label[1] else []
        elif code and len(mistakes) < MAX_MISTAKES:
            fix = "write it as (action object ...), or start a comment with ;"
            mistakes.append(Mistake(Kind.SYNTAX, "this is not a step", fix, quoted(code), place))
    return PlanText(tuple(steps), tuple(mistakes or _out_of_order(times)))


def _out_of_order(times: Sequence[tuple[float, int, str]]) -> Iterator[Mistake]:
    for (before, _, _), (time, line, code) in pairwise(times):
        if time < before:
            message = f"step {time:g} stands after step {before:g}, so the order is unclear"
            yield Mistake(Kind.SYNTAX, message, "reorder or renumber the steps", quoted(code), line)
            return
