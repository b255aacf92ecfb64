"""Keeps a call under the working folder, also where a task or a stored result names the path."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from planners.errors import InputError
from schema_forge.result.folder import RESULT
from schema_forge.result.origin import read_origin
from schema_forge.support.storage import write_new_files
from schema_forge.task.loading import ANSWERS, YAML_SUFFIXES, answers_file, task_file
from schema_forge.task.yaml_nodes import YamlNode, read_yaml

# An agent's text must not become a program, or the settings or instructions of one.
SAVED_SUFFIXES = (*YAML_SUFFIXES, ".txt", ".pddl", ".plan", ".trace", ".csv")
_KEYS_WITH_PATHS = ("context", "problems", "examples")


def inside(path: Path | str) -> Path:
    """The path, if it and every link in a folder there lead to a place under the working folder."""
    path = Path(path)
    _from_root(path)
    folders, seen = [path], set()
    while folders:
        folder = folders.pop()
        if folder.is_dir() and (place := _from_root(folder)) not in seen:
            seen.add(place)
            entries = list(folder.iterdir())
            for link in filter(Path.is_symlink, entries):
                _from_root(link)
            folders += entries
    return path


def task_inside(path: Path | str) -> Path:
    """The task's file, if its answers and all that it names are inside too."""
    _from_root(Path(path))
    file = file_inside(task_file(Path(path)))
    inside(answers_file(file))
    sections = read_yaml(file).pairs() if file.suffix.lower() in YAML_SUFFIXES else ()
    for key, section in sections:
        for node in _texts(section) if key.text().lower() in _KEYS_WITH_PATHS else ():
            named = file.parent / node.text().replace("\\", "/")
            with node.locating_errors():
                _from_root(named)
            # Steps and actions written in place are no paths, and may be too long for one.
            if os.path.isdir(named):  # noqa: PTH112
                inside(named)
    return file


def result_inside(path: str) -> Path:
    """The folder of a run, if the task, problems and encoder that its result names are inside too."""
    folder = inside(path)
    origin, _ = read_origin(folder / RESULT)
    for named in filter(None, (origin.task, *origin.problems, origin.encoder)):
        inside(folder / named)
    if (task := _from_root(folder / origin.task)).exists():
        task_inside(task)
    return folder


def file_inside(path: Path | str) -> Path:
    file = Path(path)
    _from_root(file)
    if not file.is_file():
        raise InputError(f"there is no such file; paths start from {Path.cwd()}", file)
    return file


def save_texts(texts: Mapping[str, str]) -> None:
    """Saves all or none. A file may exist already only with the same text, so that a call can be repeated."""
    contents = {_from_root(Path(name)): text.encode() for name, text in texts.items()}
    for path in contents:
        if path.suffix.lower() not in SAVED_SUFFIXES or any(part.startswith(".") for part in path.parts):
            suffixes = ", ".join(SAVED_SUFFIXES)
            raise InputError(f"a saved file must not be hidden, and must end in one of {suffixes}", path)
        if path.name.lower().endswith(ANSWERS):
            raise InputError("the user's answers are saved only by the tool `answer`", path)
    write_new_files(contents)


def _from_root(path: Path) -> Path:
    """Where the path really leads, whether or not anything is there."""
    if "\0" in str(path):
        raise InputError("a path cannot hold a null character")
    root, target = Path.cwd().resolve(), Path(os.path.realpath(path))
    # At a loop of links `realpath` gives up, and may leave later links unfollowed.
    if not target.is_relative_to(root) or Path(os.path.realpath(target)) != target:
        raise InputError(f"{path} leads outside {root}, the only folder that this server uses; copy it in")
    return target.relative_to(root)


def _texts(node: YamlNode) -> Iterator[YamlNode]:
    """Every value at any depth, so that a new kind of example is confined too."""
    if node.is_text:
        yield from node.items()
        return
    for item in node.items():
        is_mapping = isinstance(item.node, yaml.MappingNode)
        for inner in [value for _, value in item.pairs()] if is_mapping else [item]:
            yield from _texts(inner)
