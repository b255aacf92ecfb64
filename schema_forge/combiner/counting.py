"""Counts a family's solvable sets, by covering the family with sets that share a plan or a proof."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from oxidd.util import DDMemoryError

from planners.grounding.masks import TooLarge
from planners.pddl.values import Problem
from planners.search.effort import Exhausted
from planners.solving import Status
from schema_forge.combiner.diagram import NO_SETS, Diagrams, Sets, Stored
from schema_forge.combiner.family import Family, box_of
from schema_forge.combiner.judge import Judge
from schema_forge.combiner.relaxation import relaxed_family, relaxed_problem
from schema_forge.combiner.symbolic import SharedPlan, reaching, surely_working
from schema_forge.support.parallel import SERIAL, Workers, spread

if TYPE_CHECKING:
    from planners.solving import Planner

# Problems take turns of growing length, so that a hard one cannot keep the others from being decided.
TURN_SECONDS = (1.0, 4.0, 16.0, 64.0, 256.0, *[1024.0] * 100)
SHORTEST_TURN = 0.1
SHARE_FOR_SOLVING = 0.8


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
    working: Stored = NO_SETS
    failing: Stored = NO_SETS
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
    diagrams = Diagrams(family.sizes)
    known = dict.fromkeys(Status, diagrams.none)
    is_done = False
    with suppress(DDMemoryError):
        known |= {
            Status.SOLVED: diagrams.restored(cover.working),
            Status.UNSOLVABLE: diagrams.restored(cover.failing),
        }
        left = _outside(diagrams, ruled_out) & ~known[Status.SOLVED]
        for status, sets in _decided(judge, diagrams, left):
            known[status] |= sets
            left &= ~sets
        is_done = left == known[Status.GAVE_UP] == diagrams.none
    # A planner that runs out of time has had half the turn. One that gave up sooner would do so again.
    unfinished = not is_done and time.monotonic() >= deadline - seconds / 2
    working, failing = (diagrams.stored(known[each]) for each in (Status.SOLVED, Status.UNSOLVABLE))
    return Cover(cover.problem, working, failing, unfinished)


def _decided(judge: Judge, diagrams: Diagrams, left: Sets) -> Iterator[tuple[Status, Sets]]:
    """Takes any set that is `left`, and yields all the sets that are found to share its verdict."""
    family, shared = judge.family, None
    with suppress(TooLarge, Exhausted):
        if left != diagrams.none:
            shared = SharedPlan(judge.whole, family.sizes, diagrams)
            yield Status.UNSOLVABLE, ~(hopeful := reaching(judge.whole, diagrams, judge.deadline))
            yield Status.SOLVED, (sure := surely_working(judge.whole, diagrams, judge.deadline))
            left &= hopeful & ~sure
    while (choice := diagrams.any_of(left)) is not None and time.monotonic() < judge.deadline:
        alone = diagrams.of(box_of(family, choice, family.options))
        status, sets = Status.SOLVED, shared.extend(choice, alone) if shared else diagrams.none
        if sets & alone == diagrams.none:
            verdict = judge.decide(choice)
            status, sets = verdict.status, alone
            if status is Status.UNSOLVABLE:
                sets = diagrams.of(judge.failing(choice))
            elif status is Status.SOLVED:
                sets = diagrams.of(judge.working(choice, verdict))
                if shared and verdict.route:
                    sets |= shared.start(choice, verdict.route)
        yield status, sets
        left &= ~sets


def _failing(covers: Sequence[Cover]) -> list[Stored]:
    return [cover.failing for cover in covers]


def _outside(diagrams: Diagrams, failing: Sequence[Stored]) -> Sets:
    sets = diagrams.all
    for each in failing:
        sets &= ~diagrams.restored(each)
    return sets


def _tally(family: Family, covers: Sequence[Cover], failing: Sequence[Stored]) -> tuple[int, int]:
    """The number of sets that are known to solve every problem, and of those that still may."""
    solving, possible = 0, family.size
    with suppress(DDMemoryError):
        diagrams = Diagrams(family.sizes)
        sets = _outside(diagrams, failing)
        possible = diagrams.count(sets)
        for cover in covers:
            sets &= diagrams.restored(cover.working)
        solving = diagrams.count(sets)
    return solving, possible - solving
