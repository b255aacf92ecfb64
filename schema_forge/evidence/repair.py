"""The likeliest change to the beliefs under which their likeliest domain meets the user's demands.

Each part that an action could have is a switch, and going against a belief costs its log odds. A MaxSAT
solver finds the cheapest setting. It is told only of the traces that its earlier settings have breached.
"""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pysat.examples.rc2 import RC2
from pysat.formula import WCNF
from pysat.solvers import Solver

from planners.errors import InputError
from planners.pddl.literals import Literal, Role
from planners.pddl.values import Domain, Problem
from planners.solving import Status
from schema_forge.combiner.planning import find_plan
from schema_forge.evidence.apply_answers import kept_source
from schema_forge.evidence.circuit import TRUE, Circuit
from schema_forge.evidence.demands import Demands
from schema_forge.evidence.editing import contradiction, likeliest_domain
from schema_forge.evidence.encoding import runs
from schema_forge.evidence.traces import Trace, types_seen
from schema_forge.inference.beliefs import LIKELY, Belief, Beliefs, Part, log_odds, variables_in
from schema_forge.inference.priors import existentials, inequalities, possible_atoms, prior
from schema_forge.task.values import Task

# What becomes of a part that the cheapest change brings in, or takes out. Another change may be right.
BROUGHT_IN, TAKEN_OUT = 0.7, 0.1
# Costs are whole numbers, in these units of log odds. A presumed trace is worth a few unwritten parts.
UNIT = 0.25
PRESUMED = 14.0
# A part that needs a further parameter is brought in only from this probability up.
LEAST_WITH_PARAMETER = 0.05
MAX_SECOND_THOUGHTS = 100

Flip = tuple[str, Part]


def repaired(task: Task, beliefs: Beliefs, demands: Demands, first: list[Trace]) -> tuple[Beliefs, bool]:
    """The new beliefs, and whether the search for them ran to its end. `first` holds the breaches so far.

    The cheapest way to stop a bad plan is often to stop all plans. So a change that costs one of the task's
    problems its plan is passed over, as long as another is found that does not.
    """
    solver, deadline = _Solver(task, beliefs, demands), time.monotonic() + demands.time_limit
    wanted = [each for each in task.problems if not demands.rules_out(each)]
    at_stake = _solvable(solver.domain([]), wanted) if any(not each.works for each in first) else []
    settled: list[tuple[int, list[Flip]]] = []
    breaches, complete = first, False
    while len(settled) <= MAX_SECOND_THOUGHTS and not (settled and time.monotonic() > deadline):
        if time.monotonic() > deadline:
            sources = ", ".join(dict.fromkeys(each.source for each in breaches))
            raise InputError(f"found no domain that meets {sources} in time; check it, or raise --time-limit")
        if (flips := solver.cheapest(breaches)) is None:
            complete = True
            break
        domain = solver.domain(flips)
        if breaches := [each for each in demands.breaches(domain, presumed=True) if solver.is_news(each)]:
            continue
        solved = _solvable(domain, at_stake)
        settled.append((len(solved), flips))
        lost = [each for each in at_stake if each not in solved]
        if complete := not lost:
            break
        culprits = [each for each in flips if _solvable(solver.domain({*flips} - {each}), lost[:1])]
        solver.forbid(culprits or flips)
    if not settled:
        raise contradiction(solver.conflict())
    return _flipped(beliefs, max(settled, key=lambda each: each[0])[1]), complete


def _solvable(domain: Domain, problems: Iterable[Problem]) -> list[Problem]:
    return [
        each for each in problems if find_plan(domain, each, time_limit=0).status is not Status.UNSOLVABLE
    ]


def _flipped(beliefs: Beliefs, flips: Iterable[Flip]) -> Beliefs:
    changed = dict(beliefs)
    for action, part in flips:
        probability = TAKEN_OUT if beliefs[action].includes(part) else BROUGHT_IN
        reason = "it is the likeliest way to fit your examples and answers"
        changed[action] = changed[action].revised({part: probability}, reason)
    return changed


