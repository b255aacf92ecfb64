"""Plans one problem in the many domains that a proposal weighs, and counts the work."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from planners.grounding.grounder import Grounder
from planners.grounding.masks import TooLarge
from planners.grounding.narrowing import GroundTask, narrow, reachable
from planners.grounding.operators import Operator
from planners.pddl.requirements import CLASSICAL, features_of
from planners.pddl.values import Atom, Domain, Plan, Problem
from planners.search.effort import Effort, Exhausted
from planners.search.forward import breadth_first, greedy
from planners.search.portfolio import SHORTEST_EFFORT, plan_of
from planners.search.red_black import UnsolvabilityProof, refute
from planners.solving import Outcome, Status
from planners.validation import validate
from schema_forge.combiner.planning import find_plan
from schema_forge.settings import Settings

BRIEF_EFFORT = 120_000
# A search that gives up counts as this many, and any counts once more for this many ground operators.
HARD_SEARCH, OPERATORS_OF_A_SEARCH = 6, 3000
PLANNER_SECONDS, PLANNER_SHARE = 2.0, 0.25
RECENT_PLANS = 3
# How hard a search tries: briefly, with all that the built-in search has, and with a planner.
BRIEF, FULL, PLANNER = range(3)


@dataclass
class Searcher:
    """Most domains get a brief search, unless the problem has shown that it `needs` more."""

    problem: Problem
    settings: Settings
    searches: int = 0
    needs: int = BRIEF
    _outcomes: dict[object, tuple[int, Outcome]] = field(default_factory=dict)
    _recent: deque[Plan] = field(default_factory=lambda: deque(maxlen=RECENT_PLANS))

    def plan(self, domain: Domain, patient: bool = False) -> Plan | None:
        key = tuple(domain.actions.values())
        level, outcome = self._outcomes.get(key, (-1, Outcome(Status.GAVE_UP)))
        while outcome.status is Status.GAVE_UP and level < (PLANNER if patient else self.needs):
            level += 1
            outcome = self._search(domain, level, patient)
            self._outcomes[key] = level, outcome
            self.searches += HARD_SEARCH if outcome.status is Status.GAVE_UP else 1
            if outcome.plan is not None:
                self._recent.appendleft(outcome.plan)
            if outcome.plan is not None or (level and not features_of(domain, self.problem) <= CLASSICAL):
                self.needs = max(self.needs, level)
        return outcome.plan

    def has_plan(self, domain: Domain) -> bool:
        """A plan for a like domain often works, and is quicker to try than to find."""
        if tuple(domain.actions.values()) not in self._outcomes and any(
            validate(domain, self.problem, each).valid for each in self._recent
        ):
            return True
        return self.plan(domain) is not None

    def attainable(self, domain: Domain) -> set[Atom] | None:
        """All facts that may ever be true, by the delete relaxation. None if that is too hard to tell."""
        with suppress(TooLarge):
            grounder = Grounder.of(domain, self.problem)
            actions, facts = grounder.ground_all(), grounder.facts
            if all(each.exact for each in actions):
                reached = reachable(actions, facts.init)
                found = (fact for number, fact in enumerate(facts.numbered) if reached >> 2 * number & 1)
                return {*self.problem.init, *found}
        return None

    def _search(self, domain: Domain, level: int, patient: bool) -> Outcome:
        if level == BRIEF:
            return self._brief_search(domain)
        if level == FULL:
            return find_plan(domain, self.problem, time_limit=0)
        # A domain may have no plan and no proof of that, so time is kept for the others.
        share = self.settings.time_limit * PLANNER_SHARE
        return self.settings.planner.solve(
            domain, self.problem, share if patient else min(share, PLANNER_SECONDS)
        )

    def _brief_search(self, domain: Domain) -> Outcome:
        try:
            grounder = Grounder.of(domain, self.problem)
            actions = grounder.ground_all()
            size = sum(1 + len(op.effects) for each in actions for factor in each.factors for op in factor)
            self.searches += size // OPERATORS_OF_A_SEARCH
            steps = _steps(narrow(actions, grounder.facts.init, grounder.goals))
        except (TooLarge, Exhausted):
            return Outcome(Status.GAVE_UP)
        if steps is None:
            return Outcome(Status.UNSOLVABLE)
        return Outcome(Status.SOLVED, plan_of(steps, domain))


def _steps(task: GroundTask) -> list[Operator] | None:
    if not task.goals:
        return None
    for search, units in ((breadth_first, SHORTEST_EFFORT), (greedy, BRIEF_EFFORT)) if task.exact else ():
        with suppress(Exhausted):
            return search(task, Effort(units))
    operators = [each for outline in task.outlines for each in outline]
    if isinstance(refute(task, operators, Effort(BRIEF_EFFORT)), UnsolvabilityProof):
        return None
    raise Exhausted
