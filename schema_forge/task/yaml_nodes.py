"""YAML as people type it. Every scalar is text, so an action may be named `on` or `no`."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from planners.errors import InputError
from planners.files import MEGABYTE, read_text
from planners.pddl.mistakes import suggest

MAX_BYTES = 2 * MEGABYTE
MAX_DEPTH = 20
MAX_ALIASES = 100

_NULLS = ("", "~", "null", "Null", "NULL")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_TIGHT_COLON = re.compile(r"\S*(?::(?=\S)|\N{FULLWIDTH COLON})\S*")
_SYNTAX_HINT = "use no tabs, no-break spaces or code fences, and put quotes around text that holds ': '"


@dataclass(frozen=True)
class YamlNode:
    """A value in a YAML file, with the file and the line for its error messages."""

    path: Path
    node: yaml.Node

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    @property
    def end_line(self) -> int:
        """For a list with dashes, the line on which whatever follows it starts."""
        return int(self.node.end_mark.line) + 1

    @property
    def is_dashed(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode) and not self.node.flow_style

    @property
    def is_braced(self) -> bool:
        return isinstance(self.node, yaml.MappingNode) and bool(self.node.flow_style)

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    @property
    def is_empty(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode) and not self.node.style and self.node.value in _NULLS

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.path, self.line)

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Gives this value's file and line to any `InputError` raised inside."""
        try:
            yield
        except InputError as error:
            raise self.error(error.cause) from None

    def text(self) -> str:
        if not self.is_text:
            raise self.error(
                "expected text here; put quotes around text that holds ': ' or starts with [ or {"
            )
        return "" if self.is_empty else str(self.node.value).strip()

    def truth(self) -> bool:
        if self.text().lower() not in _TRUTHS:
            raise self.error(f"expected true or false, not '{self.text()}'")
        return _TRUTHS[self.text().lower()]

    def items(self) -> list["YamlNode"]:
        """A list's items. A lone value is a list of one."""
        if isinstance(self.node, yaml.SequenceNode):
            return [YamlNode(self.path, item) for item in self.node.value]
        return [] if self.is_empty else [self]

    def pairs(self) -> Iterator[tuple["YamlNode", "YamlNode"]]:
        """The entries of a mapping, or of a list of mappings and bare names. A bare name's value is empty."""
        for item in self.items():
            if isinstance(item.node, yaml.MappingNode):
                yield from (
                    (YamlNode(self.path, key), YamlNode(self.path, value)) for key, value in item.node.value
                )
            else:
                yield item, YamlNode(self.path, yaml.ScalarNode("", "", item.node.start_mark))

    def entries(self) -> Iterator[tuple["YamlNode", "YamlNode"]]:
        """The pairs of a section of names. It stops where YAML has run a name together with other text."""
        for key, value in self.pairs():
            if not getattr(key.node, "style", None) and (tight := _TIGHT_COLON.search(key.text()[:500])):
                raise key.error(f"'{tight[0]}' needs a plain colon with a space after it")
            if key.end_line > key.line and key.is_text:
                raise key.error(
                    "these lines run together as one name; start each with '- ', or end it with ':'"
                )
            yield key, value

    def fields(self, known: Collection[str]) -> dict[str, "YamlNode"]:
        """A mapping's values by key, where each key must be known and stand once."""
        if not isinstance(self.node, yaml.MappingNode):
            raise self.error(f"expected 'key: value' entries, with keys from: {', '.join(known)}")
        found: dict[str, YamlNode] = {}
        for key, value in self.pairs():
            name = key.text().lower()
            if name not in known:
                fix = suggest(name, known, f"use one of: {', '.join(known)}")
                raise key.error(f"unknown key '{key.text()}'; {fix}")
            if name in found:
                raise key.error(f"'{name}' stands twice; merge the two entries")
            found[name] = value
        return found


def read_yaml(path: Path) -> YamlNode:
    return parse_yaml(read_text(path, MAX_BYTES), path)


def parse_yaml(text: str, path: Path) -> YamlNode:
    try:
        _check_limits(text, path)
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"this is not valid YAML: {error.problem}; {_SYNTAX_HINT}", path, line) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InputError(f"this is not valid YAML: {error.reason}", path, line) from None
    if root is None:
        raise InputError("the file is empty", path)
    return YamlNode(path, root)


def _check_limits(text: str, path: Path) -> None:
    depth = aliases = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > MAX_DEPTH or aliases > MAX_ALIASES:
            cause = f"past the limits of {MAX_DEPTH} levels of nesting and {MAX_ALIASES} aliases"
            raise InputError(cause, path, event.start_mark.line + 1 if event.start_mark else None)
