"""Which replies wrote each part of an action. Unlike `Belief.support`, this counts the filtered ones too."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from planners.pddl.formulas import fresh_name, substitute
from planners.pddl.literals import Literal, literals_in
from planners.pddl.types import overlaps
from planners.pddl.values import Action
from schema_forge.candidates.matching import best_matching
from schema_forge.inference.beliefs import Belief, Part, part_of, parts_of
from schema_forge.result.values import Result


@dataclass(frozen=True)
class Tally:
    """`readings` holds each candidate's parts in the belief's variables. `models` counts votes by part."""

    replies: int
    readings: tuple[tuple[Part, ...], ...]
    models: Mapping[Part, Counter[str]]

    def of(self, part: Part) -> Counter[str]:
        return self.models.get(part, Counter())


def tally(result: Result, action: str) -> Tally:
    belief, candidates = result.beliefs.get(action), result.study.library.candidates.get(action, ())
    if belief is None:
        return Tally(0, (), {})
    aligned = {each.candidate: each.parts for each in belief.readings}
    readings = tuple(
        aligned[place] if place in aligned else _aligned(each.schema, belief)
        for place, each in enumerate(candidates)
    )
    models: dict[Part, Counter[str]] = defaultdict(Counter)
    for candidate, parts in zip(candidates, readings, strict=True):
        for part in dict.fromkeys(parts):
            models[part].update(vote.model for vote in candidate.votes)
    return Tally(sum(len(each.votes) for each in candidates), readings, dict(models))


def _aligned(schema: Action, belief: Belief) -> tuple[Part, ...]:
    types, parts = {each.name: each.type for each in schema.parameters}, parts_of(schema)
    names = best_matching(
        [each for part in parts for each in _literals(part)],
        {each: 0.5 + p / 2 for part, p in belief.probability.items() for each in _literals(part)},
        lambda own, other: (
            own in types
            and other in belief.types
            and overlaps(belief.vocabulary, types[own], belief.types[other])
        ),
    )
    for name in (name for name in types if name not in names):
        names[name] = fresh_name(name, [*belief.types, *names.values()])
    return tuple(part_of(substitute(part.formula, names), part.role.is_condition) for part in parts)


def _literals(part: Part) -> Iterator[Literal]:
    return iter([part]) if isinstance(part, Literal) else literals_in(part.formula, part.role)
