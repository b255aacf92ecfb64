"""Chooses the next plan to put to the checker.

It comes from the likeliest domain that fits the verdicts and has a plan. It then meets as many of the rival
explanations as it can, so that it either works or rules them all out at once.
"""

import math
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count

from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.types import is_subtype
from planners.pddl.values import EQUALS, Plan, Problem
from planners.validation import validate
from schema_forge.checking.searching import PLANNER, Searcher
from schema_forge.evidence.conflicts import Diagnosis
from schema_forge.evidence.posterior import Posterior
from schema_forge.evidence.refusals import is_refused, without_refused_steps
from schema_forge.evidence.traces import object_types
from schema_forge.settings import Settings

# Searches for one proposal: those after which a plan in hand will do, and those after which we give up.
ENOUGH_SEARCHES, MAX_SEARCHES = 120, 600
MAX_PRECAUTION_SEARCHES = 50
# Log odds: a difference not worth a search, the delay of a second way to a plan, and the dearest change.
SLACK, DETOUR, MAX_PRICE = 0.5, 1.0, 15.0
# About what it costs to keep a guessed condition that leaves no plan: some other change is then needed.
KEPT_GUESS = 2.5
LEAST_EFFECT_RISK = 0.2
# Each step of a detour may fail too, and so may each action that it brings into the plan.
STEP_RISK, ACTION_RISK = 0.005, 0.01


@dataclass(frozen=True)
class Proposal:
    """A plan, and a diagnosis under which it works."""

    plan: Plan
    diagnosis: Diagnosis


