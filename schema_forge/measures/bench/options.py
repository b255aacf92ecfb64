"""The choices that all arms of a run share, in a form that can be pickled for a worker."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from uuid import uuid4

from planners.errors import InputError
from schema_forge.measures.bench.own_scorer import import_scorer
from schema_forge.measures.bench.rows import Arm
from schema_forge.scoring.calibration import Calibration, load_calibration
from schema_forge.scoring.encoder import load_encoder
from schema_forge.scoring.scorer import Scorer
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL


@dataclass(frozen=True)
class Options:
    """A loaded encoder cannot be pickled, so each process loads its own. `scorer` may be `module:object`."""

    settings: Settings = field(default_factory=Settings)
    encoder: Path | None = None
    calibration: Path | None = None
    scorer: Scorer | str | None = None

    def __post_init__(self) -> None:
        if self.scorer is not None and self.encoder is not None:
            raise InputError("a scorer takes the encoder's place; give only one of them")

    def scoring(self) -> tuple[Scorer, Calibration | None]:
        own = import_scorer(self.scorer) if isinstance(self.scorer, str) else self.scorer
        scorer = load_encoder(self.encoder) if own is None else own
        return scorer, load_calibration(scorer, self.calibration)

    def identity(self) -> object:
        """What a stored row depends on. A scorer with no fingerprint may have changed since any other run."""
        scorer, calibration = self.scoring()
        version = getattr(scorer, "fingerprint", None) or uuid4()
        return replace(self, scorer=None), type(scorer).__qualname__, version, calibration

    def settings_for(self, arm: Arm, seed: int) -> Settings:
        scorer, calibration = self.scoring()
        without = frozenset([arm.without] if arm.without else [])
        return replace(
            self.settings,
            seed=seed,
            workers=SERIAL,
            scorer=scorer,
            calibration=calibration,
            without=without,
            # A suite's problems have plans. An impossible variant shows what the defaults make of it.
            assume_solvable=not arm.variant,
        )
