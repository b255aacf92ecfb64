"""The replies' definitions of the task's derived predicates, and the votes for each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from planners.errors import InputError
from planners.pddl.formulas import conjoin, fresh_name, substitute
from planners.pddl.lint import rule_mistakes
from planners.pddl.literals import Role, literals_in
from planners.pddl.reader import parse_derived
from planners.pddl.strata import NotStratified, strata_of
from planners.pddl.types import is_subtype
from planners.pddl.values import EQUALS, Action, Atom, DerivedRule, Exists, Formula, Or, TypedName
from schema_forge.candidates.canonical import formula_key
from schema_forge.candidates.normal_form import disjuncts, normal_form
from schema_forge.candidates.pddl_form import without_comments
from schema_forge.candidates.reading import MAX_REPLY_CHARACTERS, Unusable
from schema_forge.candidates.repair import repair_schema
from schema_forge.candidates.schema import MAX_SCHEMA_CHARACTERS
from schema_forge.candidates.sections import expression
from schema_forge.candidates.spelling import nearest_name
from schema_forge.candidates.values import Rejection
from schema_forge.llm.replies import Reply
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.unfinished import why_unfinished
from schema_forge.task.values import Definition, Task

MAX_RULES = 200

_RULE = re.compile(r"\(\s*+:derived\s*+\(\s*+([^\s()]++)", re.IGNORECASE)
_VERSION_ENDS = re.compile(r"```|~~~|\(\s*+define\b", re.IGNORECASE)


def read_definitions(task: Task, reply: Reply, repair: bool = True) -> dict[str, DerivedRule | Unusable]:
    """One rule for each derived predicate that the reply defines, or should. Its last version counts."""
    if not task.derived or len(reply.text) > MAX_REPLY_CHARACTERS or why_unfinished(reply):
        return {}
    texts: dict[str, list[str]] = {}
    for version in _VERSION_ENDS.split(without_comments(without_thinking(reply.text))):
        own: dict[str, list[str]] = {}
        for start in list(_RULE.finditer(version))[:MAX_RULES]:
            text, _ = expression(version[start.start() : start.start() + MAX_SCHEMA_CHARACTERS], 0)
            if (name := nearest_name(start[1].lower(), task.derived)) and "..." not in text:
                own.setdefault(name, []).append(text)
        texts |= own
    missing = Unusable("the reply does not define this derived predicate, as a (:derived ...)")
    return {
        name: _read(name, texts[name], task, repair) if name in texts else missing
        for name in task.derived
        if name in texts or reply.action in (None, name)
    }


def with_definitions(
    task: Task, replies: Sequence[Reply], repair: bool = True
) -> tuple[Task, tuple[Rejection, ...]]:
    """The task with each derived predicate's definitions, the likeliest of which joins its vocabulary."""
    written: dict[str, list[DerivedRule]] = {name: [] for name in task.derived}
    rejections = []
    for reply in replies:
        for name, found in read_definitions(task, reply, repair).items():
            if isinstance(found, Unusable):
                rejections.append(Rejection(name, reply.model, reply.sample, found.reason))
            else:
                written[name].append(found)
    for rules in written.values():
        if usable := [each for each in _ranked(rules) if _is_stratified(task, each.rule)]:
            task = believing(task, usable)
    return task, tuple(rejections)


def believing(task: Task, definitions: Sequence[Definition]) -> Task:
    """The task with these definitions of one predicate, of which the first holds."""
    rule = definitions[0].rule
    others = (each for each in task.vocabulary.derived if each.predicate != rule.predicate)
    return replace(
        task,
        vocabulary=replace(task.vocabulary, derived=(*others, rule)),
        definitions={**task.definitions, rule.predicate: tuple(definitions)},
    )


def _read(name: str, texts: Sequence[str], task: Task, repair: bool) -> DerivedRule | Unusable:
    try:
        cases = [case for text in texts for case in _cases(name, parse_derived(text), task, repair)]
        condition = cases[0] if len(cases) == 1 else Or(tuple(cases))
        rule = DerivedRule(name, task.vocabulary.predicates[name], conjoin([condition]))
        strata_of([rule])
    except InputError as error:
        return Unusable(error.cause)
    except NotStratified as cycle:
        return Unusable(str(cycle))
    return rule


def _cases(name: str, rule: DerivedRule, task: Task, repair: bool) -> Iterator[Formula]:
    """The rule's alternatives, in the variables of the predicate's declaration."""
    declared = task.vocabulary.predicates[name]
    condition = rule.condition
    if repair:
        mended, _ = repair_schema(Action(name, rule.parameters, condition), task)
        if len(mended.parameters) >= len(rule.parameters):
            head, unbound = (
                mended.parameters[: len(rule.parameters)],
                mended.parameters[len(rule.parameters) :],
            )
            condition = Exists(unbound, mended.precondition) if unbound else mended.precondition
            rule = DerivedRule(name, head, condition)
    if mistakes := [
        e for e in rule_mistakes(replace(rule, predicate=name), task.vocabulary) if not e.is_warning
    ]:
        raise InputError("; ".join(dict.fromkeys(map(str, mistakes))))
    names = {own.name: theirs.name for own, theirs in zip(rule.parameters, declared, strict=True)}
    condition = substitute(rule.condition, names)
    for own, theirs in zip(rule.parameters, declared, strict=True):
        if own.type != theirs.type and not is_subtype(task.vocabulary, theirs.type, own.type):
            # A rule for a narrower type holds only for objects of that type.
            same = TypedName(fresh_name("?same", names.values()), own.type)
            narrowed = substitute(condition, {theirs.name: same.name})
            condition = Exists((same,), conjoin([Atom(EQUALS, (same.name, theirs.name)), narrowed]))
    return disjuncts(condition)


def _ranked(rules: Sequence[DerivedRule]) -> list[Definition]:
    """By votes. Between equals, the one that has most in common with the others comes first."""
    keys = [formula_key(normal_form(rule.condition), {}) for rule in rules]
    votes, first = Counter(keys), dict(zip(reversed(keys), reversed(rules), strict=True))
    uses = {key: _uses(rule) for key, rule in first.items()}

    def distance(key: str) -> tuple[int, int]:
        lacks = sum((uses[other] - uses[key]).total() for other in keys)
        return lacks + sum((uses[key] - uses[other]).total() for other in keys), lacks

    # Half a vote is kept for a definition that no reply wrote.
    ranked = sorted(votes, key=lambda key: (-votes[key], distance(key)))
    return [Definition(first[key], votes[key] / (len(rules) + 0.5)) for key in ranked]


def _uses(rule: DerivedRule) -> Counter[tuple[Role, str]]:
    return Counter((each.role, each.atom.predicate) for each in literals_in(rule.condition, Role.NEEDS))


def _is_stratified(task: Task, rule: DerivedRule) -> bool:
    """Beside any of the definitions so far, as each may be tried."""
    rivals = (each.rule for own in task.definitions.values() for each in own)
    try:
        strata_of([*task.vocabulary.derived, *rivals, rule])
    except NotStratified:
        return False
    return True
