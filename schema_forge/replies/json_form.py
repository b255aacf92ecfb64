"""A reply in JSON, rewritten as the PDDL that it stands for."""

import json
import re
from collections.abc import Iterator, Mapping

_OPENING = re.compile(r'\{\s*"')
_MAX_ATTEMPTS = 200
_NAME_KEYS = ("name", "action", "action_name")
_CONDITION_KEYS = ("precondition", "preconditions", "pre")
_EFFECT_KEYS = ("effect", "effects", "add", "adds", "add_effects")
_DELETE_KEYS = ("del", "delete", "deletes", "del_effects", "delete_effects")


def json_as_pddl(text: str) -> str:
    """The text with each JSON object replaced by the actions in it."""
    pieces = []
    position = 0
    for _ in range(_MAX_ATTEMPTS):
        opening = _OPENING.search(text, position)
        if not opening:
            break
        pieces.append(text[position : opening.start()])
        try:
            value, position = json.JSONDecoder(strict=False).raw_decode(text, opening.start())
            pieces.extend(f"\n{piece}\n" for piece in _pieces(value, ""))
        except (ValueError, RecursionError):
            position = opening.end()
    return "".join(pieces) + text[position:]


def _pieces(value: object, name: str) -> Iterator[str]:
    """Each object with an effect, as an action. Any other string may hold a schema in a form of its own."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _pieces(item, name)
    elif isinstance(value, dict):
        fields = {key.lower().lstrip(":"): item for key, item in value.items()}
        name = next((fields[key] for key in _NAME_KEYS if isinstance(fields.get(key), str)), name)
        if fields.keys() & {*_EFFECT_KEYS, *_DELETE_KEYS}:
            yield _action(name, fields)
        else:
            for key, item in fields.items():
                yield from _pieces(item, name or (key if isinstance(item, dict) else ""))


def _action(name: str, fields: Mapping[str, object]) -> str:
    def formulas(keys: tuple[str, ...]) -> list[str]:
        return [formula for key in keys for formula in _formulas(fields.get(key))]

    parameters = " ".join(_parameters(fields.get("parameters", fields.get("params"))))
    effects = [*formulas(_EFFECT_KEYS), *(f"(not {fact})" for fact in formulas(_DELETE_KEYS))]
    return (
        f"(:action {'-'.join(name.split())}\n:parameters ({parameters})\n"
        f":precondition (and {' '.join(formulas(_CONDITION_KEYS))})\n:effect (and {' '.join(effects)}))"
    )


def _parameters(value: object) -> list[str]:
    match value:
        case str():
            return [value.strip().removeprefix("(").removesuffix(")").partition(": ")[0]]
        case {"name": str(name), "type": str(type_name)}:
            return [f"?{name.lstrip('?')} - {type_name}"]
        case dict():
            return [f"?{name.lstrip('?')} - {type_name}" for name, type_name in value.items()]
        case list():
            return [parameter for item in value for parameter in _parameters(item)]
    return []


def _formulas(value: object) -> list[str]:
    match value:
        case str() if value.strip():
            return [value if value.lstrip().startswith("(") else f"({value})"]
        case list():
            return [formula for item in value for formula in _formulas(item)]
        case {"predicate": str(predicate), **rest}:
            terms = rest.get("args", rest.get("arguments", []))
            atom = f"({predicate} {' '.join(map(str, terms)) if isinstance(terms, list) else terms})"
            return [f"(not {atom})" if rest.get("negated") else atom]
        case dict():
            return [formula for key, item in value.items() for formula in _under_key(key.lower(), item)]
    return []


def _under_key(key: str, value: object) -> list[str]:
    if key in _DELETE_KEYS or key in ("not", "negative"):
        return [f"(not {formula})" for formula in _formulas(value)]
    if key in _EFFECT_KEYS or key == "positive":
        return _formulas(value)
    return [f"({key} {' '.join(_formulas(value))})"]
