"""The quantities and objectives that an English sentence states."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBER_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_TIMES = {"once": 1, "twice": 2}
_SECONDS = {"sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hr": 3600, "hour": 3600}
_SECONDS |= {"day": 86_400, "week": 604_800}

_SPELT = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_MULTIPLE = "|".join(_MULTIPLES)
_NUMBER = re.compile(
    r"(?<![\w?#.:/])(?<![a-z]-)(?:"
    r"(?P<clock>\d\d?:\d\d(?: ?[ap]m\b)?|\d\d? ?[ap]m\b)"
    r"|(?P<digits>\d{1,15}(?:,\d{3}){0,4}(?:[.,]\d{1,9})?)(?!\d)"
    rf"|(?P<spelt>(?:{_SPELT}|{_MULTIPLE})(?:[- ](?:{_SPELT}|{_MULTIPLE})){{0,4}}|once|twice)\b"
    r"|(?P<article>(?:half )?an?)(?= (?:hour|minute)\b))"
)
_UNIT = re.compile(
    rf"[ -]?(%|°|[€$£]|(?:{'|'.join(_SECONDS)}|month|year|[kcm]?m|[km]?g|m?l|lb|oz|ft|feet|inch(?:es)?"
    r"|(?:kilo|centi|milli)?(?:met(?:re|er)|lit(?:re|er)|gram)|kilo|ton(?:ne)?|gallon|degree|percent|watt|volt"
    r"|mile|kwh?|[kmgt]b|euro|dollar|pound|cent)s?\b)"
)
_BOUND = re.compile(
    r"\b(?:at most|at least|up to|within|exactly|only|just|(?:more|less|fewer|longer) than|exceeds?"
    r"|(?:max(?:imum)?|min(?:imum)?|limit|capacity|budget)(?: of| is|:)?|limited to|(?:room|enough) for) $"
)
_STRICT = re.compile(r"\bthan $")
_BOUND_AFTER = re.compile(r"(?: [\w-]+){0,3} (?:at a time|at once|at most|at least|or (?:more|fewer|less))\b")
_COST = re.compile(
    r"(?:\b(?:costs?|costing|price|fee|penalty|reward)(?: of| is|:| us| as much as)? |[€$£] ?)$"
)
_AMOUNT = re.compile(
    r"\b(?:(?:hold|take|need|use|require|consume|fit|seat|burn|give|yield|weigh)s?|carry|carries)(?: up)? $"
)
_COMPARED = re.compile(r"\b(?:above|below|under|over|by|reach(?:es)?) $")
_LABEL = re.compile(
    r"\b(?:step|stage|phase|level|floor|room|gate|number|no\.|line|rule|section|figure|table|version|day|type"
    r"|bay|platform|zone|player|and|or) $"
)
_NOUNS = re.compile(r"(?: [a-z][\w-]*){1,2}")
_PLURAL = re.compile(r"(?: [a-z-]+)?? (?!(?:has|was|does|its|this|as|is)\b)(?:[a-z]+[^\Ws]s|people)\b")
_OBJECTIVE = re.compile(
    r"\b(?:(?:minimi|maximi|optimi)[sz](?:e|es|ed|ing)\b|cheapest|least (?:costly|expensive)"
    r"|as (?:early|soon|fast|quick|cheap|little|few|low|short|much|many)\w*(?: [\w-]+){0,3}"
    r" as (?:possible|we can)"
    r"|(?:shortest|fastest|quickest|fewest|least|lowest|minimum|minimal|smallest|highest|maximum|greatest)"
    r"(?: possible| total| overall| number of)* (?:plan|schedule|route|steps|moves|actions|trips|cost|time"
    r"|fuel|distance|makespan|profit)\b(?! of \d| is \d)"
    r"|keep(?: [\w-]+){0,3} (?:to a minimum|costs? (?:low|down)))"
)
_LOOK_BACK = 40


class Kind(Enum):
    MEASURE = auto()
    """A duration, a cost or an amount with a unit."""
    BOUND = auto()
    """The most or the fewest of some things."""
    COUNT = auto()
    """How many things there are, or take part."""


@dataclass(frozen=True, slots=True)
class Quantity:
    """`values` are the ways to write it, such as 2 and 120 for two hours. `nouns` are the words after it."""

    words: str
    kind: Kind
    values: frozenset[Fraction]
    nouns: str = ""


def objective_in(text: str) -> str | None:
    """The words that ask for the best plan by some measure."""
    found = _OBJECTIVE.search(text.lower())
    return found[0] if found else None


def quantities_in(text: str) -> Iterator[Quantity]:
    """Numbers that only name or point, as in "step 2" and "from one port to another", are left out."""
    text = " ".join(text.lower().split())
    for found in _NUMBER.finditer(text):
        before = text[max(0, found.start() - _LOOK_BACK) : found.start()]
        if quantity := _quantity(found, before, text[found.end() : found.end() + 2 * _LOOK_BACK]):
            yield quantity


def _quantity(found: re.Match[str], before: str, after: str) -> Quantity | None:
    if found["clock"]:
        return Quantity(found[0], Kind.MEASURE, _clock_values(found[0]))
    value, bound = _value(found), _BOUND.search(before)
    words = (bound[0] if bound else "") + found[0]
    if found[0] == "once" and not (bound and after[:1] in ("", ".", ",", ";")):
        return None
    if unit := _UNIT.match(after):
        return Quantity(words + unit[0], Kind.MEASURE, _conversions(value, unit[1]))
    if after[:1].isalpha() or after[:1] == "-":
        return None
    if cost := _COST.search(before):
        return Quantity(cost[0] + found[0], Kind.MEASURE, frozenset([value]))
    nouns = following[0] if (following := _NOUNS.match(after)) else ""
    if bound or _BOUND_AFTER.match(after):
        # "At least one" says only that there is some.
        if value == 1 and words.startswith("at least"):
            return None
        values = [value - 1, value, value + 1] if _STRICT.search(before) and value > 1 else [value]
        tail = rest[0] if (rest := _BOUND_AFTER.match(after)) else "".join(re.findall(r"^ \S*\w", nouns))
        return Quantity(words + tail, Kind.BOUND, frozenset(values), nouns)
    plural = _PLURAL.match(after)
    is_counted = found["digits"] and ((plural and not _LABEL.search(before)) or _COMPARED.search(before))
    if is_counted or found[0] == "twice" or (_AMOUNT.search(before) and (value > 1 or found["digits"])):
        return Quantity(words + (plural[0] if plural else ""), Kind.COUNT, frozenset([value]), nouns)
    return None


def _value(found: re.Match[str]) -> Fraction:
    if found["digits"]:
        return Fraction(re.sub(r",(?=\d{3}(?!\d))", "", found[0]).replace(",", "."))
    if found["article"]:
        return Fraction(1, 2 if found[0].startswith("half") else 1)
    total = 0
    for word in re.split("[- ]", found[0]):
        total = (
            max(total, 1) * _MULTIPLES[word] if word in _MULTIPLES else total + (NUMBER_WORDS | _TIMES)[word]
        )
    return Fraction(total)


def _conversions(value: Fraction, unit: str) -> frozenset[Fraction]:
    if seconds := _SECONDS.get(unit.removesuffix("s")):
        return frozenset(value * seconds / each for each in _SECONDS.values())
    if unit in ("%", "percent"):
        return frozenset([value, value / 100])
    return frozenset([value, value * 1000, value / 1000])


def _clock_values(clock: str) -> frozenset[Fraction]:
    """In hours or in minutes since midnight."""
    hours, minutes, *_ = [*map(int, re.findall(r"\d+", clock)), 0]
    since_midnight = Fraction(60 * (hours % 12 + 12 if clock.endswith("pm") else hours) + minutes)
    return frozenset([since_midnight, since_midnight / 60])
