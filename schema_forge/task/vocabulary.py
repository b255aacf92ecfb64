"""The types, constants and predicates of a `task.yaml`."""

from collections.abc import Iterator

from planners.errors import InputError
from planners.pddl.lint import type_findings
from planners.pddl.names import folded, pddl_name
from planners.pddl.reader import parse_domain, parse_signature
from planners.pddl.syntax import spellings
from planners.pddl.types import members
from planners.pddl.values import OBJECT, Domain, TypedName
from schema_forge.task.yaml_nodes import Node


class Names:
    """Respells the user's names for planners, and remembers the spellings that changed."""

    def __init__(self) -> None:
        self.spellings: dict[str, str] = {}

    def of(self, node: Node, text: str | None = None) -> str:
        written = node.text() if text is None else text
        name = pddl_name(written)
        if not name:
            raise node.error(f"'{written}' is no name: it needs a letter or a digit")
        if name != folded(written):
            self.spellings[name] = folded(written)
        return name


def read_vocabulary(name: str, fields: dict[str, Node], names: Names) -> tuple[Domain, dict[str, str]]:
    """The domain without its actions, and each predicate's meaning."""
    types = _typed_names(fields.get("types"), names)
    constants = _typed_names(fields.get("constants"), names)
    predicates, meanings = {}, {}
    uses = [(node, TypedName(constant, type_name)) for constant, (type_name, node) in constants.items()]
    for key, meaning in fields["predicates"].pairs() if "predicates" in fields else ():
        predicate, parameters = _signature(key, names)
        if predicate in predicates:
            raise key.error(f"the predicate {predicate} stands twice; rename or remove one")
        predicates[predicate], meanings[predicate] = parameters, meaning.text()
        uses += [(key, parameter) for parameter in parameters]
    # With no `types` at all, those in use are plainly the ones meant.
    implied = {member: OBJECT for _, use in uses for member in members(use.type) if member != OBJECT}
    hierarchy = _hierarchy(fields["types"], types) if types else implied
    domain = Domain(name, hierarchy, {name: own for name, (own, _) in constants.items()}, predicates)
    for node, use in uses:
        for _, mistake in type_findings([use], domain):
            raise node.error(str(mistake).replace(":types", "types"))
    return domain, meanings


def _signature(key: Node, names: Names) -> tuple[str, tuple[TypedName, ...]]:
    """The declaration in a key. All the words before its first variable are the name."""
    head, mark, rest = key.text().removeprefix("(").removesuffix(")").partition("?")
    if " - " in head:
        head, mark, rest = head.partition(" ")
    names.spellings |= spellings(rest)
    try:
        return parse_signature(f"({names.of(key, head.strip(' ('))} {mark}{rest})")
    except InputError as error:
        raise key.error(error.cause) from None


def _typed_names(section: Node | None, names: Names) -> dict[str, tuple[str, Node]]:
    found: dict[str, tuple[str, Node]] = {}
    for key, written, type_name in _entries(section) if section else ():
        name = names.of(key, written)
        if name in found:
            raise key.error(f"{name} stands twice; remove one")
        found[name] = (names.of(key, type_name) if type_name else OBJECT, key)
    return found


def _entries(section: Node) -> Iterator[tuple[Node, str, str]]:
    """Names with their types, from `car: vehicle`, `car - vehicle`, `car, bus` or `vehicle: [car, bus]`."""
    for key, value in section.pairs():
        if not value.is_text:
            yield from ((item, item.text(), key.text()) for item in value.items())
            continue
        listed, _, type_name = key.text().partition(" - ")
        for name in listed.replace(",", " ").split() if type_name else listed.split(","):
            yield key, name.strip(), value.text() or type_name


def _hierarchy(section: Node, types: dict[str, tuple[str, Node]]) -> dict[str, str]:
    """The PDDL reader adds implied parents and refuses cycles."""
    declared = " ".join(f"{name} - {parent}" for name, (parent, _) in types.items())
    try:
        return dict(parse_domain(f"(define (domain task) (:types {declared}))").types)
    except InputError as error:
        raise section.error(error.cause) from None
