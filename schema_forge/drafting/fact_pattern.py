"""The pattern that lets the embedded model write only well-typed facts, each after the sentence that says it."""

import re
from collections.abc import Mapping, Sequence

from planners.pddl.types import is_subtype
from planners.pddl.values import Domain, TypedName
from schema_forge.drafting.prose import one_of, sentences, words

SPARE_FACTS = 3
FACTS_PER_NAME = 2


def fact_pattern(text: str, vocabulary: Domain, scope: Mapping[str, str]) -> str:
    """`scope` gives the type of each object and constant."""
    return "\n".join(
        f"> {re.escape(sentence)}\n{_translation(sentence, vocabulary, scope)}"
        for sentence in sentences(text)
    )


def _translation(sentence: str, vocabulary: Domain, scope: Mapping[str, str]) -> str:
    spelt = f"-{'-'.join(words(sentence))}-"
    named = [name for name in scope if f"-{name}-" in spelt]
    facts = []
    for predicate, parameters in vocabulary.predicates.items():
        slots = [_candidates(each, parameters, vocabulary, scope, named) for each in parameters]
        if all(slots):
            facts.append(" ".join([re.escape(predicate), *map(one_of, slots)]))
    if not facts:
        return "none"
    fact = f"\\((?:{'|'.join(facts)})\\)"
    times = f"{{1,{SPARE_FACTS + FACTS_PER_NAME * len(named)}}}"
    start, goal = f"start:(?: {fact}){times}", f"goal:(?: {fact}| \\(not {fact}\\)){times}"
    return f"(?:none|{start}(?:\n{goal})?|{goal})"


def _candidates(
    parameter: TypedName,
    parameters: Sequence[TypedName],
    vocabulary: Domain,
    scope: Mapping[str, str],
    named: Sequence[str],
) -> list[str]:
    """The objects that the sentence names. If too few fit, it may mean others, as with "it" or "both"."""
    fitting = [name for name, own in scope.items() if is_subtype(vocabulary, own, parameter.type)]
    near = [name for name in fitting if name in named]
    return near if len(near) >= sum(each.type == parameter.type for each in parameters) else fitting
