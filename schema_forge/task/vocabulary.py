"""The types, constants, predicates and functions of a `task.yaml`."""

import re
from collections.abc import Iterable, Iterator

from planners.pddl.lint import type_findings
from planners.pddl.names import folded, pddl_name
from planners.pddl.reader import parse_domain, parse_signature
from planners.pddl.syntax import spellings
from planners.pddl.types import members, union
from planners.pddl.values import OBJECT, Domain, TypedName
from schema_forge.task.values import Task
from schema_forge.task.yaml_nodes import YamlNode

Parameters = tuple[TypedName, ...]

_DECLARED = {"predicates": "predicate", "derived": "predicate", "functions": "function"}
_NUMBER_TYPE = re.compile(r"\s+-\s+number$", re.IGNORECASE)
_HYPHENATED = re.compile(r"[a-z][a-z0-9_-]*-")
_DASH = re.compile(r" - |(?<!\s)\s+-(?=\w)|(?<=\w)- (?!-)| [\N{EN DASH}\N{EM DASH}] ")


class Respeller:
    """Respells the user's names for planners, and remembers the spellings that changed."""

    def __init__(self) -> None:
        self.spellings: dict[str, str] = {}

    def of(self, node: YamlNode, text: str | None = None) -> str:
        written = node.text() if text is None else text
        name = written.lower() if _HYPHENATED.fullmatch(written.lower()) else pddl_name(written)
        if not name:
            raise node.error(f"'{written}' is no name: it needs a letter or a digit")
        if name != folded(written):
            self.spellings[name] = folded(written)
        return name


def read_vocabulary(
    name: str,
    fields: dict[str, YamlNode],
    names: Respeller,
    signatures: Iterable[tuple[YamlNode, Parameters]],
) -> Task:
    """The task without its actions, whose `signatures` use types too."""
    types = [each for _, each in _typed_names(fields.get("types"), names)]
    constants = _constants(fields.get("constants"), names)
    declared: dict[str, dict[str, Parameters]] = {section: {} for section in _DECLARED}
    meanings = {}
    uses = [(node, TypedName(constant, type_name)) for constant, (type_name, node) in constants.items()]
    for section, kind in _DECLARED.items():
        for key, meaning in fields[section].entries() if section in fields else ():
            symbol, parameters = read_signature(key, names, kind)
            if symbol in meanings:
                raise key.error(f"the {kind} {symbol} stands twice; rename or remove one")
            declared[section][symbol], meanings[symbol] = parameters, meaning.text()
            uses += [(key, parameter) for parameter in parameters]
    uses += [(key, parameter) for key, parameters in signatures for parameter in parameters]
    # With no `types` at all, those in use are plainly the ones meant.
    implied = {member: OBJECT for _, use in uses for member in members(use.type) if member != OBJECT}
    hierarchy = _hierarchy(fields["types"], types) if types else implied
    domain = Domain(
        name,
        types=hierarchy,
        constants={name: own for name, (own, _) in constants.items()},
        predicates=declared["predicates"] | declared["derived"],
        functions=declared["functions"],
    )
    for node, use in uses:
        for _, mistake in type_findings([use], domain):
            raise node.error(str(mistake).replace(":types", "types"))
    derived = {symbol: meanings[symbol] for symbol in declared["derived"]}
    return Task(domain, actions={}, meanings=meanings, derived=derived)


def read_signature(key: YamlNode, names: Respeller, kind: str) -> tuple[str, Parameters]:
    """The declaration in a key. All the words before its first variable are the name."""
    text = key.text()
    if kind == "function" and _NUMBER_TYPE.sub("", text).endswith(")"):
        text = _NUMBER_TYPE.sub("", text)
    head, mark, rest = text.removeprefix("(").removesuffix(")").partition("?")
    if " - " in head:
        head, mark, rest = head.partition(" ")
    if re.search(r"[(),;]", head.strip(" (")):
        raise key.error(f"'{key.text()}' is not one {kind}; write each like (on ?x - block), on its own line")
    names.spellings |= spellings(rest)
    with key.locating_errors():
        return parse_signature(f"({names.of(key, head.strip(' ('))} {mark}{rest})")


def _typed_names(section: YamlNode | None, names: Respeller) -> Iterator[tuple[YamlNode, TypedName]]:
    for key, written, type_name in _entries(section) if section else ():
        if re.search(r"[,;]| - ", type_name):
            fix = "write 'child: parent' for each, or 'parent: [child, child]'"
            raise key.error(f"'{type_name}' is not one type; {fix}")
        listed = members(type_name) if type_name.startswith("(either ") else [type_name]
        own = union(names.of(key, each) if each else OBJECT for each in listed or [""])
        yield key, TypedName(names.of(key, written), own)


def _constants(section: YamlNode | None, names: Respeller) -> dict[str, tuple[str, YamlNode]]:
    found: dict[str, tuple[str, YamlNode]] = {}
    for key, constant in _typed_names(section, names):
        if constant.name in found:
            raise key.error(f"{constant.name} stands twice; remove one")
        if len(members(constant.type)) > 1:
            raise key.error(f"the constant {constant.name} has one type, not an either")
        found[constant.name] = (constant.type, key)
    return found


def _entries(section: YamlNode) -> Iterator[tuple[YamlNode, str, str]]:
    """Names with their types, from `car: vehicle`, `car - vehicle`, `car, bus` or `vehicle: [car, bus]`."""
    for key, value in section.entries():
        if not value.is_text:
            yield from ((item, item.text(), key.text()) for item in value.items())
            continue
        listed, type_name = [*_DASH.split(key.text(), maxsplit=1), ""][:2]
        for name in listed.replace(",", " ").split() if type_name else re.split("[,;]", listed):
            yield key, name.strip(), value.text() or type_name


def _hierarchy(section: YamlNode, types: list[TypedName]) -> dict[str, str]:
    """The PDDL reader adds implied parents and refuses cycles."""
    declared = " ".join(f"{each.name} - {parent}" for each in types for parent in members(each.type))
    with section.locating_errors():
        return dict(parse_domain(f"(define (domain task) (:types {declared}))").types)
