"""A task as a value. Names are already in their PDDL spelling."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from planners.pddl.names import name_in_words
from planners.pddl.requirements import is_temporal
from planners.pddl.values import Action, Atom, DerivedRule, Domain, Formula, Plan, Problem, TypedName
from schema_forge.task.log_values import Log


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
class SolvableExample:
    """A problem that the user knows to have a plan."""

    problem: Problem
    source: str


Example = PlanExample | SolvableExample | UnsolvableExample


@dataclass(frozen=True, kw_only=True)
class _Answer:
    """`shown` holds the actions as the user saw them, so that a later run can match up the variables.

    `question` is a reminder for people who read the file.
    """

    shown: tuple[Action, ...] = ()
    question: str = ""
    source: str = "this answer"


@dataclass(frozen=True)
class PlanAnswer(_Answer):
    """A plan that works, or fails at `step`. Steps count from 1, and the one after the last is the goal.

    `because` is a ground literal that holds before the step and makes it fail. `edition` is a hash of the
    problem: the answer is ignored once the problem changes.
    """

    problem: str
    plan: Plan
    works: bool
    step: int | None = None
    because: Formula | None = None
    edition: str = ""


@dataclass(frozen=True)
class RuleAnswer(_Answer):
    """Whether the action has this condition, or this effect. None is "don't know"."""

    action: str
    formula: Formula
    is_condition: bool
    holds: bool | None


@dataclass(frozen=True)
class ParameterAnswer(_Answer):
    """The type of a parameter, which may be a new one. With None, the action has no such parameter."""

    action: str
    parameter: str
    type: str | None


@dataclass(frozen=True)
class SolvableAnswer(_Answer):
    """Whether the problem has a plan."""

    problem: str
    solvable: bool
    edition: str = ""


Answer = PlanAnswer | RuleAnswer | ParameterAnswer | SolvableAnswer


@dataclass(frozen=True)
class CheckerVerdict:
    """What the user's checker said of a plan. `step` and `because` are as in a `PlanAnswer`.

    `states` holds the true facts after each step that ran, if the checker told them. `parameters` names the
    variables that the objects of each action's steps stood for.
    """

    problem: Problem
    plan: Plan
    works: bool
    step: int | None = None
    because: Formula | None = None
    message: str = ""
    states: tuple[frozenset[Atom], ...] = ()
    parameters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def ran(self) -> Plan:
        """The steps that are known to be possible."""
        return self.plan if self.works else self.plan[: (self.step or 1) - 1]


@dataclass(frozen=True)
class Evidence:
    """What the user knows of the real world, beyond their description of it."""

    examples: tuple[Example, ...] = ()
    answers: tuple[Answer, ...] = ()
    verdicts: tuple[CheckerVerdict, ...] = ()
    logs: tuple[Log, ...] = ()

    @property
    def plans(self) -> list[PlanExample]:
        return [each for each in self.examples if isinstance(each, PlanExample)]

    @property
    def exemplified(self) -> set[str]:
        """The actions in example plans and logs, whose steps fix the number and order of their parameters."""
        runs = (*(each.plan for each in self.plans), *(each.steps for each in self.logs))
        return {step.action for steps in runs for step in steps}

    @property
    def observed(self) -> set[str]:
        """The actions that a log shows between two states."""
        return {
            step.action
            for log in self.logs
            for step, before, after in zip(log.steps, log.states, log.states[1:], strict=False)
            if before and after
        }


NO_EVIDENCE = Evidence()


@dataclass(frozen=True)
class StoredRule:
    """A condition or an effect that an earlier run weighed, and whether it went into the domain."""

    formula: Formula
    is_condition: bool
    included: bool
    probability: float
    support: float


@dataclass(frozen=True)
class Sources:
    """An action's usable replies, their models, and the words that describe it.

    `flawed` is the share of all the task's schemas that had to be mended or rejected.
    """

    replies: int = 0
    models: int = 0
    words: int = 0
    flawed: float = 0.0


@dataclass(frozen=True)
class StoredDoubts:
    """What an earlier run believed of an action that it wrote. Its rules may use `other_variables`."""

    rules: tuple[StoredRule, ...]
    other_variables: tuple[TypedName, ...]
    novelty: float
    sources: Sources = Sources()


@dataclass(frozen=True)
class SentenceAccount:
    """What became of a sentence of the user's. `rules` are pairs of an action and a predicate or function.

    `missing` says what is not modelled. It is `binding` if that is surely a rule, a limit or an objective,
    so that no plan is confident. A sentence with neither rules nor anything missing is background.
    """

    text: str
    rules: tuple[tuple[str, str], ...] = ()
    missing: str | None = None
    binding: bool = False


@dataclass(frozen=True)
class Definition:
    """One way in which replies define a derived predicate, and the probability that it is the right one."""

    rule: DerivedRule
    probability: float


@dataclass(frozen=True)
class Task:
    """What the user described.

    `vocabulary` is the domain without its actions. `meanings` says in words what each predicate means, and
    `actions` what each action does; either text may be empty. `kept` holds the finished schemas, and
    `doubts` what is in doubt about those of them that an earlier run wrote. `gaps` are the sentences that
    that run could not model.
    A problem is named after its file. `spellings` maps each name that had to change to the user's own.
    `signatures` holds the parameters that the user fixed. `derived` describes those of the predicates
    that the replies must define. `meanings` covers those and the functions too. `minimize` is the text of the
    expression that is the metric of problems that state none.
    `definitions` holds what replies wrote for each derived predicate; the first is in the vocabulary.
    `pddl_text` is the file of a task that came as PDDL, into which the result's actions are written.
    A `drafted` task holds a model's reading of prose, which the user has not checked.
    `phrases` are a model's sentence patterns, for showing only: by predicate, by function, and by `:action`.
    """

    vocabulary: Domain
    actions: Mapping[str, str]
    description: str = ""
    context: str = ""
    meanings: Mapping[str, str] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    prose_problems: Mapping[str, str] = field(default_factory=dict)
    kept: Mapping[str, Action] = field(default_factory=dict)
    spellings: Mapping[str, str] = field(default_factory=dict)
    doubts: Mapping[str, StoredDoubts] = field(default_factory=dict)
    gaps: tuple[SentenceAccount, ...] = ()
    signatures: Mapping[str, tuple[TypedName, ...]] = field(default_factory=dict)
    derived: Mapping[str, str] = field(default_factory=dict)
    durative: bool = False
    minimize: str = ""
    drafted: bool = field(default=False, compare=False)
    definitions: Mapping[str, tuple[Definition, ...]] = field(default_factory=dict)
    phrases: Mapping[str, str] = field(default_factory=dict, compare=False)
    pddl_text: str = field(default="", compare=False, repr=False)

    @property
    def name(self) -> str:
        return self.vocabulary.name

    @cached_property
    def written(self) -> frozenset[str]:
        """The actions that the user wrote, which nothing may change."""
        return frozenset(self.kept.keys() - self.doubts.keys())

    @property
    def undefined(self) -> list[str]:
        """The derived predicates that have no definition yet."""
        return [name for name in self.derived if name not in self.definitions]

    @cached_property
    def objects(self) -> Mapping[str, str]:
        """The type of each object of any problem, apart from the constants."""
        declared = (entry for problem in self.problems for entry in problem.objects.items())
        return {name: own for name, own in declared if name not in self.vocabulary.constants}

    def is_temporal(self, problem: Problem) -> bool:
        """Whether the problem's plans are schedules."""
        return self.durative or is_temporal(replace(self.vocabulary, actions=self.kept), problem)

    def describe(self, action: str) -> str:
        """The action's description, or else its name in words."""
        return self.actions[action] or name_in_words(action)
