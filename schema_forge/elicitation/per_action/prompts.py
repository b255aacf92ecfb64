"""The words in which a schema is asked for, and sent back."""

from collections.abc import Iterable, Mapping, Sequence

from planners.pddl.types import members
from planners.pddl.values import OBJECT
from planners.pddl.writer import write_signature
from schema_forge.elicitation.per_action.worked_examples import WorkedExample
from schema_forge.task.values import Task

RULES = """\
You write one action of a PDDL planning domain from its description in words.
- Use only the listed predicates, types and constants, with each predicate's arguments in the listed order.
- Declare every variable as a parameter.
- Descriptions leave out the obvious. Think of what must hold first, and of what stops being true: whatever \
is moved, taken, filled or used up needs a delete effect.
- Prefer a plain conjunction of literals. Use or, forall and when only where the description needs them."""

EXPLAIN_FIRST = "First explain in a few sentences what the action needs and what it changes."


def schema_prompt(task: Task, action: str, examples: Sequence[WorkedExample], approach: str) -> str:
    """What all actions share comes first, where a server can cache it. No other action is mentioned."""
    return "\n\n".join(
        [
            domain_in_words(task),
            *(f"# An example from another domain\n{_example(example)}" for example in examples),
            f"# Your action, in the domain at the top\n{action_in_words(action, task.describe(action))}",
            f"{approach} End with {schema_form(action)}.".lstrip(),
        ]
    )


def repair_prompt(action: str, reason: str) -> str:
    return f"That reply cannot be used: {reason.rstrip('.')}.\nKeep it short, and give {schema_form(action)}."


def revision_prompt(action: str, notes: Iterable[str]) -> str:
    """Models tend to give in to any doubt, so it says outright that the schema may stand."""
    return (
        f"An automatic analysis of many drafts of this domain raised these doubts:\n{_bullets(notes)}\n"
        "They may be wrong, or not apply to your schema. Weigh each against the description, and change only "
        f"what is mistaken. Then, changed or not, give {schema_form(action)}."
    )


def schema_form(action: str) -> str:
    return f"the whole schema, as one (:action {action} ...) in a ```pddl block"


def domain_in_words(task: Task) -> str:
    vocabulary = task.vocabulary
    signatures = {
        write_signature(name, parameters): task.meanings.get(name, "")
        for name, parameters in vocabulary.predicates.items()
    }
    types = [
        name if parent == OBJECT else f"{name} (a kind of {' and of '.join(members(parent))})"
        for name, parent in vocabulary.types.items()
    ]
    constants = [f"{name} - {kind}" for name, kind in vocabulary.constants.items()]
    parts = [
        f"{RULES}\n\n# The domain",
        task.description,
        task.context and f"Background:\n{task.context}",
        f"Types: {', '.join(types) or OBJECT}",
        f"Constants: {', '.join(constants)}" if constants else "",
        _predicates(signatures),
    ]
    return "\n".join(filter(None, parts))


def _example(example: WorkedExample) -> str:
    question = f"{_predicates(example.predicates)}\n{action_in_words(example.action, example.description)}"
    return f"{question}\nAnswer: {example.explanation}\n```pddl\n{example.schema}```"


def _predicates(meanings: Mapping[str, str]) -> str:
    lines = (f"{signature}: {meaning}" if meaning else signature for signature, meaning in meanings.items())
    return f"Predicates:\n{_bullets(lines)}"


def action_in_words(name: str, description: str) -> str:
    return f"Action: {name}\nDescription: {description}"


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
