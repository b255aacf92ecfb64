"""An action's literals against those of the reference action, under the best matching of variables."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from planners.pddl.formulas import function_terms
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.types import is_subtype
from planners.pddl.values import Action, And, Domain, TypedName
from schema_forge.candidates.amounts import spelt_out
from schema_forge.candidates.matching import best_matching, hits


@dataclass(frozen=True)
class Overlap:
    """`shared` and `extra` are in the action's variables, and `missing` in the reference's."""

    matching: Mapping[str, str]
    shared: tuple[Literal, ...]
    extra: tuple[Literal, ...]
    missing: tuple[Literal, ...]

    @property
    def f1(self) -> float:
        right, wrong = 2 * len(self.shared), len(self.extra) + len(self.missing)
        return right / (right + wrong) if wrong else 1.0


def overlap(action: Action, reference: Action) -> Overlap:
    own, wanted = ordered_literals(action), dict.fromkeys(ordered_literals(reference), 1.0)
    matching = best_matching(own, wanted)
    shared = {literal: hit for literal in own for hit in hits([literal], matching) if hit in wanted}
    found = set(shared.values())
    return Overlap(
        matching,
        tuple(shared),
        extra=tuple(literal for literal in own if literal not in shared),
        missing=tuple(literal for literal in wanted if literal not in found),
    )


def action_f1(action: Action | None, reference: Action) -> float:
    """A missing action counts 0."""
    return overlap(action, reference).f1 if action else 0.0


def action_scores(domain: Domain, reference: Domain) -> dict[str, float]:
    return {name: action_f1(domain.actions.get(name), right) for name, right in reference.actions.items()}


def domain_f1(domain: Domain, reference: Domain) -> float:
    """The mean over the reference's actions."""
    return fmean(action_scores(domain, reference).values() or [1.0])


def ordered_literals(action: Action) -> list[Literal]:
    """The action's literals in the order in which it lists them."""
    written = [*literals_in(action.precondition, Role.NEEDS), *literals_in(action.effect, Role.ADDS)]
    return list(dict.fromkeys(written))


def _numbers(action: Action) -> list[Literal]:
    """The functions that it reads or changes, by which parameters that occur in no literal are matched."""
    whole = spelt_out(action)
    return [
        Literal(Role.NEEDS, term)
        for term in dict.fromkeys(function_terms(And((whole.precondition, whole.effect))))
    ]


def parameter_partners(action: Action, other: Action, domain: Domain) -> dict[str, str]:
    """Parameters paired by their literals, and those left over by type, until the shorter list runs out."""
    matching = {
        **best_matching(_numbers(action), dict.fromkeys(_numbers(other), 1.0)),
        **overlap(action, other).matching,
    }

    def likeness(pair: tuple[TypedName, TypedName]) -> tuple[bool, bool, bool]:
        one, two = pair
        related = is_subtype(domain, one.type, two.type) or is_subtype(domain, two.type, one.type)
        return matching.get(one.name) == two.name, one.type == two.type, related

    partners: dict[str, str] = {}
    for one, two in sorted(product(action.parameters, other.parameters), key=likeness, reverse=True):
        if one.name not in partners and two.name not in partners.values():
            partners[one.name] = two.name
    return partners
