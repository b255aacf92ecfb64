"""Questions about the type hierarchy."""

from planners.pddl.values import OBJECT, Domain, Problem


def members(type_name: str) -> list[str]:
    """The types in an `either`; a plain type is its own only member."""
    return type_name.strip("()").split()[1:] if type_name.startswith("(") else [type_name]


def ancestors(domain: Domain, type_name: str) -> list[str]:
    """The type, its parent, and so on up to `object`."""
    line = [type_name]
    while line[-1] != OBJECT:
        line.append(domain.types.get(line[-1], OBJECT))
    return line


def is_subtype(domain: Domain, narrow: str, wide: str) -> bool:
    if narrow == wide or wide == OBJECT:
        return True
    allowed = set(members(wide))
    return all(not allowed.isdisjoint(ancestors(domain, member)) for member in members(narrow))


def overlaps(domain: Domain, first: str, second: str) -> bool:
    """Whether one object can have both types."""
    pairs = ((one, other) for one in members(first) for other in members(second))
    return any(is_subtype(domain, one, other) or is_subtype(domain, other, one) for one, other in pairs)


def common_type(domain: Domain, *type_names: str) -> str:
    """The narrowest type that holds all of these."""
    line = ancestors(domain, members(type_names[0])[0])
    return next(wide for wide in line if all(is_subtype(domain, name, wide) for name in type_names))


def objects_of(domain: Domain, problem: Problem, type_name: str) -> list[str]:
    """The constants and objects of a type, in the order of their declaration."""
    declared = {**domain.constants, **problem.objects}
    fitting = {own for own in set(declared.values()) if is_subtype(domain, own, type_name)}
    return [name for name, own in declared.items() if own in fitting]
