"""From nested lists to values, noting every mistake on the way. `planners.pddl.reader` is the way in."""
