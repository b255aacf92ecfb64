"""The choices that all arms of a run share, in a form that can travel to another process."""

from dataclasses import dataclass
from pathlib import Path

from planners.solving import Planner
from schema_forge.measures.bench.rows import Arm
from schema_forge.parallel import SERIAL
from schema_forge.scoring.calibration import Calibration, load_calibration
from schema_forge.scoring.encoder import Encoder, load_encoder
from schema_forge.settings import Settings


@dataclass(frozen=True)
class Options:
    """What is None is left to the product's default."""

    alpha: float = Settings.alpha
    time_limit: float = Settings.time_limit
    planner: Planner | None = None
    encoder: Path | None = None
    calibration: Path | None = None

    def scoring(self) -> tuple[Encoder, Calibration | None]:
        encoder = load_encoder(self.encoder)
        return encoder, load_calibration(encoder, self.calibration)

    def settings(self, arm: Arm, seed: int) -> Settings:
        encoder, calibration = self.scoring()
        return Settings(
            alpha=self.alpha,
            seed=seed,
            time_limit=self.time_limit,
            planner=self.planner,
            workers=SERIAL,
            scorer=encoder,
            calibration=calibration,
            without=frozenset([arm.without] if arm.without else []),
        )
