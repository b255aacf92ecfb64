"""The pattern that keeps the embedded model to well-typed facts, each after the sentence that says it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from planners.pddl.types import is_subtype
from planners.pddl.values import Domain
from schema_forge.elicitation.drafting.prose import one_of, words
from schema_forge.task.sentences import sentences
from schema_forge.task.values import Task

SPARE_FACTS = 2
FACTS_PER_NAME = 2
POINTING_WORDS = frozenset(("all", "both", "each", "every", "neither", "it", "they", "them", "their"))


def fact_pattern(text: str, task: Task, scope: Mapping[str, str]) -> str:
    """`scope` gives each object's and constant's type. A sentence that describes an action states no fact."""
    rules = {rule for description in task.actions.values() for rule in sentences(description)}
    stating = [sentence for sentence in sentences(text) if sentence not in rules]
    lines = (f"> {re.escape(each)}\n{_translation(each, task.vocabulary, scope)}" for each in stating)
    return "\n".join(lines) or "none"


def _translation(sentence: str, vocabulary: Domain, scope: Mapping[str, str]) -> str:
    spelt = f"-{'-'.join(words(sentence))}-"
    named = [name for name in scope if f"-{name}-" in spelt]
    points_elsewhere = not POINTING_WORDS.isdisjoint(words(sentence))
    facts = "|".join(_facts(vocabulary, scope, named, points_elsewhere))
    if not facts:
        return "none"
    fact = f"\\((?:{facts})\\)"
    times = f"{{1,{SPARE_FACTS + FACTS_PER_NAME * len(scope if points_elsewhere and not named else named)}}}"
    start, goal = f"start:(?: {fact}){times}", f"goal:(?: {fact}| \\(not {fact}\\)){times}"
    return f"(?:none|{start}(?:\n{goal})?|{goal})"


def _facts(
    vocabulary: Domain, scope: Mapping[str, str], named: Sequence[str], points_elsewhere: bool
) -> Iterator[str]:
    """An object that the sentence does not name fits only if it is the one of its type, or is pointed at."""
    for predicate, parameters in vocabulary.predicates.items():
        slots = []
        for parameter in parameters:
            fitting = [name for name, own in scope.items() if is_subtype(vocabulary, own, parameter.type)]
            near = [name for name in fitting if name in named]
            too_few = len(near) < sum(each.type == parameter.type for each in parameters)
            slots.append(near if not too_few else fitting * (points_elsewhere or len(fitting) == 1))
        if all(slots):
            yield " ".join([re.escape(predicate), *map(one_of, slots)])
