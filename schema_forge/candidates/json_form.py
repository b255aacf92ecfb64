"""A reply in JSON, rewritten as the PDDL that it stands for.

What has no meaning here becomes a field that PDDL lacks, such as `:duration`, so that its action is rejected.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from schema_forge.candidates.parameters import read_parameters

_OPENING = re.compile(
    r"<(?P<tag>parameters|preconditions|effects)>\s*+(?=\[\s*+[{\"\]]|\{)|\{(?=\s*+[\"'])", re.IGNORECASE
)
_TRAILING_COMMA = re.compile(r",(?=\s*+[}\]])")
_SECTION_KEY = re.compile(r"""["'](?:param|pre|effect|add|del)\w*+["']\s*+:""", re.IGNORECASE)
_NAME = re.compile(r"""\{\s*+["'](?:name|action|action_name)["']\s*+:\s*+["']([\w -]++)""")
_MAX_ATTEMPTS = 2000
_NAME_KEYS = ("name", "action", "action_name")
_PARAMETER_KEYS = ("parameters", "params", "arguments", "args")
_CONDITION_KEYS = ("precondition", "preconditions", "pre")
_EFFECT_KEYS = ("effect", "effects", "add", "adds", "add_effects", "add_list")
_DELETE_KEYS = ("del", "delete", "deletes", "del_effects", "delete_effects", "delete_list")
_FORMULA_KEYS = frozenset((*_CONDITION_KEYS, *_EFFECT_KEYS, *_DELETE_KEYS))
_REMARK_KEY = re.compile(r"desc|description|explanation|reasoning|rationale|thoughts?|comments?|notes?|raw")
_LIST_KEYS = (*_EFFECT_KEYS, "positive", "conditions", "numeric", "conditional")
_CONNECTIVES = ("and", "or", "imply", "when")


class _NotUnderstood(Exception):
    """Its argument is the key or the value at fault."""


def json_as_pddl(text: str) -> str:
    """The text with each JSON object replaced by the actions in it."""
    if not _OPENING.search(text):
        return text
    text = _TRAILING_COMMA.sub("", text)
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_fields)
    pieces = []
    position = 0
    broken = ""  # the action that stands for the last object that is no valid JSON
    for _ in range(_MAX_ATTEMPTS):
        if not (opening := _OPENING.search(text, position)):
            break
        pieces.append(text[position : opening.start()])
        start = opening.end() if opening["tag"] else opening.start()
        name = _NAME.match(text, start)
        try:
            value, position = decoder.raw_decode(text, start)
            found = [_tagged(opening["tag"].lower(), value)] if opening["tag"] else list(_pieces(value, ""))
        except (ValueError, RecursionError):
            position = opening.end()
            following = _OPENING.search(text, position)
            has_section = _SECTION_KEY.search(text, start, following.start() if following else len(text))
            if name or (not broken and (has_section or opening["tag"] or following)):
                broken = f"(:action {'-'.join(name[1].split()) if name else ''} :invalid-json)\n"
            found = [broken] if has_section or opening["tag"] else []
        else:
            # An object inside a broken one may be whole, but with no name it is only a part of an action.
            if broken and not name:
                found = [broken] if _is_action(value) else []
        pieces.extend(f"\n{piece}\n" for piece in found)
    return "".join(pieces) + text[position:]


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keys in one spelling. Of a key that stands twice, JSON would keep only the last."""
    keys = [key.lower().lstrip(":") for key, _ in pairs]
    twice = {f"{key}-twice": True for key, count in Counter(keys).items() if count > 1}
    return {key: value for key, (_, value) in zip(keys, pairs, strict=True)} | twice


def _pieces(value: object, name: str) -> Iterator[str]:
    """Each object with a formula, as an action. Any other string may hold a schema in a form of its own."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _pieces(item, name)
    elif isinstance(value, dict):
        name = next((value[key] for key in _NAME_KEYS if isinstance(value.get(key), str)), name)
        if _is_action(value) or _is_split_action(value):
            yield _action("-".join(name.split()), value)
        else:
            for key, item in value.items():
                is_name = _is_action(item) and key not in (*_NAME_KEYS, *_PARAMETER_KEYS, "schema", "pddl")
                yield from _pieces(item, key if is_name else name)


def _is_action(value: object) -> bool:
    return isinstance(value, dict) and not _FORMULA_KEYS.isdisjoint(value)


def _is_split_action(fields: Mapping[str, object]) -> bool:
    """Whether an object inside has formulas, but leaves other parts of its action to this one."""
    inner = [item for key, item in fields.items() if isinstance(item, dict) and key not in _PARAMETER_KEYS]
    has_parts = fields.keys() & _PARAMETER_KEYS or any(isinstance(item, list) for item in fields.values())
    return bool(has_parts) and any(
        _is_action(item) and item.keys().isdisjoint(_PARAMETER_KEYS) for item in inner
    )


