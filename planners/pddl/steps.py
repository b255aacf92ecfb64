"""The spellings of one step: `(stack a b)`, `stack(a, b)` and `stack a b`."""

import re
from dataclasses import dataclass

from planners.pddl.syntax import normalised
from planners.pddl.values import Domain, Step

STEP = re.compile(r"(?<![\w-])(?P<called>[\w-]*)\((?P<words>[^()\n]*)\)")
_NAME = re.compile(r"\w[\w-]*", re.ASCII)
_SEPARATORS = re.compile(r"[\s,]*")


@dataclass(frozen=True, slots=True)
class PlacedStep:
    step: Step
    line: int


def bare_step(text: str) -> Step | None:
    """The step that these words spell, if they are all names."""
    words = list(filter(None, map(normalised, text.replace(",", " ").split())))
    return Step(words[0], tuple(words[1:])) if words and all(map(_NAME.fullmatch, words)) else None


def fits(step: Step, domain: Domain) -> bool:
    """Whether the domain has this action, with this many parameters."""
    return step.action in domain.actions and len(step.args) == len(domain.actions[step.action].parameters)


def bracketed_step(match: re.Match[str]) -> Step | None:
    return bare_step(f"{match['called']} {match['words']}")


def leading_steps(text: str) -> tuple[list[Step], str]:
    """The bracketed steps that the text starts with, and what is left after them."""
    steps, position = [], 0
    while (match := STEP.match(text, position)) and (step := bracketed_step(match)):
        steps.append(step)
        gap = _SEPARATORS.match(text, match.end())
        position = gap.end() if gap else match.end()
    return steps, text[position:]
