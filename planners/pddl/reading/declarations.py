"""Typed lists: variables, signatures, objects and the type hierarchy."""

from collections.abc import Callable, Collection, Iterator, Sequence

from planners.pddl.formulas import fresh_name, is_variable
from planners.pddl.mistakes import Kind, quoted
from planners.pddl.reading.notes import Notes
from planners.pddl.reading.sections import Definition
from planners.pddl.syntax import Group, Node, Word
from planners.pddl.types import members, union
from planners.pddl.values import OBJECT, TypedName

MAX_VARIABLES = 100
MAX_ANCESTORS = 100
MAX_MEMBERS = 100
RESERVED = frozenset(("and", "or", "not", "imply", "exists", "forall", "when"))

Signature = tuple[str, tuple[TypedName, ...]]
IsTyping = Callable[[str, str], bool]
"""Whether two words like `a- b` mean `a - b`. They may be two names, as a name can end in a hyphen."""


def read_variables(nodes: Sequence[Node], notes: Notes, may_repeat: bool = False) -> tuple[TypedName, ...]:
    """In a predicate's declaration the names mean nothing, so there they may repeat."""
    variables: dict[str, TypedName] = {}
    for node, type_name in _typed_list(_unbracketed(nodes), lambda _, word: not is_variable(word), notes):
        if len(variables) == MAX_VARIABLES:
            notes.error(node, f"the list is longer than the limit of {MAX_VARIABLES} variables", "shorten it")
            break
        if (name := notes.term(node, "object")) is None:
            continue
        if not is_variable(name):
            report = notes.warn if may_repeat and type_name != OBJECT else notes.error
            report(node, "a variable starts with ?", f"write ?{name}, or - {name} if it is a type")
            name = f"?{name}"
        if name in variables:
            report = notes.warn if may_repeat else notes.error
            name = fresh_name(name, variables)
            report(node, "the list has this variable twice", f"call the second {name}", Kind.DECLARATION)
        variables[name] = notes.place(TypedName(name, type_name), node)
    return tuple(variables.values())


def read_signature(node: Node, notes: Notes, may_repeat: bool = True) -> Signature | None:
    if not isinstance(node, Group) or not node.items:
        notes.error(
            node, "expected a declaration", "write it like (on ?x - block), and start a comment with ;"
        )
        return None
    if node.head in RESERVED or node.head == "increase":
        notes.error(
            node, f"{node.head} is a word of PDDL itself", "declare a plain predicate by another name"
        )
        return None
    name = notes.name(node.items[0], "predicate")
    return (name, read_variables(node.items[1:], notes, may_repeat)) if name else None


def read_objects(
    definition: Definition, keyword: str, types: Collection[str], notes: Notes
) -> list[TypedName]:
    def is_typing(name: str, word: str) -> bool:
        return (word in types or word == OBJECT) and name not in definition.names_in_use

    objects: dict[str, TypedName] = {}
    for node, type_name in _typed_sections(definition.groups(keyword), is_typing, notes):
        if (name := notes.name(node, "object")) is None:
            continue
        if type_name.startswith("("):
            notes.error(node, "an object has one type, not an either", "give it one", Kind.DECLARATION)
        elif name not in objects:
            objects[name] = notes.place(TypedName(name, type_name), node)
        elif objects[name].type == type_name:
            notes.warn(node, f"{name} is declared twice", "remove one", Kind.DECLARATION)
        else:
            message = f"{name} is declared with two types, {objects[name].type} and {type_name}"
            notes.error(node, message, "keep one, or rename one of the objects", Kind.DECLARATION)
    return list(objects.values())


def read_types(definition: Definition, notes: Notes) -> dict[str, str]:
    """Each type with its parent, or the union of its parents. A parent needs no declaration of its own."""
    parents: dict[str, list[str]] = {}
    places: dict[str, Node] = {}
    sections = definition.groups(":types")
    for node, parent in _typed_sections(sections, lambda name, _: name not in definition.names_in_use, notes):
        name = notes.name(node, "type")
        if name is None or name == parent == OBJECT:
            continue
        if name == OBJECT:
            notes.error(node, "object is the root of all types", f"take it out of the list before - {parent}")
            continue
        own = parents.setdefault(name, [])
        if parent.startswith("("):
            both = " ".join(f"{name} - {member}" for member in members(parent))
            fix = f"give it one parent, or write {quoted(both)} if it is a kind of each"
            notes.error(node, "an either as a parent has no agreed meaning", fix, Kind.DECLARATION)
        elif parent == name:
            notes.warn(node, f"{name} is declared as its own parent", "remove it here", Kind.DECLARATION)
        elif len(own) == MAX_MEMBERS:
            notes.error(node, f"{name} has more than the limit of {MAX_MEMBERS} parents", "remove some")
        elif parent not in (OBJECT, *own):
            own.append(parent)
            places[name] = node
    parents |= {parent: [] for own in parents.values() for parent in own if parent not in parents}
    for name, node in places.items():
        if cause := _unrooted(name, parents):
            notes.error(node, cause, f"declare {name} - object", Kind.DECLARATION)
            parents[name] = []
    return {name: union(own or [OBJECT]) for name, own in parents.items()}


