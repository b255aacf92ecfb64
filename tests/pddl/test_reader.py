import pytest

from planners.errors import InputError
from planners.pddl.lint import action_mistakes
from planners.pddl.mistakes import Kind
from planners.pddl.names import pddl_name
from planners.pddl.reader import (
    inspect_domain,
    inspect_problem,
    parse_action,
    parse_domain,
    parse_formula,
    parse_problem,
    parse_signature,
    read_domain,
)
from planners.pddl.syntax import MAX_DEPTH, MAX_MISTAKES, Comment, comments, spellings
from planners.pddl.values import And, Atom, Not, TypedName
from planners.pddl.writer import write_domain, write_problem
from tests.pddl.tasks import DETOUR, DOMAIN, PROBLEM, TOLLS, parsed

TYPES = "(:types van parcel - thing thing town - object)"


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def errors(reading):
    return [mistake for mistake in reading.mistakes if not mistake.is_warning]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (DOMAIN, DOMAIN.upper()),
        ("(:action load", "; chargé (à la main\n(:action load"),
        ("?v - van ?a", "?v -van ?a"),
        ("?v - van ?a", "?v- van ?a"),
        ("?v - van ?a", "?v: van, ?a"),
        ("?v - van ?a", "?v \N{EN DASH} van\N{NO-BREAK SPACE}?a"),
        ("(road ?a ?b))", "(road?a?b))"),
        ("(road ?a ?b))", "(road ? a ?b))"),
        ("(road ?a ?b))", "(road ?a - town ?b - town))"),
        ("(:requirements :strips :typing :negative-preconditions)", ""),
        (TYPES, "(:types van parcel - thing town)"),
        (TYPES, "(:types van parcel - thing object thing town)"),
        (TYPES, "(:types van parcel thing town) (:types van parcel - thing)"),
        ("(and (at ?v ?a) (road ?a ?b))", "(and (and (at ?v ?a) (and)) (and (road ?a ?b)))"),
        ("(and (at ?v ?a) (road ?a ?b))", "(at ?v ?a), (road ?a ?b)"),
        ("(and (at ?v ?a) (road ?a ?b))", "((at ?v ?a) (road ?a ?b))"),
        ("(and (at ?v ?a) (road ?a ?b))", "and (at ?v ?a) (road ?a ?b)"),
        ("(not (at ?v ?a))", "(not at ?v ?a)"),
        (":precondition ", ":preconditions "),
        (":effect", "Effects:"),
        ("(and (at ?v ?b) (not (at ?v ?a)))", "(at ?v ?b) :effect (not (at ?v ?a))"),
        ("(?v - van ?a ?b - town)", "((?v - van) (?a ?b - town))"),
    ],
)
def test_other_spellings_give_the_same_domain(old, new):
    assert parse_domain(edited(DOMAIN, old, new)) == parse_domain(DOMAIN)


def test_sections_come_in_any_order():
    assert parse_domain(edited(DOMAIN, TYPES, "").rstrip()[:-1] + TYPES + ")") == parse_domain(DOMAIN)


