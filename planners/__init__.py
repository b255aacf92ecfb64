"""PDDL and planners. Nothing here knows of language models."""
