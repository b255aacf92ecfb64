"""Fuzzes a reader with atheris: `python -m benchmarks.fuzz pddl|plan|reply [libFuzzer options]`.

A crash, an input that takes over five seconds or a broken promise stops the run, and the input is saved in
the working folder. Give its file in place of the options to run it again.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["planners", "schema_forge"]):
    import schema_forge
    from planners.errors import InputError
    from planners.pddl.plans import parse_plan, printed_plan
    from planners.pddl.reader import (
        inspect_domain,
        inspect_problem,
        parse_action,
        parse_domain,
        parse_problem,
        parse_signature,
        read_domain,
        read_problem,
    )
    from planners.pddl.strict import strict_task
    from planners.pddl.writer import write_action, write_domain, write_plan, write_problem
    from planners.validation import validate
    from schema_forge.candidates.building import build_library
    from schema_forge.candidates.plans import extract_plan, inspect_plan
    from schema_forge.llm.log import read_replies
    from schema_forge.llm.replies import Reply
    from schema_forge.task.loading import load_task

EXAMPLE = Path(schema_forge.__file__).parent / "examples" / "ferry"
TASK = load_task(EXAMPLE)
DOMAIN_FILE = EXAMPLE / "reference" / "domain.pddl"
PROBLEM_FILE = min(EXAMPLE.glob("*.pddl"))
DOMAIN = read_domain(DOMAIN_FILE)
PROBLEM = read_problem(PROBLEM_FILE, DOMAIN)
WORDS = (
    *(
        "(and ",
        "(or ",
        "(not ",
        "(imply ",
        "(when ",
        "(forall (?x - car) ",
        "(exists (?y) ",
        "(either a b)",
        "(= ",
    ),
    *("(:action ", ":parameters ", ":precondition ", ":effect ", "(:types ", "(:constants ", "(:functions "),
    *("(increase (total-cost) 1)", "(:metric minimize (total-cost))", " - ", "object", "number", "é", "北"),
    *("```\n", "**", "\n1. ", "\n### ", "Final plan:", "<think>", "</think>", "Preconditions:", "Effects:"),
)
RICH = """(define (domain d) (:requirements :adl) (:types a b - c) (:constants k - a)
(:predicates (p ?x - (either a b)) (q)) (:functions (f ?x) - number)
(:action x :parameters (?x - a) :precondition (or (q) (imply (p k) (exists (?y - b) (= ?x ?y))))
:effect (and (forall (?y - b) (when (p ?y) (not (p ?y)))) (increase (total-cost) (f ?x)))))"""


def fuzz_pddl(text: str) -> None:
    """What is read without errors must be written as PDDL that is read without errors."""
    domain, problem = inspect_domain(text), inspect_problem(text, DOMAIN)
    assert all(str(mistake).isprintable() for mistake in (*domain.mistakes, *problem.mistakes))
    if domain.value and all(mistake.is_warning for mistake in domain.mistakes):
        written = write_domain(domain.value)
        assert write_domain(parse_domain(written)) == written
    if problem.value and all(mistake.is_warning for mistake in problem.mistakes):
        assert parse_problem(write_problem(problem.value, DOMAIN), DOMAIN) == problem.value
        validate(DOMAIN, problem.value, ())
        strict_task(DOMAIN, problem.value)
    for parse in (parse_action, parse_signature):
        with suppress(InputError):
            parse(text)


def fuzz_plan(text: str) -> None:
    for plan in (inspect_plan(text, DOMAIN).plan, extract_plan(text, DOMAIN), printed_plan(text, DOMAIN)):
        assert parse_plan(write_plan(plan)) == plan
        failure = validate(DOMAIN, PROBLEM, plan).failure
        assert failure is None or failure.message.isprintable()


def fuzz_reply(text: str) -> None:
    """Every candidate must make a domain that is read without errors."""
    replies = [Reply(action, "fuzzer", 0, text) for action in (None, next(iter(TASK.actions)))]
    library = build_library(TASK, replies, repair=len(text) % 4 > 0)
    for action, candidates in library.candidates.items():
        for candidate in candidates:
            parse_domain(write_domain(replace(TASK.vocabulary, actions={action: candidate.schema})))


def seeds(target: str) -> list[str]:
    if target == "pddl":
        files = [path.read_text(encoding="utf-8") for path in (DOMAIN_FILE, PROBLEM_FILE)]
        return [*files, RICH, *map(write_action, DOMAIN.actions.values())]
    if target == "reply":
        as_json = {"parameters": ["?p - port"], "preconditions": ["(docked ?p)"], "effects": ["(deck-free)"]}
        return [json.dumps(as_json), *(reply.text for reply in read_replies(EXAMPLE / "responses.jsonl"))]
    plan = min(EXAMPLE.glob("reference/*.plan")).read_text(encoding="utf-8")
    numbered = "".join(f"{number}. {line}\n" for number, line in enumerate(plan.splitlines(), start=1))
    return [plan, numbered, f"### Plan\n{numbered}\n**Final answer:**\n```\n{plan}```\nNotes:\n{numbered}"]


def main(folder: Path, target: str, *options: str) -> None:
    targets: dict[str, Callable[[str], None]] = {"pddl": fuzz_pddl, "plan": fuzz_plan, "reply": fuzz_reply}
    corpus, dictionary = folder / "corpus", folder / "words.dict"
    corpus.mkdir()
    for number, seed in enumerate(seeds(target)):
        (corpus / f"seed-{number}").write_text(seed, encoding="utf-8")
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    dictionary.write_text("".join(f'"{word}"\n' for word in escaped), encoding="utf-8")
    inputs = [] if any(Path(option).is_file() for option in options) else [str(corpus)]
    arguments = [target, "-timeout=5", "-max_len=4096", f"-dict={dictionary}", *options, *inputs]
    atheris.Setup(arguments, lambda data: targets[target](data.decode("utf-8", errors="ignore")))
    atheris.Fuzz()


if __name__ == "__main__":
    # libFuzzer ends the process itself, so nothing can remove this folder afterwards.
    main(Path(tempfile.mkdtemp(prefix="fuzz-")), *sys.argv[1:])
