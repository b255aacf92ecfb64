"""The cheapest sets of a family that solve the most problems."""

import math
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from planners.pddl.values import Domain, Plan, Problem
from planners.search.effort import Effort, Exhausted
from planners.solving import Planner, Status
from schema_forge.combiner.family import Box, Family, OptionVector, Picks, box_of
from schema_forge.combiner.frontier import Frontier, Proposal
from schema_forge.combiner.judge import Judge, SetVerdict

FRONTIER_EFFORT = 40_000_000
EFFORT_PER_ALTERNATIVE = 2_000_000
EXAMINING_EFFORT = 100_000
# The share of the time limit after which a good set matters more than the best.
PATIENCE = 0.6

Accept = Callable[[Domain], Collection[str] | None]
Verdicts = Mapping[int, SetVerdict]
Examined = tuple[OptionVector, Verdicts]


@dataclass(frozen=True)
class RankedSet:
    """`plans` holds a plan for each problem that the set solves, by the problem's name.

    `final` names those whose plan is a shortest one or the planner's, so that planning again gains little.
    """

    picks: Picks
    cost: float
    domain: Domain
    plans: Mapping[str, Plan]
    final: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Ranking:
    """If `complete`, it is proved that no set was passed over for a worse one."""

    sets: tuple[RankedSet, ...]
    complete: bool


def best_sets(
    family: Family,
    problems: Sequence[Problem],
    *,
    top: int = 1,
    distinct_plans: bool = True,
    max_cost: float = math.inf,
    accept: Accept | None = None,
    time_limit: float = 20.0,
    planner: Planner | None = None,
) -> Ranking:
    """Up to `top` sets, cheapest first, of those that solve as many problems as any set does.

    With `distinct_plans`, a set is left out if the plans of a cheaper one work in it, and the search for
    further sets is short. `accept` returns None for a domain that it allows, and else the actions to blame:
    no set with the same options for those is tried again. Large problems go to `planner`.
    """
    search = _SetSearch(family, problems, max_cost, accept, time_limit, planner)
    search.find_first()
    if search.found:
        (search.find_alternatives if distinct_plans else search.find_next)(top)
    found = search.found or search.fallback
    ranked = sorted((search.ranked(*each) for each in found), key=lambda each: (-len(each.plans), each.cost))
    return Ranking(tuple(ranked), search.complete)


