"""Gives an action the parameters that the task declares for it.

The replies chose their own. Each of their variables goes to the parameter that its type, name and place
suggest, and `quantify.closed` keeps the meaning of those that are left over.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from planners.pddl.formulas import free_variables, fresh_name, substitute
from planners.pddl.literals import Literal
from planners.pddl.types import is_subtype, overlaps
from planners.pddl.values import TypedName
from schema_forge.evidence.editing import admits
from schema_forge.inference.beliefs import Belief, Clause, Part, variables_in

# What each sign counts for, beside 1 for a variable whose parts are sure and all suit the parameter.
SAME_TYPE, SAME_NAME, SIMILAR_NAME, OUT_OF_ORDER = 0.6, 0.6, 0.3, 0.15
# The share of its worth that a variable keeps if the replies gave it an unrelated type.
OTHER_TYPE = 0.2
BEAM = 200
MOST_LIKELY = 0.99


def with_signature(belief: Belief, signature: Sequence[TypedName]) -> Belief:
    """The belief in the signature's variables, without the parts that its types rule out."""
    names = _assignment(belief, signature)
    variables = list(signature)
    for variable in (each for each in belief.variables if each.name not in names):
        names[variable.name] = fresh_name(variable.name, (each.name for each in variables))
        variables.append(replace(variable, name=names[variable.name]))
    types = {each.name: {each.type} for each in signature}
    renamed = {part: _renamed(part, names) for part in belief.probability}
    renamed = {part: new for part, new in renamed.items() if admits(belief.vocabulary, new, types)}

    def pooled(shares: Mapping[Part, float], most: float) -> dict[Part, float]:
        total: dict[Part, float] = {}
        for part in (each for each in shares if each in renamed):
            new = renamed[part]
            total[new] = min(most, total[new] + shares[part]) if new in total else shares[part]
        return total

    decided = sorted(filter(renamed.__contains__, belief.decisions), key=belief.includes)
    readings = (
        replace(each, parts=tuple(renamed[part] for part in each.parts if part in renamed))
        for each in belief.readings
    )
    return replace(
        belief,
        variables=tuple(variables),
        readings=tuple(readings),
        support=pooled(belief.support, 1.0),
        estimate=pooled(belief.estimate, MOST_LIKELY),
        decisions={renamed[part]: belief.decisions[part] for part in decided},
        fixed=tuple(each.name for each in signature),
    )


def _renamed(part: Part, names: Mapping[str, str]) -> Part:
    return (
        part.bind(names) if isinstance(part, Literal) else Clause(part.role, substitute(part.formula, names))
    )


def _assignment(belief: Belief, signature: Sequence[TypedName]) -> dict[str, str]:
    """A beam search. Two variables share a parameter only if no reply has both."""
    together: dict[str, set[str]] = defaultdict(set)
    for parts in (belief.likely, *(reading.parts for reading in belief.readings)):
        for name in (used := variables_in(parts)):
            together[name] |= used
    place = {each.name: index for index, each in enumerate(belief.variables)}
    worth = {v.name: [_worth(belief, v, parameter) for parameter in signature] for v in belief.variables}
    beam: list[tuple[float, dict[str, int]]] = [(0.0, {})]
    for name in sorted(worth, key=lambda name: -max(worth[name], default=0)):
        grown = list(beam)
        for merit, chosen in beam:
            taken = {at for other, at in chosen.items() if other in together[name]}
            for at, gain in enumerate(worth[name]):
                if gain > 0 and at not in taken:
                    swaps = sum(
                        (place[other] < place[name]) != (theirs < at)
                        for other, theirs in chosen.items()
                        if theirs != at and signature[theirs].type == signature[at].type
                    )
                    grown.append((merit + gain * (1 - OUT_OF_ORDER) ** swaps, {**chosen, name: at}))
        beam = sorted(grown, key=lambda each: -each[0])[:BEAM]
    return {name: signature[at].name for name, at in beam[0][1].items()}


def _worth(belief: Belief, variable: TypedName, parameter: TypedName) -> float:
    vocabulary, name = belief.vocabulary, variable.name
    own = {part: p for part, p in belief.probability.items() if name in free_variables(part.formula)}
    kept = [p for part, p in own.items() if admits(vocabulary, part, {name: {parameter.type}})]
    is_related = overlaps(vocabulary, variable.type, parameter.type)
    if not kept or sum(kept) < sum(own.values()) / 2:
        return 0.0
    merit = 1 + SAME_TYPE * (variable.type == parameter.type) + _likeness(variable, parameter)
    if not is_related or not (merit > 1 or is_subtype(vocabulary, parameter.type, variable.type)):
        merit *= OTHER_TYPE if not is_related else 1 - OTHER_TYPE
    return merit * max(kept) * (1 + min(sum(kept), 4) / 10)


def _likeness(variable: TypedName, parameter: TypedName) -> float:
    if variable.name == parameter.name:
        return SAME_NAME
    ours, theirs = variable.name[1:], parameter.name[1:]
    pairs = (sorted(pair, key=len) for pair in ((ours, theirs), (ours, parameter.type)))
    alike = any(long.startswith(short) or long.endswith(short) for short, long in pairs)
    return SIMILAR_NAME * alike
