"""Problems as a prompt shows them: whole where they are small, or else an excerpt that says what it omits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from planners.pddl.formulas import atoms, conjuncts
from planners.pddl.values import And, Atom, Domain, Problem, State
from planners.pddl.writer import write_problem

MAX_CHARACTERS = 5000
MAX_PROBLEMS = 8
# In an excerpt: of each type, of each predicate or function, and of each kind of goal.
OBJECTS, FACTS, GOALS = 5, 10, 4


def problems_text(problems: Sequence[Problem], vocabulary: Domain) -> str:
    shown = _most_varied(problems)
    texts = [problem_text(problem, vocabulary) for problem in problems if problem in shown]
    if others := len(problems) - len(texts):
        texts.append(f"; {others} more problems are not shown")
    return "\n".join(texts)


def problem_text(problem: Problem, vocabulary: Domain) -> str:
    whole = _compact(problem, vocabulary)
    if len(whole) <= MAX_CHARACTERS:
        return whole
    part = _excerpt(problem)
    omitted = Counter(
        f"objects of the type {own}" for name, own in problem.objects.items() if name not in part.objects
    )
    omitted.update(f"facts of {fact.predicate}" for fact in sorted(problem.init.facts - part.init.facts))
    omitted.update(
        f"values of {term.predicate}" for term in problem.init.values if term not in part.init.values
    )
    omitted["parts of the goal"] = len({*conjuncts(problem.goal)} - {*conjuncts(part.goal)})
    listed = ", ".join(f"{count} {what}" for what, count in omitted.items() if count)
    return f"; An excerpt, which omits {listed}.\n{_compact(part, vocabulary)}" if listed else whole


def _compact(problem: Problem, vocabulary: Domain) -> str:
    return " ".join(write_problem(problem, vocabulary).split()).replace(" (:", "\n (:")


def _excerpt(problem: Problem) -> Problem:
    """Each type, predicate and kind of goal is there. Facts about the goal's objects come first."""
    kinds = defaultdict(list)
    for part in conjuncts(problem.goal):
        kinds[type(part), *(atom.predicate for atom in atoms(part))].append(part)
    goal = And(tuple(part for alike in kinds.values() for part in alike[:GOALS]))
    names = {name for atom in atoms(goal) for name in atom.args}
    facts = _sample(sorted(problem.init.facts), names)
    values = {term: problem.init.values[term] for term in _sample(problem.init.values, names)}
    seen = Counter[str]()
    for name, own in problem.objects.items():
        seen[own] += 1
        names.update([name] * (seen[own] <= OBJECTS))
    objects = {name: own for name, own in problem.objects.items() if name in names}
    return replace(problem, objects=objects, init=State(frozenset(facts), values), goal=goal)


def _sample(facts: Iterable[Atom], names: set[str]) -> list[Atom]:
    """A few facts of each predicate, those with the fewest new objects first. Their objects join `names`."""
    by_predicate = defaultdict(list)
    for fact in facts:
        by_predicate[fact.predicate].append(fact)
    chosen = []
    for alike in by_predicate.values():
        chosen += sorted(alike, key=lambda fact: len(set(fact.args) - names))[:FACTS]
        names.update(name for fact in chosen for name in fact.args)
    return chosen


def _most_varied(problems: Sequence[Problem]) -> list[Problem]:
    """Those first that show a type, a kind of fact or a kind of goal that the ones before do not."""
    seen: set[tuple[str, str]] = set()
    novel, alike = list[Problem](), list[Problem]()
    for problem in problems:
        kinds = {("type", own) for own in problem.objects.values()}
        kinds |= {("start", fact.predicate) for fact in problem.init}
        kinds |= {("goal", atom.predicate) for atom in atoms(problem.goal)}
        (alike if kinds <= seen else novel).append(problem)
        seen |= kinds
    return (novel + alike)[:MAX_PROBLEMS]
