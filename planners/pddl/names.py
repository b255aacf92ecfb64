"""Turning the names that people write into names that planners accept."""

import re
import unicodedata

_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_FOREIGN = re.compile(r"[^a-z0-9_-]+")


def to_ascii(text: str) -> str:
    if text.isascii():
        return text
    from anyascii import anyascii

    return anyascii(text)


def pddl_name(text: str) -> str:
    """Lower-case ASCII, with a hyphen for spaces and punctuation. Empty if no letter or digit is left."""
    return _FOREIGN.sub("-", _APOSTROPHE.sub("", to_ascii(text).lower())).strip("-")


def name_in_words(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def folded(spelling: str) -> str:
    """What two spellings of one name share: letter case and Unicode composition make no difference."""
    visible = "".join(letter for letter in spelling if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", visible).lower()
