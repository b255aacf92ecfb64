"""Drafts what a task lacks from prose: its actions, its predicates, and its problems."""
