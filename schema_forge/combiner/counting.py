"""Counts a family's solvable sets, by covering the family with sets that share a plan or a proof."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from planners.grounding.masks import TooLarge
from planners.pddl.values import Problem
from planners.search.effort import Exhausted
from planners.solving import Status
from schema_forge.combiner.bitmaps import Bitmaps
from schema_forge.combiner.family import Family, box_of
from schema_forge.combiner.judge import Judge
from schema_forge.combiner.parts import Parts, Sets, Stored
from schema_forge.combiner.relaxation import relaxed_family, relaxed_problem
from schema_forge.combiner.symbolic import SharedPlan, reaching, surely_working
from schema_forge.support.parallel import SERIAL, Workers, spread

if TYPE_CHECKING:
    from planners.solving import Planner

# Problems take turns of growing length, so that a hard one cannot keep the others from being decided.
TURN_SECONDS = (1.0, 4.0, 16.0, 64.0, 256.0, *[1024.0] * 100)
SHORTEST_TURN = 0.1
SHARE_FOR_SOLVING = 0.8
# So few sets are counted in less time than the library of diagrams takes to load.
MAX_BITMAP = 200_000


@dataclass(frozen=True)
class Counts:
    """Only sets that are proved so count as `reachable` or `solvable`.

    The `undecided` sets may or may not be solvable, and the `maybe_reachable` ones reachable.
    """

    sets: int
    reachable: int
    solvable: int
    undecided: int
    maybe_reachable: int


@dataclass(frozen=True)
class Cover:
    """What is known of one problem. It is `unfinished` while more time could decide more sets."""

    problem: Problem
    working: Stored = None
    failing: Stored = None
    unfinished: bool = True


def count_sets(
    family: Family,
    problems: Sequence[Problem],
    *,
    time_limit: float = 60.0,
    workers: Workers = SERIAL,
    planner: Planner | None = None,
) -> Counts:
    """A set is solvable if it solves every problem, and reachable if it does so once relaxed.

    Costs and couplings play no part. Large problems go to `planner`.
    """
    started = time.monotonic()
    blank = [Cover(problem) for problem in problems]
    real = _cover(family, blank, started + SHARE_FOR_SOLVING * time_limit, workers, planner)
    # What works still works when relaxed, and what fails when relaxed fails in any case.
    seeded = [Cover(relaxed_problem(cover.problem), cover.working) for cover in real]
    relaxed = _cover(relaxed_family(family), seeded, started + time_limit, workers, planner)
    solvable, undecided = _tally(family, real, _failing(real) + _failing(relaxed))
    reachable, maybe_reachable = _tally(family, relaxed, _failing(relaxed))
    return Counts(family.size, reachable, solvable, undecided, maybe_reachable)


def _cover(
    family: Family, covers: list[Cover], deadline: float, workers: Workers, planner: Planner | None
) -> list[Cover]:
    for turn, longest in enumerate(TURN_SECONDS):
        waiting = [cover for cover in covers if cover.unfinished]
        share = (deadline - time.monotonic()) / max(len(waiting), 1)
        seconds = min(longest, share) if len(waiting) > 1 else share
        if not waiting or (turn and seconds < SHORTEST_TURN):
            break
        extend = partial(_extended, family, _failing(covers), seconds, planner)
        done = iter(spread(extend, waiting, workers, seconds_each=seconds if turn else 0.0))
        covers = [next(done) if cover.unfinished else cover for cover in covers]
    return covers


def _extended(
    family: Family, ruled_out: Sequence[Stored], seconds: float, planner: Planner | None, cover: Cover
) -> Cover:
    """Adds to what is known, until no set or no time is left."""
    deadline = time.monotonic() + seconds
    judge = Judge(family, cover.problem, deadline, planner)
    parts = _parts_of(family)
    known = dict.fromkeys(Status, parts.none)
    is_done = False
    with suppress(MemoryError):
        known |= {
            Status.SOLVED: _restored(parts, cover.working),
            Status.UNSOLVABLE: _restored(parts, cover.failing),
        }
        left = _outside(parts, ruled_out) & ~known[Status.SOLVED]
        for status, sets in _decided(judge, parts, left):
            known[status] |= sets
            left &= ~sets
        is_done = left == known[Status.GAVE_UP] == parts.none
    # A planner that runs out of time has had half the turn. One that gave up sooner would do so again.
    unfinished = not is_done and time.monotonic() >= deadline - seconds / 2
    working, failing = (parts.stored(known[each]) for each in (Status.SOLVED, Status.UNSOLVABLE))
    return Cover(cover.problem, working, failing, unfinished)


def _decided(judge: Judge, parts: Parts, left: Sets) -> Iterator[tuple[Status, Sets]]:
    """Takes any set that is `left`, and yields all the sets that are found to share its verdict."""
    family, shared = judge.family, None
    with suppress(TooLarge, Exhausted):
        if left != parts.none:
            shared = SharedPlan(judge.whole, family.sizes, parts)
            yield Status.UNSOLVABLE, ~(hopeful := reaching(judge.whole, parts, judge.deadline))
            yield Status.SOLVED, (sure := surely_working(judge.whole, parts, judge.deadline))
            left &= hopeful & ~sure
    while (choice := parts.any_of(left)) is not None and time.monotonic() < judge.deadline:
        alone = parts.of(box_of(family, choice, family.options))
        status, sets = Status.SOLVED, shared.extend(choice, alone) if shared else parts.none
        if sets & alone == parts.none:
            verdict = judge.decide(choice)
            status, sets = verdict.status, alone
            if status is Status.UNSOLVABLE:
                sets = parts.of(judge.failing(choice))
            elif status is Status.SOLVED:
                sets = parts.of(judge.working(choice, verdict))
                if shared and verdict.route:
                    sets |= shared.start(choice, verdict.route)
        yield status, sets
        left &= ~sets


def _parts_of(family: Family) -> Parts:
    if family.size <= MAX_BITMAP:
        return Bitmaps(family.sizes)
    from schema_forge.combiner.diagram import Diagrams

    return Diagrams(family.sizes)


def _restored(parts: Parts, stored: Stored) -> Sets:
    return parts.none if stored is None else parts.restored(stored)


def _failing(covers: Sequence[Cover]) -> list[Stored]:
    return [cover.failing for cover in covers]


def _outside(parts: Parts, failing: Sequence[Stored]) -> Sets:
    sets = parts.all
    for each in failing:
        sets &= ~_restored(parts, each)
    return sets


def _tally(family: Family, covers: Sequence[Cover], failing: Sequence[Stored]) -> tuple[int, int]:
    """The number of sets that are known to solve every problem, and of those that still may."""
    solving, possible = 0, family.size
    with suppress(MemoryError):
        parts = _parts_of(family)
        sets = _outside(parts, failing)
        possible = parts.count(sets)
        for cover in covers:
            sets &= _restored(parts, cover.working)
        solving = parts.count(sets)
    return solving, possible - solving
