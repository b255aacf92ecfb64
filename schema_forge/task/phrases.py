"""Sentence patterns, such as "?c stands at ?p", from what the user wrote about a predicate or an action."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from planners.pddl.formulas import atoms
from planners.pddl.literals import Role, literals_in
from planners.pddl.names import name_in_words
from planners.pddl.values import OBJECT, Action, TypedName

VARIABLE = re.compile(r"\?\w+(?:-\w+)*")
# Words that make it unsafe to negate a sentence by putting "not" into it.
SCOPED = re.compile(r"\b(?:and|or|but|not|no|nobody|nothing|never|some\w*|every\w*|all|only|still|already)\b")

_SUBJECT = r"(?:\?[\w-]+|the \w+|there)(?:'s(?: \w+){1,2})?"
# How a plain sentence begins, and how its negation does.
_NEGATIONS = (
    (rf"({_SUBJECT} (?:is|are|has)) not ", r"\1 "),
    (r"(there (?:is|are)) no ", r"\1 some "),
    (rf"(there is|{_SUBJECT} has) an? ", r"\1 no "),
    # Before a verb in -s or a preposition, "can" is the noun.
    (rf"({_SUBJECT}) can (?!(?:\w+s|of|in|on|at|with)\b)", r"\1 cannot "),
    (rf"(?!there )({_SUBJECT} (?:is|are|has(?= been ))) ", r"\1 not "),
    (rf"({_SUBJECT}) (hold|lie|stand|hang|own|use|need|contain|belong|know)s ", r"\1 does not \2 "),
)
_LEAD = re.compile(
    r"""(?:(?:this|the|a)\ (?:predicate|fact|function|flag)\ (?:that\ )?|it\ )?
    (?:(?:(?:is\ |becomes\ |returns\ )?true|holds|checks?)\ (?:if\ and\ only\ if|iff?|when|whether)\s
      |(?P<names>(?:is\ used\ to\ )?(?:indicate|denote|specifie|represent|signifie|mean|state|show|mark
        |confirm|demonstrate|ensure|verifie|determine|describe|express|define|track|record
      )s?\ (?:(?P<clause>that|if|when|whether)\ )?)
      |(?:if|whether)\s)""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTERTHOUGHT = re.compile(
    r"(?<!\.[a-z])[.;?]\s+(?=[A-Z])|,\s+(?:allowing|making|meaning|enabling|indicating|i\.e\.)\s?"
)
# A comment that heads a section of a PDDL file says nothing of the predicate after it.
_DIVIDER = re.compile(r"[-=*#;]{6}")
_QUESTION = re.compile(r"(?i)^(is|are|has|can) ((?:the|this|an?|two) \w+|\?[\w-]+) ")
_ARTICLE = r"(?:the|an?|this|that|some) (?:(?:particular|specific|specified|given|certain) )?"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_PREPOSITIONS = ("at", "in", "on", "to", "from", "with", "under", "above", "behind", "near", "inside", "of")
_VERBS = ("is", "has", "have", "can", "know", "knows", "needs", "holds", "uses", "contains", "owns")
_PERSONS = ("person", "player", "agent", "user", "character")
_ROLE_NAMES = {
    "from": ("from", "src", "source", "origin", "start"),
    "to": ("to", "dst", "dest", "destination"),
}


@lru_cache(maxsize=4096)
def fact_pattern(name: str, meaning: str, parameters: tuple[TypedName, ...]) -> str:
    """Every parameter is in the pattern. Those that the text does not mention follow it in brackets."""
    text, is_noun = _statement(meaning)
    if text.startswith("be ") and parameters:
        text = f"{parameters[0].name} is {text.removeprefix('be ')}"
    text, unplaced = _with_parameters(text, parameters)
    if not text or (len(unplaced) == len(parameters) > 0 and _says_more(name, parameters)):
        return _from_name(name, [each.name for each in parameters])
    if is_noun and len(unplaced) == 1:
        return f"{text} is {unplaced[0]}"
    return f"{text} ({', '.join(unplaced)})" if unplaced else text


