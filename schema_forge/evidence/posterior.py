"""What a checker's verdicts say of the parts that the actions may have, updated one verdict at a time.

Each part is a switch, which is as believed by default. Each thing observed is a claim, which holds by
default: one that no part can explain is given up at a high cost, and spoils nothing else.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from planners.pddl.formulas import atoms
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.values import Action, And, Atom, Domain, Formula, Problem, State
from planners.semantics import World
from planners.validation import validate
from schema_forge.evidence.circuit import TRUE
from schema_forge.evidence.conflicts import Diagnoser, Diagnosis
from schema_forge.evidence.confusions import priors_of, realigned
from schema_forge.evidence.encoding import Run, runs
from schema_forge.evidence.linking import readings_of, static_predicates
from schema_forge.evidence.starts import start_states
from schema_forge.evidence.traces import Move, Trace, is_scheduled, moves_of
from schema_forge.inference.beliefs import LIKELY, Beliefs, Clause, Part, flip_cost, variables_in
from schema_forge.inference.priors import in_time
from schema_forge.task.values import CheckerVerdict, Task

# What it costs to leave an observation unexplained, in log odds.
UNEXPLAINED_FACT, UNEXPLAINED_REFUSAL, UNEXPLAINED_STEP = 16.0, 25.0, 200.0
LEAST_COST = 0.1
EXPLANATION, BET = 0.6, 1.3
# However well the replies agree, the world may differ.
MOST_LIKELY = 0.98
LEAST_DOUBT = 0.03
REFUTED, PROVED = 0.001, 0.995

Switch = tuple[str, Part]


class Posterior:
    """`beliefs` have fixed parameters. `traces` are what the user has said, which the verdicts add to."""

    def __init__(
        self, task: Task, beliefs: Beliefs, traces: Sequence[Trace], verdicts: Iterable[CheckerVerdict]
    ) -> None:
        self.task, self.traces, self._given = task, traces, beliefs
        self.verdicts = list(map(self._completed, verdicts))
        self._schemas: dict[tuple[str, Diagnosis], Action] = {}
        self._start(self._aligned())

    def observe(self, verdict: CheckerVerdict) -> None:
        self.verdicts.append(verdict := self._completed(verdict))
        if (beliefs := self._aligned()) != self.beliefs:
            self._start(beliefs)
        elif self._add_readings(verdict):
            self._build()
        else:
            self._encode(verdict)

    def likeliest(self) -> Diagnosis:
        return self.diagnoser.diagnose() or frozenset()

    def has(self, diagnosis: Diagnosis, default: int) -> bool:
        """Whether the action has the part that this default is about."""
        return (default > 0) != (default in diagnosis)

    def domain(self, diagnosis: Diagnosis) -> Domain:
        flips = defaultdict(list)
        for default in diagnosis & self.parts.keys():
            flips[self.parts[default][0]].append(default)
        actions = {action: self._schema(action, frozenset(flips[action])) for action in self.beliefs}
        return replace(self.task.vocabulary, actions=actions)

    def risks(self, diagnosis: Diagnosis) -> dict[int, float]:
        """For the parts in doubt, the probability that the diagnosis decides them wrongly."""
        diagnoser, risks = self.diagnoser, dict[int, float]()
        for default in sorted(diagnosis & self.parts.keys()):
            rivals = [default, *(each for each in diagnoser.rivals(diagnosis, default) if each in self.parts)]
            odds = {each: math.exp(-diagnoser.costs[each]) for each in rivals}
            total = sum(odds.values())
            for each in rivals[1:]:
                risks[each] = max(risks.get(each, 0), odds[each] / total)
            risks[default] = 1 - odds[default] / total
        refuted = self._refuted(diagnosis)
        for default, (action, part) in self.parts.items():
            probability = self.beliefs[action].probability.get(part, self.priors[action][part])
            risk = 1 - probability if default > 0 else probability
            if default not in diagnosis and risk >= max(LEAST_DOUBT, risks.get(default, 0)):
                is_open = default not in refuted and (
                    default in self.conditions or diagnoser.allows(diagnosis | {default})
                )
                risks[default] = risk if is_open else 0.0
        return risks

    def suspects(self, diagnosis: Diagnosis, can_hold: Callable[[int], bool]) -> dict[int, float]:
        """Each condition that is not believed and that a refused step broke, with its share of the blame.

        A step is often refused for several reasons, of which a diagnosis names only one.
        """
        domain = self.domain(diagnosis)
        possible = set(filter(can_hold, self.conditions - self._refuted(diagnosis)))
        blame: dict[int, float] = defaultdict(float)
        for verdict in (each for each in self.verdicts if each.step and each.step <= len(each.plan)):
            if is_scheduled(verdict.plan):
                continue
            move, world = self.moves(verdict)[len(verdict.ran)], World(domain, verdict.problem)
            state = validate(domain, verdict.problem, verdict.ran).states[-1]
            odds = {
                default: self.priors[move.action][part]
                for part, switch in self.switches[move.action].items()
                if (default := -switch) in possible and not world.holds(part.formula, state, move.binding)
            }
            total = sum(odds.values())
            for default in odds:
                blame[default] += (1 - blame[default]) * odds[default] / total
        return blame

    def _refuted(self, diagnosis: Diagnosis) -> set[int]:
        """The conditions that a step ran without, given the effects of the diagnosis."""
        return self.diagnoser.forced(diagnosis, self.conditions - diagnosis)

    def revised(self, diagnosis: Diagnosis) -> Beliefs:
        """The beliefs whose likeliest domain is that of the diagnosis, with its rivals as doubts."""
        beliefs = dict(self.beliefs)
        for default, risk in self.risks(diagnosis).items():
            action, part = self.parts[default]
            if self.has(diagnosis, default):
                probability = min(PROVED, max(1 - risk, LIKELY + LEAST_DOUBT))
            else:
                probability = max(REFUTED, min(risk, LIKELY - LEAST_DOUBT))
            if default in diagnosis:
                beliefs[action] = beliefs[action].revised({part: probability}, self._why(diagnosis, default))
            elif not risk:
                beliefs[action] = beliefs[action].revised({part: probability}, "the checker bears this out")
            elif default < 0 and probability > beliefs[action].probability.get(part, LEAST_DOUBT):
                reason = "it too would explain what the checker said"
                beliefs[action] = beliefs[action].revised({part: probability}, reason)
        return beliefs

    def moves(self, verdict: CheckerVerdict) -> tuple[Move, ...]:
        return moves_of(verdict.plan, {action: belief.fixed for action, belief in self.beliefs.items()})

    def _aligned(self) -> Beliefs:
        shown = {move.action for trace in self.traces for move in trace.moves}
        return {
            action: belief if action in shown else realigned(self.task, belief, self.verdicts)
            for action, belief in self._given.items()
        }

    def _start(self, beliefs: Beliefs) -> None:
        self.beliefs, self.priors = beliefs, priors_of(self.task, beliefs)
        for verdict in self.verdicts:
            self._add_readings(verdict)
        self._build()

    def _completed(self, verdict: CheckerVerdict) -> CheckerVerdict:
        """A checker need not repeat the facts that never change. A schedule has no state between steps."""
        static = static_predicates(self._given, [verdict.problem]) if verdict.states else set[str]()
        kept = {fact for fact in verdict.problem.init if fact.predicate in static}
        # If it tells some of them, or only one is missing, we were wrong to think that those never change.
        if len(kept) == 1 or any(kept & state for state in verdict.states):
            kept = set()
        return replace(
            verdict,
            states=() if is_scheduled(verdict.plan) else tuple(each | kept for each in verdict.states),
        )

    def _why(self, diagnosis: Diagnosis, default: int) -> str:
        conflict = self.diagnoser.conflict_without(diagnosis, default)
        sources = list(dict.fromkeys(self.claims[each] for each in sorted(conflict & self.claims.keys())))
        sources = [each for each in sources if not each.endswith(" pass")] or sources
        return "; ".join(sources[-2:]) or "the checker accepted a plan that needs this"

    def _schema(self, action: str, flips: Diagnosis) -> Action:
        if (action, flips) not in self._schemas:
            belief, flipped = self.beliefs[action], [self.parts[each][1] for each in sorted(flips, key=abs)]
            kept = [part for part in belief.likely if part not in flipped]
            self._schemas[action, flips] = belief.schema(
                [*kept, *(p for p in flipped if not belief.includes(p))]
            )
        return self._schemas[action, flips]

    def _build(self) -> None:
        self.diagnoser = Diagnoser()
        self.parts: dict[int, Switch] = {}
        self.claims: dict[int, str] = {}
        self.switches: dict[str, dict[Part, int]] = {}
        self._claimed: set[int] = set()
        self._schemas.clear()
        for action, belief in self.beliefs.items():
            own = self.switches[action] = dict.fromkeys(belief.likely, TRUE)
            for part, probability in self.priors[action].items():
                own[part] = self.diagnoser.circuit.new()
                default = own[part] if belief.includes(part) else -own[part]
                self.parts[default] = action, part
                self.diagnoser.costs[default] = _cost(part, default > 0, probability)
        self.believed = [default for default in self.parts if default > 0]
        # The conditions that are not believed.
        self.conditions = {
            each for each, (_, part) in self.parts.items() if each < 0 and part.role.is_condition
        }
        # The effects that are not believed, by each predicate and truth value that they can bring about.
        self.effects: dict[tuple[str, bool], list[int]] = defaultdict(list)
        for default, (_, part) in self.parts.items():
            literals = [part] if isinstance(part, Literal) else literals_in(part.formula, part.role)
            for each in (
                each
                for each in literals
                if default < 0 and not (each.role.is_condition or part.role.is_condition)
            ):
                self.effects[each.atom.predicate, each.role.is_positive].append(default)
        for trace in (each for each in self.traces if each.firm):
            wire = runs(self.diagnoser.circuit, self.switches, self.beliefs, trace)
            self._claim(wire if trace.works else -wire, UNEXPLAINED_STEP, trace.source)
        for verdict in self.verdicts:
            self._encode(verdict)

    def _add_readings(self, verdict: CheckerVerdict) -> bool:
        """Makes candidates of the rules that the verdict's facts suggest. True if any is new or likelier."""
        is_new = False
        for move, literal, state in self._telling_facts(verdict):
            belief, own = self.beliefs[move.action], self.priors[move.action]
            found = readings_of(self.beliefs, move.action, move.binding, literal, state)
            found = in_time(belief, found)
            for part, probability in found.items() if move.action not in self.task.written else ():
                if part not in own and not belief.is_stated(part) and variables_in([part]) <= {*belief.fixed}:
                    own[part], is_new = probability, True
        return is_new

    def _telling_facts(self, verdict: CheckerVerdict) -> Iterator[tuple[Move, Literal, State]]:
        moves, state = self.moves(verdict), verdict.problem.init
        for move, facts in zip(moves, verdict.states, strict=False):
            for atom in sorted(facts ^ state.facts):
                yield move, Literal(Role.ADDS if atom in facts else Role.DELETES, atom), state
            state = replace(state, facts=facts)
        for blocker in literals_in(verdict.because, Role.FORBIDS) if verdict.because else ():
            accused = [move for _, move in self._accused(verdict)]
            # Of several steps, those that name the fact's objects are meant.
            naming = [move for move in accused if {*blocker.atom.args} <= {*move.binding.values()}]
            yield from ((move, blocker, state) for move in naming or accused)

    def _encode(self, verdict: CheckerVerdict) -> None:
        moves, problem, circuit = self.moves(verdict), verdict.problem, self.diagnoser.circuit
        said = f"in {problem.name}, the checker"
        if is_scheduled(verdict.plan):
            self._encode_schedule(verdict, said)
            return
        for move, step, facts in zip(moves, verdict.plan, verdict.states, strict=False):
            run = self._run(problem, [move])
            self._claim(run.possible[0], UNEXPLAINED_STEP, f"{said} let {step} pass")
            self._encode_state(run, facts, f"{said} showed the state after {step}")
            problem = replace(problem, init=replace(run.believed_state(1), facts=facts))
        done, ran = len(verdict.states), len(verdict.ran)
        run = self._run(problem, moves[done : verdict.step])
        for wire, step in zip(run.possible, verdict.ran[done:], strict=False):
            self._claim(wire, UNEXPLAINED_STEP, f"{said} let {step} pass")
        if verdict.works:
            reached = run.holds(problem.goal, {}, ran - done)
            self._claim(reached, UNEXPLAINED_STEP, f"{said} accepted a plan")
        elif verdict.step is None:
            works = circuit.all_of([*run.possible, run.holds(problem.goal, {}, len(moves))])
            self._claim(-works, UNEXPLAINED_REFUSAL, f"{said} refused a plan of {len(moves)} steps")
        elif ran == len(moves):
            reached = run.holds(problem.goal, {}, ran - done)
            self._claim(-reached, UNEXPLAINED_REFUSAL, f"{said} found the goal missed")
        else:
            self._claim(-run.possible[-1], UNEXPLAINED_REFUSAL, f"{said} refused {verdict.plan[ran]}")
        if verdict.because:
            self._encode_reason(verdict, verdict.because, run)

    def _encode_schedule(self, verdict: CheckerVerdict, said: str) -> None:
        """Of a schedule, only the conditions at each step's start are learned."""
        world, moves = World(self.domain(frozenset()), verdict.problem), self.moves(verdict)
        states = start_states(world, verdict.plan, [move.binding for move in moves])
        circuit = self.diagnoser.circuit
        for index in range(len(moves) if verdict.works else min(len(moves), verdict.step or 0)):
            move, state, step = moves[index], states[index], verdict.plan[index]
            own = self.switches[move.action]
            broken = [
                part
                for part in self.priors[move.action]
                if not world.holds(part.formula, state, move.binding)
            ]
            if index < len(verdict.ran):
                self._claim(
                    -circuit.any_of(map(own.__getitem__, broken)), UNEXPLAINED_FACT, f"{said} let {step} pass"
                )
                continue
            if verdict.because:
                named = {each.predicate for each in atoms(verdict.because)}
                broken = [part for part in broken if named & {each.predicate for each in atoms(part.formula)}]
            self._claim(
                circuit.any_of(map(own.__getitem__, broken)), UNEXPLAINED_REFUSAL, f"{said} refused {step}"
            )

    def _encode_reason(self, verdict: CheckerVerdict, because: Formula, run: Run) -> None:
        """The fact is so at the failing step, and breaks a condition there. Without `step`, any may be it."""
        (blocker,) = literals_in(because, Role.FORBIDS)
        circuit, done, ran = self.diagnoser.circuit, len(verdict.states), len(verdict.ran)
        what = verdict.plan[ran] if verdict.step and ran < len(verdict.plan) else "a plan"
        fact = f"{blocker.atom} was {'false' if blocker.role.is_positive else 'true'}"
        source = f"in {verdict.problem.name}, the checker refused {what}, as {fact}"
        if verdict.step:
            self._claim(run.holds(because, {}, ran - done), UNEXPLAINED_FACT, source)
        state, ways = _last_state(verdict), []
        for index, move in self._accused(verdict):
            own, time = self.switches[move.action], index - done
            meant = readings_of(self.beliefs, move.action, move.binding, blocker, state)
            # A quantified condition that the replies wrote may be the one that the fact breaks.
            written = (part for part in own if isinstance(part, Clause) and _rests_on(part, blocker))
            ways += [
                circuit.all_of(
                    [own[part], run.holds(because, {}, time), -run.holds(part.formula, move.binding, time)]
                )
                for part in (*meant, *written)
                if part in own
            ]
        if not verdict.step and blocker.atom in atoms(verdict.problem.goal):
            ways.append(run.holds(because, {}, len(verdict.plan)))
        if ways:
            self._claim(circuit.any_of(ways), UNEXPLAINED_FACT, source)

    def _accused(self, verdict: CheckerVerdict) -> list[tuple[int, Move]]:
        return [each for each in enumerate(self.moves(verdict)) if verdict.step in (None, each[0] + 1)]

    def _encode_state(self, run: Run, facts: frozenset[Atom], source: str) -> None:
        for atom in sorted({*run.firings[0], *(facts ^ run.trace.problem.init.facts)}):
            wire = run.holds(atom, {}, 1)
            self._claim(wire if atom in facts else -wire, UNEXPLAINED_FACT, source)

    def _run(self, problem: Problem, moves: Sequence[Move]) -> Run:
        trace = Trace(problem, tuple(moves), And(), True, "the checker")
        return Run(self.diagnoser.circuit, self.switches, self.beliefs, trace)

    def _claim(self, wire: int, cost: float, source: str) -> None:
        if wire != TRUE and wire not in self._claimed:
            self._claimed.add(wire)
            claim = self.diagnoser.circuit.new()
            self.diagnoser.circuit.clauses.append([-claim, wire])
            self.diagnoser.costs[claim] = cost
            self.claims[claim] = source


def _cost(part: Part, is_believed: bool, probability: float) -> float:
    """A new condition stands for all its rivals, which a plan can meet at once. Any other change is a bet."""
    is_explanation = part.role.is_condition and not is_believed
    weight = EXPLANATION if is_explanation else BET
    return LEAST_COST + weight * flip_cost(min(probability, MOST_LIKELY))


def _last_state(verdict: CheckerVerdict) -> State:
    return replace(verdict.problem.init, facts=verdict.states[-1]) if verdict.states else verdict.problem.init


def _rests_on(part: Clause, literal: Literal) -> bool:
    uses = ((each.role, each.atom.predicate) for each in literals_in(part.formula, Role.NEEDS))
    return part.role.is_condition and (literal.role, literal.atom.predicate) in uses
