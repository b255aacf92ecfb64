"""The SAT encoding of a trace: a wire that is true if it runs, given which parts the actions have."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from planners.pddl.formulas import atoms, bind, free_variables, is_variable, walk
from planners.pddl.literals import Literal
from planners.pddl.values import (
    EQUALS,
    And,
    Atom,
    Comparison,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    NumericEffect,
    Or,
    State,
    Timed,
    When,
)
from planners.semantics import Binding, World
from schema_forge.evidence.circuit import FALSE, TRUE, Circuit
from schema_forge.evidence.traces import Trace
from schema_forge.inference.beliefs import Beliefs, Part

# The wire of each part that an action may have.
Switches = Mapping[str, Mapping[Part, int]]
# An effect's wire, whether it adds, and the conditions under which it fires.
Firing = tuple[int, bool, tuple[tuple[Formula, Binding], ...]]

# A quantifier's instances are joined in groups, so that a step which changes one makes few new clauses.
GROUP = 20


def runs(circuit: Circuit, switches: Switches, beliefs: Beliefs, trace: Trace) -> int:
    run = Run(circuit, switches, beliefs, trace)
    return circuit.all_of([*run.possible, run.holds(trace.end, {}, len(trace.moves))])


def ends(circuit: Circuit, switches: Switches, beliefs: Beliefs, trace: Trace) -> int:
    """As `runs`, but all steps are taken to be possible, except the last of a trace that claims no end."""
    last = len(trace.moves) - (trace.end == And())
    run = Run(circuit, switches, beliefs, trace, granted=last)
    return circuit.all_of([*run.possible[last:], run.holds(trace.end, {}, len(trace.moves))])


@lru_cache(maxsize=4096)
def _is_local(formula: Exists | Forall, derived: frozenset[str]) -> bool:
    """Whether it has one variable, and each instance depends only on basic facts about its own object."""
    if len(formula.variables) != 1 or any(isinstance(each, Comparison) for each in walk(formula)):
        return False
    name = formula.variables[0].name
    inner = (each for each in walk(formula.body) if isinstance(each, Exists | Forall))
    is_hidden = any(variable.name == name for each in inner for variable in each.variables)
    return not is_hidden and all(
        name in each.args and each.predicate not in derived for each in atoms(formula)
    )


_free_variables = lru_cache(maxsize=4096)(free_variables)


class Run:
    """`possible` has a wire for each step. Facts are followed only once a condition asks for them.

    In a trace that must work, the solver picks the objects of the open variables. In one that must fail, a
    condition on them is met if any object meets it. The first `granted` steps have no conditions.
    """

    def __init__(
        self, circuit: Circuit, switches: Switches, beliefs: Beliefs, trace: Trace, granted: int = 0
    ) -> None:
        self.granted = granted
        self.circuit, self.switches, self.beliefs, self.trace = circuit, switches, beliefs, trace
        self.vocabulary = next(iter(beliefs.values())).vocabulary
        self.picks: list[dict[str, dict[str, int]]] = [{} for _ in trace.moves]
        self.firings: list[dict[Atom, list[Firing]]] = []
        self.timelines: dict[Atom, list[int]] = {}
        self.by_object: dict[tuple[Formula, tuple[str, ...]], tuple[int, dict[str, int]]] = {}
        self.touched: list[set[str]] = []
        self.derived = frozenset(rule.predicate for rule in self.vocabulary.derived)
        self.world, self.states = World(self.vocabulary, trace.problem), [trace.problem.init]
        self.possible = [self._step(time) for time in range(len(trace.moves))]

    def believed_state(self, time: int) -> State:
        """After the believed effects. Numbers and derived facts have no wires, and are read from this."""
        for move in self.trace.moves[len(self.states) - 1 : time]:
            state, effect = self.states[-1], self.beliefs[move.action].likeliest.effect
            self.states.append(self.world.change(effect, state, move.binding).after(state))
        return self.states[time]

    def _step(self, time: int) -> int:
        move, met = self.trace.moves[time], []
        self.firings.append(defaultdict(list))
        for part, switch in self.switches[move.action].items():
            if time < self.granted and part.role.is_condition:
                continue
            if isinstance(part, Literal) and self._is_ground(part.atom, move.binding):
                # Nearly all parts are of this kind, so they take a short way.
                fact, is_positive = bind(part.atom, move.binding), part.role.is_positive
                if part.role.is_condition:
                    wire = self._fact(fact, time)
                    met.append(-self.circuit.all_of([switch, -wire if is_positive else wire]))
                else:
                    self.firings[-1][fact].append((switch, is_positive, ()))
                continue
            cases = self._cases(part, time)
            if part.role.is_condition:
                ways = ([picked, self.holds(part.formula, each, time)] for picked, each in cases)
                met.append(self.circuit.any_of([-switch, *map(self.circuit.all_of, ways)]))
            elif self.trace.works or free_variables(part.formula) <= move.binding.keys():
                for picked, each in cases:
                    self._add_effect(part.formula, each, self.circuit.all_of([switch, picked]), ())
                met.append(self.circuit.any_of([-switch, *(picked for picked, _ in cases)]))
        self.touched.append({name for fact in self.firings[-1] for name in fact.args})
        return self.circuit.all_of(met)

    def _is_ground(self, atom: Atom, binding: Binding) -> bool:
        is_bound = all(term in binding or not is_variable(term) for term in atom.args)
        return is_bound and atom.predicate not in self.derived

    def _cases(self, part: Part, time: int) -> list[tuple[int, Binding]]:
        """Each way to fill in the part's open variables, with the wire that picks it."""
        move, picks = self.trace.moves[time], self.picks[time]
        names = sorted(_free_variables(part.formula) - move.binding.keys())
        if not names:
            return [(TRUE, move.binding)]
        for name in (name for name in names if name not in picks):
            objects = self.world.objects_of(self.beliefs[move.action].types[name])
            wires = self.circuit.one_of(len(objects)) if self.trace.works else [TRUE] * len(objects)
            picks[name] = dict(zip(objects, wires, strict=True))
        bindings = (dict(zip(names, each, strict=True)) for each in product(*map(picks.__getitem__, names)))
        return [
            (self.circuit.all_of(picks[name][each[name]] for name in names), {**move.binding, **each})
            for each in bindings
        ]

    def _add_effect(
        self, effect: Formula, binding: Binding, wire: int, conditions: tuple[tuple[Formula, Binding], ...]
    ) -> None:
        match effect:
            case Atom() as atom:
                self.firings[-1][bind(atom, binding)].append((wire, True, conditions))
            case Not(Atom() as atom):
                self.firings[-1][bind(atom, binding)].append((wire, False, conditions))
            case And(parts):
                for part in parts:
                    self._add_effect(part, binding, wire, conditions)
            case Timed(_, body):
                self._add_effect(body, binding, wire, conditions)
            case When(condition, body):
                self._add_effect(body, binding, wire, (*conditions, (condition, binding)))
            case Forall():
                for inner in self._instances(effect, binding):
                    self._add_effect(effect.body, inner, wire, conditions)

    def holds(self, formula: Formula, binding: Binding, time: int) -> int:
        match formula:
            case Atom(predicate) if predicate not in self.derived:
                return self._fact(bind(formula, binding), time)
            case Atom() | Comparison() | NumericEffect():
                return TRUE if self.world.holds(formula, self.believed_state(time), binding) else FALSE
            case Timed(_, body):
                return self.holds(body, binding, time)
            case Not(body):
                return -self.holds(body, binding, time)
            case Imply(condition, body) | When(condition, body):
                return self.holds(Or((Not(condition), body)), binding, time)
            case And(parts) | Or(parts):
                wires = [self.holds(part, binding, time) for part in parts]
            case Exists() | Forall() if _is_local(formula, self.derived):
                wires = self._for_each_object(formula, binding, time)
            case Exists() | Forall():
                wires = [self.holds(formula.body, each, time) for each in self._instances(formula, binding)]
        return (self.circuit.all_of if isinstance(formula, And | Forall) else self.circuit.any_of)(wires)

    def _fact(self, atom: Atom, time: int) -> int:
        if atom.predicate == EQUALS:
            return TRUE if len(set(atom.args)) == 1 else FALSE
        if (timeline := self.timelines.get(atom)) is None:
            timeline = self.timelines[atom] = [TRUE if atom in self.trace.problem.init else FALSE]
        for step in range(len(timeline) - 1, time):
            if not (firings := self.firings[step].get(atom)):
                timeline.append(timeline[step])
                continue
            persists = self.circuit.all_of([timeline[step], -self._fired(firings, False, step)])
            timeline.append(self.circuit.any_of([persists, self._fired(firings, True, step)]))
        return timeline[time]

    def _fired(self, firings: Sequence[Firing], adds: bool, time: int) -> int:
        return self.circuit.any_of(
            self.circuit.all_of([wire, *(self.holds(*each, time) for each in conditions)])
            if conditions
            else wire
            for wire, is_add, conditions in firings
            if is_add == adds
        )

    def _for_each_object(self, formula: Exists | Forall, binding: Binding, time: int) -> list[int]:
        """Only the instances for objects that a step has touched since the last time are worked out again."""
        (variable,) = formula.variables
        key = formula, tuple(binding[name] for name in sorted(_free_variables(formula)))
        then, wires = self.by_object.pop(key, (time, {}))
        if wires and then <= time:
            stale = sorted(wires.keys() & set().union(*self.touched[then:time]))
        else:
            stale = self.world.objects_of(variable.type)
        wires |= {name: self.holds(formula.body, {**binding, variable.name: name}, time) for name in stale}
        self.by_object[key] = time, wires
        every, join = (
            list(wires.values()),
            self.circuit.all_of if isinstance(formula, Forall) else self.circuit.any_of,
        )
        return [join(every[start : start + GROUP]) for start in range(0, len(every), GROUP)]

    def _instances(self, formula: Exists | Forall, binding: Binding) -> Iterator[Binding]:
        names = [variable.name for variable in formula.variables]
        for objects in product(*(self.world.objects_of(variable.type) for variable in formula.variables)):
            yield {**binding, **dict(zip(names, objects, strict=True))}
