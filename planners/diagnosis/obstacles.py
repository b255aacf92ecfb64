"""Traces a fact that is out of reach back to the conditions that keep it so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import islice, product

from planners.grounding.grounder import Grounder
from planners.grounding.masks import bits, first_met, union
from planners.grounding.operators import Factor, GroundAction, Operator, joined
from planners.grounding.parts import Schemas
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.values import Action, Atom, Formula, Problem
from planners.pddl.writer import write_formula

MAX_EXPLORED = 300
STEPS_PER_EFFECT = 12
WAYS_SHOWN = 2

# A step that would give some literal, and what it misses. Nothing, if it is too large to look into.
Way = tuple[str, list[Formula]]
Ways = dict[Formula, list[Way]]


@dataclass(frozen=True, slots=True)
class Obstacle:
    """`action`, or else a longer way, would give `fact` but for `missing`. With neither, nothing gives it.

    With `undone_by`, `action`, or else the goal, needs `fact` after that step has undone it.
    """

    fact: str
    action: str | None = None
    missing: tuple[str, ...] = ()
    undone_by: str | None = None

    def __str__(self) -> str:
        needs = " and ".join(self.missing) or "a condition that is out of reach"
        if self.undone_by:
            return f"{self.undone_by} undoes {self.fact}, which {self.action or 'the goal'} still needs."
        if self.action:
            return f"{self.action} would give {self.fact}, but it needs {needs}."
        if self.missing:
            return f"{self.fact} depends on {needs}."
        return f"{self.fact} does not hold at the start, and no action gives it."


class Reach:
    """`reached` holds the literals of `grounder` that can be reached with deletes ignored."""

    def __init__(self, grounder: Grounder, reached: int, problem: Problem) -> None:
        self._facts, self._reached, self._source = grounder.facts, reached, grounder.source
        # The usual grounding leaves out the very steps that are of interest here: those that can never run.
        self._all = Grounder(Schemas(self._source.vocabulary, self._source.schemas, pruning=False), problem)
        self._in_reach = cache(lambda bit: self.includes(self._all.facts.literal(bit)))

    def includes(self, condition: Formula) -> bool:
        masks = self._facts.alternatives(condition, {})
        return first_met(masks, self._reached | self._facts.init) is not None

    def obstacles(self, goals: Sequence[Formula]) -> list[Obstacle]:
        """Where the way to the first of the goals' unreachable literals breaks off."""
        literals = [each.formula for goal in goals for each in literals_in(goal, Role.NEEDS) if _ground(each)]
        goal = next((literal for literal in literals if not self.includes(literal)), None)
        if goal is None:
            return []
        ways = self._explored(goal)
        if not ways[goal]:
            return [Obstacle(write_formula(goal))]
        # The deepest cause is the one that would bring the most within reach; of a circle, its way in.
        opened = {literal: _opened_by(literal, ways) for literal, own in ways.items() if own}
        causes = [each for each in opened if goal in opened[each]]
        exits = {each: any(opened[each].isdisjoint(missing) for _, missing in ways[each]) for each in causes}
        cause = max(causes, key=lambda each: (len(opened[each]), exits[each]))
        found = _consequences(cause, goal, ways)
        nearest = sorted(ways[cause], key=lambda way: (not opened[cause].isdisjoint(way[1]), len(way[1])))
        by_action = {step.split()[0]: (step, missing) for step, missing in reversed(nearest)}
        shown = [way for way in nearest if way in by_action.values() and cause not in way[1]] or nearest
        for way in shown[:WAYS_SHOWN]:
            found.append(_blocked(cause, way))
            found += [Obstacle(write_formula(each)) for each in way[1] if ways.get(each) == []]
        return list(dict.fromkeys(found))

    def _explored(self, goal: Formula) -> Ways:
        ways: Ways = {}
        queue, seen = [goal], {goal}
        for literal in islice(queue, MAX_EXPLORED):
            ways[literal] = list(self._ways(literal))
            queue += dict.fromkeys(each for way in ways[literal] for each in way[1] if each not in seen)
            seen.update(queue)
        return ways

    def _ways(self, literal: Formula) -> Iterator[Way]:
        """For each action that can give the literal, its steps that are nearest to running."""
        (wanted,) = literals_in(literal, Role.ADDS)
        target = union(self._all.facts.alternatives(literal, {}))
        for number, schema in enumerate(self._source.schemas):
            for objects in _matches(schema, wanted):
                action = self._all.ground_step(number, objects)
                if not action.exact:
                    yield schema.name, []
                    continue
                for step in islice(self._giving(action, target), STEPS_PER_EFFECT):
                    yield str(step.step(schema)), self._missing(step, target)

    def _giving(self, action: GroundAction, target: int) -> Iterator[Operator]:
        for giver in action.factors:
            giving = [operator for operator in giver if operator.may_add & target]
            if giving:
                factors = [giving if factor is giver else factor for factor in action.factors]
                for parts in product(*(self._nearest(factor, target) for factor in factors)):
                    yield reduce(joined, parts)

    def _nearest(self, factor: Factor, target: int) -> list[Operator]:
        remoteness = [self._remoteness(operator, target) for operator in factor]
        least = min(remoteness, default=None)
        return [operator for operator, own in zip(factor, remoteness, strict=True) if own == least]

    def _missing(self, operator: Operator, target: int) -> list[Formula]:
        conditions = [effect.condition for effect in operator.effects if effect.add & target]
        needed = bits(operator.precondition | union(conditions[:1]))
        return [self._all.facts.literal(bit) for bit in needed if not self._in_reach(bit)]

    def _remoteness(self, operator: Operator, target: int) -> tuple[bool, int, int]:
        """Going in a circle explains least; next, wishing for facts that never change, such as a new road."""
        missing = self._missing(operator, target)
        fixed = sum(isinstance(each, Atom) and each.predicate not in self._source.addable for each in missing)
        return bool(operator.precondition & target), fixed, len(missing)


def _opened_by(literal: Formula, ways: Ways) -> set[Formula]:
    """The literals that would be in reach if this one were."""
    opened = {literal}
    while new := [
        other
        for other, own in ways.items()
        if other not in opened and any(missing and opened.issuperset(missing) for _, missing in own)
    ]:
        opened.update(new)
    return opened


def _consequences(cause: Formula, goal: Formula, ways: Ways) -> list[Obstacle]:
    """What the cause has to do with the goal, and the first step that waits for it alone."""
    if cause == goal:
        return []
    fact, way = next((fact, way) for fact in ways if fact != cause for way in ways[fact] if way[1] == [cause])
    link = [] if fact == goal else [Obstacle(write_formula(goal), missing=(write_formula(fact),))]
    return [*link, _blocked(fact, way)]


def _blocked(literal: Formula, way: Way) -> Obstacle:
    return Obstacle(write_formula(literal), way[0], tuple(map(write_formula, way[1])))


def _ground(literal: Literal) -> bool:
    return not any(term.startswith("?") for term in literal.atom.args)


def _matches(schema: Action, wanted: Literal) -> Iterator[dict[str, str]]:
    """The objects that make one of the schema's effects the wanted one."""
    for effect in literals_in(schema.effect, Role.ADDS):
        if (effect.role, effect.atom.predicate) == (wanted.role, wanted.atom.predicate):
            yield dict(zip(effect.atom.args, wanted.atom.args, strict=True))