class _SetSearch:
    def __init__(
        self,
        family: Family,
        problems: Sequence[Problem],
        max_cost: float,
        accept: Accept | None,
        time_limit: float,
        planner: Planner | None,
    ) -> None:
        self.family, self.accept = family, accept
        self.deadline = time.monotonic() + time_limit
        self.patience = self.deadline - (1 - PATIENCE) * time_limit
        self.judges = [Judge(family, problem, self.deadline, planner) for problem in problems]
        self.frontier = Frontier(family, len(problems), max_cost)
        self.found: list[Examined] = []
        self.fallback: list[Examined] = []  # the best set so far that fell short of its proposal
        self.complete = True

    def find_first(self) -> None:
        try:
            self._find_first_by(self.patience)
        except Exhausted:
            self.complete = False
            self.frontier.dive()
            with suppress(Exhausted):
                self._find_first_by(self.deadline)
            self.found = [max(self.found + self.fallback, key=self._merit)] if self.fallback else self.found

    def _find_first_by(self, deadline: float) -> None:
        effort = Effort(FRONTIER_EFFORT)
        while proposal := self.frontier.cheapest(effort):
            if (verdicts := self._examine(proposal)) is not None:
                self.found.append((proposal.choice, self._polished(proposal.choice, verdicts)))
                return
            if self.fallback:
                effort.spend(EXAMINING_EFFORT)
            if time.monotonic() > (deadline if self.fallback else self.deadline):
                raise Exhausted

    def find_next(self, top: int) -> None:
        try:
            while len(self.found) < top and (proposal := self._as_good(Effort(FRONTIER_EFFORT))):
                if proposal.choice == self.found[0][0]:
                    self.frontier.skip()
                elif (verdicts := self._examine(proposal)) is not None:
                    self.found.append((proposal.choice, verdicts))
                    self.frontier.skip()
        except Exhausted:
            self.complete = False

    def find_alternatives(self, top: int) -> None:
        """Stops at the first set that is hard to decide, as it is not worth a planner's time."""
        effort = Effort(EFFORT_PER_ALTERNATIVE * top)
        with suppress(Exhausted):
            while len(self.found) < top and (proposal := self._as_good(effort)):
                effort.spend(EXAMINING_EFFORT)
                verdicts = self._repeated(proposal)
                if verdicts is None and (verdicts := self._examine(proposal, patient=False)) is not None:
                    verdicts = self._polished(proposal.choice, verdicts)
                    if not any(_same_plans(verdicts, earlier) for _, earlier in self.found):
                        self.found.append((proposal.choice, verdicts))
                if verdicts is not None and len(self.found) < top:
                    self.frontier.forbid(self._working(proposal.choice, verdicts))

    def _as_good(self, effort: Effort) -> Proposal | None:
        """The next set that may solve as many problems as the first did."""
        if time.monotonic() > self.deadline:
            raise Exhausted
        proposal = self.frontier.cheapest(effort)
        enough = proposal and len(self.judges) - len(proposal.given_up) >= len(self.found[0][1])
        return proposal if enough else None

    def _examine(self, proposal: Proposal, patient: bool = True) -> Verdicts | None:
        """The set's plans if it does all that was proposed. If not, the frontier learns why."""
        choice, verdicts, failed = proposal.choice, {}, False
        for number, judge in enumerate(self.judges):
            if number in proposal.given_up:
                continue
            verdict = judge.decide(choice, patient)
            if verdict.status is Status.SOLVED:
                verdicts[number] = verdict
                continue
            if verdict.status is Status.GAVE_UP and not patient:
                raise Exhausted
            failed = True
            self.complete &= verdict.status is Status.UNSOLVABLE
            self.frontier.forbid(judge.failing(choice), number)
            if self.found:
                return None
        if failed and self.fallback and self._merit((choice, verdicts)) <= self._merit(self.fallback[0]):
            return None
        blamed = self.accept(self.family.domain(self.family.picks(choice))) if self.accept else None
        if blamed is not None:
            self.frontier.forbid(box_of(self.family, choice, blamed))
        elif failed:
            self.fallback = [(choice, verdicts)]
        return None if failed or blamed is not None else verdicts

    def _repeated(self, proposal: Proposal) -> Verdicts | None:
        """The plans of a set already found, if they all work in this one."""
        for choice, earlier in self.found:
            if choice == proposal.choice:
                return earlier
            if earlier.keys().isdisjoint(proposal.given_up):
                verdicts = {
                    number: followed
                    for number, verdict in earlier.items()
                    if verdict.route
                    and (followed := self.judges[number].follow(verdict.route, proposal.choice))
                }
                if len(verdicts) == len(earlier):
                    return verdicts
        return None

    def _working(self, choice: OptionVector, verdicts: Verdicts) -> Box:
        box = box_of(self.family, choice, ())
        for number, verdict in verdicts.items():
            box = tuple(map(int.__and__, box, self.judges[number].working(choice, verdict)))
        return box

    def _polished(self, choice: OptionVector, verdicts: Verdicts) -> Verdicts:
        return {number: self.judges[number].polish(choice, verdict) for number, verdict in verdicts.items()}

    def _merit(self, examined: Examined) -> tuple[int, float]:
        choice, verdicts = examined
        return len(verdicts), -self.family.cost(self.family.picks(choice))

    def ranked(self, choice: OptionVector, verdicts: Verdicts) -> RankedSet:
        picks = self.family.picks(choice)
        named = {self.judges[number].problem.name: verdict for number, verdict in verdicts.items()}
        plans = {name: verdict.plan for name, verdict in named.items()}
        final = frozenset(name for name, verdict in named.items() if verdict.final)
        return RankedSet(picks, self.family.cost(picks), self.family.domain(picks), plans, final)


def _same_plans(first: Verdicts, second: Verdicts) -> bool:
    return first.keys() == second.keys() and all(first[key].plan == second[key].plan for key in first)
