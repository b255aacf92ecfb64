"""What is run on a task, and what is measured of it."""

from dataclasses import dataclass

PRODUCT = "schema-forge"
ONE_PROMPT = "one-prompt"
PUBLISHED = "published"
SOLVABLE_SET = "solvable-set"


@dataclass(frozen=True, slots=True)
class Arm:
    """One line of a table, or one point of a curve.

    `without` is a step of the product to leave out. `samples` replies are drawn for each action, from
    `model` or from all. `variant` is the rule that makes the problems impossible, and `questions` says how
    the questions to a simulated user are picked.
    """

    method: str = PRODUCT
    without: str | None = None
    samples: int | None = None
    model: str | None = None
    variant: str | None = None
    questions: str | None = None


@dataclass(frozen=True, slots=True)
class PlanRow:
    """`change` is what made the problem impossible, in a variant."""

    problem: str
    solved: bool
    valid: bool = False
    confidence: float | None = None
    change: str | None = None


@dataclass(frozen=True)
class Quality:
    """The F1 of each action of the reference, and how each problem fared."""

    f1: dict[str, float]
    plans: tuple[PlanRow, ...]


@dataclass(frozen=True)
class TrialRow:
    """One arm on one task with one seed.

    `literals` holds the probability of each literal, and whether the reference has it. `answered` is the
    quality after each answer of a simulated user. `key` is a hash of all that the row depends on.
    """

    task: str
    arm: Arm
    seed: int
    quality: Quality
    seconds: float = 0.0
    tokens: int = 0
    literals: tuple[tuple[float, bool], ...] = ()
    answered: tuple[Quality, ...] = ()
    key: str = ""
