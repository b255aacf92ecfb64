"""A PDDL domain as a task. Its comments are the descriptions, and its finished actions are kept."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from planners.files import read_text
from planners.pddl.excerpts import defines, excerpt
from planners.pddl.formulas import conjuncts
from planners.pddl.reader import parse_domain
from planners.pddl.syntax import Group, Node, Word, comments, parse_tree, spellings
from planners.pddl.values import Action
from planners.pddl.writer import write_formula, write_variables
from schema_forge.task.problems import add_problems
from schema_forge.task.values import Task


def read_pddl_task(path: Path) -> Task:
    whole = read_text(path)
    task = replace(parse_pddl_task(whole, path), pddl_text=whole)
    return add_problems(task, [path] if defines(whole, "problem") else [])


def parse_pddl_task(text: str, source: Path | str) -> Task:
    """The task in the text's domain, without any problem. `source` names the text in error messages."""
    domain = parse_domain(text, source)
    text, _ = excerpt(text, "domain")
    comment_at = {comment.line: comment.text for comment in comments(text)}
    define = _groups(parse_tree(text)[0])[0]
    sections = _groups(define.items)
    meanings: dict[str, str] = {}
    descriptions = {}
    for section, comment in zip(sections, _comments_on(sections, define.line, comment_at), strict=True):
        if section.head in (":action", ":durative-action") and isinstance(name := section.items[1], Word):
            descriptions[name.text] = comment
        elif section.head in (":predicates", ":functions"):
            declared = _groups(section.items)
            texts = _comments_on(declared, section.line, comment_at)
            meanings |= {each.head: text for each, text in zip(declared, texts, strict=True)}
    kept = {name: action for name, action in domain.actions.items() if any(conjuncts(action.effect))}
    first_body_line = next((each.line for each in sections if each.head != "domain"), define.end_line)
    return Task(
        replace(domain, actions={}),
        actions={
            name: descriptions[name] if name in kept else _with_outline(descriptions[name], action)
            for name, action in domain.actions.items()
        },
        description=_between(comment_at, 1, first_body_line - 1),
        meanings=meanings,
        kept=kept,
        spellings=spellings(text),
        signatures={
            name: action.parameters
            for name, action in domain.actions.items()
            if name not in kept and action.parameters
        },
        durative=any(section.head == ":durative-action" for section in sections),
    )


def _groups(nodes: Iterable[Node]) -> list[Group]:
    return [node for node in nodes if isinstance(node, Group)]


def _comments_on(groups: list[Group], opened: int, comment_at: Mapping[int, str]) -> list[str]:
    """For each group, the comments above it, inside it and at the end of its last line."""
    ends = [opened, *(group.end_line for group in groups)]
    return [
        _between(comment_at, min(before + 1, group.line), group.end_line)
        for before, group in zip(ends, groups, strict=False)
    ]


def _between(comment_at: Mapping[int, str], first: int, last: int) -> str:
    return " ".join(comment_at[line] for line in range(first, last + 1) if line in comment_at)


def _with_outline(description: str, action: Action) -> str:
    """The description, with as much of an unfinished action as the user wrote."""
    sentences = [description]
    if action.parameters:
        sentences.append(f"Its parameters are {write_variables(action.parameters)}.")
    if any(conjuncts(action.precondition)):
        sentences.append(f"It needs {write_formula(action.precondition)}.")
    return " ".join(sentences).strip()
