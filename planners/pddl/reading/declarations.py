"""Typed lists: variables, signatures, objects and the type hierarchy."""

from collections.abc import Iterator, Sequence

from planners.pddl.formulas import fresh_name, is_variable
from planners.pddl.mistakes import Kind
from planners.pddl.reading.notes import Notes
from planners.pddl.syntax import Group, Node, Word
from planners.pddl.values import OBJECT, TypedName

MAX_VARIABLES = 100
MAX_TYPE_DEPTH = 100
MAX_MEMBERS = 100
RESERVED = frozenset(("and", "or", "not", "imply", "exists", "forall", "when"))

Signature = tuple[str, tuple[TypedName, ...]]


def read_variables(nodes: Sequence[Node], notes: Notes, may_repeat: bool = False) -> tuple[TypedName, ...]:
    """In a predicate's declaration the names mean nothing, so there they may repeat."""
    variables: dict[str, TypedName] = {}
    for node, type_name in _typed_list(_unbracketed(nodes), notes):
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


def read_signature(node: Node, notes: Notes) -> Signature | None:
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
    return (name, read_variables(node.items[1:], notes, may_repeat=True)) if name else None


def read_objects(sections: Sequence[Group], notes: Notes) -> list[TypedName]:
    objects: dict[str, TypedName] = {}
    for node, type_name in _typed_sections(sections, notes):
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


def read_types(sections: Sequence[Group], notes: Notes) -> dict[str, str]:
    """Each type with its parent. A parent needs no declaration of its own."""
    parents: dict[str, str] = {}
    places: dict[str, Node] = {}
    for node, parent in _typed_sections(sections, notes):
        name = notes.name(node, "type")
        if name is None or (parent == OBJECT and (name == OBJECT or name in parents)):
            continue
        if name == OBJECT:
            notes.error(node, "object is the root of all types", f"take it out of the list before - {parent}")
        elif parent.startswith("("):
            notes.error(node, "a type has one parent, not an either", "give it one", Kind.DECLARATION)
        elif parent == name:
            notes.warn(node, f"{name} is declared as its own parent", "remove it here", Kind.DECLARATION)
            parents.setdefault(name, OBJECT)
        elif parents.get(name, OBJECT) not in (OBJECT, parent):
            message = f"the type {name} has two parents, {parents[name]} and {parent}"
            notes.error(node, message, "keep one", Kind.DECLARATION)
        else:
            parents[name], places[name] = parent, node
    parents |= {parent: OBJECT for parent in parents.values() if parent != OBJECT and parent not in parents}
    for name, node in places.items():
        if cause := _unrooted(name, parents):
            notes.error(node, cause, f"declare {name} - object", Kind.DECLARATION)
            parents[name] = OBJECT
    return parents


def _unrooted(name: str, parents: dict[str, str]) -> str | None:
    """Why the type's ancestors do not lead to `object`. A cycle further up is left to its own members."""
    line = [parents[name]]
    while line[-1] not in (OBJECT, name) and len(line) <= MAX_TYPE_DEPTH:
        line.append(parents[line[-1]])
    if line[-1] == name:
        return f"the type {name} is its own ancestor"
    is_too_deep = len(set(line)) > MAX_TYPE_DEPTH
    return f"types nest deeper than the limit of {MAX_TYPE_DEPTH}" if is_too_deep else None


def _typed_sections(sections: Sequence[Group], notes: Notes) -> Iterator[tuple[Node, str]]:
    return (entry for section in sections for entry in _typed_list(section.items[1:], notes))


def _typed_list(nodes: Sequence[Node], notes: Notes) -> Iterator[tuple[Node, str]]:
    waiting: list[Node] = []
    rest = _with_dashes_apart(nodes, notes)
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


def _with_dashes_apart(nodes: Sequence[Node], notes: Notes) -> Iterator[Node]:
    """Reads `?x -block`, `?x- block` and `?x: block` as `?x - block`."""
    for node in nodes:
        if isinstance(node, Group) or len(node.text) == 1:
            yield node
            continue
        dash = Word("-", "-", node.line)
        if node.text[0] == "-":
            parts = [dash, Word(node.text[1:], node.spelling[1:], node.line)]
        elif node.text[-1] in "-:":
            parts = [Word(node.text[:-1], node.spelling[:-1], node.line), dash]
        else:
            parts = [node]
        if len(parts) > 1:
            notes.warn(node, "a type follows a - with a space on each side", "write it like ?x - block")
        yield from parts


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
    names = sorted({notes.name(part, "type") or OBJECT for part in parts})
    if OBJECT in names:
        return OBJECT
    return names[0] if len(names) == 1 else f"(either {' '.join(names)})"
