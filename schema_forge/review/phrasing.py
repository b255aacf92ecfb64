"""Sentence patterns from a model, for tasks whose own descriptions make clumsy sentences."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from planners.pddl.values import Domain
from planners.pddl.writer import write_signature
from schema_forge.candidates.eligibility import domain_basis
from schema_forge.llm.replies import Reply
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.values import Request, user
from schema_forge.task.phrases import VARIABLE
from schema_forge.task.values import Task

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice

KIND = "phrases"
MAX_CHARACTERS = 200

PROMPT = """\
These are the predicates, functions and actions of a planning task: {description}

{entries}

Write a plain pattern for each, for readers who know no PDDL. Use each of its variables, and no other. \
Keep its meaning.
- A predicate is a statement: "?car stands at ?port".
- A function is a noun phrase: "the litres in the tank of ?van".
- An action is a command: "sail from ?a to ?b".

Reply with JSON alone: {{"predicates": {{"NAME": "PATTERN"}}, "functions": {{...}}, "actions": {{...}}}}"""


class _Patterns(msgspec.Struct):
    predicates: dict[str, str] = {}
    functions: dict[str, str] = {}
    actions: dict[str, str] = {}


def ask_for_phrases(model: "ModelChoice", log: Path, task: Task, domain: Domain) -> Reply:
    sections = {
        "Predicates": (domain.predicates, task.meanings),
        "Functions": (domain.functions, task.meanings),
        "Actions": ({name: each.parameters for name, each in domain.actions.items()}, task.actions),
    }
    entries = "\n".join(
        line
        for title, (declared, texts) in sections.items()
        if declared
        for line in (
            f"{title}:",
            *(f"{write_signature(n, own)} {texts.get(n, '')}" for n, own in declared.items()),
        )
    )
    prompt = PROMPT.format(description=task.description or task.name, entries=entries)
    request = Request(user(prompt), KIND, temperature=0, basis=domain_basis(task))
    (reply,) = model.asker(log).ask([(model.models()[0], request)], "Rewording")
    return reply


def phrases_in(replies: Iterable[Reply], task: Task) -> dict[str, str]:
    """From the last reply about the task as it is. A pattern that loses or invents a variable is dropped."""
    own = [each for each in replies if each.kind == KIND and each.basis == domain_basis(task)]
    found = re.search(r"\{.*\}", without_thinking(own[-1].text), re.DOTALL) if own else None
    try:
        given = msgspec.json.decode(found[0] if found else "{}", type=_Patterns)
    except msgspec.DecodeError:
        return {}
    declared = {**task.vocabulary.predicates, **task.vocabulary.functions}
    phrases = {
        name: pattern
        for name, pattern in (given.predicates | given.functions).items()
        if name in declared and {*VARIABLE.findall(pattern)} == {each.name for each in declared[name]}
    }
    # An action's parameters can change with an answer, so its pattern is checked where it is used.
    phrases |= {f":{name}": pattern for name, pattern in given.actions.items() if name in task.actions}
    return {name: " ".join(each.split()) for name, each in phrases.items() if len(each) <= MAX_CHARACTERS}
