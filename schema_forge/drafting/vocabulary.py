"""The predicates, and the types that they need, for a task whose actions are described."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from planners.errors import InputError
from planners.pddl.formulas import atoms, fresh_name
from planners.pddl.names import pddl_name
from planners.pddl.reader import inspect_problem, parse_signature
from planners.pddl.types import ancestors, common_type, members
from planners.pddl.values import EQUALS, OBJECT, Domain, TypedName
from schema_forge.drafting import worked_example
from schema_forge.drafting.panel import DraftSource, Question
from schema_forge.drafting.prose import NAME, conversation, labelled_lines, one_of
from schema_forge.drafting.voting import reconcile, tally
from schema_forge.task.values import Task

Signature = tuple[str, tuple[str, ...]]
"""A predicate's name, and the types of its arguments."""

RESERVED = frozenset(("and", "or", "not", "imply", "exists", "forall", "when", "either", "increase"))
MAX_PREDICATES = 14  # from the embedded model, which may otherwise never stop

_DECLARATION = re.compile(r"([\w -]+)\(([\w ,-]*)\)")
_SUBTYPE = re.compile(r"([\w-]+) *< *([\w-]+)")

INSTRUCTIONS = """List the predicates of a planning model: each kind of fact that an action checks or changes, \
or that the start or the goal needs. Write one line each: name(type, type): what it means. The arguments are \
types of object, never single objects. Use no numbers, and no predicate that is only the opposite of another. \
If some types are special cases of others, add a line such as `subtypes: truck < vehicle, van < vehicle`. \
Write nothing else."""


@dataclass(frozen=True)
class VocabularyDraft:
    meanings: Mapping[Signature, str]
    parents: Mapping[str, str]


def draft_vocabulary(
    task: Task, pddl_problems: Sequence[str], prose: Sequence[str], source: DraftSource
) -> Task:
    """The task with predicates. Its own types stay, and so do the names that its PDDL problems use."""
    used_types, used = _used_in(pddl_problems, task.vocabulary)
    known_types = [*task.vocabulary.types, *used_types]
    example = f"{worked_example.STORY}\n\nActions:\n{worked_example.ACTIONS}"
    question = _brief(task, prose, known_types, used)
    messages = conversation(INSTRUCTIONS, example, worked_example.PREDICATES, question)
    pattern = _pattern(one_of(known_types) if task.vocabulary.types else NAME)
    drafts = source.ask(Question("the predicates", messages, pattern, partial(read_vocabulary, used=used)))
    drafted = reconcile([draft.meanings for draft in drafts])
    signatures = _first_of_each_name([*used, *drafted])
    named = [member for types in signatures.values() for union in types for member in members(union)]
    vocabulary = replace(
        task.vocabulary,
        types=_hierarchy(task.vocabulary, [*used_types, *named], drafts),
        predicates={name: parameters_of(types) for name, types in signatures.items()},
    )
    meanings = {name: meaning for (name, _), meaning in reversed(drafted.items())}
    return replace(
        task, vocabulary=vocabulary, meanings={name: meanings.get(name, "") for name in signatures}
    )


def read_vocabulary(reply: str, used: Sequence[Signature] = ()) -> VocabularyDraft:
    declared: dict[str, tuple[tuple[str, ...], str]] = {}
    parents = {}
    for label, rest in labelled_lines(reply):
        if label.lower() == "subtypes":
            parents |= {pddl_name(child): pddl_name(parent) for child, parent in _SUBTYPE.findall(rest)}
        elif (signature := _signature(label)) and signature[0] not in RESERVED:
            declared.setdefault(signature[0], (signature[1], rest))
    if not declared:
        raise InputError("it has no line of the form `name(type, type): meaning`")
    declared |= {name: (types, declared[name][1]) for name, types in used if name in declared}
    return VocabularyDraft({(name, types): text for name, (types, text) in declared.items()}, parents)


def _signature(label: str) -> Signature | None:
    """From `name(type, type)`, or from PDDL's own way to declare it."""
    if label.startswith("("):
        name, parameters = parse_signature(label)
        return name, tuple(parameter.type for parameter in parameters)
    if not (found := _DECLARATION.fullmatch(label)) or not pddl_name(found[1]):
        return None
    return pddl_name(found[1]), tuple(filter(None, map(pddl_name, found[2].split(","))))


def _brief(task: Task, prose: Sequence[str], types: Sequence[str], used: Sequence[Signature]) -> str:
    story = task.context if task.description in task.context else f"{task.description} {task.context}"
    parts = [" ".join(dict.fromkeys(text.strip() for text in (story, *prose))).strip()]
    parts.append("Actions:\n" + "\n".join(f"{action}: {task.describe(action)}" for action in task.actions))
    if types:
        parts.append(f"Use these types: {', '.join(dict.fromkeys(types))}")
    if used:
        parts.append("Include these as they are: " + ", ".join(signature_text(*each) for each in used))
    return "\n\n".join(filter(None, parts))


def signature_text(name: str, types: Sequence[str]) -> str:
    return f"{name}({', '.join(types)})"


def _pattern(type_name: str) -> str:
    line = f"{NAME}\\((?:{type_name}(?:, {type_name}){{0,2}})?\\): [a-z]{{1,14}}(?: [a-z']{{1,14}}){{1,12}}"
    return f"{line}(?:\n{line}){{1,{MAX_PREDICATES - 1}}}"


def _used_in(pddl_problems: Sequence[str], given: Domain) -> tuple[list[str], list[Signature]]:
    """The types and the predicates that the problems use. The problems' own faults are reported later."""
    problems = [problem for text in pddl_problems if (problem := inspect_problem(text, given).value)]
    uses: dict[str, list[list[str]]] = defaultdict(list)
    for problem in problems:
        scope = {**given.constants, **problem.objects}
        for atom in [*sorted(problem.init), *atoms(problem.goal)]:
            if atom.predicate != EQUALS:
                uses[atom.predicate].append([scope.get(term, OBJECT) for term in atom.args])
    signatures = [
        (name, tuple(common_type(given, *column) for column in zip(*rows, strict=False)))
        for name, rows in uses.items()
    ]
    return [own for problem in problems for own in problem.objects.values() if own != OBJECT], signatures


def _first_of_each_name(signatures: Sequence[Signature]) -> dict[str, tuple[str, ...]]:
    first: dict[str, tuple[str, ...]] = {}
    for name, types in signatures:
        first.setdefault(name, types)
    return first


def _hierarchy(given: Domain, needed: Sequence[str], drafts: Sequence[VocabularyDraft]) -> dict[str, str]:
    """The user's types as they are, and new ones under the parent that most drafts give them."""
    types = dict(given.types) | {name: OBJECT for name in needed if name not in (*given.types, OBJECT)}
    for (child, parent), count in tally([draft.parents.items() for draft in drafts]).items():
        closes_a_cycle = child in ancestors(replace(given, types=types), parent)
        if 2 * count >= len(drafts) and child and parent and child not in given.types and not closes_a_cycle:
            types |= {child: parent} if parent in (*types, OBJECT) else {parent: OBJECT, child: parent}
    return types


def parameters_of(types: Sequence[str]) -> tuple[TypedName, ...]:
    parameters: list[TypedName] = []
    for type_name in types:
        taken = (parameter.name for parameter in parameters)
        parameters.append(TypedName(fresh_name(f"?{members(type_name)[0]}", taken), type_name))
    return tuple(parameters)
