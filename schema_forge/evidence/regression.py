"""An action that does not bring a fact about, as was believed, may only prepare the action that does.

Felling a tree gives you no log, but leaves one there to pick up.
"""

from collections.abc import Iterator

from planners.pddl.formulas import is_variable
from planners.pddl.literals import Literal, Role
from planners.pddl.types import overlaps
from schema_forge.inference.beliefs import Belief, Beliefs, Part
from schema_forge.inference.priors import atoms_over

MAX_LIFTINGS = 8


def preparations(beliefs: Beliefs, action: str, lost: Part) -> Iterator[Literal]:
    """The adds, neither believed nor ruled out, that would let another action make up for a lost one."""
    belief = beliefs[action]
    if isinstance(lost, Literal) and lost.role is Role.ADDS:
        for other in (each for each in beliefs.values() if each is not belief):
            for effect in _needed_by(other, belief, lost):
                if not (belief.includes(effect) or belief.is_stated(effect)):
                    yield effect


def _needed_by(other: Belief, belief: Belief, lost: Literal) -> Iterator[Literal]:
    """The conditions of the other action on the lost fact's objects, as adds over this one's parameters."""
    parameters = {each.name: each.type for each in belief.likeliest.parameters}
    adds = (each.atom for each in other.likely_literals if each.role is Role.ADDS)
    for add in (each for each in adds if each.predicate == lost.atom.predicate):
        known = dict(zip(add.args, lost.atom.args, strict=True))
        if not all(
            overlaps(belief.vocabulary, other.types[theirs], belief.types[own])
            for theirs, own in known.items()
        ):
            continue

        for need in (each.atom for each in other.likely_literals if each.role is Role.NEEDS):
            if known.keys().isdisjoint(need.args) or need.predicate not in belief.vocabulary.basic_predicates:
                continue
            terms = [
                [known.get(term, term)]
                if term in known or not is_variable(term)
                else [
                    name
                    for name, kind in parameters.items()
                    if overlaps(belief.vocabulary, kind, other.types[term])
                ]
                for term in need.args
            ]
            for atom in atoms_over(need.predicate, terms, MAX_LIFTINGS):
                effect = Literal(Role.ADDS, atom)
                is_usable = all(term in parameters or not is_variable(term) for term in atom.args)
                if is_usable and belief.fits([effect]) and not belief.includes(Literal(Role.NEEDS, atom)):
                    yield effect
