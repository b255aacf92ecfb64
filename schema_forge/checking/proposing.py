"""Chooses the next plan to put to the checker.

It comes from the likeliest domain that fits the verdicts and has a plan. It then meets as many of the rival
explanations as it can, so that it either works or rules them all out at once.
"""

import random
import time
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field

from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.values import Domain, Plan, Problem
from planners.solving import Outcome, Status
from planners.validation import validate
from schema_forge.combiner.planning import find_plan
from schema_forge.evidence.conflicts import Diagnosis
from schema_forge.evidence.posterior import Posterior
from schema_forge.evidence.refusals import is_refused, without_refused_steps
from schema_forge.settings import Settings

# Searches for one proposal: those after which a plan in hand will do, and those after which we give up.
ENOUGH_SEARCHES, MAX_SEARCHES = 40, 400
MAX_PRECAUTION_SEARCHES = 25
# A search that the quick planner cannot settle counts as this many.
HARD_SEARCH = 15
MAX_ATTEMPTS, MAX_DEPTH = 12, 25
# Log odds: against a domain without a plan, of the noise in later attempts, and of the dearest change tried.
NO_PLAN, NOISE, MAX_PRICE = 1.5, 0.8, 15.0
LEAST_RISK = {Role.NEEDS: 0.01, Role.FORBIDS: 0.01, Role.ADDS: 0.15, Role.DELETES: 0.15}


@dataclass(frozen=True)
class Proposal:
    """A plan, and the likeliest diagnosis under which it works."""

    plan: Plan
    diagnosis: Diagnosis


