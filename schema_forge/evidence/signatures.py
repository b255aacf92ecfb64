"""Works out which variable each object of an example's step stands for.

People order a step's objects as they like, and may name more or fewer than any reply. The reading that wins
is the one under which the believed conditions hold along the examples, and their goals are met.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice, permutations

from planners.pddl.formulas import conjuncts, is_variable
from planners.pddl.literals import Literal
from planners.pddl.types import common_type, is_subtype
from planners.pddl.values import And
from planners.semantics import World
from schema_forge.evidence.editing import admits, with_variable
from schema_forge.evidence.traces import object_types
from schema_forge.inference.beliefs import Belief, Beliefs, variables_in
from schema_forge.task.values import PlanExample

# What each sign counts for, beside 1 for a sure condition that holds at every step of a good plan.
GOAL_MET = 2.0
BAD_PLAN = 0.1
BROKEN = 1.5
WRONG_TYPE = 2.0
USUAL_VARIABLE = 0.5
OUT_OF_ORDER = 0.25
LEAST_PROBABILITY = 0.1
MAX_READINGS = 120
PASSES = 2

# The variable at each position. None is one that no reply has.
ArgumentOrder = tuple[str | None, ...]


def with_signatures(beliefs: Beliefs, examples: Sequence[PlanExample]) -> dict[str, Belief]:
    """The beliefs, where each action that an example uses has the example's parameters as its fixed ones."""
    used = dict.fromkeys(step.action for example in examples for step in example.plan)
    readers = {action: _ActionUses(beliefs[action], examples) for action in used}
    chosen: dict[str, ArgumentOrder] = {}
    for action in PASSES * list(used):

        def merit(signature: ArgumentOrder, action: str = action) -> float:
            fits = (_fit(example, readers, chosen | {action: signature}) for example in examples)
            return sum(fits) + readers[action].plausibility(signature)

        reader = readers[action]
        best = max([chosen[action]] if action in chosen else reader.first_guesses(), key=merit)
        while (better := max([best, *reader.neighbours(best)], key=merit)) != best:
            best = better
        chosen[action] = best
    return {**beliefs, **{action: readers[action].fixed(chosen[action]) for action in used}}


class _ActionUses:
    """One action's belief, and the types of the objects at each position of its steps."""

    def __init__(self, belief: Belief, examples: Sequence[PlanExample]) -> None:
        self.belief, vocabulary = belief, belief.vocabulary
        uses = [(each, step) for each in examples for step in each.plan if step.action == belief.action]
        # A bad plan may be bad for its types, so it is heard only on an action that no good plan has.
        self.is_attested = any(example.valid for example, _ in uses)
        rows = [
            [object_types(vocabulary, example.problem)[name] for name in step.args]
            for example, step in uses
            if example.valid == self.is_attested
        ]
        self.columns = [set(column) for column in zip(*rows, strict=True)]
        self.uses = len(rows)
        in_use = variables_in(belief.likely)
        self.usual = [each.name for each in belief.variables if each.name in in_use]
        self.variables = [*self.usual, *(each.name for each in belief.variables if each.name not in in_use)]
        self._literals: dict[ArgumentOrder, list[tuple[Literal, float]]] = {}

    def first_guesses(self) -> list[ArgumentOrder]:
        if self.belief.fixed:
            return [self.belief.fixed]
        by_type: list[str | None] = []
        for position in range(len(self.columns)):
            free = (name for name in self.variables if name not in by_type and self._takes(name, position))
            by_type.append(next(free, None))
        in_order = (*self.usual, *[None] * len(self.columns))[: len(self.columns)]
        return list(dict.fromkeys([tuple(by_type), in_order, *islice(permutations(by_type), MAX_READINGS)]))

    def neighbours(self, signature: ArgumentOrder) -> Iterator[ArgumentOrder]:
        """Those with one position given to another variable, whose own position gets the one displaced."""
        for position in range(0 if self.belief.fixed else len(signature)):
            for name in (*self.variables, None):
                changed = [signature[position] if name and each == name else each for each in signature]
                changed[position] = name
                if name != signature[position]:
                    yield tuple(changed)

    def plausibility(self, signature: ArgumentOrder) -> float:
        """How much of the belief the signature keeps, at what cost in types and order."""
        named = [(position, name) for position, name in enumerate(signature) if name]
        misfits = sum(not self._takes(name, position) for position, name in named)
        order = [self.usual.index(name) for _, name in named if name in self.usual]
        swaps = sum(first > second for first, second in combinations(order, 2))
        kept = sum(weight for _, weight in self.literals(signature)) + USUAL_VARIABLE * len(order)
        if not self.is_attested:
            return kept - WRONG_TYPE * misfits - OUT_OF_ORDER * swaps
        return kept - WRONG_TYPE * misfits - OUT_OF_ORDER * swaps / max(1, len(signature)) ** 2

    def literals(self, signature: ArgumentOrder) -> list[tuple[Literal, float]]:
        """The literals that the signature can express, each with its probability."""
        if signature not in self._literals:
            pairs = zip(signature, self.columns, strict=True)
            types = {name: column for name, column in pairs if name and self.is_attested}
            self._literals[signature] = [
                (part, probability)
                for part, probability in self.belief.probability.items()
                if isinstance(part, Literal)
                and probability >= LEAST_PROBABILITY
                and all(term in signature for term in part.atom.args if is_variable(term))
                and admits(self.belief.vocabulary, part, types)
            ]
        return self._literals[signature]

    def fixed(self, signature: ArgumentOrder) -> Belief:
        belief, names = self.belief, []
        for name, column in zip(signature, self.columns, strict=True):
            if name is None:
                type_name = common_type(belief.vocabulary, *sorted(column))
                belief, name = with_variable(belief, f"?{type_name}", type_name)
            names.append(name)
        return replace(belief, fixed=tuple(names))

    def _takes(self, variable: str, position: int) -> bool:
        wanted = self.belief.types[variable]
        return all(is_subtype(self.belief.vocabulary, own, wanted) for own in self.columns[position])


def _fit(
    example: PlanExample, readers: Mapping[str, _ActionUses], chosen: Mapping[str, ArgumentOrder]
) -> float:
    """The goals met less the conditions broken. Steps without a signature yet are passed over."""
    world = World(next(iter(readers.values())).belief.vocabulary, example.problem)
    state, broken = example.problem.init, 0.0
    for step in (step for step in example.plan if step.action in chosen):
        reader, signature = readers[step.action], chosen[step.action]
        binding = {variable: name for variable, name in zip(signature, step.args, strict=True) if variable}
        effects = []
        for literal, probability in reader.literals(signature):
            if not literal.role.is_condition:
                effects += [literal.formula] if reader.belief.includes(literal) else []
            elif not world.holds(literal.formula, state, binding):
                broken += BROKEN * probability / reader.uses
        state = world.change(And(tuple(effects)), state, binding).after(state)
    met = sum(world.holds(part, state, {}) for part in conjuncts(example.problem.goal))
    return GOAL_MET * met - broken if example.valid else -BAD_PLAN * broken
