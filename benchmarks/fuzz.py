"""Fuzzes a reader with atheris: `python -m benchmarks.fuzz READER [libFuzzer options]`. `READERS` names them.

A crash, an input that takes over five seconds or a broken promise stops the run, and the input is saved in
the working folder. Give its file in place of the options to run it again.
"""

import io
import json
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["planners", "schema_forge"]):
    import schema_forge
    from planners import schedules  # noqa: F401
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
    from planners.pddl.values import Domain
    from planners.pddl.writer import write_action, write_domain, write_plan, write_problem
    from planners.validation import validate
    from schema_forge.candidates.building import build_library
    from schema_forge.candidates.plans import extract_plan, inspect_plan
    from schema_forge.checking.answers import read_verdict
    from schema_forge.llm.log import read_replies
    from schema_forge.llm.replies import Reply
    from schema_forge.task.loading import load_task
    from schema_forge.task.logs.reading import read_logs
    from schema_forge.task.tables import workbooks  # noqa: F401
    from schema_forge.task.tables.problem import tabular_problem
    from schema_forge.task.tables.writing import Rows, workbook_bytes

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
    *(
        "(at start ",
        "(over all ",
        "?duration",
        "(/ ",
        "1e30",
        "-0.0",
        "1,500",
        "1.000,5",
        "goal ",
        "sep=",
        "Total",
    ),
    *(
        '<c r="XFD9">',
        "<f>1</f>",
        ' t="d"',
        '<mergeCells><mergeCell ref="A1:A9"/></mergeCells>',
        "9999999999",
    ),
    *("```\n", "**", "\n1. ", "\n### ", "Final plan:", "<think>", "</think>", "Preconditions:", "Effects:"),
)
RICH = """(define (domain d) (:requirements :adl) (:types a b - c) (:constants k - a)
(:predicates (p ?x - (either a b)) (q)) (:functions (f ?x) - number)
(:action x :parameters (?x - a) :precondition (or (q) (imply (p k) (exists (?y - b) (= ?x ?y))))
:effect (and (forall (?y - b) (when (p ?y) (not (p ?y)))) (increase (total-cost) (f ?x)))))"""


TIMED = """(define (domain kiln) (:types pot) (:predicates (hot) (fired ?p - pot) (done))
(:functions (wall ?p - pot) (gas)) (:derived (done) (forall (?p - pot) (fired ?p)))
(:action vent :parameters () :precondition (> (gas) 1.5) :effect (scale-down (gas) (- (gas) 1)))
(:durative-action fire :parameters (?p - pot) :duration (and (>= ?duration 1) (<= ?duration (/ (wall ?p) 3)))
:condition (over all (hot)) :effect (and (at end (fired ?p)) (at end (increase (gas) (* 2 ?duration))))))"""
FIRING = """(define (problem p) (:domain kiln) (:objects a - pot)
(:init (= (wall a) 9) (= (gas) 0) (at 1 (hot)) (at 8.5 (not (hot))) (at 2 (= (gas) 1)))
(:goal (done)) (:metric minimize (+ (total-time) (gas))))"""
SCHEDULE = "3.000: (fire a) [2.5]\n6: (vent)\n"
KILN = parse_domain(TIMED)
PLAN_TEXT = min(EXAMPLE.glob("reference/*.plan")).read_text(encoding="utf-8")
WEIGHED = replace(TASK, vocabulary=replace(DOMAIN, functions={"weight": DOMAIN.predicates["aboard"]}))
TABLES: dict[str, Rows] = {
    "car": [
        ["name", "parked", "weight", "goal parked", "goal weight"],
        ["Mini", "North", 1.5, "South", ">= 1"],
    ],
    "port": [["name", "docked"], ["North", "yes"], ["South", "no"]],
    "parked": [["car", "port"], ["Mini", "North"]],
}
SHEET = "xl/worksheets/sheet1.xml"
WORKBOOK = workbook_bytes(TABLES, Path())
# libFuzzer ends the process itself, so nothing can remove this folder afterwards.
SCRATCH = Path(tempfile.mkdtemp(prefix="fuzz-"))


def fuzz_pddl(text: str, known: Domain = DOMAIN) -> None:
    """What is read without errors must be written as PDDL that is read without errors."""
    domain, problem = inspect_domain(text), inspect_problem(text, known)
    assert all(str(mistake).isprintable() for mistake in (*domain.mistakes, *problem.mistakes))
    if domain.value and all(mistake.is_warning for mistake in domain.mistakes):
        written = write_domain(domain.value)
        assert write_domain(parse_domain(written)) == written
    if problem.value and all(mistake.is_warning for mistake in problem.mistakes):
        assert parse_problem(write_problem(problem.value, known), known) == problem.value
        validate(known, problem.value, ())
        strict_task(known, problem.value)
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