@dataclass
class Proposer:
    """For one problem. `obstacles` counts how often each part, once brought in, left it without a plan."""

    posterior: Posterior
    problem: Problem
    settings: Settings
    obstacles: dict[object, int] = field(default_factory=dict)
    searches: int = 0
    deadline: float = 0.0
    _outcomes: dict[object, Outcome] = field(default_factory=dict)

    def propose(self) -> Proposal | None:
        """None if no domain within reach has a plan that is not known to fail."""
        self.searches, self.deadline = 0, time.monotonic() + self.settings.time_limit
        rng = random.Random(f"{self.settings.seed} {len(self.posterior.verdicts)}")
        diagnoser = self.posterior.diagnoser
        least = diagnoser.cost(self.posterior.likeliest())
        found: list[Proposal] = []
        for attempt in range(MAX_ATTEMPTS):
            if proposal := self._attempt(rng, NOISE * min(attempt, 2) / 2):
                found.append(proposal)
            is_best = any(diagnoser.cost(each.diagnosis) <= least + NOISE for each in found)
            if is_best or self._is_spent(ENOUGH_SEARCHES if found else MAX_SEARCHES):
                break
        if not found:
            return None
        best = min(found, key=lambda each: diagnoser.cost(each.diagnosis))
        return self._careful(best) if self.settings.uses("caution") else best

    def _attempt(self, rng: random.Random, noise: float) -> Proposal | None:
        """Takes changes for granted until the likeliest domain that has them has a plan."""
        posterior, diagnoser = self.posterior, self.posterior.diagnoser
        shifts = {each: rng.gauss(0, noise) if noise else 0.0 for each in posterior.parts}
        costs = dict(diagnoser.costs)
        for default, switch in posterior.parts.items():
            costs[default] = max(0.05, costs[default] + shifts[default] + NO_PLAN * self.obstacles.get(switch, 0))
        given: set[int] = set()
        for _ in range(MAX_DEPTH):
            if (diagnosis := diagnoser.diagnose(given, costs)) is None:
                return None
            if (plan := self._plan(diagnosis, patient=not (given or noise))) is not None:
                return Proposal(plan, diagnosis)
            prices = diagnoser.prices(diagnosis, given)
            order = {
                each: prices[each] + shifts[each]
                for each in self._lenient(diagnosis)
                if prices[each] < MAX_PRICE and each not in given and -each not in given
            }
            changes = self._fewest(diagnosis, sorted(order, key=order.__getitem__))
            if not changes:
                return None
            given |= {each if each in diagnosis else -each for each in changes}
            if len(changes) == 1 and changes[0] in diagnosis:
                self.obstacles[posterior.parts[changes[0]]] = 1
        return None

    def _lenient(self, diagnosis: Diagnosis) -> list[int]:
        """The defaults that could bring a plan if they were decided the other way."""
        posterior = self.posterior
        conditions = [each.precondition for each in posterior.domain(diagnosis).actions.values()]
        wanted = {
            (literal.atom.predicate, literal.role.is_positive)
            for formula in (self.problem.goal, *conditions)
            for literal in literals_in(formula, Role.NEEDS)
        }
        lenient = []
        for default, (_, part) in posterior.parts.items():
            has = posterior.has(diagnosis, default)
            if part.role.is_condition:
                lenient += [default] if has else []
            elif not isinstance(part, Literal) or (part.atom.predicate, part.role.is_positive != has) in wanted:
                lenient.append(default)
        return lenient

    def _fewest(self, diagnosis: Diagnosis, changes: Sequence[int]) -> list[int]:
        """Changes that together bring a plan, as early in the list as can be. Found as by QuickXplain."""
        kept: list[int] = []

        def suffice(count: int) -> bool:
            return self._plan(diagnosis.symmetric_difference([*kept, *changes[:count]])) is not None

        while not (kept and suffice(0)):
            low, high = 0, 1
            while not suffice(high):
                if high >= len(changes) or self._is_spent(MAX_SEARCHES):
                    return kept
                low, high = high, min(4 * high, len(changes))
            count = bisect_left(range(high), True, low + 1, key=suffice)
            if not changes:
                break
            kept.append(changes[count - 1])
            changes = changes[: count - 1]
        return kept

    def _careful(self, proposal: Proposal) -> Proposal:
        """The plan that also survives the likeliest doubts, as far as they leave any plan."""
        posterior, plan, strict = self.posterior, proposal.plan, proposal.diagnosis
        risks, believed = posterior.risks(strict), posterior.domain(strict)
        waiting = [each for each in sorted(risks, key=lambda each: -risks[each]) if risks[each]]
        waiting = [each for each in waiting if self._is_precaution(strict, each, risks[each])]
        self.searches = 0
        while not self._is_spent(MAX_PRECAUTION_SEARCHES):
            used = {step.action for step in plan}
            if not (default := next((each for each in waiting if posterior.parts[each][0] in used), None)):
                break
            waiting.remove(default)
            stricter = strict ^ {default}
            if validate(posterior.domain(stricter), self.problem, plan).valid:
                strict = stricter
            elif (detour := self._plan(stricter)) and validate(believed, self.problem, detour).valid:
                plan, strict = detour, stricter
        return Proposal(plan, proposal.diagnosis)

    def _is_precaution(self, diagnosis: Diagnosis, default: int, risk: float) -> bool:
        role = self.posterior.parts[default][1].role
        return risk >= LEAST_RISK[role] and self.posterior.has(diagnosis, default) == (role is Role.ADDS)

    def _plan(self, diagnosis: Diagnosis, patient: bool = False) -> Plan | None:
        domain, verdicts = self.posterior.domain(diagnosis), self.posterior.verdicts
        plan = self._search(domain, patient)
        if plan is not None and is_refused(verdicts, self.problem, plan) and diagnosis - self.posterior.parts.keys():
            # No rule that we can write explains the refusal, so the step itself is avoided.
            plan = self._search(without_refused_steps(domain, verdicts, self.problem), False)
            return None if plan is None or is_refused(verdicts, self.problem, plan) else plan
        return plan

    def _search(self, domain: Domain, patient: bool) -> Plan | None:
        key = tuple(domain.actions.values())
        if key not in self._outcomes:
            seconds = self.settings.time_limit if patient else 0
            outcome = find_plan(domain, self.problem, time_limit=seconds, planner=self.settings.planner)
            self.searches += HARD_SEARCH if outcome.status is Status.GAVE_UP else 1
            self._outcomes[key] = outcome
        return self._outcomes[key].plan

    def _is_spent(self, searches: int) -> bool:
        return self.searches >= searches or time.monotonic() > self.deadline
