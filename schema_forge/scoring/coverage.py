"""Which of the user's sentences a domain expresses, where no model has said so."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from planners.pddl.literals import literals_of
from planners.pddl.values import EQUALS, Domain
from planners.pddl.writer import write_action
from schema_forge.scoring.expressed import Expressed
from schema_forge.scoring.quantities import Kind, objective_in, quantities_in
from schema_forge.scoring.stems import stems_of, words_of
from schema_forge.task.sentences import Sentence
from schema_forge.task.values import Task

if TYPE_CHECKING:
    from schema_forge.scoring.encoder import Encoder

# Set on the training corpus, by benchmarks/coverage.py.
SHARED_WORDS = 0.7
SIMILARITY = 0.6
# A sentence that sums up the whole task touches many predicates, and each of them lightly.
SHARED_IN_SUMMARY = 0.3
COST, DURATION = "total-cost", "duration"

_PLAN_LENGTH = re.compile(r"\b(?:steps|moves|actions|shortest plan)\b")
_COSTS = re.compile(r"(?i)(?<!no )\bcosts?\b(?! (?:us )?(?:nothing|0|zero)\b)")
_RULE_WORDS = re.compile(
    r"(?i)\b(?:must|only|never|cannot|can\Wt|may not|unless|until|ha(?:s|ve) to|needs?|requires?|forbidden"
    r"|not allowed|always)\b"
)

Rule = tuple[str, str]
"""An action, and a predicate or function that it reads or changes, or else its cost or its duration."""


def states_limit(text: str) -> bool:
    """Whether the text states a quantity, a limit, a duration, a cost or an objective."""
    return objective_in(text) is not None or any(quantities_in(text))


def needs_numbers(text: str) -> bool:
    """Predicates can stand for a count, but not for a time, a cost or an objective."""
    measures = (each.kind is Kind.MEASURE for each in quantities_in(text))
    return bool(objective_in(text) or any(measures) or _COSTS.search(text))


def is_background(sentence: Sentence) -> bool:
    """It describes no action and lays down no rule, so that it is no fault if no rule expresses it."""
    return (
        sentence.action is None and not _RULE_WORDS.search(sentence.text) and not states_limit(sentence.text)
    )


def unmet_quantities(task: Task, domain: Domain, sentences: Sequence[Sentence]) -> dict[Sentence, str]:
    """The sentences whose number or objective is in neither the domain nor a problem, and the reason."""
    expressed = Expressed(domain, task.problems)
    unmet = {}
    for sentence in sentences:
        missing = [f'"{each.words}"' for each in quantities_in(sentence.text) if not expressed.holds(each)]
        reasons = [f"no rule or value expresses {', '.join(dict.fromkeys(missing))}"] if missing else []
        objective = objective_in(sentence.text)
        # Without a metric, a plan is measured by its length.
        if objective and not _PLAN_LENGTH.search(objective) and not expressed.has_objective:
            reasons.append(f'no objective expresses "{objective}"')
        if not reasons and _lacks_its_cost(sentence, domain):
            reasons.append(f"{sentence.action} has no cost")
        if reasons:
            unmet[sentence] = "; ".join(reasons)
    return unmet


def _lacks_its_cost(sentence: Sentence, domain: Domain) -> bool:
    """Whether the sentence gives its action a cost in words, such as a fare, and the action has none."""
    schema = domain.actions.get(sentence.action or "")
    if schema is None or not _COSTS.search(sentence.text):
        return False
    return not re.search(r"\((?:increase|decrease) ", write_action(schema)) and bool(domain.functions)


def match_sentences(
    encoder: Encoder | None, task: Task, domain: Domain, sentences: Sequence[Sentence]
) -> dict[Sentence, tuple[Rule, ...]]:
    """The rules that seem to express each sentence: its own action's, or else those of any action."""
    rules = rules_of(domain)
    texts = {
        name: f"{name} {task.meanings.get(name, '')}" for name in dict.fromkeys(name for _, name in rules)
    }
    unmet = unmet_quantities(task, domain, sentences)
    matched = {}
    for sentence in sentences:
        is_summary = sentence.action is None and not _RULE_WORDS.search(sentence.text)
        least = SHARED_IN_SUMMARY if is_summary else SHARED_WORDS
        near = {
            name
            for name, text in texts.items()
            if _shared(sentence.text, text) >= least or _shared(sentence.text, name) == 1
        }
        if states_limit(sentence.text) and sentence not in unmet:
            near |= {COST, DURATION} | (set() if near else domain.functions.keys())
        if _COSTS.search(sentence.text) and sentence not in unmet:
            near.add(COST)
        matched[sentence] = _chosen(sentence, rules, near) or _of_named_actions(task, domain, sentence, rules)
    # The encoder takes milliseconds a text, so it reads only what the words leave open.
    if encoder and texts and (left := [each for each in sentences if not matched[each]]):
        for sentence, near in _similar(encoder, left, texts).items():
            matched[sentence] = _chosen(sentence, rules, near)
    return matched


def rules_of(domain: Domain) -> list[Rule]:
    declared = [*domain.predicates, *domain.functions]
    rules = []
    for name, action in domain.actions.items():
        used = set(re.findall(r"[(:]([^\s():]+)", write_action(action)))
        rules += [(name, each) for each in dict.fromkeys([*declared, COST, DURATION]) if each in used]
    return rules


def _shared(sentence: str, meaning: str) -> float:
    stems = stems_of(meaning)
    return len(stems & stems_of(sentence)) / max(len(stems), 1)


def _similar(
    encoder: Encoder, sentences: Sequence[Sentence], texts: Mapping[str, str]
) -> dict[Sentence, set[str]]:
    meanings = encoder.embed([" ".join(words_of(text)) for text in texts.values()])
    cosines = encoder.embed([each.text for each in sentences]) @ meanings.T
    return {
        sentence: {name for name, cosine in zip(texts, row, strict=True) if cosine >= SIMILARITY}
        for sentence, row in zip(sentences, cosines, strict=True)
    }


def _chosen(sentence: Sentence, rules: Sequence[Rule], near: set[str]) -> tuple[Rule, ...]:
    found = tuple(rule for rule in rules if rule[1] in near)
    return tuple(rule for rule in found if rule[0] == sentence.action) or found


def _of_named_actions(
    task: Task, domain: Domain, sentence: Sentence, rules: Sequence[Rule]
) -> tuple[Rule, ...]:
    """A sentence that only says what an action is for, as "Soap the car" does, is tied to its effects."""
    if _RULE_WORDS.search(sentence.text):
        return ()
    named = [name for name in domain.actions if stems_of(name) & stems_of(sentence.text)]
    if (
        sentence.action
        and sentence.action in domain.actions
        and (
            sentence.action in named
            or " ".join(task.actions[sentence.action].split()).startswith(sentence.text)
        )
    ):
        named = [sentence.action]
    changed = {
        (name, each.atom.predicate)
        for name in named
        for each in literals_of(domain.actions[name])
        if not each.role.is_condition and each.atom.predicate != EQUALS
    }
    return tuple(rule for rule in rules if rule in changed)
