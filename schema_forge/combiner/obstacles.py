"""Traces a fact that is out of reach back to the conditions that keep it so."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice

from planners.grounding.grounder import Grounder
from planners.grounding.masks import bits, first_met, union
from planners.grounding.operators import GroundAction, Operator, joined
from planners.grounding.parts import Schemas
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.values import Action, Atom, Formula, Problem
from planners.pddl.writer import write_formula

MAX_EXPLORED = 300
WAYS_SHOWN = 2

# A step that would give some literal, and what it misses. An action too large to look into misses nothing known.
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
        # The deepest cause is the one that would bring the most within reach.
        opened = {literal: _opened_by(literal, ways) for literal, own in ways.items() if own}
        cause = max((each for each in opened if goal in opened[each]), key=lambda each: len(opened[each]))
        found = _consequences(cause, goal, ways)
        nearest = sorted(ways[cause], key=lambda way: (not opened[cause].isdisjoint(way[1]), len(way[1])))
        for way in nearest[:WAYS_SHOWN]:
            found.append(_blocked(cause, way))
            found += [Obstacle(write_formula(each)) for each in way[1] if ways.get(each) == []]
        return list(dict.fromkeys(found))

    def _explored(self, goal: Formula) -> Ways:
        ways: Ways = {}
        queue = [goal]
        for literal in islice(queue, MAX_EXPLORED):
            seen = set(queue)
            ways[literal] = [way for way in self._ways(literal, seen) if literal not in way[1]]
            queue += dict.fromkeys(
                each for _, missing in ways[literal] for each in missing if each not in seen
            )
        return ways

    def _ways(self, literal: Formula, seen: Collection[Formula]) -> Iterator[Way]:
        """For each action that can give the literal, its step that is nearest to running."""
        (wanted,) = literals_in(literal, Role.ADDS)
        target = union(self._all.facts.alternatives(literal, {}))
        for number, schema in enumerate(self._source.schemas):
            actions = [self._all.ground_step(number, objects) for objects in _matches(schema, wanted)]
            steps = [step for action in actions for step in self._nearest(action, target, seen)]
            if steps:
                step = min(steps, key=lambda step: self._remoteness(self._missing(step, target), seen))
                yield str(step.step(schema)), self._missing(step, target)
            elif not all(action.exact for action in actions):
                yield schema.name, []

    def _nearest(self, action: GroundAction, target: int, seen: Collection[Formula]) -> Iterator[Operator]:
        for giver in action.factors if action.exact and all(action.factors) else ():
            if giving := [operator for operator in giver if operator.may_gain & target]:
                factors = [giving if factor is giver else factor for factor in action.factors]
                nearest = (
                    min(factor, key=lambda operator: self._remoteness(self._missing(operator, target), seen))
                    for factor in factors
                )
                yield reduce(joined, nearest)

    def _missing(self, operator: Operator, target: int) -> list[Formula]:
        conditions = [effect.condition for effect in operator.effects if effect.gains & target]
        literals = map(self._all.facts.literal, bits(operator.needs | union(conditions[:1])))
        return [literal for literal in literals if not self.includes(literal)]

    def _remoteness(self, missing: Sequence[Formula], seen: Collection[Formula]) -> tuple[int, int, int]:
        """Going in circles explains least; next, wishing for facts that never change, such as a new road."""
        fixed = [
            each for each in missing if isinstance(each, Atom) and each.predicate not in self._source.added
        ]
        return sum(each in seen for each in missing), len(fixed), len(missing)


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
