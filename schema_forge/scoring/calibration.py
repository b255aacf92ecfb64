"""Split conformal calibration: from the scores of right schemas to a threshold with a coverage guarantee."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from statistics import NormalDist

import msgspec

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.values import Action
from schema_forge.scoring.scorer import Scorer, checked_scores, fingerprint_of
from schema_forge.support.storage import replace_file
from schema_forge.task.values import Task

FORMAT = 1
CALIBRATION_FILE = "calibration.json"
SHIPPED = Path(__file__).with_name("model")
# Each encoder that an earlier release shipped, and how it scored the schemas of the shipped calibration.
EARLIER_ENCODERS = {"ffaf23a7f6946a88": NormalDist(0.442, 0.064)}


Examples = Iterable[tuple[Task, Sequence[Action]]]
"""Tasks, each with its right schemas."""


@dataclass(frozen=True)
class Calibration:
    """The scores that one scorer gave to right schemas that it was not trained on.

    `harder` holds those of a second set, if there is one, for which the guarantee must hold too.
    """

    scorer: str
    scores: tuple[float, ...]
    harder: tuple[float, ...] = ()
    format: int = FORMAT

    def threshold(self, alpha: float) -> float:
        """The highest threshold that a new right schema misses with a probability of at most `alpha`."""
        if not 0 <= alpha < 1:
            raise InputError(f"alpha must be at least 0 and less than 1, not {alpha}")
        return min(_quantile(self.scores, alpha), _quantile(self.harder or self.scores, alpha))


def _quantile(scores: Sequence[float], alpha: float) -> float:
    """Of n scores, the floor(alpha * (n + 1))-th lowest. Too few scores give no threshold."""
    rank = math.floor(Fraction(str(alpha)) * (len(scores) + 1))  # as floats, 0.29 * 100 is under 29
    return sorted(scores)[rank - 1] if rank else -math.inf


def calibrate(scorer: Scorer, examples: Examples, harder: Examples = ()) -> Calibration:
    scores = _scores(scorer, examples)
    if not scores:
        raise InputError("there is nothing to calibrate on: no action has both a description and a schema")
    return Calibration(fingerprint_of(scorer), scores, _scores(scorer, harder))


def _scores(scorer: Scorer, examples: Examples) -> tuple[float, ...]:
    """Actions without a description are never filtered, so they do not count."""
    scores = []
    for task, schemas in examples:
        described = [schema for schema in schemas if task.actions.get(schema.name, "").strip()]
        scores += checked_scores(scorer, task, described)
    return tuple(sorted(scores))


def read_calibration(path: Path) -> Calibration:
    try:
        calibration = msgspec.json.decode(read_text(path), type=Calibration)
    except msgspec.DecodeError as error:
        raise InputError(f"this is not a calibration file: {error}", path) from None
    if calibration.format > FORMAT:
        raise InputError("this calibration is from a later release; upgrade Schema Forge", path)
    return calibration


def write_calibration(calibration: Calibration, path: Path) -> None:
    """An earlier calibration is replaced, but no other file is."""
    if path.exists():
        try:
            read_calibration(path)
        except InputError:
            raise InputError(
                "this file exists and is not a calibration; choose another --out", path
            ) from None
    replace_file(path, msgspec.json.encode(calibration) + b"\n")


def load_calibration(scorer: Scorer, path: Path | None = None) -> Calibration | None:
    """The calibration in `path`, or else the one in the encoder's folder, if there is one."""
    if path is None:
        folder = getattr(scorer, "folder", None)
        if folder is None or not Path(folder, CALIBRATION_FILE).exists():
            return None
        path = Path(folder, CALIBRATION_FILE)
    calibration = read_calibration(path)
    if calibration.scorer in EARLIER_ENCODERS and calibration.scorer != fingerprint_of(scorer):
        calibration = _migrated(calibration)
    if calibration.scorer != fingerprint_of(scorer):
        raise InputError(
            f"this calibration belongs to another encoder ({calibration.scorer}, not "
            f"{fingerprint_of(scorer)}); make a new one with `schema-forge calibrate`",
            path,
        )
    return calibration


def _migrated(earlier: Calibration) -> Calibration:
    """For today's shipped encoder. Each score keeps its distance from the mean, in standard deviations."""
    shipped = read_calibration(SHIPPED / CALIBRATION_FILE)
    before, after = EARLIER_ENCODERS[earlier.scorer], NormalDist.from_samples(shipped.scores)

    def rescaled(scores: Sequence[float]) -> tuple[float, ...]:
        return tuple(after.mean + before.zscore(score) * after.stdev for score in scores)

    return Calibration(shipped.scorer, rescaled(earlier.scores), rescaled(earlier.harder))