def test_a_file_from_windows(tmp_path):
    path = tmp_path / "domain.pddl"
    path.write_bytes(DOMAIN.replace("\n", " ; é\r\n").encode("utf-8-sig"))
    assert read_domain(path) == parse_domain(DOMAIN)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("(road ?a ?b))", "(raod ?a ?b))", 7, "write road"),
        ("(road ?a ?b))", "(road ?a))", 7, "takes 2 arguments, not 1"),
        ("(road ?a ?b))", "(road ?a ?c))", 7, "add ?c - town to :parameters"),
        ("(road ?a ?b))", "(road ?a b))", 7, "write ?b"),
        ("(road ?a ?b))", "(road ?a york))", 7, "add york - town to :constants"),
        ("(at ?v ?a) (road", "(at ?a ?v) (road", 7, "write (at ?v ?a)"),
        ("?a ?b - town)\n", "?a ?b - town ?c -)\n", 6, "no type follows"),
        ("(road ?a ?b))", "(road ?a ?b-))", 7, "write ?b"),
        ("(road ?a ?b))", "(forall (- van) (full ?v)))", 7, "forall takes variables"),
        ("(?v - van ?a", "(?v - vans ?a", 6, "write van"),
        ("(road ?a ?b))", "(road ?a ?b)", 7, "add ) before :effect on line 8"),
        ("(road ?a ?b))", "(road ?a ?b)))", 7, "remove a spare )"),
        ("(not (at ?v ?a))))", "(not (at ?v ?a)))", 5, "add ) before (:action on line 9"),
        ("(not (at ?v ?a))))", "(not (at ?v ?a)))))", 8, "remove a spare )"),
        ("(not (full ?v)))))", "(not (full ?v))))", 1, "by the end of the text"),
        ("(not (at ?v ?a))", "(or (at ?v ?a))", 8, "an effect cannot use or"),
        ("(not (at ?v ?a))", "(not (at ?v ?a) (full ?v))", 8, "not takes one formula"),
        ("(road ?a ?b))", "(when (full ?v) (road ?a ?b)))", 7, "imply"),
        (":effect", ":efect", 8, "write :effect"),
        ("(:action unload", "(:action load", 13, "two actions have this name"),
        ("(:action unload", "(:actoin unload", 13, "write :action"),
        ("thing town - object", "thing - van town", 3, "its own ancestor"),
        ("thing town - object", "thing town - object van - (either thing town)", 3, "van - thing van - town"),
        ("(full ?v - van)", "(full ?v - van) (full)", 4, "declared twice"),
        ("(road ?a ?b))", "(> (fuel ?v) 1))", 7, "add (fuel ?v - van) to :functions"),
        ("(not (at ?v ?a))", "(decrease (fuel ?v) 1)", 8, "the function fuel is not declared"),
        ("(road ?a ?b))", "(at start (road ?a ?b)))", 7, "only a durative action has times"),
        ("(:action unload", "(:process unload", 13, "PDDL+ (processes and events) is not supported"),
    ],
)
def test_a_mistake_is_named_at_its_line_and_nowhere_else(old, new, line, said):
    found = errors(inspect_domain(edited(DOMAIN, old, new)))
    assert {mistake.line for mistake in found} == {line}
    assert said in str(found[0])


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("(at box ayr)", "(at bax ayr)", 4, "write box, or add bax - thing to :objects"),
        ("(at box ayr)", "(at ?x ayr)", 4, "only plain facts"),
        ("(at box ayr)", "(at box ayr) (not (at box ayr))", 4, "also says"),
        ("(at box ayr)", "(at -1 (full red))", 4, "time starts at 0"),
        ("(:goal (at box hull))", "", 1, "no goal"),
        ("ayr hull - town", "ayr hull - town hull - van", 3, "two types"),
        ("ayr hull - town", "ayr hull côte cote - town", 3, "both become cote"),
        ("(:domain post)", "(:metric maximize (fun))", 2, "function fun is not declared"),
        (PROBLEM, DOMAIN, 1, "this is a domain, not a problem"),
        (PROBLEM, "", 1, "there is no PDDL problem"),
    ],
)
def test_mistakes_in_a_problem(old, new, line, said):
    (found,) = errors(inspect_problem(edited(PROBLEM, old, new), parse_domain(DOMAIN)))
    assert found.line == line
    assert said in str(found)


def test_one_error_names_every_mistake():
    with pytest.raises(InputError) as raised:
        parse_domain(DOMAIN.replace("(not (full", "(not (ful"), "post.pddl")
    assert [line.split(": ")[0] for line in str(raised.value).splitlines()] == [
        "post.pddl:11",
        "post.pddl:16",
    ]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (" :negative-preconditions", "", "add :negative-preconditions"),
        ("?v - van ?a", "?v -van ?a", "a space on each side"),
        (":strips", ":stirps", "write :strips"),
        ("(road ?a ?b - town)", "(road ?a ?a - town)", "twice"),
        ("(not (at ?v ?a))", "(not (at ?v ?b))", "the add wins"),
        ("(road ?a ?b))", "(not (at ?v ?a)))", "never be taken"),
        ("(and (at ?v ?b) (not (at ?v ?a)))", "()", "changes nothing"),
        ("(?p - parcel ?v", "(?p - thing ?v", "declare ?p - parcel"),
    ],
)
def test_warnings_do_not_stop_the_reading(old, new, said):
    reading = inspect_domain(edited(DOMAIN, old, new))
    assert [(said in str(mistake), mistake.is_warning) for mistake in reading.mistakes] == [(True, True)]
    assert parse_domain(write_domain(reading.or_raise())) == reading.value


def test_a_problem_may_name_another_domain():
    domain, problem = parsed(DOMAIN, edited(PROBLEM, "(:domain post)", "(:domain mail)"))
    assert "(:domain post)" in write_problem(problem, domain)


