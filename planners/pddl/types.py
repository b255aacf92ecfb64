"""Questions about the type hierarchy."""

from collections.abc import Iterable

from planners.pddl.values import OBJECT, Domain, Problem


def members(type_name: str) -> list[str]:
    """The types in an `either`; a plain type is its own only member."""
    return type_name.strip("()").split()[1:] if type_name.startswith("(") else [type_name]


def union(type_names: Iterable[str]) -> str:
    names = sorted(set(type_names))
    if OBJECT in names:
        return OBJECT
    return names[0] if len(names) == 1 else f"(either {' '.join(names)})"


def parents(domain: Domain, type_name: str) -> list[str]:
    return members(domain.types.get(type_name, OBJECT))


def ancestors(domain: Domain, type_name: str) -> list[str]:
    """The type and all those above it, up to `object`. Each stands before its parents."""
    line = [type_name]
    while line[-1] != OBJECT:
        parent = domain.types.get(line[-1], OBJECT)
        if parent.startswith("("):
            return line[:-1] + _forked_ancestors(domain, line[-1])
        line.append(parent)
    return line


def _forked_ancestors(domain: Domain, type_name: str) -> list[str]:
    widest_first = {OBJECT: None}

    def visit(name: str) -> None:
        if name not in widest_first:
            for parent in reversed(parents(domain, name)):
                visit(parent)
            widest_first[name] = None

    visit(type_name)
    return list(reversed(widest_first))


def is_subtype(domain: Domain, narrow: str, wide: str) -> bool:
    if narrow == wide or wide == OBJECT:
        return True
    allowed = set(members(wide))
    return all(not allowed.isdisjoint(ancestors(domain, member)) for member in members(narrow))


def overlaps(domain: Domain, first: str, second: str) -> bool:
    """Whether one object can have both types."""
    forks = (name for name, parent in domain.types.items() if parent.startswith("("))
    candidates = (*members(first), *members(second), *forks)
    return any(is_subtype(domain, name, first) and is_subtype(domain, name, second) for name in candidates)


def common_type(domain: Domain, *type_names: str) -> str:
    """A narrowest type that holds all of these."""
    line = ancestors(domain, members(type_names[0])[0])
    return next(wide for wide in line if all(is_subtype(domain, name, wide) for name in type_names))


def objects_of(domain: Domain, problem: Problem, type_name: str) -> list[str]:
    """The constants and objects of a type, in the order of their declaration."""
    declared = {**domain.constants, **problem.objects}
    fitting = {own for own in set(declared.values()) if is_subtype(domain, own, type_name)}
    return [name for name, own in declared.items() if own in fitting]
