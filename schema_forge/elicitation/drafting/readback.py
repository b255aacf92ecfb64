"""What was drafted, in words that the user can check against their own."""

from collections.abc import Iterable, Mapping

from planners.pddl.formulas import conjuncts
from planners.pddl.values import Formula
from planners.pddl.writer import write_signature
from planners.text import printable
from planners.validation import holds
from schema_forge.elicitation.drafting.problems import Translation
from schema_forge.task.values import Task
from schema_forge.task.wording import formula_in_words


def actions_in_words(task: Task) -> str:
    return _paragraph(
        "these actions were drafted:", (f"{name}: {text}" for name, text in task.actions.items())
    )


def predicates_in_words(task: Task) -> str:
    declared = task.vocabulary.predicates.items()
    lines = (f"{write_signature(name, each)}: {task.meanings[name]}".rstrip(": ") for name, each in declared)
    return _paragraph("these predicates were drafted:", lines)


def problem_in_words(task: Task, translation: Translation) -> str:
    problem, goal_votes = translation.problem, translation.goal_votes
    init_votes: dict[Formula, int] = {
        fact: translation.init_votes[fact] for fact in sorted(translation.init_votes)
    }
    goal = list(conjuncts(problem.goal))

    def section(title: str, votes: Mapping[Formula, int], parts: list[Formula]) -> list[str]:
        lines = [
            f"  {formula_in_words(task, part)}{_dissent(votes[part], translation.drafts)}" for part in parts
        ]
        return [title, *lines] if parts else []

    lines = [
        "Objects: " + (", ".join(f"{name} ({own})" for name, own in problem.objects.items()) or "none"),
        *section("At the start:", init_votes, [fact for fact in init_votes if fact in problem.init]),
        *section("Goal:", goal_votes, goal),
        *section(
            "Left out of the start:", init_votes, [fact for fact in init_votes if fact not in problem.init]
        ),
        *section("Left out of the goal:", goal_votes, [part for part in goal_votes if part not in goal]),
    ]
    if holds(problem.goal, problem.init, task.vocabulary, problem):
        lines.append("This goal holds at the start already, so the text was probably misread.")
    return _paragraph(f"the problem {problem.name} was read like this, so check it:", lines)


def _dissent(votes: int, drafts: int) -> str:
    return f" ({votes} of {drafts} drafts)" if votes < drafts else ""


def _paragraph(heading: str, lines: Iterable[str]) -> str:
    return "\n  ".join([heading, *map(printable, lines)])
