"""Reads a `task.yaml`, and the files that it names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from planners.files import read_text
from planners.pddl.lint import action_mistakes, rule_mistakes
from planners.pddl.mistakes import raise_errors
from planners.pddl.names import pddl_name
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_action, parse_derived, parse_expression
from planners.pddl.values import Action, DerivedRule, Domain, Plan, Problem
from schema_forge.task.answers import source_of
from schema_forge.task.log_values import Log
from schema_forge.task.problems import add_problems, formal_problem, is_pddl
from schema_forge.task.tables.sources import is_tabular
from schema_forge.task.values import Evidence, Example, PlanExample, SolvableExample, Task, UnsolvableExample
from schema_forge.task.vocabulary import Parameters, Respeller, read_signature, read_vocabulary
from schema_forge.task.yaml_nodes import YamlNode, read_yaml

KEYS = (
    "name",
    "description",
    "context",
    "types",
    "constants",
    "predicates",
    "functions",
    "derived",
    "actions",
    "durative",
    "minimize",
    "problems",
    "examples",
)
EXAMPLE_KEYS = ("problem", "plan", "valid", "solvable", "action", "rule", "trace", "partial")
_SIGNATURE = re.compile(r"\([^()]*\)|[^?]*\s\?\w.*")
_STEP = re.compile(r"([\d.]+\s*:\s*)?\(")
_VARIABLE = re.compile(r"\?\s?[^\s,()?]+")
_NAME_THEN_TEXT = re.compile(r"\s[-\N{EN DASH}\N{EM DASH}]+\s|=")


def read_yaml_task(path: Path) -> tuple[Task, Evidence]:
    fields = {key: node for key, node in read_yaml(path).fields(KEYS).items() if not node.is_empty}
    names = Respeller()
    name = names.of(fields["name"]) if "name" in fields else pddl_name(path.resolve().parent.name) or "task"
    described, signatures = _actions(fields["actions"], names) if "actions" in fields else ({}, {})
    task = replace(
        read_vocabulary(name, fields, names, signatures.values()),
        actions=described,
        signatures={action: parameters for action, (_, parameters) in signatures.items()},
        durative="durative" in fields and fields["durative"].truth(),
        minimize=fields["minimize"].text() if "minimize" in fields else "",
        description=fields["description"].text() if "description" in fields else "",
        context=read_text(_shareable_file(fields["context"])) if "context" in fields else "",
        spellings=names.spellings,
    )
    if task.minimize:
        with fields["minimize"].locating_errors():
            # The functions may be drafted later, with the predicates.
            parse_expression(task.minimize, task.vocabulary if task.vocabulary.predicates else None)
    if "problems" in fields:
        task = add_problems(
            task, dict.fromkeys(_problem_file(node, task) for node in fields["problems"].items())
        )
    examples, logged = [], []
    for entry in fields["examples"].items() if "examples" in fields else ():
        if "trace" in entry.fields(EXAMPLE_KEYS) and task.vocabulary.predicates:
            logged.append(entry)
        elif isinstance(example := _example(task, entry), Action):
            actions = {**task.actions, example.name: task.actions.get(example.name, "")}
            task = replace(task, actions=actions, kept={**task.kept, example.name: example})
        elif isinstance(example, DerivedRule):
            vocabulary = replace(task.vocabulary, derived=(*task.vocabulary.derived, example))
            undefined = {name: text for name, text in task.derived.items() if name != example.predicate}
            task = replace(task, vocabulary=vocabulary, derived=undefined)
        else:
            examples.append(example)
    return task, Evidence(tuple(examples), logs=tuple(log for entry in logged for log in _logs(task, entry)))


def _logs(task: Task, entry: YamlNode) -> list[Log]:
    from schema_forge.task.logs.reading import read_logs

    fields = entry.fields(("trace", "problem", "partial"))
    problem = _example_problem(fields["problem"], task) if "problem" in fields else None
    is_partial = "partial" in fields and fields["partial"].truth()
    return read_logs(_problem_path(fields["trace"]), task, problem, is_partial)


def _example_problem(node: YamlNode, task: Task) -> Problem:
    formal = formal_problem(_problem_path(node), task)
    if formal is None:
        raise node.error("an example's problem must be PDDL or tables; `draft` translates prose")
    return formal[0]


def _actions(
    section: YamlNode, names: Respeller
) -> tuple[dict[str, str], dict[str, tuple[YamlNode, Parameters]]]:
    """Each action's description, and the signatures of those that have one."""
    actions, signatures = {}, {}
    for key, written, description in _action_entries(section):
        if _SIGNATURE.fullmatch(written):
            name, parameters = read_signature(key, names, "action")
            if len(set(_VARIABLE.findall(written.lower()))) < len(parameters):
                raise key.error(f"two parameters of {name} have one name; rename one")
            signatures[name] = (key, parameters)
        else:
            name = names.of(key, written)
        if name in actions:
            raise key.error(f"the action {name} stands twice; rename or remove one")
        actions[name] = description
    return actions, signatures


