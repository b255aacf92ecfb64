"""Counterexample-guided MaxSAT repair: the likeliest change to the beliefs that meets the specification.

Each part that an action could have is a Boolean variable, a switch, and flipping one costs its log odds. The
solver finds the cheapest assignment. A trace is encoded only once it has been a counterexample to one.
"""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from pysat.solvers import Solver

from planners.errors import InputError
from planners.pddl.formulas import atoms
from planners.pddl.literals import Role
from planners.pddl.values import And, Atom, Domain, Exists, Forall, Not, Plan, Problem
from planners.solving import Status
from planners.validation import validate
from schema_forge.combiner.planning import find_plan, needs_planner
from schema_forge.evidence.circuit import TRUE, Circuit
from schema_forge.evidence.editing import contradiction, likeliest_domain, written_source
from schema_forge.evidence.encoding import ends, runs
from schema_forge.evidence.maxsat import MaxSat
from schema_forge.evidence.regression import preparations
from schema_forge.evidence.schedules import BROUGHT_IN, REASON, TAKEN_OUT
from schema_forge.evidence.specification import Specification
from schema_forge.evidence.traces import Trace, replay, types_seen
from schema_forge.inference.beliefs import (
    Belief,
    Beliefs,
    Clause,
    Part,
    flip_cost,
    negation_of,
    variables_in,
)
from schema_forge.inference.priors import existentials, inequalities, possible_literals, prior
from schema_forge.task.values import Task

# Of an effect that may stand in for one taken out: too low to be believed, but tried if there is no plan.
PREPARES = 0.2
# Costs are whole numbers, in these units of log odds. A presumed trace is worth a few unwritten parts.
UNIT = 0.25
PRESUMED = 14.0
# The further cost of a condition that nearly all replies wrote. Without it, any step would become possible.
AGREED_CONDITION = 3.0
# A part that needs a further parameter is brought in only from this probability up.
LEAST_WITH_PARAMETER = 0.05
# Bounds on the search for a repair that costs no problem its plan. The detour, in log odds, is enough
# for one more unwritten part. The work is that of `MaxSat`.
MAX_ALTERNATIVES = 100
MAX_DETOUR = 7.0
MAX_PLANS_LOOKED_FOR = 200
MAX_WORK = 10_000_000
SECONDS_FOR_A_PLANNER = 2.0

Flip = tuple[str, Part]


def repaired(task: Task, beliefs: Beliefs, spec: Specification, first: list[Trace]) -> tuple[Beliefs, bool]:
    """The new beliefs, and whether the search for them ran to its end. `first` holds counterexamples.

    The cheapest way to stop a bad plan is often to stop all plans. So a change that costs one of the task's
    problems its plan is passed over, as long as another does not, and still allows the steps that the user
    let pass.
    """
    deadline = time.monotonic() + spec.time_limit
    solver, flips = _cheapest(task, beliefs, spec, first, deadline)
    if all(each.works for each in first):
        return _flipped(beliefs, flips), True
    plans, before = _Plans(), solver.domain([])
    problems = spec.not_ruled_out(task.problems)
    solver.insist(solver.domain(flips))
    most_cost, most_work = solver.maxsat.cost + MAX_DETOUR / UNIT, solver.maxsat.work + MAX_WORK
    best, fewest = flips, len(problems) + 1
    for _ in range(MAX_ALTERNATIVES):
        domain = _hoped_for(task, beliefs, flips)
        lost = [each for each in problems if not plans.may_exist(domain, each)]
        problems = [each for each in problems if each not in lost or plans.may_exist(before, each)]
        lost = [each for each in lost if each in problems]
        if len(lost) < fewest:
            best, fewest = flips, len(lost)
        if not lost:
            return _concluded(beliefs, best), True
        if plans.searches > MAX_PLANS_LOOKED_FOR + len(problems) or solver.maxsat.work > most_work:
            break
        others = ((each, [other for other in flips if other != each]) for each in flips)
        culprits = [
            each for each, rest in others if plans.may_exist(_hoped_for(task, beliefs, rest), lost[0])
        ]
        solver.forbid(culprits or flips)
        if (further := solver.meeting([], deadline)) is None or solver.maxsat.cost > most_cost:
            return _concluded(beliefs, best), time.monotonic() <= deadline
        flips = further
    return _concluded(beliefs, best), False


