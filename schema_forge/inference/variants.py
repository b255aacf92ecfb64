"""Evidence between an action and its variants, such as `drive` and `drive-uphill`.

People describe a variant by what sets it apart. So models leave the plain action's rules out of the variant,
and leave the variant's case open to the plain action.
"""

import re
from collections.abc import Mapping
from itertools import permutations

from planners.pddl.literals import Literal, Role
from schema_forge.candidates.matching import best_matching, hits
from schema_forge.inference.beliefs import Belief, Beliefs, Part, negation_of
from schema_forge.inference.priors import prior

# A variant may exist to lift a negative precondition, so an inherited one stays below `LIKELY`.
INHERITED = {Role.ADDS: 0.45, Role.DELETES: 0.45, Role.FORBIDS: 0.3}
RESERVED = 0.6


def inherit(beliefs: Beliefs) -> dict[str, Belief]:
    """An action whose name extends another's, and that does nothing more, gets that action's rules.

    Positive preconditions are not inherited: they are what usually tells the two apart.
    """
    words = {action: set(re.split("[-_]", action)) for action in beliefs}
    heirs = dict(beliefs)
    for plain, variant in permutations(beliefs, 2):
        if words[plain] < words[variant] and _is_variant(beliefs[variant], beliefs[plain]):
            rules = _in_terms_of(beliefs[variant], beliefs[plain])
            inherited = {literal: INHERITED[literal.role] for literal in rules if literal.role in INHERITED}
            heirs[variant] = _raised(heirs[variant], inherited, f"it is a variant of {plain}")
    return heirs


def reserve_cases(beliefs: Beliefs) -> dict[str, Belief]:
    """If a variant only has one more precondition, the plain action probably requires its negation."""
    reserved = dict(beliefs)
    for plain, variant in permutations(beliefs.values(), 2):
        if _is_variant(variant, plain):
            own, theirs = _conditions(plain.likely_literals), _in_terms_of(plain, variant)
            extra = [literal for literal in _conditions(theirs) if literal not in own]
            if [literal.role for literal in extra] == [Role.NEEDS] and set(own) <= set(theirs):
                case = Literal(Role.FORBIDS, extra[0].atom)
                reason = f"{variant.action} is there for that case"
                reserved[plain.action] = _raised(reserved[plain.action], {case: RESERVED}, reason)
    return reserved


def _is_variant(variant: Belief, plain: Belief) -> bool:
    """Whether the variant both adds and deletes, and the plain action has all its effects."""
    effects = [literal for literal in variant.likely_literals if not literal.role.is_condition]
    kinds = {(literal.role, literal.atom.predicate) for literal in plain.likely_literals}
    return (
        len({literal.role for literal in effects}) == 2
        and all((literal.role, literal.atom.predicate) in kinds for literal in effects)
        and set(effects) <= set(_in_terms_of(variant, plain))
    )


def _in_terms_of(belief: Belief, other: Belief) -> list[Literal]:
    """The other's likely literals in this belief's variables, as far as they have counterparts."""
    theirs = other.likely_literals
    target = dict.fromkeys(belief.likely_literals, 1.0)
    return list(hits(theirs, best_matching(theirs, target, lambda a, b: other.types[a] == belief.types[b])))


def _raised(belief: Belief, floors: Mapping[Literal, float], reason: str) -> Belief:
    """The belief with these literals at least this likely, unless it holds their opposites."""
    raised: dict[Part, float] = {
        literal: floor
        for literal, floor in floors.items()
        if prior(belief, literal) < floor and negation_of(literal) not in belief.likely
    }
    return belief.revised(raised, reason)


def _conditions(literals: list[Literal]) -> list[Literal]:
    return [literal for literal in literals if literal.role.is_condition]