def _action_entries(section: YamlNode) -> Iterator[tuple[YamlNode, str, str]]:
    """Each action's name and description. `sail, load` is two names, and an ambiguous entry is an error."""
    is_after_description = False
    for key, value in section.entries():
        text, description = key.text(), value.text()
        if _SIGNATURE.fullmatch(text):
            is_after_description = bool(description)
            yield key, text, description
            continue
        listed = [name.strip() for name in re.split("[,;]", text) if name.strip()] or [text]
        has_spaces = any(" " in name for name in listed)
        if section.is_braced and is_after_description and has_spaces and value.is_empty:
            raise key.error(f"a comma cuts '{text}' off from the description before it; put that in quotes")
        is_unclear = (description or has_spaces) if len(listed) > 1 else section.is_text and has_spaces
        if is_unclear or (not description and _NAME_THEN_TEXT.search(text)):
            fix = "give each action a line of its own, as 'name: description'"
            raise key.error(f"'{text}' may be one action's name or more than that; {fix}")
        is_after_description = bool(description)
        yield from ((key, name, description) for name in listed)


def _path(node: YamlNode) -> Path:
    return node.path.parent / node.text().replace("\\", "/")


def _problem_path(node: YamlNode) -> Path:
    return _path(node) if node.text() and _path(node).is_dir() else _file(node)


def _file(node: YamlNode) -> Path:
    path = _path(node)
    if not path.is_file():
        raise node.error(f"there is no file '{node.text()}'; paths start from the folder of this file")
    return path


def _shareable_file(node: YamlNode) -> Path:
    """A file whose text goes to a model. A stranger's task must not be able to name the user's secrets."""
    path = _file(node)
    if not path.resolve().is_relative_to(node.path.parent.resolve()):
        raise node.error(
            f"'{node.text()}' is shown to models, so it must be inside the task's folder; copy it in"
        )
    return path


def _problem_file(node: YamlNode, task: Task) -> Path:
    path = _problem_path(node)
    if is_tabular(path):
        return path
    return path if task.vocabulary.predicates and is_pddl(path, read_text(path)) else _shareable_file(node)


def _example(task: Task, entry: YamlNode) -> Example | Action | DerivedRule:
    fields = entry.fields(EXAMPLE_KEYS)
    if not task.vocabulary.predicates:
        raise entry.error("examples need the task's predicates; add them, or `draft` them first")
    if fields.keys() == {"rule"}:
        return _kept_rule(fields["rule"], task.vocabulary)
    if fields.keys() == {"action"}:
        action = _kept_action(fields["action"], task.vocabulary)
        if task.kept.get(action.name, action) != action:
            raise entry.error(f"an earlier example writes {action.name} differently; remove one")
        fixed = task.signatures.get(action.name, action.parameters)
        if [each.type for each in fixed] != [each.type for each in action.parameters]:
            raise entry.error(f"{action.name} has other parameters here than in its signature; change one")
        return action
    is_plan = fields.keys() - {"valid"} == {"problem", "plan"}
    if not is_plan and fields.keys() != {"problem", "solvable"}:
        raise entry.error(
            "an example is {problem, plan, valid}, or {problem, solvable}, or {action}, or {rule}, or {trace}"
        )
    problem = _example_problem(fields["problem"], task)
    if not is_plan:
        kind = SolvableExample if fields["solvable"].truth() else UnsolvableExample
        return kind(problem, source_of(entry))
    valid = fields["valid"].truth() if "valid" in fields else True
    return PlanExample(problem, _plan(fields["plan"], task.is_temporal(problem)), valid, source_of(entry))


def _plan(node: YamlNode, timed: bool) -> Plan:
    """A plan from its file, or from steps written in place."""
    if node.is_text and not _STEP.match(node.text()):
        return parse_plan(read_text(_file(node)), _file(node), timed)
    with node.locating_errors():
        return parse_plan("\n".join(step.text() for step in node.items()), timed=timed)


def _pddl_text(node: YamlNode) -> str:
    return node.text() if node.text().startswith(("(", ";")) else read_text(_file(node))


def _kept_rule(node: YamlNode, vocabulary: Domain) -> DerivedRule:
    text = _pddl_text(node)
    with node.locating_errors():
        rule = parse_derived(text)
        raise_errors(rule_mistakes(rule, vocabulary), None)
    return rule


def _kept_action(node: YamlNode, vocabulary: Domain) -> Action:
    text = _pddl_text(node)
    with node.locating_errors():
        action = parse_action(text)
        raise_errors(action_mistakes(action, vocabulary), None)
    return action
