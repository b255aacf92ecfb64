"""Counterexample-guided MaxSAT repair: the likeliest change to the beliefs that meets the specification.

Each part that an action could have is a Boolean variable, a switch, and flipping one costs its log odds. The
solver finds the cheapest assignment. A trace is encoded only once it has been a counterexample to one.
"""

import time
from collections.abc import Iterable, Iterator
from threading import TIMEOUT_MAX, Timer

from pysat.examples.rc2 import RC2
from pysat.formula import WCNF
from pysat.solvers import Solver

from planners.errors import InputError
from planners.pddl.literals import Role
from planners.pddl.values import Domain, Problem
from planners.solving import Status
from schema_forge.combiner.planning import find_plan, needs_planner
from schema_forge.evidence.circuit import TRUE, Circuit
from schema_forge.evidence.editing import contradiction, likeliest_domain, written_source
from schema_forge.evidence.encoding import runs
from schema_forge.evidence.specification import Specification
from schema_forge.evidence.traces import Trace, types_seen
from schema_forge.inference.beliefs import (
    Belief,
    Beliefs,
    Part,
    flip_cost,
    negation_of,
    variables_in,
)
from schema_forge.inference.priors import existentials, inequalities, possible_literals, prior
from schema_forge.task.values import Task

# What becomes of a part that the cheapest change brings in, or takes out. Another change may be right.
BROUGHT_IN, TAKEN_OUT = 0.7, 0.1
# Costs are whole numbers, in these units of log odds. A presumed trace is worth a few unwritten parts.
UNIT = 0.25
PRESUMED = 14.0
# A part that needs a further parameter is brought in only from this probability up.
LEAST_WITH_PARAMETER = 0.05
MAX_ALTERNATIVES = 100
# Seconds past the deadline at which the solver is interrupted.
GRACE = 0.05
SECONDS_FOR_A_PLANNER = 2.0

Flip = tuple[str, Part]


def repaired(task: Task, beliefs: Beliefs, spec: Specification, first: list[Trace]) -> tuple[Beliefs, bool]:
    """The new beliefs, and whether the search for them ran to its end. `first` holds counterexamples.

    The cheapest way to stop a bad plan is often to stop all plans. So a change that costs one of the task's
    problems its plan is passed over, as long as another is found that does not.
    """
    solver, deadline = _Solver(task, beliefs, spec), time.monotonic() + spec.time_limit
    wanted = spec.not_ruled_out(task.problems)
    at_stake = _solvable(solver.domain([]), wanted) if any(not each.works for each in first) else []
    repairs: list[tuple[int, list[Flip]]] = []
    counterexamples, complete = first, False
    while len(repairs) <= MAX_ALTERNATIVES and not (repairs and time.monotonic() > deadline):
        if time.monotonic() > deadline:
            sources = ", ".join(dict.fromkeys(each.source for each in counterexamples))
            raise InputError(f"found no domain that meets {sources} in time; check it, or raise --time-limit")
        flips = solver.cheapest(counterexamples, deadline)
        if flips is None and time.monotonic() > deadline:
            continue
        if flips is None:
            complete = True
            break
        domain = solver.domain(flips)
        counterexamples = list(filter(solver.is_new, spec.counterexamples(domain, presumed=True)))
        if counterexamples:
            continue
        solved = _solvable(domain, at_stake)
        repairs.append((len(solved), flips))
        lost = [each for each in at_stake if each not in solved]
        if complete := not lost:
            break
        culprits = [each for each in flips if _solvable(solver.domain({*flips} - {each}), lost[:1])]
        solver.forbid(culprits or flips)
    if not repairs:
        raise contradiction(solver.conflict())
    return _flipped(beliefs, max(repairs, key=lambda each: each[0])[1]), complete


def _solvable(domain: Domain, problems: Iterable[Problem]) -> list[Problem]:
    def status(problem: Problem) -> Status:
        seconds = SECONDS_FOR_A_PLANNER if needs_planner(domain, problem) else 0
        return find_plan(domain, problem, time_limit=seconds).status

    return [each for each in problems if status(each) is not Status.UNSOLVABLE]


def _flipped(beliefs: Beliefs, flips: Iterable[Flip]) -> Beliefs:
    changed = dict(beliefs)
    for action, part in flips:
        probability = TAKEN_OUT if beliefs[action].includes(part) else BROUGHT_IN
        reason = "it is the likeliest way to fit your examples and answers"
        changed[action] = changed[action].revised({part: probability}, reason)
    return changed


