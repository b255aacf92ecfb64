"""Parts and doubts in plain words."""

from typing import NamedTuple

from planners.pddl.literals import Literal, Role
from planners.pddl.writer import write_formula
from schema_forge.inference.beliefs import Part
from schema_forge.result.values import Doubt
from schema_forge.task.values import Task
from schema_forge.task.wording import formula_in_words


class RoleWords(NamedTuple):
    """How to speak of a literal: after its action's name, in a question, and as the title of a list."""

    statement: str
    denial: str
    question: str
    heading: str


ROLE_WORDS = {
    Role.NEEDS: RoleWords("needs", "does not need", "Is {} possible only when", "Needs"),
    Role.FORBIDS: RoleWords(
        "is impossible when", "is possible even when", "Is {} impossible when", "Is impossible when"
    ),
    Role.ADDS: RoleWords(
        "makes it true that", "does not make it true that", "Does {} make it true that", "Makes true"
    ),
    Role.DELETES: RoleWords(
        "makes it false that", "does not make it false that", "Does {} make it false that", "Makes false"
    ),
}


def content_in_words(task: Task, part: Part) -> str:
    """The part without its role. A literal loses its negation, which the role's words express."""
    return formula_in_words(task, part.atom if isinstance(part, Literal) else part.formula)


def part_in_words(task: Task, part: Part, denied: bool = False) -> str:
    """What the part says of its action, to follow the action's name."""
    if isinstance(part, Literal) or part.role.is_condition:
        lead = ROLE_WORDS[part.role].denial if denied else ROLE_WORDS[part.role].statement
    else:
        lead = "lacks the effect" if denied else "has the effect"
    return f"{lead}: {content_in_words(task, part)}"


def part_in_pddl(part: Part) -> str:
    return f"{'precondition' if part.role.is_condition else 'effect'} {write_formula(part.formula)}"


def doubt_in_words(task: Task, doubt: Doubt) -> str:
    """What is true if the domain is wrong about this part, as a clause to follow "if"."""
    return f"{doubt.action} {part_in_words(task, doubt.part, denied=doubt.included)}"
