"""Lets typed replies apply in a problem that states its objects' types as facts, such as `(plane p1)`."""

from collections.abc import Collection
from dataclasses import replace

from planners.pddl.literals import Literal, Role
from planners.pddl.types import objects_of
from planners.pddl.values import OBJECT, Atom
from schema_forge.inference.beliefs import Part, variables_in
from schema_forge.inference.votes import Poll
from schema_forge.task.values import Task


def types_stated_as_facts(task: Task) -> set[str]:
    """The types whose namesake predicate holds of all their objects, and of some that were given no type."""
    vocabulary, found = task.vocabulary, set()
    for name in vocabulary.types:
        if [slot.type for slot in vocabulary.predicates.get(name, ())] != [OBJECT]:
            continue
        typed = [{Atom(name, (each,)) for each in objects_of(vocabulary, p, name)} for p in task.problems]
        stated = [{fact for fact in problem.init if fact.predicate == name} for problem in task.problems]
        pairs = list(zip(typed, stated, strict=True))
        if all(own == facts or not own for own, facts in pairs) and typed != stated:
            found.add(name)
    return found


def with_types_as_conditions(poll: Poll, types: set[str]) -> Poll:
    """A variable of one of these types takes any object, and needs the fact instead."""
    needs = {
        each.name: Literal(Role.NEEDS, Atom(each.type, (each.name,)))
        for each in poll.variables
        if each.type in types
    }
    if not needs:
        return poll

    def completed(parts: Collection[Part]) -> tuple[Part, ...]:
        used = variables_in(parts)
        return tuple(dict.fromkeys((*parts, *(need for name, need in needs.items() if name in used))))

    return replace(
        poll,
        variables=tuple(
            replace(each, type=OBJECT) if each.name in needs else each for each in poll.variables
        ),
        readings=tuple(replace(each, parts=completed(each.parts)) for each in poll.readings),
        parts=completed(poll.parts),
        ballots=tuple(replace(each, parts=frozenset(completed(each.parts))) for each in poll.ballots),
    )