class Proposer:
    """For one problem."""

    def __init__(self, posterior: Posterior, problem: Problem, settings: Settings) -> None:
        self.posterior, self.problem, self.settings = posterior, problem, settings
        self.searcher, self.deadline = Searcher(problem, settings), 0.0

    def propose(self) -> Proposal | None:
        """None if no domain within reach has a plan that is not known to fail."""
        self.searcher.searches, self.deadline = 0, time.monotonic() + self.settings.time_limit
        proposal = self._likeliest()
        if proposal and self.settings.uses("caution"):
            careful = self._careful(proposal)
            proposal = (
                proposal if is_refused(self.posterior.verdicts, self.problem, careful.plan) else careful
            )
        return proposal and self._replanned(proposal)

    def cheaper(self, accepted: Plan) -> Proposal | None:
        """A plan without the precautions of the accepted one, if the likeliest domain has a cheaper one."""
        diagnosis = self.posterior.likeliest()
        if (plan := self._untried_plan(diagnosis, patient=False)) is None:
            return None
        proposal = self._replanned(Proposal(plan, diagnosis))
        return proposal if self._is_cheaper(diagnosis, proposal.plan, accepted) else None

    def _replanned(self, proposal: Proposal) -> Proposal:
        """The built-in search ignores costs, and a planner that the user chose has the last word."""
        settings, domain = self.settings, self.posterior.domain(proposal.diagnosis)
        if settings.has_default_planner and (self.problem.metric is None or self.searcher.needs == PLANNER):
            return proposal
        plan = settings.planner.solve(domain, self.problem, settings.time_limit).plan
        if plan is None or is_refused(self.posterior.verdicts, self.problem, plan):
            return proposal
        is_better = not settings.has_default_planner or self._is_cheaper(
            proposal.diagnosis, plan, proposal.plan
        )
        return Proposal(plan, proposal.diagnosis) if is_better else proposal

    def _is_cheaper(self, diagnosis: Diagnosis, plan: Plan, other: Plan) -> bool:
        ours, theirs = (
            validate(self.posterior.domain(diagnosis), self.problem, each).cost for each in (plan, other)
        )
        return ours > theirs if self.problem.metric and self.problem.metric.maximise else ours < theirs

    def _likeliest(self) -> Proposal | None:
        """A best-first search. A node takes some changes for granted, and rules others out."""
        diagnoser, likeliest = self.posterior.diagnoser, self.posterior.likeliest()
        best, bound, ticket = None, math.inf, count(0, -1)
        waiting = [(0.0, next(ticket), frozenset(self.posterior.claims.keys() - likeliest))]
        while waiting and not self._is_spent(ENOUGH_SEARCHES if best else MAX_SEARCHES):
            expected, number, given = heappop(waiting)
            self.searcher.searches += 1
            diagnosis = diagnoser.diagnose(given) if number else likeliest
            if diagnosis is None or (cost := diagnoser.cost(diagnosis)) >= bound:
                continue
            # Where the likeliest domains keep having no plan, the search dives for one that has.
            is_diving = best is None and self.searcher.searches > ENOUGH_SEARCHES
            if cost > expected + SLACK and waiting and not is_diving:
                heappush(waiting, (cost, number, given))
            elif (plan := self._untried_plan(diagnosis, patient=not number)) is not None:
                self.searcher.searches = 0 if is_diving else self.searcher.searches
                best, bound = Proposal(plan, diagnosis), cost - SLACK
            else:
                made, price, detour = self._way_out(diagnosis, given, bound - cost)
                for literal in made:
                    heappush(waiting, (cost + price + detour, next(ticket), given | {-literal}))
                if made:
                    heappush(waiting, (0.0 if is_diving else cost + price, next(ticket), given.union(made)))
        return best

    def _way_out(self, diagnosis: Diagnosis, given: Set[int], most: float) -> tuple[list[int], float, float]:
        """Literals that would bring a plan nearer, their price, and the further price of doing without one.

        A condition that was only guessed at, to explain a refusal, is the first to go.
        """
        parts = self.posterior.parts
        guesses = [each for each in sorted(diagnosis & self.posterior.conditions) if -each not in given]
        bare = diagnosis.difference(guesses)
        if guesses and self._has_plan(bare):
            kept = bisect_left(
                range(len(guesses)), True, key=lambda n: not self._has_plan(bare.union(guesses[: n + 1]))
            )
            return guesses[kept : kept + 1], 0.0, KEPT_GUESS
        free = (each for each in self._lenient(bare) if not {each, -each} & given)
        prices = self.posterior.diagnoser.prices(free, diagnosis, given)
        within = (each for each, price in prices.items() if price < min(MAX_PRICE, most))
        order = sorted(within, key=prices.__getitem__)
        # A new add can undo what a new delete is for, and the other way round, so each is also tried alone.
        pools = (
            [each for each in order if self.posterior.has(bare, each) or parts[each][1].role is not without]
            for without in (None, Role.ADDS, Role.DELETES)
        )
        changes = next(filter(None, (self._fewest(bare, pool) for pool in pools)), list[int]())
        return (
            [each if each in bare else -each for each in changes],
            sum(map(prices.__getitem__, changes)),
            DETOUR,
        )

    def _lenient(self, diagnosis: Diagnosis) -> list[int]:
        """The defaults that could bring a plan if they were decided the other way."""
        posterior = self.posterior
        conditions = [each.precondition for each in posterior.domain(diagnosis).actions.values()]
        wanted = {
            (literal.atom.predicate, literal.role.is_positive)
            for formula in (self.problem.goal, *conditions)
            for literal in literals_in(formula, Role.NEEDS)
        }
        included = [each for each in posterior.believed if each not in diagnosis]
        included += sorted(each for each in diagnosis if each < 0 and each in posterior.parts)
        parts = ((each, posterior.parts[each][1]) for each in included)
        obstacles = [
            default
            for default, part in parts
            if part.role.is_condition
            or not isinstance(part, Literal)
            or (part.atom.predicate, not part.role.is_positive) in wanted
        ]
        hopes = (each for use in sorted(wanted) for each in posterior.effects.get(use, ()))
        lost = (each for each in sorted(diagnosis) if each > 0 and each in posterior.parts)
        obstacles += (each for each in lost if not posterior.parts[each][1].role.is_condition)
        return [*obstacles, *(each for each in dict.fromkeys(hopes) if each not in diagnosis)]

    def _fewest(self, diagnosis: Diagnosis, changes: Sequence[int]) -> list[int]:
        """Changes that together bring a plan, as early in the list as can be. Found as by QuickXplain."""
        kept: list[int] = []

        def suffice(many: int) -> bool:
            return self._has_plan(diagnosis.symmetric_difference([*kept, *changes[:many]]))

        while changes and not (kept and suffice(0)):
            low, high = 0, 1
            while not suffice(high):
                if high >= len(changes) or self._is_spent(MAX_SEARCHES):
                    return kept
                low, high = high, min(4 * high, len(changes))
            *changes, last = changes[: bisect_left(range(high), True, low + 1, key=suffice)]
            kept.append(last)
        return kept

    def _careful(self, proposal: Proposal) -> Proposal:
        """The plan that also survives the likeliest doubts, as far as they leave any plan.

        The conditions that the diagnosis guessed at first take their turn among their rivals. They come
        first only if that leaves a refusal without an explanation.
        """
        posterior, diagnosis = self.posterior, proposal.diagnosis
        can_hold = self._can_hold(diagnosis)
        risks, blame = posterior.risks(diagnosis), posterior.suspects(diagnosis, can_hold)
        risks = {each: risk for each, risk in risks.items() if can_hold(each)}
        risks = {each: risk for each, risk in risks.items() if self._is_precaution(diagnosis, each, risk)}
        risks |= {each: max(risks.get(each, 0), share) for each, share in blame.items()}
        doubts = dict(sorted(risks.items(), key=lambda each: -each[1]))
        if guesses := diagnosis & blame.keys():
            plan, strict = self._stricter(proposal.plan, diagnosis - guesses, doubts)
            if posterior.diagnoser.allows(strict):
                return Proposal(plan, strict)
        return Proposal(
            *self._stricter(
                proposal.plan, diagnosis, {each: doubts[each] for each in doubts if each not in guesses}
            )
        )

    def _can_hold(self, diagnosis: Diagnosis) -> Callable[[int], bool]:
        """A test that spares the search for a plan which meets a fact that nothing can bring about."""
        posterior, vocabulary = self.posterior, self.posterior.task.vocabulary
        bare = diagnosis - posterior.conditions
        if (facts := self.searcher.attainable(posterior.domain(bare))) is None:
            return lambda _: True
        types, shapes = object_types(vocabulary, self.problem), defaultdict(set)
        for fact in (each for each in facts if each.predicate in vocabulary.predicates):
            shapes[fact.predicate].add(tuple(types[name] for name in fact.args))
        is_a = cache(partial(is_subtype, vocabulary))

        def can_hold(default: int) -> bool:
            action, part = posterior.parts[default]
            if not isinstance(part, Literal) or part.role is not Role.NEEDS or part.atom.predicate == EQUALS:
                return True
            wanted = [posterior.beliefs[action].types[term] for term in part.atom.args]
            return any(all(map(is_a, each, wanted)) for each in shapes[part.atom.predicate])

        return can_hold

    def _stricter(self, plan: Plan, start: Diagnosis, doubts: Mapping[int, float]) -> tuple[Plan, Diagnosis]:
        posterior, strict, waiting = self.posterior, start, list(doubts)
        believed, self.searcher.searches = posterior.domain(start), 0
        while True:
            used = {step.action for step in plan}
            if not (default := next((each for each in waiting if posterior.parts[each][0] in used), None)):
                break
            waiting.remove(default)
            stricter = strict ^ {default}
            if validate(posterior.domain(stricter), self.problem, plan).valid:
                strict = stricter
            elif not self._is_spent(MAX_PRECAUTION_SEARCHES):
                detour = self.searcher.plan(posterior.domain(stricter))
                if detour is None or not validate(believed, self.problem, detour).valid:
                    continue
                new = {step.action for step in detour} - used
                if doubts[default] >= STEP_RISK * (len(detour) - len(plan)) + ACTION_RISK * len(new):
                    plan, strict = detour, stricter
        # The precautions on effects have done their job. Doubts on other actions cost the plan nothing.
        conditions = (each for each in doubts if posterior.parts[each][1].role.is_condition)
        return plan, start.union(each for each in conditions if each in strict or each in waiting)

    def _is_precaution(self, diagnosis: Diagnosis, default: int, risk: float) -> bool:
        role = self.posterior.parts[default][1].role
        if role.is_condition:
            return risk > 0 and not self.posterior.has(diagnosis, default)
        return risk >= LEAST_EFFECT_RISK

    def _has_plan(self, diagnosis: Diagnosis) -> bool:
        return self.searcher.has_plan(self.posterior.domain(diagnosis))

    def _untried_plan(self, diagnosis: Diagnosis, patient: bool) -> Plan | None:
        domain, verdicts = self.posterior.domain(diagnosis), self.posterior.verdicts
        plan = self.searcher.plan(domain, patient)
        if plan is not None and is_refused(verdicts, self.problem, plan):
            # No rule that we can write explains the refusal, so the step itself is avoided.
            plan = self.searcher.plan(without_refused_steps(domain, verdicts, self.problem), patient)
        return None if plan is None or is_refused(verdicts, self.problem, plan) else plan

    def _is_spent(self, searches: int) -> bool:
        return self.searcher.searches >= searches or time.monotonic() > self.deadline
