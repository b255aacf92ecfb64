"""The choices that shape a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from planners.errors import InputError
from planners.solving import FastDownward, Kairos, Planner, default_planner
from schema_forge.combiner.earlier_plans import EarlierPlan
from schema_forge.inference.weights import Weights, shipped_weights
from schema_forge.scoring.calibration import Calibration, load_calibration
from schema_forge.scoring.scorer import Scorer
from schema_forge.support import defaults
from schema_forge.support.parallel import Workers

STEPS = {
    "repair": "mend near misses in the replies",
    "encoder": "score and filter the candidates with the encoder",
    "filter": "drop the candidates that score below the calibrated threshold",
    "names": "favour a literal whose predicate the action's words name",
    "coherence": "take one form of a rule, where single votes would take all or none",
    "invariants": "repair toward the invariants that the task suggests",
    "variants": "doubt that a plain action works in the cases that its variants are for",
    "suspicions": "doubt the preconditions that a reply left out, but thinks possible",
    "search": "give up doubtful literals when there is no plan",
    "caution": "prefer plans that survive their doubts",
}


@dataclass(frozen=True)
class Settings:
    """`scorer` replaces the shipped encoder, and `without` names the `STEPS` to leave out.

    The default planner's top plan is made as cautious as it can be. Any other planner, and an optimal one,
    has the last word on every plan. With `assume_solvable`, likely rules may be given up to find plans.
    The default planner is not asked where one of a problem's `earlier` plans is as cheap as the search's.
    """

    top: int = defaults.TOP
    alpha: float = defaults.ALPHA
    seed: int = 0
    time_limit: float = defaults.TIME_LIMIT
    planner: Planner = field(default_factory=default_planner)
    workers: Workers = field(default_factory=Workers)
    scorer: Scorer | None = None
    calibration: Calibration | None = None
    without: frozenset[str] = frozenset()
    weights: Weights = field(default_factory=shipped_weights)
    assume_solvable: bool = False
    earlier: Mapping[str, tuple[EarlierPlan, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if unknown := sorted(set(self.without) - set(STEPS)):
            raise InputError(f"there is no step {unknown[0]}; the steps are {', '.join(STEPS)}")
        if self.top < 1 or not 0 <= self.alpha < 1 or not self.time_limit > 0:
            raise InputError("top must be at least 1, alpha from 0 to below 1, and the time limit above 0")

    def uses(self, step: str) -> bool:
        return step not in self.without

    @property
    def has_default_planner(self) -> bool:
        return isinstance(self.planner, FastDownward | Kairos) and self.planner == default_planner()

    def with_encoder(self, folder: Path | None, calibration: Path | None = None) -> "Settings":
        """These settings with the user's own encoder, their own threshold, or both."""
        if not (folder or calibration):
            return self
        from schema_forge.scoring.encoder import load_encoder

        encoder = load_encoder(folder)
        return replace(self, scorer=encoder, calibration=load_calibration(encoder, calibration))
