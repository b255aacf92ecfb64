import random
from dataclasses import replace
from pathlib import Path

import pytest

import schema_forge
from planners.pddl.literals import action_from, literals_of
from planners.pddl.reader import parse_domain, read_domain
from planners.pddl.values import MINIMISE_COST
from schema_forge.scoring.coverage import is_background, match_sentences, states_limit, unmet_quantities
from schema_forge.scoring.encoder import load_encoder
from schema_forge.task.loading import load_task
from schema_forge.task.sentences import Sentence, sentences_of

EXAMPLES = Path(schema_forge.__file__).with_name("examples")


def example(name="ferry"):
    return load_task(EXAMPLES / name), read_domain(EXAMPLES / name / "reference/domain.pddl")


def without(domain, predicate):
    actions = {
        name: action_from(
            name, each.parameters, [x for x in literals_of(each) if x.atom.predicate != predicate]
        )
        for name, each in domain.actions.items()
    }
    return replace(domain, actions=actions)


def reason(task, domain, text):
    return unmet_quantities(task, domain, [Sentence(1, text)]).get(Sentence(1, text))


@pytest.mark.parametrize(
    "text",
    [
        "Spin it within 15 minutes.",
        "It carries at most two totes.",
        "We want the cheapest plan.",
        "Finish as early as possible.",
        "A crossing costs 3.",
        "A ticket is $4.50.",
        "It weighs 20kg.",
        "Let it rest for half an hour.",
        "Be back by 17:30.",
        "One car at a time.",
        "The van holds twenty-four crates.",
    ],
)
def test_limits(text):
    assert states_limit(text)


@pytest.mark.parametrize(
    "text",
    [
        "It sails from one port to another.",
        "Then go to step 2.",
        "Step 2 loads cars.",
        "Use a 3D printer.",
        "A road joins two towns.",
        "Once it is docked, r2 leaves shelf-3.",
        "It leaves only once the deck is free.",
        "1. Open the door.",
    ],
)
def test_other_numbers_are_no_limits(text):
    assert not states_limit(text)


@pytest.mark.parametrize("name", ["ferry", "greenhouse", "bike-shop"])
@pytest.mark.parametrize("encoded", [False, True])
def test_the_examples_raise_no_alarm(name, encoded):
    task, domain = example(name)
    sentences = sentences_of(task)
    assert unmet_quantities(task, domain, sentences) == {}
    assert all(match_sentences(load_encoder() if encoded else None, task, domain, sentences).values())


def test_one_at_a_time_needs_a_lock():
    task, domain = example()
    unmet = reason(task, without(domain, "deck-free"), task.description)
    assert unmet == 'no rule or value expresses "one car at a time"'


def test_costs_and_objectives_need_a_value_and_a_metric():
    task, domain = example()
    costly = replace(domain, actions={**domain.actions, "sail": replace(domain.actions["sail"], cost=120)})
    minimising = replace(task, problems=tuple(replace(each, metric=MINIMISE_COST) for each in task.problems))
    for text in ("Sailing costs 120.", "Sailing takes two hours.", "We want the cheapest plan."):
        assert reason(task, domain, text)
        assert not reason(minimising, costly, text)
    assert reason(minimising, costly, "Sailing costs 12.")
    assert reason(task, costly, "We want the cheapest plan.")
    assert reason(task, domain, "The ferry takes at most two cars.")


@pytest.mark.parametrize("encoded", [False, True])
def test_sentences_are_tied_to_rules(encoded):
    task, domain = example()
    elsewhere = Sentence(1, "A car must be aboard.", "sail")
    foreign = Sentence(2, "Invoices must be signed by an accountant.", "sail")
    background = Sentence(3, "A ferry takes cars between ports.")
    matched = match_sentences(
        load_encoder() if encoded else None, task, domain, [elsewhere, foreign, background]
    )
    assert ("unload", "aboard") in matched[elsewhere]
    assert matched[foreign] == ()
    assert matched[background]
    assert is_background(background)
    assert not is_background(replace(foreign, action=None))


def test_any_text_is_read():
    task, domain = example()
    words = [
        "1",
        "2,5",
        "1,000",
        "0.5",
        "9" * 5000,
        ":",
        "30",
        "pm",
        "at most ",
        "one",
        "hundred",
        "%",
        "٣",
        " ",
        ",",
    ]
    rng = random.Random(0)
    for _ in range(300):
        text = "".join(rng.choices(words, k=6))
        assert states_limit(text) or not reason(task, domain, text)


@pytest.mark.parametrize("text", ["That is $3.", "It costs the usual."])
def test_a_cost_is_tied_to_the_action_that_has_it(text):
    task, domain = example()
    costly = replace(domain, actions={**domain.actions, "sail": replace(domain.actions["sail"], cost=3)})
    sentence = Sentence(1, text, "sail")
    assert match_sentences(None, task, costly, [sentence]) == {sentence: (("sail", "total-cost"),)}
    assert match_sentences(None, task, domain, [sentence]) == {sentence: ()}


def test_a_counter_expresses_a_count_but_not_a_cost():
    task = replace(example()[0], problems=())
    domain = parse_domain(
        "(define (domain d) (:types level) (:constants n0 n1 n2 - level) (:predicates (next ?a ?b - level)))"
    )
    assert not reason(task, domain, "It carries at most two cars.")
    assert reason(task, domain, "It carries at most three cars.")
    assert reason(task, domain, "It costs 2.")