@lru_cache(maxsize=4096)
def amount_pattern(name: str, meaning: str, parameters: tuple[TypedName, ...]) -> str:
    """A function as a noun phrase."""
    text, unplaced = _with_parameters(_statement(meaning)[0], parameters)
    text = text or name_in_words(name)
    text = text if re.match(r"\?|(?:the|an?|how|what) ", text) else f"the {text}"
    if unplaced and not meaning.strip():
        return f"{text} of {' and '.join(unplaced)}"
    return f"{text} ({', '.join(unplaced)})" if unplaced else text


@lru_cache(maxsize=4096)
def ends_of(schema: Action) -> dict[str, str]:
    """The parameters that the action goes "from" and "to", by their names or else by its effects."""
    named = {
        end: [each.name for each in schema.parameters if {*re.split(r"[\W\d_]+", each.name)} & {*words}]
        for end, words in _ROLE_NAMES.items()
    }
    if all(len(names) == 1 for names in named.values()) and named["from"] != named["to"]:
        return {names[0]: end for end, names in named.items()}
    types = {each.name: each.type for each in schema.parameters}
    effects = list(literals_in(schema.effect, Role.ADDS))
    moves = set()
    for old, new in product(effects, effects):
        if (old.role, new.role, old.atom.predicate) == (Role.DELETES, Role.ADDS, new.atom.predicate):
            pairs = list(zip(old.atom.args, new.atom.args, strict=False))
            if pairs and all(before == after for before, after in pairs[:-1]):
                moves.add(pairs[-1])
    moves = {(old, new) for old, new in moves if old != new and types.get(old, 0) == types.get(new, 1)}
    # Trading one item for another looks like a move too, but a move goes along some link.
    linked = [{*each.args} for each in atoms(schema.precondition)]
    moves = {
        each
        for each in moves
        if len(schema.parameters) == len(each) or any({*each} <= args for args in linked)
    }
    return dict(zip(moves.pop(), _ROLE_NAMES, strict=True)) if len(moves) == 1 else {}


def negated_pattern(pattern: str) -> str | None:
    """None unless the sentence is simple enough for one word to negate all of it."""
    for start, negated in _NEGATIONS:
        if (found := re.match(start, pattern)) and not SCOPED.search(pattern[found.end() :]):
            return found.expand(negated) + pattern[found.end() :]
    return None


def place_word(pattern: str, variable: str) -> str | None:
    """ "at", for the place in "?c stands at ?p"."""
    found = re.search(rf" (at|in|on) {re.escape(variable)}$", pattern)
    return found[1] if found else None


def _statement(meaning: str) -> tuple[str, bool]:
    """The meaning without its lead-in and afterthoughts, and whether what is left names a thing."""
    if _DIVIDER.search(meaning):
        return "", False
    text = _AFTERTHOUGHT.split(" ".join(meaning.split()), maxsplit=1)[0].rstrip(".?")
    text = _QUESTION.sub(lambda found: f"{found[2]} {found[1].lower()} ", text)
    lead = _LEAD.match(text)
    rest = text[lead.end() :] if lead else text
    is_noun = bool(lead and lead["names"] and not lead["clause"])
    if is_noun and not re.match(r"(?i)(?:the|an?) |\?", rest):
        rest, is_noun = text, False
    is_ordinary_word = rest[1:2].islower() or rest[:2] == "A "
    return (rest[0].lower() + rest[1:] if is_ordinary_word else rest), is_noun and " is " not in rest


def _with_parameters(text: str, parameters: Sequence[TypedName]) -> tuple[str, list[str]]:
    """The text with each parameter in the place of the words for it, and the parameters that have none."""
    own = {each.name for each in parameters}
    text = VARIABLE.sub(lambda found: found[0].lower(), text)
    strays = list(dict.fromkeys(name for name in VARIABLE.findall(text) if name not in own))
    absent = [each.name for each in parameters if each.name not in VARIABLE.findall(text)]
    # A text may call its variables otherwise than the signature does.
    meant = dict(zip(strays, absent, strict=True)) if len(strays) == len(absent) else {}
    text = VARIABLE.sub(lambda found: meant.get(found[0], found[0]), text)
    unplaced = []
    for parameter in parameters:
        for mention in _mentions(parameter, parameters, text):
            text, count = re.subn(rf"(?i)(?<![\w?-]){mention}(?![\w-])", parameter.name, text)
            if count:
                break
        if parameter.name not in VARIABLE.findall(text):
            unplaced.append(parameter.name)
    return text, unplaced


