"""What was drafted, in words that the user can check against their own."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from planners.pddl.expressions import write_number
from planners.pddl.formulas import conjuncts
from planners.pddl.values import TOTAL_COST, Formula, Problem, TypedName
from planners.pddl.writer import write_metric, write_signature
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
    def listed(declared: Iterable[tuple[str, Sequence[TypedName]]]) -> list[str]:
        return [
            f"{write_signature(name, own)}: {task.meanings.get(name, '')}".rstrip(": ")
            for name, own in declared
        ]

    predicates = task.vocabulary.predicates.items()
    lines = listed(each for each in predicates if each[0] not in task.derived)
    for title, own in (
        ("Facts that follow from others:", listed(each for each in predicates if each[0] in task.derived)),
        ("Numbers:", listed(task.vocabulary.functions.items())),
    ):
        lines += [title, *(f"  {line}" for line in own)] if own else []
    lines += ["Actions take time, and may overlap."] * task.durative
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
    lines += _numbers_in_words(task, problem)
    if holds(problem.goal, problem.init, task.vocabulary, problem):
        lines.append("This goal holds at the start already, so the text was probably misread.")
    return _paragraph(f"the problem {problem.name} was read like this, so check it:", lines)


def _numbers_in_words(task: Task, problem: Problem) -> Iterator[str]:
    values = {term: value for term, value in problem.init.values.items() if term != TOTAL_COST or value}
    if values:
        yield "Numbers at the start:"
    for term, value in values.items():
        meaning = task.meanings.get(term.predicate)
        yield f"  {term} = {write_number(value)}" + (f": {meaning}" if meaning else "")
    for each in problem.timed_literals:
        yield f"At time {write_number(each.time)}: {formula_in_words(task, each.effect)}"
    if problem.metric:
        yield f"Objective: {write_metric(problem.metric)}"


def _dissent(votes: int, drafts: int) -> str:
    return f" ({votes} of {drafts} drafts)" if votes < drafts else ""


def _paragraph(heading: str, lines: Iterable[str]) -> str:
    return "\n  ".join([heading, *map(printable, lines)])
