"""What was drafted, in words that the user can check against their own."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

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
    problem, drafts = translation.problem, translation.drafts
    init_votes, goal_votes = translation.init_votes, translation.goal_votes
    facts, goal = sorted(init_votes), list(conjuncts(problem.goal))
    sections: list[tuple[str, Mapping[Any, int], Sequence[Formula]]] = [
        ("At the start:", init_votes, [fact for fact in facts if fact in problem.init]),
        ("Goal:", goal_votes, goal),
        ("Left out of the start:", init_votes, [fact for fact in facts if fact not in problem.init]),
        ("Left out of the goal:", goal_votes, [part for part in goal_votes if part not in goal]),
    ]
    lines = ["Objects: " + (", ".join(f"{name} ({own})" for name, own in problem.objects.items()) or "none")]
    for title, votes, parts in sections:
        if parts:
            lines.append(title)
        lines += (f"  {formula_in_words(task, each)}{_dissent(votes[each], drafts)}" for each in parts)
    if holds(problem.goal, problem.init, task.vocabulary, problem):
        lines.append("This goal holds at the start already, so the text was probably misread.")
    return _paragraph(f"the problem {problem.name} was read like this, so check it:", lines)


def _dissent(votes: int, drafts: int) -> str:
    return f" ({votes} of {drafts} drafts)" if votes < drafts else ""


def _paragraph(heading: str, lines: Iterable[str]) -> str:
    return "\n  ".join([heading, *map(printable, lines)])
