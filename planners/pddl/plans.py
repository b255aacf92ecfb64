"""Reading plan files, and finding the plan in a model's prose."""

import re

from planners.pddl.mistakes import Kind, Mistake, Source, quoted, raise_errors
from planners.pddl.syntax import lines_of, normalised
from planners.pddl.values import Domain, Plan, Step

_STEP = re.compile(r"\(([^()]+)\)")


def parse_plan(text: str, source: Source = None) -> Plan:
    steps, mistakes = [], []
    for number, line in lines_of(text):
        code = line.partition(";")[0].strip()
        if found := _STEP.search(code):
            name, *args = map(normalised, found[1].split() or ["?"])
            steps.append(Step(name, tuple(args)))
        elif code:
            mistakes.append(
                Mistake(Kind.SYNTAX, "this is not a step", "write (action arg ...)", quoted(code), number)
            )
    raise_errors(mistakes, source)
    return tuple(steps)


def extract_plan(reply_text: str, domain: Domain) -> Plan:
    found = (words.lower().split() for words in _STEP.findall(reply_text))
    return tuple(Step(words[0], tuple(words[1:])) for words in found if words and words[0] in domain.actions)


def printed_plan(output: str, domain: Domain) -> Plan:
    return extract_plan(output, domain)
