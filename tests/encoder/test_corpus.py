from itertools import combinations
from random import Random

import pytest

from encoder_training.batches import UNRELATED, draw_batch, prepare_domain
from encoder_training.corpus.loading import Entry, Split, load_corpus
from encoder_training.mistakes import real_mistakes
from encoder_training.mutexes import are_mutex, find_mutexes
from encoder_training.negatives import FAULTS, Subject, damage, missing_delete, mutex_addition
from planners.pddl.lint import action_mistakes
from planners.pddl.literals import Literal, Role, literals_of
from planners.pddl.reader import parse_action
from planners.pddl.values import Atom
from planners.validation import validate
from schema_forge.candidates.canonical import canonical_key
from schema_forge.combiner.planning import find_plan
from schema_forge.llm.replies import Reply


def fact(text):
    predicate, *terms = text.split()
    return Atom(predicate, tuple(terms))


def test_the_corpus_is_large_and_split_by_domain():
    names = {split: {entry.domain.name for entry in load_corpus(split)} for split in Split}
    assert len(names[Split.TRAINING]) >= 60
    assert sum(len(entry.schemas) for entry in load_corpus(Split.TRAINING)) >= 400
    assert all(len(own) >= 5 for own in names.values())
    assert sum(map(len, names.values())) == len(set().union(*names.values())) == len(load_corpus())


@pytest.mark.parametrize("entry", load_corpus(), ids=lambda entry: entry.domain.name)
def test_each_domain_is_described_sound_and_solvable(entry):
    terse, detailed = entry.tasks
    assert all(terse.meanings.values())
    for schema in entry.domain.actions.values():
        assert action_mistakes(schema, entry.domain) == []
        assert terse.actions[schema.name] not in ("", detailed.actions[schema.name])

    plan = find_plan(entry.domain, terse.problems[0]).plan
    verdict = validate(entry.domain, terse.problems[0], plan)
    assert verdict.valid and len(plan) >= 2

    mutexes = find_mutexes(entry.domain, terse.problems)
    for state in verdict.states:
        assert not any(are_mutex(*pair, mutexes) for pair in combinations(state, 2))


def test_mutexes_come_from_the_domain(task, right):
    mutexes = find_mutexes(right, task.problems)
    assert are_mutex(fact("docked a"), fact("docked b"), mutexes)
    assert are_mutex(fact("aboard c"), fact("deck-free"), mutexes)
    assert are_mutex(fact("aboard c"), fact("parked c a"), mutexes)
    assert are_mutex(fact("parked c a"), fact("parked c b"), mutexes)
    assert not are_mutex(fact("parked c a"), fact("parked d a"), mutexes)
    assert not are_mutex(fact("docked a"), fact("deck-free"), mutexes)


def test_faults_are_what_their_names_say(task, right):
    unload = Subject(right.actions["unload"], right, find_mutexes(right, task.problems))
    assert missing_delete(unload) == [([Literal(Role.DELETES, fact("aboard ?c"))], [])]
    assert ([], [Literal(Role.NEEDS, fact("deck-free"))]) in mutex_addition(unload)


def test_a_literal_that_changes_nothing_makes_no_negative(task, right):
    unload = Subject(right.actions["unload"], right, find_mutexes(right, task.problems))
    implied = Literal(Role.FORBIDS, fact("deck-free"))
    already_true = Literal(Role.ADDS, fact("docked ?p"))
    assert unload.edit(add=[implied, already_true]).key == unload.key
    assert damage(unload, Random(0), kind=lambda _: [([], [implied])]) is None


def test_a_symmetric_change_makes_no_negative(right):
    text = "(:action x :parameters (?a ?b - car) :precondition (deck-free) :effect (aboard ?a))"
    subject = Subject(parse_action(text), right, [])
    mirrored = ([Literal(Role.ADDS, fact("aboard ?a"))], [Literal(Role.ADDS, fact("aboard ?b"))])
    assert damage(subject, Random(0), kind=lambda _: [mirrored]) is None


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_makes_well_typed_schemas_that_differ(fault):
    rng = Random(0)
    subjects = [subject for entry in load_corpus()[::8] for subject in prepare_domain(entry).subjects]
    pairs = [(subject, wrong) for subject in subjects if (wrong := damage(subject, rng, kind=fault))]
    assert len(pairs) >= 10
    for subject, wrong in pairs:
        assert canonical_key(wrong.schema) != canonical_key(subject.schema)
        assert len(literals_of(wrong.schema) ^ literals_of(subject.schema)) <= 4
        assert action_mistakes(wrong.schema, subject.domain) == []


def test_real_mistakes_are_told_in_the_right_schemas_variables(task, right):
    text = """(:action unload :parameters (?x - car ?y - port)
      :precondition (and (aboard ?x) (docked ?y) (not (parked ?x ?y)))
      :effect (and (parked ?x ?y) (not (aboard ?x))))"""
    mistakes = real_mistakes(Entry(right, (task,), (Reply("unload", "m", 0, text),)))
    assert mistakes["load"] == ()
    assert mistakes["unload"] == (
        ([Literal(Role.ADDS, fact("deck-free"))], []),
        ([], [Literal(Role.FORBIDS, fact("parked ?c ?p"))]),
    )


def test_batches_follow_their_seed_and_vary_their_wording():
    lessons = [prepare_domain(entry) for entry in load_corpus()[:2]]
    lookalikes = {(0, 0): [(0, 1), (1, 0)], (1, 0): [(0, 0)]}
    batches = [draw_batch(lessons, lookalikes, Random(seed)) for seed in range(30)]
    assert batches[7] == draw_batch(lessons, lookalikes, Random(7))
    assert len({batch.descriptions[0] for batch in batches}) > 10
    assert len({batch.schemas[batch.distances[0].index(0)] for batch in batches}) > 10
    for batch in batches:
        for row in batch.distances:
            assert row.count(0) == 1 and 1 in row and UNRELATED in row