def _cheapest(
    task: Task, beliefs: Beliefs, spec: Specification, first: list[Trace], deadline: float
) -> tuple["_Solver", list[Flip]]:
    """A plan is stopped at the point that the user named. Only if nothing can stop it there, earlier."""
    while (flips := (solver := _Solver(task, beliefs, spec)).meeting(first, deadline)) is None:
        if time.monotonic() > deadline:
            sources = ", ".join(dict.fromkeys(each.source for each in solver.encoded))
            raise InputError(f"found no domain that meets {sources} in time; check it, or raise --time-limit")
        conflict = solver.conflict()
        if not (pinned := [each for each in conflict if each in solver.pinned]):
            raise contradiction(conflict)
        spec = replace(
            spec, traces=tuple(each for each in spec.traces if each.firm or each.source != pinned[-1])
        )
        first = [each for each in first if each.firm or each.source != pinned[-1]]
    return solver, flips


class _Plans:
    """Whether problems have plans in a run of similar domains. Each one's last plan is tried first."""

    def __init__(self) -> None:
        self.searches = 0
        self._last: dict[str, Plan] = {}

    def may_exist(self, domain: Domain, problem: Problem) -> bool:
        if problem.name in self._last and validate(domain, problem, self._last[problem.name]).valid:
            return True
        self.searches += 1
        seconds = SECONDS_FOR_A_PLANNER if needs_planner(domain, problem) else 0
        outcome = find_plan(domain, problem, time_limit=seconds)
        if outcome.plan is not None:
            self._last[problem.name] = outcome.plan
        return outcome.status is not Status.UNSOLVABLE


def _concluded(beliefs: Beliefs, flips: Sequence[Flip]) -> Beliefs:
    changed = dict(_flipped(beliefs, flips))
    for action, effect in _preparations(beliefs, flips):
        changed[action] = changed[action].revised(
            {effect: PREPARES}, "it would let another action do what this one does not"
        )
    return changed


def _hoped_for(task: Task, beliefs: Beliefs, flips: Sequence[Flip]) -> Domain:
    return likeliest_domain(task.vocabulary, _flipped(beliefs, [*flips, *_preparations(beliefs, flips)]))


def _preparations(beliefs: Beliefs, flips: Sequence[Flip]) -> list[Flip]:
    taken_out = ((action, part) for action, part in flips if beliefs[action].includes(part))
    found = ((action, each) for action, part in taken_out for each in preparations(beliefs, action, part))
    return [each for each in dict.fromkeys(found) if each not in flips]


def _flipped(beliefs: Beliefs, flips: Iterable[Flip]) -> Beliefs:
    changed = dict(beliefs)
    for action, part in flips:
        probability = TAKEN_OUT if beliefs[action].includes(part) else BROUGHT_IN
        changed[action] = changed[action].revised({part: probability}, REASON)
    return changed


def _is_agreed_condition(belief: Belief, part: Part) -> bool:
    return part.role.is_condition and belief.is_settled(part)


def _stoppable(traces: Sequence[Trace], pinned: Collection[str]) -> set[str]:
    """The actions in which a new condition could stop a bad trace. One with a reason has its condition."""
    bad = [each for each in traces if not each.works]
    explained = {each.source for each in bad if each.end != And()}
    anywhere = (move for each in bad if each.source not in pinned for move in each.moves)
    last = (move for each in bad if each.source not in explained for move in each.moves[-1:])
    return {move.action for move in (*anywhere, *last)}


def _wipes(somes: Iterable[Clause], predicates: Collection[str]) -> Iterator[Clause]:
    """The effects that delete a fact whatever its other object is, as sanding takes off any colour."""
    for some in somes:
        match some.formula:
            case Exists(variables, Atom() as fact) if fact.predicate in predicates and len(fact.args) > 1:
                yield Clause(Role.ADDS, Forall(variables, Not(fact)))


