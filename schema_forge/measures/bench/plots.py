"""A summary as pictures. Needs matplotlib, from the `plots` extra."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator

from schema_forge.measures.bench.intervals import Estimate
from schema_forge.measures.bench.rows import PRODUCT, SOLVABLE_SET
from schema_forge.measures.bench.summary import Confidence, Point, Score, Summary
from schema_forge.measures.bench.tables import ALL_MODELS
from schema_forge.support.storage import replacing

# Without the first, a dollar sign in a model's name would start a formula.
STYLE: dict[Any, bool] = {
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}
PANEL_INCHES = (4.4, 3.6)


def save_plots(summary: Summary, folder: Path) -> None:
    """The folder is left with no plot of an earlier run."""
    with rc_context(STYLE):
        figures = {
            "methods": _bars(summary.methods, "method"),
            "calibration": summary.confidence and _calibration(summary.confidence),
            "ablations": summary.ablations and _bars(summary.ablations, "left out"),
            "replies": summary.replies and _replies(summary.replies),
            "review": summary.review and _review(summary.review),
        }
        for name, figure in figures.items():
            path = folder / f"bench-{name}.png"
            if isinstance(figure, Figure):
                with replacing(path) as draft:
                    figure.savefig(draft, dpi=130, format="png")
            else:
                path.unlink(missing_ok=True)


def _panels(*titles: str) -> tuple[Figure, list[Axes]]:
    width, height = PANEL_INCHES
    figure = Figure(figsize=(width * len(titles), height), layout="constrained")
    return figure, [figure.add_subplot(1, len(titles), at, title=title) for at, title in enumerate(titles, 1)]


def _bars(scores: Mapping[str, Score], label: str) -> Figure:
    figure, panels = _panels("F1", f"Valid plans, of {next(iter(scores.values())).problems}")
    for axes, measure in zip(panels, ("f1", "valid"), strict=True):
        means, lows, highs = _columns([getattr(score, measure) for score in scores.values()])
        axes.barh(list(scores), means, color=["C0"] + ["#a9b4c2"] * (len(scores) - 1))
        axes.hlines(list(scores), lows, highs, color="black", linewidth=1)
        axes.invert_yaxis()
    panels[0].set(ylabel=label, xlim=(0, 1))
    return figure


def _calibration(confidence: Confidence) -> Figure:
    figure, panels = _panels("Plans", "Literals")
    for axes, reliability in zip(panels, (confidence.plans, confidence.literals), strict=True):
        bins = reliability.bins if reliability else ()
        axes.axline((0, 0), slope=1, color="grey", linestyle=":")
        axes.plot([each.stated for each in bins], [each.observed for each in bins], "o-", clip_on=False)
        for each in bins:
            point = each.stated, each.observed
            axes.annotate(f"n={each.count}", point, (-6, 7), textcoords="offset points", ha="right", size=8)
        axes.set(xlabel="confidence", ylabel="share that was right", xlim=(0, 1), ylim=(0, 1.08))
    return figure


def _replies(points: Sequence[Point]) -> Figure:
    plots = {
        "Some set of the replies solves the problem": (SOLVABLE_SET, "solved"),
        "The most voted solvable set's plan is valid": (SOLVABLE_SET, "valid"),
        "The product's plan is valid": (PRODUCT, "valid"),
    }
    figure, panels = _panels(*plots)
    counts = sorted({point.samples or 0 for point in points})
    for axes, (method, measure) in zip(panels, plots.values(), strict=True):
        for model in dict.fromkeys(point.model for point in points):
            own = [point for point in points if (point.method, point.model) == (method, model)]
            curve = {point.samples or 0: getattr(point.score, measure) for point in own}
            _line(axes, model or ALL_MODELS, curve)
        total = points[0].score.problems or 1
        axes.set(xlabel="replies for each action", xscale="log", ylim=(0, 1.02 * total))
        axes.set_xticks(counts, map(str, counts))
        axes.xaxis.set_minor_locator(NullLocator())
        axes.set_yticks([total * fifth / 5 for fifth in range(6)], [f"{fifth / 5:.0%}" for fifth in range(6)])
    panels[-1].legend()
    return figure


def _review(curves: Mapping[str, Sequence[Score]]) -> Figure:
    figure, panels = _panels(f"Valid plans, of {next(iter(curves.values()))[0].problems}", "F1")
    for axes, measure in zip(panels, ("valid", "f1"), strict=True):
        for policy, curve in curves.items():
            _line(axes, policy, dict(enumerate(getattr(score, measure) for score in curve)))
        axes.set(xlabel="answers for each task")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    panels[0].legend()
    return figure


def _line(axes: Axes, label: str, curve: Mapping[int, Estimate]) -> None:
    means, lows, highs = _columns(list(curve.values()))
    (line,) = axes.plot(list(curve), means, "o-", label=label, markersize=4)
    axes.fill_between(list(curve), lows, highs, color=line.get_color(), alpha=0.12, linewidth=0)


def _columns(estimates: Sequence[Estimate]) -> tuple[list[float], list[float], list[float]]:
    return (
        [each.mean for each in estimates],
        [each.mean if each.low is None else each.low for each in estimates],
        [each.mean if each.high is None else each.high for each in estimates],
    )
