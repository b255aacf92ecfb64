"""The worked examples that go into prompts, and finding those nearest to an action."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import permutations

import msgspec

from schema_forge.scoring.neighbours import Neighbours

EXAMPLES_IN_PROMPT = 2


@dataclass(frozen=True)
class WorkedExample:
    predicates: dict[str, str]
    action: str
    description: str
    explanation: str
    schema: str


@functools.cache
def worked_examples() -> tuple[WorkedExample, ...]:
    source = files(__package__).joinpath("worked_examples.yaml").read_bytes()
    return msgspec.yaml.decode(source, type=tuple[WorkedExample, ...])


@functools.cache
def _descriptions() -> Neighbours:
    return Neighbours([example.description for example in worked_examples()])


def nearest_examples(description: str) -> list[WorkedExample]:
    return [
        worked_examples()[position] for position in _descriptions().nearest(description, EXAMPLES_IN_PROMPT)
    ]


def example_choices(description: str) -> list[Sequence[WorkedExample]]:
    """The nearest, and then all that another encoder could have chosen."""
    return [nearest_examples(description), *permutations(worked_examples(), EXAMPLES_IN_PROMPT)]