def _unrooted(name: str, parents: dict[str, list[str]]) -> str | None:
    """Why the type's ancestors do not lead to `object`. A cycle further up is left to its own members."""
    seen: set[str] = set()
    level = set(parents[name])
    while level and len(seen) <= MAX_ANCESTORS:
        if name in level:
            return f"the type {name} is its own ancestor"
        seen |= level
        level = {parent for each in level for parent in parents[each]} - seen
    return f"types nest deeper than the limit of {MAX_ANCESTORS}" if len(seen) >= MAX_ANCESTORS else None


def _typed_sections(
    sections: Sequence[Group], is_typing: IsTyping, notes: Notes
) -> Iterator[tuple[Node, str]]:
    return (entry for section in sections for entry in _typed_list(section.items[1:], is_typing, notes))


def _typed_list(nodes: Sequence[Node], is_typing: IsTyping, notes: Notes) -> Iterator[tuple[Node, str]]:
    waiting: list[Node] = []
    rest = _with_dashes_apart(nodes, is_typing, notes)
    for node in rest:
        if not isinstance(node, Word) or node.text != "-":
            waiting.append(node)
            continue
        type_node = next(rest, None)
        if type_node is None:
            notes.error(node, "no type follows the -", "add the type, or remove the -")
            break
        if not waiting:
            notes.warn(type_node, "nothing stands before the - of this type", "remove it, or add the names")
        type_name = _read_type(type_node, notes)
        yield from ((name, type_name) for name in waiting)
        waiting = []
    yield from ((name, OBJECT) for name in waiting)


def _with_dashes_apart(nodes: Sequence[Node], is_typing: IsTyping, notes: Notes) -> Iterator[Node]:
    """Reads `?x -block`, `?x- block` and `?x: block` as `?x - block`."""
    for index, node in enumerate(nodes):
        if isinstance(node, Group) or len(node.text) == 1:
            yield node
            continue
        dash = Word("-", "-", node.line)
        if node.text[0] == "-":
            parts = [dash, Word(node.text[1:], node.spelling[1:], node.line)]
        elif node.text[-1] == ":" or (node.text[-1] == "-" and _type_follows(nodes, index, is_typing)):
            parts = [Word(node.text[:-1], node.spelling[:-1], node.line), dash]
        else:
            parts = [node]
        if len(parts) > 1:
            notes.warn(node, "a type follows a - with a space on each side", "write it like ?x - block")
        yield from parts


def _type_follows(nodes: Sequence[Node], index: int, is_typing: IsTyping) -> bool:
    """Whether the hyphen that ends this word is the one before a type. A type has no type of its own."""
    before, (word, following, after) = nodes[max(index - 1, 0)], [*nodes[index : index + 3], None, None][:3]
    if not isinstance(word, Word) or not isinstance(following, Word):
        return following is not None
    is_beside_dash = str(before) == "-" or following.text[0] == "-" or str(after) == "-"
    return not is_beside_dash and is_typing(word.text, following.text)


def _unbracketed(nodes: Sequence[Node]) -> list[Node]:
    """Reads `(?x - block) (?y - block)` as one list."""
    lists = (node.items if isinstance(node, Group) and is_variable(node.head) else [node] for node in nodes)
    return [item for items in lists for item in items]


def _read_type(node: Node, notes: Notes) -> str:
    is_union = isinstance(node, Group) and node.head == "either" and len(node.items) > 1
    parts = node.items[1:] if isinstance(node, Group) and is_union else [node]
    if len(parts) > MAX_MEMBERS:
        notes.error(
            node, f"this either is longer than the limit of {MAX_MEMBERS} types", "give them a parent"
        )
        return OBJECT
    return union(notes.name(part, "type") or OBJECT for part in parts)