def _action(name: str, fields: Mapping[str, object]) -> str:
    parameters, conditions, effects = [], [], []
    try:
        for key, value in _meant(fields).items():
            if key in _PARAMETER_KEYS:
                parameters += _parameters(value)
            elif key in _CONDITION_KEYS:
                conditions += _formulas(value)
            elif key in _FORMULA_KEYS:
                effects += _under_key(key, value)
            elif key not in _NAME_KEYS and (key, value) != ("type", "action"):
                raise _NotUnderstood(key)
    except _NotUnderstood as error:
        return f"(:action {name} {_foreign_field(error)})"
    has_effect = fields.keys() & {*_EFFECT_KEYS, *_DELETE_KEYS}
    return (
        f"(:action {name}\n:parameters ({' '.join(parameters)})\n:precondition {_all(conditions)}\n"
        f"{':effect ' + _all(effects) if has_effect else ''})"
    )


def _tagged(tag: str, value: object) -> str:
    """One section on its own, as in `<effects>{...}</effects>`."""
    try:
        content = f"({' '.join(_parameters(value))})" if tag == "parameters" else _all(_formulas(value))
    except _NotUnderstood as error:
        content = _foreign_field(error)
    return f":{tag} {content}\n"


def _foreign_field(error: _NotUnderstood) -> str:
    return ":json-" + "-".join(re.findall(r"\w+", str(error))[:8])


def _meant(fields: Mapping[str, object]) -> dict[str, object]:
    """The keys that say something about the action."""
    return {
        key: value
        for key, value in fields.items()
        if not _REMARK_KEY.fullmatch(key) and value not in (None, [], {}, "")
    }


def _parameters(value: object) -> list[str]:
    match _meant(value) if isinstance(value, dict) else value:
        case str(text):
            listed = read_parameters(text if re.match(r"\W*\?|\s*\(\s*\)", text) else f"?{text.strip('( )')}")
            if listed and not listed.fault:
                return [listed.text]
        case list(items):
            return [parameter for item in items for parameter in _parameters(item)]
        case {"name": str(name), **rest} | {"variable": str(name), **rest} | {"var": str(name), **rest}:
            if not rest.keys() - {"type"} and isinstance(type_name := rest.get("type", "object"), str):
                return [f"?{name.lstrip('?')} - {type_name}"]
        case dict(types) if "type" not in types and all(isinstance(each, str) for each in types.values()):
            return [f"?{name.lstrip('?')} - {type_name}" for name, type_name in types.items()]
    raise _NotUnderstood(f"parameter {value}")


def _formulas(value: object) -> list[str]:
    match value:
        case None:
            return []
        case str():
            return [value if value.lstrip().startswith("(") else f"({value})"] if value.strip() else []
        case list():
            return [formula for item in value for formula in _formulas(item)]
        case dict():
            return _compound(_meant(value))
    raise _NotUnderstood(f"value {value}")


def _compound(fields: dict[str, object]) -> list[str]:
    match fields:
        case {"predicate": str(predicate), **rest}:
            terms = rest.pop("args", None) or rest.pop("arguments", None) or rest.pop("parameters", [])
            formula = f"({predicate} {' '.join(map(str, terms)) if isinstance(terms, list) else terms})"
            if isinstance(rest.get("negated"), bool) and rest.pop("negated"):
                formula = f"(not {formula})"
        case {"operator": "imply", "antecedent": condition, "consequent": consequence, **rest}:
            formula = f"(imply {_one(condition)} {_one(consequence)})"
        case {"operator": "not", "condition": condition, **rest}:
            formula = f"(not {_one(condition)})"
        case {"operator": "and" | "or" as operator, "conditions": parts, **rest}:
            formula = f"({operator} {' '.join(_formulas(parts))})"
        case {
            "quantifier": "forall" | "exists" as quantifier,
            "parameters": listed,
            "conditions": body,
            **rest,
        }:
            formula = f"({quantifier} ({' '.join(_parameters(listed))}) {_one(body)})"
        case {"condition": condition, "effect": effect, **rest}:
            formula = f"(when {_one(condition)} {_one(effect)})"
        case _:
            return [formula for key, item in fields.items() for formula in _under_key(key, item)]
    if rest:
        raise _NotUnderstood(next(iter(rest)))
    return [formula]


def _under_key(key: str, value: object) -> list[str]:
    if key in _DELETE_KEYS or key in ("not", "negative"):
        return [f"(not {formula})" for formula in _formulas(value)]
    if key in _LIST_KEYS:
        return _formulas(value)
    if key in _CONNECTIVES:
        return [f"({key} {' '.join(_formulas(value))})"]
    raise _NotUnderstood(key)


def _one(value: object) -> str:
    formulas = _formulas(value)
    return formulas[0] if len(formulas) == 1 else _all(formulas)


def _all(formulas: list[str]) -> str:
    """One to a line, as a formula may end in a comment."""
    return "\n".join(("(and", *formulas, ")"))
