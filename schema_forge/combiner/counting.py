"""Counts a family's solvable sets, by covering the family with boxes that share a plan or a proof."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from oxidd.util import DDMemoryError

from planners.pddl.values import Problem
from planners.solving import Planner, Status
from schema_forge.combiner.diagram import Diagrams
from schema_forge.combiner.family import Box, Family, box_of
from schema_forge.combiner.judge import Judge
from schema_forge.combiner.relaxation import relaxed_family, relaxed_problem
from schema_forge.support.parallel import SERIAL, Workers, spread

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
    working: tuple[Box, ...] = ()
    failing: tuple[Box, ...] = ()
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
        seconds = min(longest, (deadline - time.monotonic()) / max(len(waiting), 1))
        if not waiting or (turn and seconds < SHORTEST_TURN):
            break
        extend = partial(_extended, family, _failing(covers), seconds, planner)
        done = iter(spread(extend, waiting, workers, seconds_each=seconds if turn else 0.0))
        covers = [next(done) if cover.unfinished else cover for cover in covers]
    return covers


def _extended(
    family: Family, ruled_out: Sequence[Box], seconds: float, planner: Planner | None, cover: Cover
) -> Cover:
    """Decides any set that is in no box yet, and adds the box around it, until none or no time is left."""
    deadline = time.monotonic() + seconds
    judge = Judge(family, cover.problem, deadline, planner)
    working, failing, gave_up, choice = list(cover.working), list(cover.failing), False, None
    with suppress(DDMemoryError):
        diagrams = Diagrams(family.sizes)
        left = diagrams.all & ~diagrams.of(*ruled_out, *working)
        while (choice := diagrams.any_of(left)) is not None and time.monotonic() < deadline:
            verdict = judge.decide(choice)
            if verdict.status is Status.SOLVED:
                working.append(box := judge.working(choice, verdict))
            elif verdict.status is Status.UNSOLVABLE:
                failing.append(box := judge.failing(choice))
            else:
                box, gave_up = box_of(family, choice, family.options), True
            left &= ~diagrams.of(box)
    # A planner that runs out of time has had half the turn. One that gave up sooner would do so again.
    unfinished = (gave_up or choice is not None) and time.monotonic() >= deadline - seconds / 2
    return replace(cover, working=tuple(working), failing=tuple(failing), unfinished=unfinished)


def _failing(covers: Sequence[Cover]) -> list[Box]:
    return [box for cover in covers for box in cover.failing]


def _tally(family: Family, covers: Sequence[Cover], failing: Sequence[Box]) -> tuple[int, int]:
    """The number of sets that are known to solve every problem, and of those that still may."""
    solving, possible = 0, family.size
    with suppress(DDMemoryError):
        diagrams = Diagrams(family.sizes)
        sets = diagrams.all & ~diagrams.of(*failing)
        possible = diagrams.count(sets)
        for cover in covers:
            sets &= diagrams.of(*cover.working)
        solving = diagrams.count(sets)
    return solving, possible - solving
