"""Rules out many sets with one call of a planner, where the built-in search cannot read the task.

A domain that offers all of a box's schemas at once allows every plan of every set in the box.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from planners.pddl.formulas import conjoin, conjuncts, fresh_name
from planners.pddl.values import Action, Domain
from schema_forge.combiner.family import Box, Family, OptionVector, box_of


def hopeless_box(family: Family, choice: OptionVector, is_hopeless: Callable[[Domain], bool]) -> Box:
    """Sets that have no plan, given that `choice` has none: all of them, or else action by action."""
    box, whole = box_of(family, choice, family.options), box_of(family, choice, ())
    if box == whole or is_hopeless(lenient_domain(family, whole)):
        return whole
    for action, options in enumerate(whole):
        wider = (*box[:action], options, *box[action + 1 :])
        if wider not in (box, whole) and is_hopeless(lenient_domain(family, wider)):
            box = wider
    return box


def lenient_domain(family: Family, box: Box) -> Domain:
    actions: dict[str, Action] = {}
    for options, mask in zip(family.options.values(), box, strict=True):
        schemas = [each.schema for index, each in enumerate(options) if mask >> index & 1]
        for schema in _merged(schemas):
            name = (
                fresh_name(schema.name, [*actions, *family.options])
                if schema.name in actions
                else schema.name
            )
            actions[name] = replace(schema, name=name)
    return replace(family.vocabulary, actions=actions)


def _merged(schemas: list[Action]) -> Iterator[Action]:
    """Schemas that differ only in their conditions become one, with the conditions that they share."""
    groups: dict[object, list[Action]] = {}
    for each in schemas:
        groups.setdefault((each.parameters, frozenset(conjuncts(each.effect)), each.duration), []).append(
            each
        )
    for first, *others in groups.values():
        theirs = [set(conjuncts(other.precondition)) for other in others]
        shared = (part for part in conjuncts(first.precondition) if all(part in own for own in theirs))
        yield replace(first, precondition=conjoin(shared))
