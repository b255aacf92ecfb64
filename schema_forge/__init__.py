"""From a task described in words to a PDDL domain and ranked plans."""
