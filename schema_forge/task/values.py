"""A task as a value. Names are already in their PDDL spelling."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from planners.pddl.values import Action, Domain, Plan, Problem


@dataclass(frozen=True)
class PlanExample:
    """A plan that the user knows to work, or knows not to. `source` says where the user wrote it."""

    problem: Problem
    plan: Plan
    valid: bool
    source: str


@dataclass(frozen=True)
class UnsolvableExample:
    problem: Problem
    source: str


@dataclass(frozen=True)
class Task:
    """What the user described.

    `vocabulary` is the domain without its actions. `meanings` says in words what each predicate means, and
    `actions` what each action does; either text may be empty. `kept` holds the schemas that the user wrote.
    A problem is named after its file. `spellings` maps each name that had to change to the user's own.
    """

    vocabulary: Domain
    actions: Mapping[str, str]
    description: str = ""
    context: str = ""
    meanings: Mapping[str, str] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    prose_problems: Mapping[str, str] = field(default_factory=dict)
    kept: Mapping[str, Action] = field(default_factory=dict)
    examples: tuple[PlanExample | UnsolvableExample, ...] = ()
    spellings: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.vocabulary.name

    @cached_property
    def objects(self) -> Mapping[str, str]:
        """The type of each object of any problem, apart from the constants."""
        declared = (entry for problem in self.problems for entry in problem.objects.items())
        return {name: own for name, own in declared if name not in self.vocabulary.constants}

    def describe(self, action: str) -> str:
        """The action's description, or else its name in words."""
        return self.actions[action] or action.replace("-", " ").replace("_", " ")