class _Solver:
    def __init__(self, task: Task, beliefs: Beliefs, spec: Specification) -> None:
        self.task, self.beliefs, self.spec = task, beliefs, spec
        self.circuit = Circuit()
        self.switches: dict[str, dict[Part, int]] = {}
        self.selectors: dict[str, int] = {}
        self.costs: list[tuple[int, int]] = []
        self.encoded: list[Trace] = []
        # Minimised cores keep the later calls of the oracle short.
        self._maxsat, self._given = RC2(WCNF(), minz=True), (0, 0, 0)

    def domain(self, flips: Iterable[Flip]) -> Domain:
        return likeliest_domain(self.task.vocabulary, _flipped(self.beliefs, flips))

    def is_new(self, counterexample: Trace) -> bool:
        return counterexample.firm or counterexample not in self.encoded

    def cheapest(self, counterexamples: Iterable[Trace], deadline: float) -> list[Flip] | None:
        """None if there is no assignment, or none was found by the deadline."""
        for trace in counterexamples:
            self._encode(trace)
        if (model := self._optimum(deadline)) is None:
            return None
        chosen = set(model)
        return [
            (action, part)
            for action, own in self.switches.items()
            for part, switch in own.items()
            if (switch in chosen) != self.beliefs[action].includes(part)
        ]

    def _optimum(self, deadline: float) -> list[int] | None:
        """The formula only grows, so the solver takes just what is new, and keeps the cores that it found."""
        clauses, selectors, costs = self._given
        for clause in (
            *self.circuit.clauses[clauses:],
            *([each] for each in [*self.selectors.values()][selectors:]),
        ):
            self._maxsat.add_clause(clause)
        for wire, cost in self.costs[costs:]:
            self._maxsat.add_clause([wire], weight=cost)
        self._given = len(self.circuit.clauses), len(self.selectors), len(self.costs)
        alarm = Timer(min(TIMEOUT_MAX, max(0.0, deadline - time.monotonic()) + GRACE), self._maxsat.interrupt)
        alarm.start()
        try:
            model: list[int] | None = self._maxsat.compute(expect_interrupt=True)
        finally:
            alarm.cancel()
        return model

    def forbid(self, flips: Iterable[Flip]) -> None:
        """No later assignment has all of these."""
        self.circuit.clauses.append([self._as_believed(*flip) for flip in flips] or [-TRUE])

    def conflict(self) -> list[str]:
        """A minimal unsatisfiable subset of the sources, found by deletion."""
        needed = dict(self.selectors)
        with Solver(bootstrap_with=self.circuit.clauses) as solver:
            for source in self.selectors:
                if not solver.solve(assumptions=[wire for other, wire in needed.items() if other != source]):
                    del needed[source]
        return sorted(needed, key=lambda source: (source.partition(":")[0], len(source), source))

    def _encode(self, trace: Trace) -> None:
        if trace.works and trace in self.encoded:
            raise contradiction([trace.source])
        self.encoded.append(trace)
        for move in trace.moves:
            if move.action not in self.switches:
                self._add_switches(self.beliefs[move.action])
        wire = runs(self.circuit, self.switches, self.beliefs, trace)
        if trace.firm:
            self._require(trace.source, wire if trace.works else -wire)
        elif abs(wire) != TRUE:
            self.costs.append((self.circuit.all_of([wire, self.circuit.new()]), round(PRESUMED / UNIT)))

    def _add_switches(self, belief: Belief) -> None:
        action, is_written = belief.action, belief.action in self.task.written
        own = self.switches[action] = {part: self.circuit.new() for part in self._possible_parts(belief)}
        for part, switch in own.items():
            believed = self._as_believed(action, part)
            if is_written or belief.is_stated(part):
                self._require((not is_written and belief.reason(part)) or written_source(action), believed)
            else:
                self.costs.append((believed, 1 + round(flip_cost(prior(belief, part)) / UNIT)))
            if (
                not is_written
                and part.role is Role.NEEDS
                and (negation := negation_of(part))
                and negation in own
            ):
                self.circuit.clauses.append([-switch, -own[negation]])

    def _possible_parts(self, belief: Belief) -> Iterator[Part]:
        parameters = belief.likeliest.parameters
        names = {each.name for each in parameters}
        for part, probability in belief.probability.items():
            extra = len(variables_in([part]) - names)
            is_within_reach = not extra or (extra == 1 and probability >= LEAST_WITH_PARAMETER)
            if part in belief.likely or (is_within_reach and belief.fits([*belief.likely, part])):
                yield part
        seen = types_seen(belief.vocabulary, self.spec.traces, belief.action)
        # Another condition can only help to stop a plan.
        stops = self.spec.unsolvable or not all(each.works for each in self.spec.traces)
        roles = [role for role in Role if stops or not role.is_condition]
        yield from possible_literals(belief, roles, seen)
        if stops:
            yield from inequalities(belief, parameters)
            yield from existentials(belief, seen)

    def _as_believed(self, action: str, part: Part) -> int:
        switch = self.switches[action][part]
        return switch if self.beliefs[action].includes(part) else -switch

    def _require(self, source: str, wire: int) -> None:
        if source not in self.selectors:
            self.selectors[source] = self.circuit.new()
        self.circuit.clauses.append([-self.selectors[source], wire])
