"""Warnings about PDDL whose meaning is clear, but probably not what its writer wanted."""

from collections.abc import Iterable

from planners.pddl.formulas import conjuncts
from planners.pddl.mistakes import Kind, suggest
from planners.pddl.reading.notes import Notes
from planners.pddl.reading.sections import Definition
from planners.pddl.requirements import CLASSICAL, Feature, domain_requirements
from planners.pddl.syntax import Node
from planners.pddl.values import Action, Atom, Domain, Formula, Not

_BUNDLES: dict[str, Iterable[str]] = {
    ":quantified-preconditions": (Feature.EXISTS, Feature.FORALL),
    ":adl": CLASSICAL - {Feature.ACTION_COSTS},
    ":fluents": (Feature.NUMERIC, Feature.ACTION_COSTS),
    ":numeric-fluents": (Feature.NUMERIC, Feature.ACTION_COSTS),
    ":duration-inequalities": (Feature.DURATION_INEQUALITIES, Feature.DURATIVE),
    ":timed-initial-literals": (Feature.TIMED_LITERALS, Feature.DURATIVE),
}
_OTHERS = (":continuous-effects", ":object-fluents", ":time", ":preferences", ":constraints")


def advise_on_action(action: Action, name: Node, notes: Notes) -> None:
    if not any(conjuncts(action.effect)):
        notes.warn(name, "the action changes nothing", "give it an :effect", Kind.NO_USE)
    for atom in _contradicted(action.precondition):
        message = "the action needs this to be both true and false, so it can never be taken"
        notes.warn(notes.node_of(atom), message, "remove one of the two", Kind.NO_USE)
    for atom in _contradicted(action.effect):
        message = "the action both adds and deletes this, and the add wins"
        notes.warn(notes.node_of(atom), message, "remove one of the two", Kind.NO_USE)


def advise_on_requirements(definition: Definition, domain: Domain, notes: Notes) -> None:
    """We need no `:requirements`, but other planners hold a file to those that it lists."""
    known = (*Feature, *_BUNDLES, *_OTHERS)
    listed = {":strips"}
    for node in definition.items(":requirements"):
        if (word := str(node).lower()) not in known:
            notes.warn(node, "there is no such requirement", suggest(word, known, "remove it"))
        listed.update(_BUNDLES.get(word, [word]))
    missing = [needed for needed in domain_requirements(domain) if needed not in listed]
    for section in definition.groups(":requirements")[:1] if missing else ():
        message = "the domain uses more than it lists, which some planners refuse"
        notes.warn(section, message, f"add {' '.join(missing)}", Kind.DECLARATION)


def _contradicted(formula: Formula) -> list[Atom]:
    parts = list(conjuncts(formula))
    negated = {part.body for part in parts if isinstance(part, Not)}
    return [part for part in parts if isinstance(part, Atom) and part in negated]
