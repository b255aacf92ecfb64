"""A whole domain, with its sections in any order."""

from collections.abc import Sequence
from dataclasses import replace

from planners.pddl.lint import action_findings, type_findings
from planners.pddl.mistakes import Kind
from planners.pddl.reading import features
from planners.pddl.reading.actions import read_action
from planners.pddl.reading.advice import advise_on_action, advise_on_requirements
from planners.pddl.reading.declarations import read_objects, read_signature, read_types
from planners.pddl.reading.derived import read_rules
from planners.pddl.reading.notes import Notes
from planners.pddl.reading.sections import Definition, read_definition
from planners.pddl.syntax import ACTION_SECTIONS, Group, Node
from planners.pddl.values import TOTAL_COST, Action, Domain, TypedName


def domain_from(nodes: Sequence[Node], notes: Notes) -> Domain | None:
    definition = read_definition(nodes, "domain", notes)
    if definition is None:
        return None
    typed = Domain(definition.name, types=read_types(definition, notes))
    constants = read_objects(definition, ":constants", typed.types, notes)
    notes.adopt(type_findings(constants, typed))
    vocabulary = replace(
        typed,
        constants={constant.name: constant.type for constant in constants},
        predicates=_signatures(definition.items(":predicates"), typed, notes),
        functions=_signatures(_functions(definition.items(":functions"), notes), typed, notes),
    )
    notes.functions = vocabulary.functions
    vocabulary = replace(vocabulary, derived=read_rules(definition.groups(":derived"), vocabulary, notes))
    domain = replace(vocabulary, actions=_actions(definition, vocabulary, notes))
    advise_on_requirements(definition, domain, notes)
    return domain


def _signatures(nodes: Sequence[Node], domain: Domain, notes: Notes) -> dict[str, tuple[TypedName, ...]]:
    declared: dict[str, tuple[TypedName, ...]] = {}
    for node in nodes:
        if (signature := read_signature(node, notes)) is None:
            continue
        name, parameters = signature
        notes.adopt(type_findings(parameters, domain))
        if name not in declared:
            declared[name] = parameters
        elif [old.type for old in declared[name]] == [new.type for new in parameters]:
            notes.warn(node, f"{name} is declared twice", "remove one", Kind.DECLARATION)
        else:
            message = f"{name} is declared twice, with different arguments"
            notes.error(node, message, "rename one, or keep one with wider types", Kind.DECLARATION)
    return declared


def _functions(nodes: Sequence[Node], notes: Notes) -> list[Node]:
    """The declarations of the functions. `total-cost` needs none."""
    for node in nodes:
        if not isinstance(node, Group) and node.text not in ("-", "number", "-number"):
            notes.refuse(node, features.OBJECT_FUNCTION)
    return [node for node in nodes if isinstance(node, Group) and str(node).lower() != str(TOTAL_COST)]


def _actions(definition: Definition, vocabulary: Domain, notes: Notes) -> dict[str, Action]:
    actions: dict[str, Action] = {}
    for group in definition.groups(*ACTION_SECTIONS):
        if (action := read_action(group, notes)) is None:
            continue
        notes.adopt(action_findings(action, vocabulary))
        advise_on_action(action, group.items[1], notes)
        if actions.setdefault(action.name, action) is not action:
            report = notes.warn if actions[action.name] == action else notes.error
            report(group.items[1], "two actions have this name", "rename or remove one", Kind.DECLARATION)
    return actions