def test_accented_names_become_ascii_and_keep_their_spelling():
    text = PROBLEM.replace("ayr", "Zürich").replace("hull", "北京")
    assert {"zurich", "beijing"} <= set(parsed(DOMAIN, text)[1].objects)
    assert spellings(text) == {"zurich": "zürich", "beijing": "北京"}
    assert parsed(DOMAIN, text.replace("Zürich", "ZU\N{COMBINING DIAERESIS}RICH", 1)) == parsed(DOMAIN, text)
    assert pddl_name("  Pick up the Café's key! ") == "pick-up-the-cafes-key"


def test_costs_read_back_the_same():
    domain, problem = parsed(TOLLS, DETOUR)
    assert domain.actions["go"].cost == Atom("toll", ("?a", "?b"))
    assert problem.init.values[Atom("toll", ("b", "c"))] == 2
    assert parse_domain(write_domain(domain)) == domain
    assert parse_problem(write_problem(problem, domain), domain) == problem


def test_the_requirements_are_computed():
    text = """(define (domain d) (:predicates (p ?x)) (:action a :parameters (?x)
      :precondition (or (exists (?y) (= ?x ?y)) (p ?x)) :effect (forall (?y) (not (p ?y)))))"""
    listed = ":strips :disjunctive-preconditions :equality :existential-preconditions :conditional-effects"
    assert f"(:requirements {listed})" in write_domain(parse_domain(text))


def test_pieces_are_read_without_a_vocabulary():
    assert parse_signature("on ?x ?x - block") == (
        "on",
        (TypedName("?x", "block"), TypedName("?x2", "block")),
    )
    assert parse_formula("(p ?x') (!= ?x a)") == And((Atom("p", ("?x_",)), Not(Atom("=", ("?x", "a")))))
    assert parse_action("(:action wait :effect (done))").precondition == And()
    assert comments("(a) ;; one\n\n; two (b)") == [Comment("one", 1), Comment("two (b)", 3)]


@pytest.mark.parametrize(
    "text", ["", "(:action a :effect (and (p)", "(:action :effect (p))", "(:action a :effect ...)"]
)
def test_a_broken_action_is_refused(text):
    with pytest.raises(InputError):
        parse_action(text)


def test_action_mistakes():
    action = parse_action(
        """(:action a :parameters (?v - van ?x - thing ?y - ship)
        :precondition (and (fast ?v) (full) (road ?v ?t) (full ?x)) :effect (at ?v york))"""
    )
    assert [mistake.kind for mistake in action_mistakes(action, parse_domain(DOMAIN))] == [
        Kind.UNKNOWN_TYPE,
        Kind.UNKNOWN_PREDICATE,
        Kind.ARITY,
        Kind.WRONG_TYPE,
        Kind.UNBOUND_VARIABLE,
        Kind.WIDE_TYPE,
        Kind.UNKNOWN_CONSTANT,
    ]


def test_limits():
    nested = "(not " * (MAX_DEPTH - 4) + "(full ?v)" + ")" * (MAX_DEPTH - 4)
    deep = parse_domain(edited(DOMAIN, "(road ?a ?b))", f"{nested})"))
    assert parse_domain(write_domain(deep)) == deep
    assert "limit of 100" in str(*inspect_domain("(" * 1_000_000).mistakes)
    junk = inspect_domain(edited(DOMAIN, "(road ?a ?b))", "".join(f"(p{i})" for i in range(5000)) + ")"))
    assert len(junk.mistakes) == MAX_MISTAKES + 1
    with pytest.raises(InputError, match="limit of 100 variables"):
        parse_signature(f"(p {' '.join(f'?x{i}' for i in range(101))})")


def test_messages_hold_no_control_characters():
    found = inspect_domain(
        edited(DOMAIN, "(road ?a ?b))", "(road ?a \x1b[2J) (\x07 (x)) (not \x1b x))")
    ).mistakes
    assert found
    assert all(str(mistake).isprintable() for mistake in found)


def test_the_domains_that_people_wrote(suites):
    paths = sorted(suites.glob("proc2pddl/*/reference/as-written.pddl"))
    assert len(paths) == 15
    for path in paths:
        reading = inspect_domain(path.read_text(encoding="utf-8"))
        assert reading.value.actions.keys() == read_domain(path.with_name("domain.pddl")).actions.keys()
        assert all(mistake.line and mistake.text and mistake.fix for mistake in reading.mistakes)
