"""The choices that all arms of a run share, in a form that can be pickled for a worker."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from schema_forge.measures.bench.rows import Arm
from schema_forge.scoring.calibration import Calibration, load_calibration
from schema_forge.scoring.encoder import Encoder, load_encoder
from schema_forge.settings import Settings
from schema_forge.support.parallel import SERIAL


@dataclass(frozen=True)
class Options:
    """A loaded encoder cannot be pickled, so each process loads its own."""

    settings: Settings = field(default_factory=Settings)
    encoder: Path | None = None
    calibration: Path | None = None

    def scoring(self) -> tuple[Encoder, Calibration | None]:
        encoder = load_encoder(self.encoder)
        return encoder, load_calibration(encoder, self.calibration)

    def settings_for(self, arm: Arm, seed: int) -> Settings:
        encoder, calibration = self.scoring()
        without = frozenset([arm.without] if arm.without else [])
        return replace(
            self.settings,
            seed=seed,
            workers=SERIAL,
            scorer=encoder,
            calibration=calibration,
            without=without,
            # A suite's problems have plans. An impossible variant shows what the defaults make of it.
            assume_solvable=not arm.variant,
        )
