"""What a run found."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from planners.pddl.values import Atom, Domain, Plan
from planners.pddl.writer import write_formula
from planners.solving.outcome import Ending
from planners.verdicts import Failure
from schema_forge.candidates.values import Library
from schema_forge.combiner.earlier_plans import EarlierPlan
from schema_forge.combiner.explanation import Explanation
from schema_forge.inference.beliefs import Beliefs, Part, parts_of
from schema_forge.llm.replies import Tokens
from schema_forge.task.values import Definition, Evidence, SentenceAccount, Task

CONFIDENT = 0.8


@dataclass(frozen=True, slots=True)
class Doubt:
    """A part that an action has or lacks in the domain, and the probability that the real action has it.

    Among a plan's doubts, `failure` is how the plan would fail if the domain were wrong here.
    """

    action: str
    part: Part
    included: bool
    probability: float
    failure: Failure | None = field(default=None, compare=False)

    @property
    def risk(self) -> float:
        """The probability that the domain is wrong here."""
        return 1 - self.probability if self.included else self.probability


@dataclass(frozen=True, slots=True)
class LearnedRule:
    """A part that an action has or lacks against its replies, the same in `words`, and what showed it."""

    action: str
    part: Part
    included: bool
    probability: float
    words: str
    evidence: str

    def __str__(self) -> str:
        return f"{self.words} ({self.evidence})"


@dataclass(frozen=True)
class RatedPlan:
    """A validated plan, and the probability that it works in the real world.

    It fails if one of its `doubts` turns out the other way; the riskiest is first. The `precautions` are
    the doubts that it goes out of its way to survive. An alternative's `conditions` are the likely rules
    that would have to be wrong. It is `verified` if the user or a checker accepted exactly this plan.

    `cost` is the metric's value, or else the number of steps or the schedule's length. `ending` says why the
    planner stopped improving it, and `price` by how much the precautions worsen it. The `cost_doubts` would
    change it. The plan fails under each of the `definition_doubts`, which are rivals of believed definitions.
    """

    steps: Plan
    confidence: float
    doubts: tuple[Doubt, ...] = ()
    precautions: tuple[Doubt, ...] = ()
    conditions: tuple[Doubt, ...] = ()
    verified: bool = False
    in_users_domain: bool = False
    cost: float = 0
    ending: Ending | None = None
    price: float = 0
    cost_doubts: tuple[Doubt, ...] = ()
    definition_doubts: tuple[Definition, ...] = ()
    grounds: str = ""

    @property
    def rests_on(self) -> str:
        """What the mark rests on, in a line."""
        if self.verified:
            return "you or your checker accepted exactly this plan"
        return "your own rules" if self.in_users_domain else self.grounds

    @property
    def mark(self) -> str:
        if self.in_users_domain:
            return "valid in this domain"
        return "confident" if self.confidence >= CONFIDENT else "doubtful"

    @property
    def rating(self) -> str:
        """The mark for people. We cannot tell how true the user's own domain is, so that has no figure."""
        return self.mark if self.in_users_domain else f"{self.mark} ({self.confidence:.0%})"


@dataclass(frozen=True)
class Solution:
    """A domain, and a plan for each problem that it solves. `cost` is the log odds lost against the best."""

    domain: Domain
    cost: float
    plans: Mapping[str, RatedPlan]


@dataclass(frozen=True)
class NoPlan:
    """Why the believed domain has no plan for a problem. If not `proved`, there may be one after all.

    With the `changes`, which we do not believe, the goal would come within reach. `alternative` is the rank
    of the solution that has them, if there is one. The `explanation` ends with the message of the `cause`.
    Each set of facts in `missing_at_start` would give the problem a plan too.
    """

    proved: bool
    explanation: str
    changes: tuple[Doubt, ...] = ()
    alternative: int | None = None
    lacks_actions: bool = False
    cause: Explanation | None = None
    missing_at_start: tuple[tuple[Atom, ...], ...] = ()

    @property
    def verdict(self) -> str:
        if self.proved:
            return "proved unsolvable"
        return "an action is missing" if self.lacks_actions else "gave up"


@dataclass(frozen=True)
class Study:
    """What the replies say, before any search.

    `scores` follows the library's order, and is empty without a scorer. `kept` holds the positions of the
    candidates that pass the filter. An action with no candidate has no belief.
    """

    task: Task
    replies: int
    library: Library
    scores: Mapping[str, tuple[float, ...]]
    kept: Mapping[str, tuple[int, ...]]
    beliefs: Beliefs
    notes: tuple[str, ...] = ()

    @property
    def unanswered(self) -> list[str]:
        """The actions and derived predicates that have no usable reply."""
        return [*(action for action, own in self.library.candidates.items() if not own), *self.task.undefined]


@dataclass(frozen=True)
class Result:
    """The ranked solutions, of which there is always one, even if it solves nothing.

    `beliefs` are the study's, after the `evidence`. `complete` says that no better set
    was missed. `counts` is the funnel from replies to solutions, in order. `seconds` is by stage, and
    `tokens` by model.
    """

    study: Study
    evidence: Evidence
    beliefs: Beliefs
    solutions: tuple[Solution, ...]
    unsolved: Mapping[str, NoPlan]
    complete: bool
    counts: Mapping[str, int]
    notes: tuple[str, ...] = ()
    seconds: Mapping[str, float] = field(default_factory=dict)
    tokens: Mapping[str, Tokens] = field(default_factory=dict)
    learned: tuple[LearnedRule, ...] = ()
    checker_calls: int = 0
    sentences: tuple[SentenceAccount, ...] = ()

    @property
    def task(self) -> Task:
        return self.study.task

    @property
    def domain(self) -> Domain:
        return self.solutions[0].domain

    @property
    def plans(self) -> Mapping[str, RatedPlan]:
        return self.solutions[0].plans

    @property
    def as_earlier(self) -> dict[str, tuple[EarlierPlan, ...]]:
        """Each problem's plans, for `Settings.earlier`. Those with precautions are not the planner's own."""
        return {
            problem.name: tuple(
                EarlierPlan(plan.steps, plan.ending, solution.domain)
                for careful in (False, True)
                for solution in self.solutions
                if (plan := solution.plans.get(problem.name)) and bool(plan.precautions) == careful
            )
            for problem in self.task.problems
        }

    @property
    def not_modelled(self) -> list[str]:
        """The user's sentences that no rule expresses, or only in part."""
        return [each.text for each in self.sentences if each.missing]

    def parts_behind(self, sentence: SentenceAccount) -> list[tuple[str, Part]]:
        """The preconditions and effects that express the sentence, each with its action."""
        return [
            (action, part)
            for action, schema in self.domain.actions.items()
            for part in parts_of(schema)
            if any(
                own == action and f"({name} " in write_formula(part.formula).replace(")", " ")
                for own, name in sentence.rules
            )
        ]

    @property
    def missing_actions(self) -> list[str]:
        """The task's actions that the domain lacks, and the derived predicates that it does not define."""
        return [
            *(each for each in self.task.actions if each not in self.domain.actions),
            *self.task.undefined,
        ]

    @property
    def unexercised(self) -> list[str]:
        """The actions that no top plan uses, so that no problem has put them to the test."""
        used = {step.action for plan in self.plans.values() for step in plan.steps}
        return [action for action in self.domain.actions if action not in used]
