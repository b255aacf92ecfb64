"""Lets plain and durative schemas of one action vote together, in the form that most replies chose."""

from dataclasses import replace

from planners.pddl.formulas import conjoin, conjuncts, function_terms
from planners.pddl.times import at_time, has_times
from planners.pddl.values import DURATION, Action, And, Not, Time, Timed
from schema_forge.candidates.amounts import spelt_out, untimed


def with_times(schema: Action) -> Action:
    """A plain schema needs and deletes at the start, and does the rest at the end. It has no duration."""
    if schema.duration is not None:
        return schema
    schema = spelt_out(schema)
    effects = (Timed(Time.START if isinstance(e, Not) else Time.END, e) for e in conjuncts(schema.effect))
    return replace(schema, precondition=at_time(Time.START, schema.precondition), effect=conjoin(effects))


def without_times(schema: Action) -> Action:
    """What a durative schema needs, and what is left of its effects once it has ended."""
    if schema.duration is None:
        return schema
    effects = list(conjuncts(schema.effect))
    lasting = (
        untimed(each)
        for each in effects
        if Timed(Time.END, Not(untimed(each))) not in effects
        and not has_times(untimed(each))
        and DURATION not in function_terms(each)
    )
    precondition = And(tuple(map(untimed, conjuncts(schema.precondition))))
    return replace(schema, precondition=precondition, effect=conjoin(lasting), duration=None)
