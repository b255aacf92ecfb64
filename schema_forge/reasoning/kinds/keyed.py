"""A question in words, with an answer key to compare as text or as mathematics."""

import re
import sys
import threading
from dataclasses import dataclass
from typing import Any

from schema_forge.reasoning.questions import (
    ANSWER_LINE,
    NO_ANSWER,
    Check,
    final_answer,
    last_line,
    marked_answers,
)
from schema_forge.support.extras import require

COMPARE_SECONDS = 5

_MARKUP = re.compile(r"\\[()\[\]]|\\?[$`]|(?<=\S)\*\*(?![\w(])|(?<!\S)\*\*(?=\S)")
_IS = re.compile(r"\b(?:is|are|equals)\b")
_FUNCTIONS = "sqrt|log|ln|exp|sin|cos|tan|pi"
# What stands between the formulas of a sentence: a word, an article before one, or a stop.
_PROSE = re.compile(
    rf"\\text\{{[^}}]*\}}|\b[aAI] (?=[a-z]{{2}})"
    rf"|(?<![\\\w])(?!(?:{_FUNCTIONS})\b)[A-Za-z][a-z']++|[,.](?!\d)|[:;?]"
)


@dataclass(frozen=True)
class KeyedQuestion:
    name: str
    text: str
    key: str | None = None
    is_maths: bool = False

    setting = ""
    answer_form = ANSWER_LINE

    @property
    def uses_key(self) -> bool:
        return self.key is not None

    is_checked = uses_key

    def check(self, reply: str) -> Check:
        answer = _formula_in(reply, self.text) if self.is_maths else final_answer(reply)
        if not answer:
            return Check(False, "", NO_ANSWER)
        if self.key is None:
            return Check(None, answer)
        correct = _same_value(answer, self.key) if self.is_maths else _words(answer) == _words(self.key)
        return Check(correct, answer, "" if correct else f"The answer {answer} is wrong.")


def looks_like_maths(key: str) -> bool:
    """A formula with a number in it, such as 12 or 6*Y - 12*X; not a date, a time or a code like H2O."""
    is_other = _PROSE.search(key) or re.search(r"\d+([-/.])\d+\1\d+|[A-Za-z]\d", key)
    return bool(re.search(r"\d", key)) and not is_other


def is_formula(key: str) -> bool:
    return bool(_parse(key))


def _words(text: str) -> list[str]:
    words = re.findall(r"-?\d+|\w+|[+#]", text.casefold())
    return words[1:] if len(words) > 1 and words[0] in ("a", "an", "the") else words or [text]


def _formula_in(reply: str, question: str) -> str:
    """The formula of the last marked answer that is one, or else the last formula of the last line."""
    for marked in reversed(marked_answers(reply)):
        sentence = _MARKUP.sub(" ", marked).strip()
        # "The answer is correct", or "Answer:" as the heading of the working, states no value.
        if not _opens_with_words(sentence) or _has_value(sentence):
            return _stated_formula(sentence, question)
    return next(reversed(_formulas(_MARKUP.sub(" ", last_line(reply)))), "")


def _stated_formula(sentence: str, question: str) -> str:
    stated = _IS.split(re.split(r"[,;.] ", sentence)[0])[-1].strip()
    if " or " in stated:
        return stated
    formulas = _formulas(stated) or _formulas(sentence)
    # As in "It covers 1/4 of the pond after 9 days", a whole sentence repeats the question first.
    given = _formulas(_MARKUP.sub(" ", question)) if _opens_with_words(stated) else []
    return next(iter([each for each in formulas if each not in given] or formulas), "")


def _opens_with_words(sentence: str) -> bool:
    return bool(_PROSE.match(sentence.removeprefix("- ")))


def _has_value(sentence: str) -> bool:
    """A number, or a closing formula that is no aside in brackets."""
    return bool(re.search(r"\d", sentence) or re.fullmatch(r"[^()]*\w.*", _PROSE.split(sentence)[-1]))


def _formulas(sentence: str) -> list[str]:
    sides = (piece.rpartition("=")[2].strip().removesuffix("(") for piece in _PROSE.split(sentence))
    return [side.strip() for side in sides if re.search(r"\w", side)]


def _same_value(answer: str, key: str) -> bool:
    verify = require("math_verify", "reasoning").verify
    return bool(verify(_parse(key), _parse(answer), timeout_seconds=_time_limit()))


def _parse(formula: str) -> Any:
    """Only as LaTeX: math-verify's other reader hands its text to `eval`."""
    library = require("math_verify", "reasoning")
    latex = f"${formula.replace('**', '^')}$"
    config = [library.LatexExtractionConfig()]
    return library.parse(latex, config, fallback_mode="no_fallback", parsing_timeout=_time_limit())


def _time_limit() -> int | None:
    """math-verify keeps time with SIGALRM, which only the main thread of a Unix process has."""
    has_alarm = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    return COMPARE_SECONDS if has_alarm else None