def fuzz_numbers(text: str) -> None:
    """The text in the place of a timed task's domain, of its problem, and of its schedule."""
    fuzz_pddl(text, KILN)
    for domain, problem, plan in ((text, FIRING, SCHEDULE), (TIMED, text, SCHEDULE), (TIMED, FIRING, text)):
        with suppress(InputError):
            read = KILN if domain is TIMED else parse_domain(domain)
            validate(read, parse_problem(problem, read), parse_plan(plan, timed=True))


def read_as_tables(source: Path) -> None:
    with suppress(InputError):
        problem, _ = tabular_problem("p", source, WEIGHED)
        written = write_problem(problem, WEIGHED.vocabulary)
        assert not [
            each for each in inspect_problem(written, WEIGHED.vocabulary).mistakes if not each.is_warning
        ]


def saved(name: str, content: str | bytes) -> Path:
    (path := SCRATCH / name).parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def as_csv(name: str) -> str:
    return "".join(f"{';'.join(map(str, row))}\n" for row in TABLES[name])


def fuzz_tables(text: str) -> None:
    read_as_tables(saved("day.json", text))
    for fuzzed in ("car", "parked"):
        files = [saved(f"day/{name}.csv", text if name == fuzzed else as_csv(name)) for name in TABLES]
        read_as_tables(files[0].parent)


def fuzz_workbook(data: bytes) -> None:
    """The bytes as the whole file, and as one of its sheets."""
    content = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as good, zipfile.ZipFile(content, "w") as mixed:
        for name in good.namelist():
            mixed.writestr(name, data if name == SHEET else good.read(name))
    for each in (data, content.getvalue()):
        read_as_tables(saved("day.xlsx", each))


def fuzz_log(text: str) -> None:
    for name in ("log.trace", "log.csv", "log.json"):
        with suppress(InputError):
            read_logs(saved(name, text), TASK)


def fuzz_verdict(text: str) -> None:
    try:
        said = json.loads(text)
    except (ValueError, RecursionError):
        said = {"step": 1, "because": text} if len(text) % 2 else {"works": True, "states": [[text]]}
    with suppress(InputError):
        read_verdict(said, TASK, PROBLEM, parse_plan(PLAN_TEXT))


def of_text(fuzz: Callable[[str], None]) -> Callable[[bytes], None]:
    return lambda data: fuzz(data.decode("utf-8", errors="ignore"))


READERS = {
    "pddl": of_text(fuzz_pddl),
    "numbers": of_text(fuzz_numbers),
    "plan": of_text(fuzz_plan),
    "reply": of_text(fuzz_reply),
    "tables": of_text(fuzz_tables),
    "workbook": fuzz_workbook,
    "log": of_text(fuzz_log),
    "verdict": of_text(fuzz_verdict),
}


def seeds() -> dict[str, Sequence[str | bytes]]:
    files = [path.read_text(encoding="utf-8") for path in (DOMAIN_FILE, PROBLEM_FILE)]
    as_json = {"parameters": ["?p - port"], "preconditions": ["(docked ?p)"], "effects": ["(deck-free)"]}
    numbered = "".join(f"{number}. {line}\n" for number, line in enumerate(PLAN_TEXT.splitlines(), start=1))
    final = f"### Plan\n{numbered}\n**Final answer:**\n```\n{PLAN_TEXT}```\nNotes:\n{numbered}"
    refusal = {"step": 2, "because": "(not (deck-free))", "message": "full", "states": [["(docked island)"]]}
    return {
        "pddl": [*files, RICH, *map(write_action, DOMAIN.actions.values())],
        "numbers": [TIMED, FIRING, SCHEDULE],
        "plan": [PLAN_TEXT, numbered, final],
        "reply": [json.dumps(as_json), *(reply.text for reply in read_replies(EXAMPLE / "responses.jsonl"))],
        "tables": [json.dumps(TABLES), *map(as_csv, TABLES)],
        "workbook": [WORKBOOK, zipfile.ZipFile(io.BytesIO(WORKBOOK)).read(SHEET)],
        "log": [
            "(:trajectory (:state (docked a) (not (deck-free))) (:action (sail a b)) (:state (docked b)))",
            "case,time,action,objects,state,(deck-free)\n7,2026-03-02 09:00,sail,a b,(docked b),yes\n",
            "run;date;event;from;to\n1;13/03/2026;sail;a;b\n1;01/04/2026 9:30 pm;sail;b;a\n",
            json.dumps({"events": [{"step": 1, "action": "sail", "objects": "a b"}]}),
        ],
        "verdict": [json.dumps(refusal), "(docked island)"],
    }


def main(reader: str, *options: str) -> None:
    for number, seed in enumerate(seeds()[reader]):
        saved(f"corpus/seed-{number}", seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    dictionary = saved("words.dict", "".join(f'"{word}"\n' for word in escaped))
    inputs = [] if any(Path(option).is_file() for option in options) else [str(SCRATCH / "corpus")]
    arguments = [reader, "-timeout=5", "-max_len=8192", f"-dict={dictionary}", *options, *inputs]
    atheris.Setup(arguments, READERS[reader])
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