def _mentions(parameter: TypedName, parameters: Sequence[TypedName], text: str) -> Iterator[str]:
    """Regular expressions for the ways in which a text can refer to the parameter, the surest first."""
    alike = [each for each in parameters if each.type == parameter.type]
    kind, word = _noun(parameter.type), _noun(parameter.name[1:].rstrip("0123456789"))
    if parameter.name in VARIABLE.findall(text):
        yield rf"(?:{_ARTICLE})?{kind} {re.escape(parameter.name)}"
        return
    if len(alike) > 1:
        place = alike.index(parameter)
        yield rf"(?:the )?(?:{kind}|{word}) ?{place + 1}"
        yield from (rf"the {each}(?: {kind}| one|(?=$|[,.]))" for each in _ORDINALS[place : place + 1])
        if place and alike[place - 1].name in VARIABLE.findall(text):
            yield rf"(?<=and ){place + 1}|(?:another|the other)(?: {kind}| one|(?=$|[,.]))"
        if not place and re.search(r"\b(?:another|the other)\b", text):
            yield rf"(?:one |{_ARTICLE}){kind}"
    else:
        yield rf"{_ARTICLE}{kind}(?: location(?= has | is ))?|^{kind}(?= (?:is|has|can) )"
    if len(parameter.name) > len("?ab"):
        yield rf"{_ARTICLE}{word}|^{word}(?= (?:is|has|can) )|(?<=by ){word}$"
    if parameter == next((each for each in parameters if each.name not in VARIABLE.findall(text)), None):
        yield rf"^{_ARTICLE}(?:object|item|thing)"
    if [each for each in parameters if each.name not in VARIABLE.findall(text)] == [parameter]:
        yield rf"{_ARTICLE}(?:{OBJECT}|item|thing|location|place)(?=$|[,.]| is | has )"
        yield rf"^{_ARTICLE}\w+ {kind}(?= is | has )"
        yield rf"{_ARTICLE}(?:object|item|thing)(?= \()"
        if parameter.type in _PERSONS:
            yield rf"the (?:{'|'.join(_PERSONS)})"


def _noun(name: str) -> str:
    """In the singular or the plural."""
    return re.escape(name_in_words(name).removesuffix("s")) + "s?"


def _says_more(name: str, parameters: Sequence[TypedName]) -> bool:
    """Whether the name makes a sentence about the objects, where the meaning leaves them all out."""
    first, *others = name_in_words(name).split() or [""]
    if len(parameters) == 1:
        return first in ("is", "has", "can") and bool(others)
    return len(parameters) == 2 and (first in _PREPOSITIONS or first == "connected") and not others


def _from_name(name: str, terms: Sequence[str]) -> str:
    words = name_in_words(name).split() or [name]
    text, first, last = " ".join(words), words[0], words[-1]
    text = {"have": "has", "know": "knows"}.get(first, first) + text.removeprefix(first)
    if not terms:
        return text
    subject, *objects = terms
    if first in _VERBS and len(objects) <= 1:
        return " ".join([subject, text, *objects])
    if not objects and len(words) == 1:
        return f"{subject} is {text}" if first not in _PREPOSITIONS else f"{text} {subject}"
    if len(objects) == 1 and (last in _PREPOSITIONS or (len(words) == 1 and last.endswith("ed"))):
        is_place = last in ("at", "in", "on") and len(words) > 1 and not words[-2].endswith(("ed", "s"))
        link = last if is_place else text if last in _PREPOSITIONS else f"{text} to"
        if last in _PREPOSITIONS or first in ("connected", "linked", "attached"):
            verb = "" if len(words) > 1 and first.endswith("s") and not is_place else "is "
            return f"{subject} {verb}{link} {objects[0]}"
    if not objects and last in _PREPOSITIONS:
        return f"{' '.join(words[:-1])} is {last} {subject}"
    return f"{text} ({', '.join(terms)})"