class _Solver:
    def __init__(self, task: Task, beliefs: Beliefs, demands: Demands) -> None:
        self.task, self.beliefs, self.demands = task, beliefs, demands
        self.circuit = Circuit()
        self.switches: dict[str, dict[Part, int]] = {}
        self.claims: dict[str, int] = {}
        self.costs: list[tuple[int, int]] = []
        self.told: list[Trace] = []

    def domain(self, flips: Iterable[Flip]) -> Domain:
        return likeliest_domain(self.task.vocabulary, _flipped(self.beliefs, flips))

    def is_news(self, breach: Trace) -> bool:
        return breach.firm or breach not in self.told

    def cheapest(self, breaches: Iterable[Trace]) -> list[Flip] | None:
        for trace in breaches:
            self._tell(trace)
        formula = WCNF()
        formula.extend([*self.circuit.clauses, *([claim] for claim in self.claims.values())])
        for wire, cost in self.costs:
            formula.append([wire], weight=cost)
        with RC2(formula) as solver:
            model = solver.compute()
        if model is None:
            return None
        chosen = set(model)
        return [
            (action, part)
            for action, own in self.switches.items()
            for part, switch in own.items()
            if (switch in chosen) != self.beliefs[action].includes(part)
        ]

    def forbid(self, flips: Iterable[Flip]) -> None:
        """No later setting has all of these."""
        self.circuit.clauses.append([self._as_believed(*flip) for flip in flips] or [-TRUE])

    def conflict(self) -> list[str]:
        """Sources that cannot all be right, of which none can be left out."""
        needed = dict(self.claims)
        with Solver(bootstrap_with=self.circuit.clauses) as solver:
            for source in self.claims:
                if not solver.solve(assumptions=[wire for other, wire in needed.items() if other != source]):
                    del needed[source]
        return sorted(needed, key=lambda source: (source.partition(":")[0], len(source), source))

    def _tell(self, trace: Trace) -> None:
        if trace.works and trace in self.told:
            raise contradiction([trace.source])
        self.told.append(trace)
        for move in trace.moves:
            if move.action not in self.switches:
                self._add_switches(self.beliefs[move.action])
        wire = runs(self.circuit, self.switches, self.beliefs, trace)
        if trace.firm:
            self._claim(trace.source, wire if trace.works else -wire)
        elif abs(wire) != TRUE:
            self.costs.append((self.circuit.all_of([wire, self.circuit.new()]), round(PRESUMED / UNIT)))

    def _add_switches(self, belief: Belief) -> None:
        action, is_kept = belief.action, belief.action in self.task.written
        own = self.switches[action] = {part: self.circuit.new() for part in self._possible_parts(belief)}
        for part, switch in own.items():
            probability, believed = prior(belief, part), self._as_believed(action, part)
            if is_kept or belief.is_stated(part):
                self._claim(
                    kept_source(action) if is_kept else belief.reason(part) or kept_source(action), believed
                )
            else:
                self.costs.append((believed, 1 + round(abs(log_odds(probability) - log_odds(LIKELY)) / UNIT)))
            if isinstance(part, Literal) and part.role is Role.NEEDS:
                opposite = own.get(replace(part, role=Role.FORBIDS))
                self.circuit.clauses += [[-switch, -opposite]] if opposite and not is_kept else []

    def _possible_parts(self, belief: Belief) -> Iterator[Part]:
        parameters = belief.schema(belief.likely).parameters
        names = {each.name for each in parameters}
        for part, probability in belief.probability.items():
            extra = len(variables_in([part]) - names)
            is_within_reach = not extra or (extra == 1 and probability >= LEAST_WITH_PARAMETER)
            if part in belief.likely or (is_within_reach and belief.fits([*belief.likely, part])):
                yield part
        seen = types_seen(belief.vocabulary, self.demands.traces, belief.action)
        # Another condition can only help to stop a plan.
        stops = self.demands.unsolvable or not all(each.works for each in self.demands.traces)
        roles = [role for role in Role if stops or not role.is_condition]
        yield from (
            Literal(role, atom) for atom in possible_atoms(belief, parameters, seen) for role in roles
        )
        if stops:
            yield from inequalities(belief, parameters)
            yield from existentials(belief, parameters, seen)

    def _as_believed(self, action: str, part: Part) -> int:
        switch = self.switches[action][part]
        return switch if self.beliefs[action].includes(part) else -switch

    def _claim(self, source: str, wire: int) -> None:
        if source not in self.claims:
            self.claims[source] = self.circuit.new()
        self.circuit.clauses.append([-self.claims[source], wire])
