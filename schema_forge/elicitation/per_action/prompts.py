"""The words in which a schema is asked for, and sent back."""

from collections.abc import Iterable, Mapping, Sequence

from planners.pddl.types import members
from planners.pddl.values import OBJECT, TypedName
from planners.pddl.writer import write_signature
from schema_forge.elicitation.per_action.worked_examples import WorkedExample
from schema_forge.elicitation.whole_domain.task_text import has_costs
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
    asked = action_in_words(action, task.describe(action))
    if action in task.signatures:
        asked += f"\nParameters, exactly: {write_signature(action, task.signatures[action])}"
    return "\n\n".join(
        [
            domain_in_words(task),
            *(f"# An example from another domain\n{_example(example)}" for example in examples),
            f"# Your action, in the domain at the top\n{asked}",
            f"{approach} End with {_form(task, action)}.".lstrip(),
        ]
    )


def definition_prompt(task: Task, predicate: str) -> str:
    signature = write_signature(predicate, task.vocabulary.predicates[predicate])
    return (
        f"{domain_in_words(task)}\n\n# Your rule, in place of an action\nDerived predicate: {signature}\n"
        "Write the condition under which it is true. It may use exists, or and the predicate itself.\n\n"
        f"First explain it in a few sentences. End with {_form(task, predicate)}."
    )


def repair_prompt(task: Task, name: str, reason: str) -> str:
    return f"That reply cannot be used: {reason.rstrip('.')}.\nKeep it short, and give {_form(task, name)}."


def revision_prompt(task: Task, action: str, notes: Iterable[str]) -> str:
    """Models tend to give in to any doubt, so it says outright that the schema may stand."""
    return (
        f"An automatic analysis of many drafts of this domain raised these doubts:\n{_bullets(notes)}\n"
        "They may be wrong, or not apply to your schema. Weigh each against the description, and change only "
        f"what is mistaken. Then, changed or not, give {_form(task, action)}."
    )


def schema_form(action: str, keyword: str = ":action") -> str:
    return f"the whole schema, as one ({keyword} {action} ...) in a ```pddl block"


def _form(task: Task, name: str) -> str:
    if name in task.derived:
        return f"the whole rule, as one (:derived ({name} ...) ...) in a ```pddl block"
    return schema_form(name, ":durative-action" if task.durative else ":action")


def domain_in_words(task: Task) -> str:
    vocabulary = task.vocabulary
    derived = {*task.derived, *(rule.predicate for rule in vocabulary.derived)}

    def declared(signatures: Mapping[str, tuple[TypedName, ...]], is_derived: bool = False) -> dict[str, str]:
        return {
            write_signature(name, parameters): task.meanings.get(name, "")
            for name, parameters in signatures.items()
            if (name in derived) == is_derived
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
        _listed("Predicates", declared(vocabulary.predicates)),
        _listed("Derived predicates, which no action changes", declared(vocabulary.predicates, True)),
        _listed("Functions, for conditions and effects on numbers", declared(vocabulary.functions)),
        "An action that has a cost gets its (increase (total-cost) ...) effect." * has_costs(task),
    ]
    return "\n".join(filter(None, parts))


def _example(example: WorkedExample) -> str:
    question = (
        f"{_listed('Predicates', example.predicates)}\n{action_in_words(example.action, example.description)}"
    )
    return f"{question}\nAnswer: {example.explanation}\n```pddl\n{example.schema}```"


def _listed(title: str, meanings: Mapping[str, str]) -> str:
    lines = (f"{signature}: {meaning}" if meaning else signature for signature, meaning in meanings.items())
    return f"{title}:\n{_bullets(lines)}" if meanings else ""


def action_in_words(name: str, description: str) -> str:
    return f"Action: {name}\nDescription: {description}"


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
