import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planners.errors import InputError
from planners.pddl.values import Atom, Not
from planners.pddl.writer import write_formula
from schema_forge.elicitation.drafting.completion import complete_task
from schema_forge.elicitation.drafting.fact_pattern import fact_pattern
from schema_forge.elicitation.drafting.problems import ProblemDraft, read_facts, vote
from schema_forge.llm.values import Completion
from schema_forge.support.errors import ModelError
from schema_forge.task.loading import load_task
from tests.drafting.ferry import FERRY, GOOD, PROBLEM, Drafter

TASK = replace(load_task(FERRY), problems=(), prose_problems={"taxi": PROBLEM})
OBJECTS = {"taxi": "car", "mainland": "port", "island": "port"}
START = ["(deck-free)", "(docked island)", "(parked taxi mainland)"]


def translated(**replies):
    drafted = complete_task(TASK, Drafter(**replies).panel())
    (problem,) = drafted.task.problems
    return sorted(map(str, problem.init)), list(map(write_formula, problem.goal.parts)), drafted.readback[0]


def test_only_the_problem_is_drafted_and_it_is_read_back():
    model = Drafter()
    drafted = complete_task(TASK, model.panel())
    assert model.asked == {"objects": 5, "facts": 5}
    assert drafted.task.problems[0].objects == OBJECTS
    assert replace(drafted.task, problems=()) == replace(TASK, prose_problems={})
    assert "taxi stands at mainland\n  Goal:\n    taxi stands at island" in drafted.readback[0]


def test_a_fact_that_few_drafts_invent_is_left_out_and_shown():
    start, _, readback = translated(facts=[GOOD["facts"] + "\nstart: (aboard taxi)"] * 2 + [GOOD["facts"]])
    assert start == START
    assert "Left out of the start:\n    taxi is on the ferry (2 of 5 drafts)" in readback


def test_an_unsolvable_problem_stays_as_the_text_says():
    start, goal, _ = translated(facts=["start: (parked taxi mainland)\ngoal: (parked taxi island)"])
    assert (start, goal) == (["(parked taxi mainland)"], ["(parked taxi island)"])


def test_a_draft_with_a_faulty_goal_is_not_cut_down_to_the_rest():
    faulty = GOOD["facts"] + " (moored island)"
    model = Drafter(facts=[faulty] * 5 + [GOOD["facts"] + " (docked island)"])
    (problem,) = complete_task(TASK, model.panel()).task.problems
    assert len(problem.goal.parts) == 2
    assert "moored is not declared" in model.requests[-1].messages[-1].content


@pytest.mark.parametrize(
    "bad",
    [
        "",
        "I cannot help with that.",
        "start: (parked mainland taxi)\ngoal: (aboard taxi)",
        "start: (docked island)\ngoal: (aboard bus)",
        "start: (docked island)\ngoal: (aboard taxi) and the ferry is home",
        "start: (docked island)\ngoal: (aboard taxi",
        "start: (docked island)\ngoal: (aboard taxi)\n(docked mainland)",
        Completion(GOOD["facts"], finish_reason="length"),
    ],
)
def test_bad_drafts_are_outvoted_or_end_in_a_clear_error(bad):
    assert translated(facts=[bad, bad, GOOD["facts"]])[:2] == (START, ["(parked taxi island)"])
    with pytest.raises(ModelError, match="no draft of the facts of taxi was usable"):
        translated(facts=[bad])


def test_replies_as_models_dress_them_give_the_same_problem():
    facts = """<think>goal: (aboard taxi)</think>Here it is:
```
> The goal: is not here.
- **Start:** `(Parked Taxi Mainland)`, (docked island)
2. start: (and (deck-free) (not (aboard taxi))).
GOAL: (parked taxi island)
```"""
    objects = "Sure!\n* **Cars:** Taxi\n* **port**: Mainland, Island."
    assert translated(facts=[facts], objects=[objects])[:2] == (START, ["(parked taxi island)"])


def test_a_goal_beyond_the_vocabulary_is_refused():
    with pytest.raises(InputError, match=r"cannot express .*washed"):
        translated(facts=[GOOD["facts"] + "\ninexpressible: the taxi is washed"])


def test_a_problem_needs_a_goal():
    with pytest.raises(InputError, match="taxi: no goal was found"):
        translated(facts=["start: (deck-free)"])


def test_a_goal_that_holds_already_is_pointed_out():
    assert "probably misread" in translated(facts=["start: (deck-free)\ngoal: (deck-free)"])[2]


def test_an_overlong_problem_is_refused_before_any_request():
    model = Drafter()
    with pytest.raises(InputError, match="limit of 20,000"):
        complete_task(replace(TASK, prose_problems={"long": PROBLEM * 300}), model.panel())
    assert not model.requests


FACTS = st.sampled_from([Atom(name) for name in "abcde"])


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.frozensets(FACTS), st.lists(FACTS, min_size=1, unique=True)), min_size=1, max_size=7
    )
)
def test_a_vote_neither_weakens_the_goal_nor_invents_a_fact(pairs):
    problem = vote("p", {}, [ProblemDraft(init, tuple(goal)) for init, goal in pairs]).problem
    assert any(set(goal) <= set(problem.goal.parts) for _, goal in pairs)
    for fact in map(Atom, "abcde"):
        assert (fact in problem.init) == (2 * sum(fact in init for init, _ in pairs) > len(pairs))
        assert fact in problem.goal.parts or 2 * sum(fact in goal for _, goal in pairs) < len(pairs)


def test_a_vote_does_not_ask_for_a_fact_and_its_opposite():
    drafts = [ProblemDraft(frozenset(), (goal,)) for goal in (Atom("a"), Not(Atom("a")))]
    assert len(vote("p", {}, drafts).problem.goal.parts) == 1


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.from_regex(fact_pattern("Taxi (red): go to the island!", TASK, OBJECTS), fullmatch=True))
def test_whatever_the_pattern_allows_is_a_usable_draft(reply):
    draft = read_facts(reply, TASK.vocabulary, OBJECTS)
    assert len(draft.init) + len(draft.goal) <= reply.count("(") - 1
    assert not re.search("mainland", reply)
