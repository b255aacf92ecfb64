"""Traces a fact that is out of reach back to the conditions that keep it so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from planners.grounding.grounder import Grounder
from planners.grounding.masks import bits, first_met, union
from planners.grounding.operators import GroundAction, Operator, joined
from planners.grounding.parts import Schemas
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.values import Action, Atom, Formula, Problem
from planners.pddl.writer import write_formula

MAX_OBSTACLES = 8


@dataclass(frozen=True, slots=True)
class Obstacle:
    """`action` would bring `fact` about but for `missing`; or with `undone_by`, it needs `fact` after that.

    With no `action`, nothing brings the fact about; or with `undone_by`, it is the goal that needs it.
    """

    fact: str
    action: str | None = None
    missing: tuple[str, ...] = ()
    undone_by: str | None = None

    def __str__(self) -> str:
        if self.undone_by:
            return f"{self.undone_by} undoes {self.fact}, which {self.action or 'the goal'} still needs."
        if self.action:
            return f"{self.action} would give {self.fact}, but it needs {' and '.join(self.missing)}."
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
        """Nearest to the goal first. A long chain keeps its start and the causes at its end."""
        literals = [each.formula for goal in goals for each in literals_in(goal, Role.NEEDS) if _ground(each)]
        queue = [literal for literal in dict.fromkeys(literals) if not self.includes(literal)]
        found = []
        for literal in queue:
            ways = sorted(self._ways(literal, queue), key=lambda way: self._remoteness(way[1], queue))
            fact = write_formula(literal)
            found += [] if ways else [Obstacle(fact)]
            for place, (step, missing) in enumerate(ways[:2]):
                if place == 0 or not any(each in queue for each in missing):
                    found.append(Obstacle(fact, step, tuple(map(write_formula, missing))))
                    queue += [
                        each for each in missing if each not in queue and len(queue) < 10 * MAX_OBSTACLES
                    ]
        causes = [each for each in found[MAX_OBSTACLES:] if each.action is None][: MAX_OBSTACLES // 2]
        return found[: MAX_OBSTACLES - len(causes)] + causes

    def _ways(self, literal: Formula, seen: Sequence[Formula]) -> Iterator[tuple[str, list[Formula]]]:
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
                yield schema.name, [schema.precondition]

    def _nearest(self, action: GroundAction, target: int, seen: Sequence[Formula]) -> Iterator[Operator]:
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

    def _remoteness(self, missing: Sequence[Formula], seen: Sequence[Formula]) -> tuple[int, int, int]:
        """Going in circles explains least; next, wishing for facts that never change, such as a new road."""
        fixed = [
            each for each in missing if isinstance(each, Atom) and each.predicate not in self._source.added
        ]
        return sum(each in seen for each in missing), len(fixed), len(missing)


def _ground(literal: Literal) -> bool:
    return not any(term.startswith("?") for term in literal.atom.args)


def _matches(schema: Action, wanted: Literal) -> Iterator[dict[str, str]]:
    """The objects that make one of the schema's effects the wanted one."""
    for effect in literals_in(schema.effect, Role.ADDS):
        if (effect.role, effect.atom.predicate) == (wanted.role, wanted.atom.predicate):
            yield dict(zip(effect.atom.args, wanted.atom.args, strict=True))
