"""Parts and doubts in plain words."""

from planners.pddl.literals import Literal
from planners.pddl.writer import write_formula
from schema_forge.inference.beliefs import Part
from schema_forge.result.values import Doubt
from schema_forge.task.values import Task
from schema_forge.task.wording import formula_in_words, literal_in_words


def part_in_words(task: Task, part: Part, denied: bool = False) -> str:
    """What the part says of its action, to follow the action's name."""
    if isinstance(part, Literal):
        return literal_in_words(task, part, denied)
    leads = ("needs", "does not need") if part.role.is_condition else ("has the effect", "lacks the effect")
    return f"{leads[denied]}: {formula_in_words(task, part.formula)}"


def part_in_pddl(part: Part) -> str:
    return f"{'precondition' if part.role.is_condition else 'effect'} {write_formula(part.formula)}"


def doubt_in_words(task: Task, doubt: Doubt) -> str:
    """The doubt turned out against the domain, as a clause to follow "if"."""
    return f"{doubt.action} {part_in_words(task, doubt.part, denied=doubt.included)}"
