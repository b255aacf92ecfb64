"""Finds what the names in tables stand for, however they are spelt."""

from collections.abc import Iterable, Mapping
from functools import cache

from planners.errors import InputError
from planners.pddl.formulas import fresh_name
from planners.pddl.mistakes import quoted, suggest
from planners.pddl.names import pddl_name, to_ascii
from planners.pddl.types import is_subtype, members
from planners.pddl.values import Domain
from schema_forge.task.tables.values import match_key


class Lookup:
    """Finds one of the domain's names from a spelling of it."""

    def __init__(self, names: Iterable[str], spellings: Mapping[str, str]) -> None:
        self.names = dict.fromkeys(names)
        self._by_key = {
            match_key(each): name for name in self.names for each in (spellings.get(name, name), name)
        }

    def find(self, text: str) -> str | None:
        if text.lower() in self.names:
            return text.lower()
        return self._by_key.get(match_key(text)) or self._by_key.get(match_key(pddl_name(text)))


class Objects:
    """The objects that the tables declare. `spellings` holds the user's own where it is not the name."""

    def __init__(self, domain: Domain, spellings: Mapping[str, str]) -> None:
        self.types = dict(domain.constants)
        self.spellings: dict[str, str] = {}
        self._constants = Lookup(domain.constants, spellings)
        self._by_spelling: dict[str, str] = {}
        self._by_key: dict[str, str] = {}
        self._in_ascii: dict[str, str] = {}
        self._is_subtype = cache(lambda narrow, wide: is_subtype(domain, narrow, wide))

    def declare(self, text: str, type_name: str) -> str:
        """An object may stand in the table of its type, and in those of wider types."""
        key = match_key(text)
        name = self._by_key.get(key) or self._constants.find(text)
        if name is None:
            if not (plain := pddl_name(text)):
                raise InputError(f"'{quoted(text)}' is no name: it needs a letter or a digit")
            # `A+` and `A-` are two things, though planners would spell them alike.
            name = fresh_name(plain, self.types) if plain in self.types else plain
        own = self.types.setdefault(name, type_name)
        if not self._is_subtype(own, type_name):
            if name in self._constants.names or not self._is_subtype(type_name, own):
                raise InputError(f"'{quoted(text)}' already has the type {own}; rename one of the two")
            self.types[name] = type_name
        self._by_key[key] = self._by_spelling[text] = name
        if not text.isascii():
            self._in_ascii.setdefault(match_key(to_ascii(text)), name)
        if text != name:
            self.spellings.setdefault(name, str(text))
        return name

    def find(self, text: str) -> str | None:
        if name := self._by_spelling.get(text):
            return name
        key = match_key(text)
        return self._by_key.get(key) or self._in_ascii.get(key) or self._constants.find(text)

    def named(self, text: str, type_name: str) -> str:
        if name := self.find(text):
            return self.checked(name, type_name)
        if not text:
            raise InputError(f"the cell is empty; name the {' or '.join(members(type_name))}")
        fitting = (
            self.spellings.get(name, name)
            for name, own in self.types.items()
            if self._is_subtype(own, type_name)
        )
        fix = suggest(text, fitting, f"add it to the table {members(type_name)[0]}")
        raise InputError(f"there is no {' or '.join(members(type_name))} '{quoted(text)}'; {quoted(fix)}")

    def checked(self, name: str, type_name: str) -> str:
        if not self._is_subtype(own := self.types[name], type_name):
            raise InputError(
                f"'{quoted(self.spellings.get(name, name))}' has the type {own}, not {type_name}"
            )
        return name
