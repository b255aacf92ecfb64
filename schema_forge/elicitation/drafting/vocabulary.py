"""The predicates, and the types that they need, for a task whose actions are described."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from planners.errors import InputError
from planners.pddl.formulas import atoms, fresh_name
from planners.pddl.names import pddl_name
from planners.pddl.reader import inspect_problem, parse_signature
from planners.pddl.types import common_type, members
from planners.pddl.values import EQUALS, OBJECT, Domain, Problem, TypedName
from schema_forge.elicitation.drafting import worked_example
from schema_forge.elicitation.drafting.draft_sampler import DraftQuestion, DraftSource
from schema_forge.elicitation.drafting.prose import NAME, conversation, labelled_lines, one_of
from schema_forge.elicitation.drafting.types import draft_types
from schema_forge.elicitation.drafting.voting import reconcile
from schema_forge.task.values import Task

PredicateTypes = tuple[str, tuple[str, ...]]
"""A predicate's name, and the types of its arguments."""

RESERVED = frozenset(("", "and", "or", "not", "imply", "exists", "forall", "when", "either", "increase"))
MAX_PREDICATES = 10  # from the embedded model, which may otherwise never stop

_DECLARATION = re.compile(r"([\w -]+)\(([\w ,-]*)\)\.?")

# With the meaning first, a small model fits the arguments to it, where it would otherwise guess them.
INSTRUCTIONS = """List the predicates of a planning model: each kind of fact that an action checks or \
changes, or that the start or the goal needs. A fact is a state, never an action. Write one line each: the \
fact in words, a colon, and name(type, type). Use no numbers, and no predicate that is only the opposite of \
another. Write nothing else."""


def draft_vocabulary(task: Task, pddl: Sequence[str], prose: Sequence[str], source: DraftSource) -> Task:
    """The task with predicates. Its own types stay, and so do the names that its `pddl` problems use."""
    problems = [problem for text in pddl if (problem := inspect_problem(text, task.vocabulary).value)]
    text = _all_words(task, prose)
    used_types = [own for problem in problems for own in problem.objects.values()]
    vocabulary = _with_types(task.vocabulary, used_types)
    if not vocabulary.types and not problems:
        vocabulary = replace(vocabulary, types=draft_types(text, source))
    used = _signatures_in(problems, vocabulary)
    drafted = reconcile(source.ask(_question(text, list(vocabulary.types) or [OBJECT], used)))
    meanings = {name: meaning for (name, _), meaning in reversed(drafted.items())}
    signatures = dict(used)
    for name, types in drafted:
        signatures.setdefault(name, types)
    named = [member for types in signatures.values() for union in types for member in members(union)]
    predicates = {name: parameters_of(types) for name, types in signatures.items()}
    return replace(
        task,
        vocabulary=replace(_with_types(vocabulary, named), predicates=predicates),
        meanings={name: meanings.get(name, "") for name in signatures},
    )


def read_predicates(reply: str, used: Mapping[str, tuple[str, ...]]) -> dict[PredicateTypes, str]:
    """Each predicate's meaning, which may stand before it or after it. Those in `used` keep their types."""
    declared: dict[str, tuple[tuple[str, ...], str]] = {}
    for left, right in labelled_lines(reply):
        for declaration, meaning in ((right, left), (left, right)):
            if signature := _signature(declaration):
                declared.setdefault(signature[0], (signature[1], meaning))
                break
    if not declared.keys() - RESERVED:
        raise InputError("it has no line of the form `the fact in words: name(type, type)`")
    kept = ((name, types, meaning) for name, (types, meaning) in declared.items() if name not in RESERVED)
    return {(name, used.get(name, types)): meaning for name, types, meaning in kept}


def signature_text(name: str, types: Sequence[str]) -> str:
    return f"{name}({', '.join(types)})"


def parameters_of(types: Sequence[str]) -> tuple[TypedName, ...]:
    parameters: list[TypedName] = []
    for type_name in types:
        taken = (parameter.name for parameter in parameters)
        parameters.append(TypedName(fresh_name(f"?{members(type_name)[0]}", taken), type_name))
    return tuple(parameters)


def _question(
    text: str, types: Sequence[str], used: Mapping[str, tuple[str, ...]]
) -> DraftQuestion[dict[PredicateTypes, str]]:
    example = f"{worked_example.STORY}\n\nTypes: {', '.join(worked_example.TYPES)}"
    answer = "\n".join(
        f"{meaning}: {declared}" for declared, meaning in labelled_lines(worked_example.PREDICATES)
    )
    brief = f"{text}\n\nTypes: {', '.join(types)}"
    if used:
        brief += "\nInclude these as they are: " + ", ".join(signature_text(*each) for each in used.items())
    arguments = f"(?:{one_of(types)}(?:, {one_of(types)}){{0,2}})?"
    line = f"[a-z]{{1,14}}(?: [a-z']{{1,14}}){{1,10}}: {NAME}\\({arguments}\\)"
    pattern = f"{line}(?:\n{line}){{1,{MAX_PREDICATES - 1}}}"
    messages = conversation(INSTRUCTIONS, example, answer, brief)
    return DraftQuestion("the predicates", messages, pattern, partial(read_predicates, used=used))


def _signature(text: str) -> PredicateTypes | None:
    """From `name(type, type)`, or from PDDL's own way to declare it."""
    if text.startswith("("):
        name, parameters = parse_signature(text)
        return name, tuple(parameter.type for parameter in parameters)
    found = _DECLARATION.fullmatch(text)
    return (pddl_name(found[1]), tuple(filter(None, map(pddl_name, found[2].split(","))))) if found else None


def _all_words(task: Task, prose: Sequence[str]) -> str:
    """What the user wrote, each part once."""
    actions = (
        f"Action {name}: {text}" for name in task.actions if (text := task.describe(name)) not in task.context
    )
    parts = [task.description * (task.description not in task.context), task.context, *actions, *prose]
    return "\n".join(dict.fromkeys(filter(None, parts)))


def _with_types(vocabulary: Domain, names: Sequence[str]) -> Domain:
    new = {name: OBJECT for name in names if name not in (*vocabulary.types, OBJECT)}
    return replace(vocabulary, types={**vocabulary.types, **new})


def _signatures_in(problems: Sequence[Problem], vocabulary: Domain) -> dict[str, tuple[str, ...]]:
    """The narrowest types that fit each predicate's uses. The problems' own faults are reported later."""
    uses: dict[str, list[list[str]]] = defaultdict(list)
    for problem in problems:
        scope = {**vocabulary.constants, **problem.objects}
        for atom in [*sorted(problem.init), *atoms(problem.goal)]:
            if atom.predicate != EQUALS:
                uses[atom.predicate].append([scope.get(term, OBJECT) for term in atom.args])
    return {
        name: tuple(common_type(vocabulary, *column) for column in zip(*rows, strict=False))
        for name, rows in uses.items()
    }