class _Solver:
    """A bad trace must fail at its very end if its source is `pinned`: if it presumes the steps before."""

    def __init__(self, task: Task, beliefs: Beliefs, spec: Specification) -> None:
        self.task, self.beliefs, self.spec = task, beliefs, spec
        self.pinned = {each.source for each in spec.traces if not each.firm}
        denied = (each.end for each in spec.traces if not each.works and each.source in self.pinned)
        self._denied = {
            fact.predicate for each in denied for fact in atoms(each)
        } & task.vocabulary.basic_predicates
        self._stoppable = _stoppable(spec.traces, self.pinned)
        self.circuit = Circuit()
        self.switches: dict[str, dict[Part, int]] = {}
        self.selectors: dict[str, int] = {}
        self.costs: list[tuple[int, int]] = []
        self.encoded: list[Trace] = []
        self.presumed: dict[Trace, int] = {}
        self.maxsat, self._given = MaxSat(), (0, 0, 0)
        self._is_insisting = False

    def domain(self, flips: Iterable[Flip]) -> Domain:
        return likeliest_domain(self.task.vocabulary, _flipped(self.beliefs, flips))

    def meeting(self, counterexamples: list[Trace], deadline: float) -> list[Flip] | None:
        """The cheapest flips that leave no counterexample. None if there are none, or time ran out."""
        while (flips := self._cheapest(counterexamples, deadline)) is not None:
            found = self.spec.counterexamples(self.domain(flips), presumed=True)
            counterexamples = [each for each in found if each.firm or each not in self.encoded]
            if not counterexamples:
                return flips
            if time.monotonic() > deadline:
                break
        return None

    def _cheapest(self, counterexamples: Iterable[Trace], deadline: float) -> list[Flip] | None:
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
            self.maxsat.add_clause(clause)
        for wire, cost in self.costs[costs:]:
            self.maxsat.add_clause([wire], weight=cost)
        self._given = len(self.circuit.clauses), len(self.selectors), len(self.costs)
        return self.maxsat.optimum(deadline)

    def insist(self, domain: Domain) -> None:
        """No later assignment gives up a presumed trace that runs in this domain."""
        self.circuit.clauses += ([wire] for trace, wire in self.presumed.items() if replay(trace, domain))
        self._is_insisting = True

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
        encode = ends if trace.source in self.pinned and not trace.works else runs
        wire = encode(self.circuit, self.switches, self.beliefs, trace)
        if trace.firm:
            self._require(trace.source, wire if trace.works else -wire)
        elif self._is_insisting:
            self.circuit.clauses.append([wire])
        elif abs(wire) != TRUE:
            self.presumed[trace] = wire
            self.costs.append((self.circuit.all_of([wire, self.circuit.new()]), round(PRESUMED / UNIT)))

    def _add_switches(self, belief: Belief) -> None:
        action, is_written = belief.action, belief.action in self.task.written
        own = self.switches[action] = {part: self.circuit.new() for part in self._possible_parts(belief)}
        for part, switch in own.items():
            believed = self._as_believed(action, part)
            if is_written or belief.is_stated(part):
                self._require((not is_written and belief.reason(part)) or written_source(action), believed)
            else:
                cost = flip_cost(prior(belief, part)) + AGREED_CONDITION * _is_agreed_condition(belief, part)
                self.costs.append((believed, 1 + round(cost / UNIT)))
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
        stops = bool(self.spec.unsolvable) or belief.action in self._stoppable
        roles = [role for role in Role if stops or not role.is_condition]
        yield from possible_literals(belief, roles, seen)
        if stops:
            yield from inequalities(belief, parameters)
            yield from existentials(belief, seen)
        if self._denied:
            yield from _wipes(existentials(belief, seen), self._denied)

    def _as_believed(self, action: str, part: Part) -> int:
        switch = self.switches[action][part]
        return switch if self.beliefs[action].includes(part) else -switch

    def _require(self, source: str, wire: int) -> None:
        if source not in self.selectors:
            self.selectors[source] = self.circuit.new()
        self.circuit.clauses.append([-self.selectors[source], wire])
