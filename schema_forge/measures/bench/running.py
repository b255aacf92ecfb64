"""Which arms a run has, and running those that are not done yet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from planners.errors import InputError
from schema_forge.measures.bench.impossible import RULES
from schema_forge.measures.bench.journal import Journal, fingerprint
from schema_forge.measures.bench.options import Options
from schema_forge.measures.bench.rows import ONE_PROMPT, PRODUCT, SOLVABLE_SET, Arm, TrialRow
from schema_forge.measures.bench.suite import ONE_PROMPT_FILES, BenchCase
from schema_forge.measures.bench.summary import Summary, summarise
from schema_forge.measures.bench.trials import Trial, run_trial
from schema_forge.measures.simulated_user import POLICIES
from schema_forge.settings import STEPS
from schema_forge.support.parallel import Workers, stream

CURVE_SAMPLES = (1, 2, 3, 5, 10, 20, 40, 80)


def arms_of(
    cases: Sequence[BenchCase], methods: Sequence[str], studies: Sequence[str], samples: int | None
) -> dict[str, list[Arm]]:
    product = Arm(samples=samples)
    offered = {
        "ablations": [product, *(replace(product, without=step) for step in STEPS)],
        "replies": list(_curves(cases, samples)),
        "impossible": [replace(product, variant=rule) for rule in RULES],
        "review": [replace(product, questions=policy) for policy in POLICIES],
    }
    lacking = set() if any(case.pasted for case in cases) else {ONE_PROMPT}
    main = [Arm(method, samples=samples) for method in dict.fromkeys(methods) if method not in lacking]
    if methods and not main:
        raise InputError(f"no task has replies in {' or '.join(ONE_PROMPT_FILES)}, which {ONE_PROMPT} needs")
    return {"methods": main, **{study: offered[study] for study in studies}}


def _curves(cases: Sequence[BenchCase], most: int | None) -> Iterator[Arm]:
    """A curve stops where some task runs out of replies, so that all its points are of the same tasks."""
    models = sorted({reply.model for case in cases for reply in case.replies})
    for method in (SOLVABLE_SET, PRODUCT):
        for model in [*models, None] if len(models) > 1 else models:
            depth = min(case.depth(model) for case in cases)
            depth = min(depth, most or depth)
            counts = [*(count for count in CURVE_SAMPLES if count < depth), depth] if depth else []
            yield from (Arm(method, samples=count, model=model) for count in counts)


def run_suite(
    cases: Sequence[BenchCase],
    arms: Mapping[str, Sequence[Arm]],
    seeds: Sequence[int],
    options: Options,
    workers: Workers,
    out: Path | None = None,
) -> Summary:
    """With `out`, each row is kept there as it arrives, and rows of the very same trial are reused."""
    identity = options.identity()
    inputs = {case.name: fingerprint(case, identity) for case in cases}
    trials = {
        fingerprint(inputs[case.name], arm, seed, row): Trial(case, arm, seed, options, row)
        for study in arms.values()
        for arm in study
        for seed in seeds
        for case in cases
        for row in range(len(case.pasted) if arm.method == ONE_PROMPT else 1)
    }
    journal = Journal(out) if out else None
    rows: dict[str, TrialRow] = dict(journal.rows) if journal else {}
    missing = [key for key in trials if key not in rows]
    finished = stream(run_trial, [trials[key] for key in missing], workers)
    progress = tqdm(
        finished, "Measuring", len(trials), initial=len(trials) - len(missing), leave=False, disable=None
    )
    for row, key in zip(progress, missing, strict=True):
        rows[key] = replace(row, key=key)
        if journal:
            journal.add(rows[key])
    return summarise([rows[key] for key in trials], arms)
