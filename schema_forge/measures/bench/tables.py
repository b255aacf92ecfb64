"""A summary as text. The tables are Markdown, so they can be pasted as they are."""

from collections.abc import Iterator, Mapping, Sequence

from planners.pddl.mistakes import counted
from planners.text import one_line
from schema_forge.measures.bench.calibration import Reliability
from schema_forge.measures.bench.intervals import Estimate
from schema_forge.measures.bench.summary import Confidence, FalsePlans, Point, Score, Summary
from schema_forge.support.tables import markdown_table

ALL_MODELS = "all in turn"


def write_summary(summary: Summary, details: bool) -> str:
    return "\n\n".join(_sections(summary, details))


def _sections(summary: Summary, details: bool) -> Iterator[str]:
    heading = f"{counted(len(summary.tasks), 'task')}, {counted(len(summary.seeds), 'seed')}."
    yield heading + (" In brackets: 95% intervals over the tasks." if len(summary.tasks) > 1 else "")
    yield _scores("method", summary.methods)
    if details:
        yield _tasks(summary.tasks)
    if summary.confidence:
        yield from _confidence(summary.confidence, details)
    if summary.ablations:
        yield _scores("left out", summary.ablations)
    if summary.replies:
        yield _curves(summary.replies)
    if summary.impossible:
        yield from _impossible(summary.impossible)
    if summary.review:
        yield _review(summary.review)


def _scores(label: str, scores: Mapping[str, Score]) -> str:
    """A line that covers only some of the tasks says so."""
    first = max(scores.values(), key=lambda each: each.actions)
    counts = [f"exact of {first.actions}", f"solved of {first.problems}", f"valid of {first.problems}"]
    rows = [
        [
            name if each.actions == first.actions else f"{name} (on {counted(each.problems, 'problem')})",
            _f1(each.f1),
            _count(each.exact),
            _count(each.solved.mean),
            _plans(each.valid),
            _count(each.invalid),
            f"{each.seconds:.1f}",
            f"{each.tokens:,.0f}" if each.tokens else "-",
        ]
        for name, each in scores.items()
    ]
    return markdown_table([label, "F1", *counts, "invalid", "seconds", "tokens"], rows)


def _tasks(tasks: Mapping[str, Mapping[str, Score]]) -> str:
    def cell(score: Score | None) -> str:
        return f"{score.f1.mean:.2f}, {_count(score.valid.mean)}/{score.problems}" if score else "-"

    methods = max(tasks.values(), key=len)
    rows = [[task, *(cell(scores.get(method)) for method in methods)] for task, scores in tasks.items()]
    return markdown_table(["F1, valid", *methods], rows)


def _confidence(confidence: Confidence, details: bool) -> Iterator[str]:
    yield (
        f"Valid among the product's plans: {confidence.confident_valid} of {confidence.confident} marked "
        f"confident, {confidence.doubtful_valid} of {confidence.doubtful} marked doubtful."
    )
    for name, reliability in {"plans": confidence.plans, "literals": confidence.literals}.items():
        if details and reliability:
            yield _reliability(name, reliability)


def _reliability(name: str, reliability: Reliability) -> str:
    rows = [
        [f"{each.low:.1f} to {each.high:.1f}", each.count, f"{each.stated:.2f}", f"{each.observed:.2f}"]
        for each in reliability.bins
    ]
    errors = f"Calibration error {reliability.error:.3f}, Brier score {reliability.brier:.3f}."
    return f"{markdown_table(['confidence', name, 'mean confidence', 'share right'], rows)}\n\n{errors}"


def _curves(points: Sequence[Point]) -> str:
    total = points[0].score.problems
    header = ["method", "model", "replies", "F1", f"solved of {total}", f"valid of {total}"]
    rows = []
    for point in points:
        figures = _f1(point.score.f1), _plans(point.score.solved), _plans(point.score.valid)
        rows.append([point.method, point.model or ALL_MODELS, point.samples, *figures])
    return markdown_table(header, rows)


def _impossible(rules: Mapping[str, FalsePlans]) -> Iterator[str]:
    rows = [[rule, each.variants, each.planned, len(each.confident)] for rule, each in rules.items()]
    yield markdown_table(["impossible by", "variants", "got a plan", "got a confident plan"], rows)
    if misses := [f"- {one_line(name)}" for each in rules.values() for name in each.confident]:
        yield "\n".join(["These got a confident plan:", *misses])


def _review(curves: Mapping[str, Sequence[Score]]) -> str:
    head = [f"{policy}: {measure}" for policy in curves for measure in ("F1", "valid")]
    rows = []
    for answers in range(max(map(len, curves.values()))):
        scores = [curve[: answers + 1][-1] for curve in curves.values()]
        rows.append([answers, *(cell for each in scores for cell in (_f1(each.f1), _plans(each.valid)))])
    return markdown_table(["answers", *head], rows)


def _f1(f1: Estimate) -> str:
    return f"{f1.mean:.3f}" + ("" if f1.low is None else f" [{f1.low:.2f}, {f1.high:.2f}]")


def _plans(plans: Estimate) -> str:
    return _count(plans.mean) + ("" if plans.low is None else f" [{plans.low:.0f}, {plans.high:.0f}]")


def _count(mean: float) -> str:
    return f"{mean:.1f}".removesuffix(".0")
